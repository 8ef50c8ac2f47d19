"""Traces the graphs that bots on the shipped base share: `python -m recipes.base.graphs`."""

import shutil
from dataclasses import replace

import onnx

from nlu.folder import ModelFolder
from nlu.folder.export import PREPARED, prepared_folder
from nlu.folder.tracing import traced
from nlu.folder.weights import quantized
from nlu.model.architecture import Architecture
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.training.bot import tagger_only


def main() -> None:
    base = ModelFolder.open().manifest
    intents_only = Schema(["a"], acts=base.schema.acts, classified=True, cues=True)
    shutil.rmtree(PREPARED, ignore_errors=True)
    for schema in (intents_only, replace(intents_only, spans=[[name, ""] for name in "abcde"])):
        network = Network(tagger_only(Architecture()), base.encoder, schema).eval()
        stored = quantized(network.requires_grad_(False))
        folder = prepared_folder(network, stored)
        folder.mkdir(parents=True)
        for name, model in traced(network, stored).items():
            for tensor in model.graph.initializer:
                if tensor.name.removeprefix("network.") in stored:
                    tensor.ClearField("raw_data")
            onnx.save(model, folder / name)


if __name__ == "__main__":
    main()
