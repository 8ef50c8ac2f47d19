"""The model folder's format. It holds data only: nothing in it is ever run or unpickled."""

import hashlib
import json
import os
import shutil
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from nlu.errors import ModelError
from nlu.model.architecture import Architecture, EncoderShape
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.understand.calibration import Calibration
from nlu.understand.classifier import Classifier
from nlu.understand.decoder import Decoder
from nlu.understand.lexicon import Lexicon
from nlu.understand.spans import SpanDecoder

FORMAT_VERSION = 3
# What the manifests of earlier versions leave unsaid.
EARLIER_ARCHITECTURE = {"letter_case": False, "hint_layer": 0, "acts_from_parser": True}
SHIPPED = Path(__file__).parents[1] / "shipped"
MANIFEST = "manifest.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.safetensors"
STEP_GRAPH = "step.onnx"
RECALL_GRAPH = "recall.onnx"  # Only in a model with context layers.
FILES = (TOKENIZER, WEIGHTS, STEP_GRAPH, RECALL_GRAPH)


@dataclass(frozen=True)
class Manifest:
    architecture: Architecture
    encoder: EncoderShape
    schema: Schema
    lexicon: Lexicon
    calibration: Calibration
    rename: dict[str, dict[str, str]] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)  # For the record, as are the scores.
    scores: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class ModelFolder:
    """A folder's contents in memory, so that what was checked is what runs."""

    manifest: Manifest
    files: dict[str, bytes]
    id: str = field(default="", compare=False)  # As stored. A new model gets one when it is saved.

    @classmethod
    def open(cls, path: str | os.PathLike[str] | None = None) -> "ModelFolder":
        path = SHIPPED if path is None else Path(path)
        try:
            record = _checked_record(json.loads((path / MANIFEST).read_text(encoding="utf-8-sig")))
            files = {
                name: (path / name).read_bytes() for name in FILES if name in record["checksums"]
            }
            for name, content in files.items():
                if _sha256(content) != record["checksums"][name]:
                    raise ValueError(f"{name} does not match its checksum")
            manifest = Manifest(
                Architecture(**EARLIER_ARCHITECTURE | record["architecture"]),
                EncoderShape(**record["encoder"]),
                msgspec.convert(
                    record["labels" if record["format_version"] < 3 else "schema"], Schema
                ),
                Lexicon(**record["lexicon"]),
                Calibration(**record["calibration"]),
                *(record[key] for key in ("rename", "training", "scores")),
            )
        except OSError as error:
            raise ModelError(
                f"{path} is not a whole model folder: {error.strerror}: {error.filename}. "
                "Give the folder that `nlu train --out` wrote."
            ) from None
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise ModelError(f"The model in {path} is damaged: {error}. Copy it again.") from None
        return cls(manifest, files, record["model_id"])

    def save(self, path: Path) -> None:
        """Replaces `path` as a whole. Other files that the user keeps there are carried over."""
        path = path.resolve()
        check_writable(path)
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
            fresh = Path(scratch, "new")
            if path.exists():
                shutil.copytree(path, fresh, symlinks=True)
            fresh.mkdir(exist_ok=True)
            for name in (MANIFEST, *FILES):
                (fresh / name).unlink(missing_ok=True)
            manifest = json.dumps(self._record(), indent=1) + "\n"
            for name, content in {**self.files, MANIFEST: manifest.encode()}.items():
                with (fresh / name).open("wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
            if path.exists():
                path.rename(Path(scratch, "old"))
            fresh.rename(path)

    def _record(self) -> dict[str, Any]:
        """The manifest as written. The model's id is also the checksum of all the rest."""
        checksums = {name: _sha256(content) for name, content in sorted(self.files.items())}
        body = {"format_version": FORMAT_VERSION, **asdict(self.manifest), "checksums": checksums}
        return {"model_id": _identity(body), **body}

    def weights(self) -> dict[str, NDArray[Any]]:
        """As stored: an int8 `x.weight` has an `x.scale` for each of its rows."""
        return safetensors.numpy.load(self.files[WEIGHTS])

    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.files[TOKENIZER].decode(), self.manifest.architecture)

    def decoder(self) -> Decoder:
        manifest, weights = self.manifest, self.weights()
        parts = ("transitions", "start_transitions", "end_transitions")
        spans = SpanDecoder(
            *(np.array(weights[f"crf.{part}"]) for part in parts),
            pruned=manifest.architecture.word_probabilities,
        )
        return Decoder(
            manifest.schema,
            spans,
            manifest.lexicon,
            manifest.calibration,
            manifest.architecture.count_decides,
            Classifier.stored(weights, "requests"),
            Classifier.stored(weights, "questions"),
        )


def check_writable(path: Path) -> None:
    """Called before training too, so that a bad `--out` costs no time."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
        if path.exists() and any(path.iterdir()) and not _holds_a_model(path):
            raise ModelError(
                f"{path} holds other files and no model. Choose a new or empty folder."
            )
    except OSError as error:
        raise ModelError(f"A model cannot be written to {path}: {error.strerror}.") from None


def _holds_a_model(path: Path) -> bool:
    """Other tools name their files as we do, so the manifest must be one of ours."""
    try:
        record = json.loads((path / MANIFEST).read_bytes())
    except (FileNotFoundError, ValueError, RecursionError):
        return False
    return isinstance(record, dict) and {"format_version", "model_id", "checksums"} <= record.keys()


def _checked_record(record: dict[str, Any]) -> dict[str, Any]:
    version = record["format_version"]
    if version > FORMAT_VERSION:
        raise ModelError(
            f"The model has format version {version}, and this release reads up to "
            f"{FORMAT_VERSION}. Upgrade streaming-nlu."
        )
    if record["model_id"] != _identity({k: v for k, v in record.items() if k != "model_id"}):
        raise ValueError(f"{MANIFEST} does not match its checksum")
    return record


def _identity(body: dict[str, Any]) -> str:
    return _sha256(json.dumps(body, sort_keys=True).encode())[:16]


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
