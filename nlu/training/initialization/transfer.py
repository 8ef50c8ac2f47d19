"""Starts from an existing model. A label that both have keeps its weights; a new one gets new.

The encoder is not transferred here, because it may have been cut down on the way.
"""

from collections.abc import Hashable, Sequence

import torch

from nlu.folder import ModelFolder
from nlu.folder.weights import float_weights
from nlu.model.decoders import shared_parts
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.training.loss import Objective

# The modules whose leading axes follow labels, and which list each axis follows.
_AXES: dict[str, list[str | None]] = {
    "from_context": ["turn"],
    "from_sentence": ["turn"],
    "parser.intent_attention.queries": ["intents"],
    "parser.intents.weights": ["intents"],
    "parser.intents.coattention_weights": ["intents"],
    "parser.intents.count": ["counts", "intents"],
    "parser.direct_intents": ["intents"],
    "parser.direct_tags": ["tags"],
    "parser.votes": ["requests"],
    "parser.owners": ["intents"],
    "parser.details.attention.queries": ["details"],
    "parser.details.weights": ["details"],
    "parser.slot_attention.fine.queries": ["spans"],
    "parser.slot_attention.coarse.queries": ["groups"],
    "parser.slot_attention.coarse_weights": ["groups"],
    "parser.slot_attention.coarse_summary": [None, "groups"],
    "parser.coattention.tags": ["tags"],
    "parser.coattention.tag_embeddings": [None, "tags"],
    "parser.tags": ["tags"],
    "hints.expected": ["expected"],
    "crf": ["tags", "tags"],
}


@torch.no_grad()
def transfer(source: ModelFolder, target: Objective | Network) -> None:
    network = target if isinstance(target, Network) else target.network
    old_weights = float_weights(source)
    old_names, new_names = _names(source.manifest.schema), _names(network.schema)
    for full_name, weight in target.named_parameters():
        name = full_name.removeprefix("network.")
        if (old := old_weights.get(name)) is None or name.startswith("encoder."):
            continue
        axes = _AXES.get(name) or _AXES.get(name.rpartition(".")[0], [])
        places = []
        for axis, size in enumerate(weight.shape):
            if axis < len(axes) and (kind := axes[axis]):
                rows = {label: row for row, label in enumerate(old_names[kind])}
                kept = {
                    at: rows[label] for at, label in enumerate(new_names[kind]) if label in rows
                }
                old = old.index_select(axis, torch.tensor([*kept.values()], dtype=torch.long))
                places.append(torch.tensor([*kept], dtype=torch.long))
            else:
                places.append(torch.arange(size))
        if name == "parser.tags.weight" and (added := weight.shape[1] - old.shape[1]) > 0:
            old = torch.nn.functional.pad(old, (0, added))  # For co-attention, in a second stage.
        if list(old.shape) == [len(each) for each in places]:
            weight[torch.meshgrid(places, indexing="ij")] = old


def _names(schema: Schema) -> dict[str, Sequence[Hashable]]:
    counts = range(schema.max_intents + 1 if schema.network_intents else 0)
    details = [
        *(("is new", name) for name in schema.network_intents if schema.intents_continue),
        *(("act", name) for name in schema.acts),
        *(("requested", name) for name in schema.requested_slots),
        *(("implied", *pair) for pair in schema.implied),
        *[("out of scope",)] * (schema.out_of_scope and not schema.classified),
        *shared_parts(schema),
    ]
    return {
        "intents": schema.network_intents,
        "requests": [tuple(kind) for kind in schema.requests],
        "expected": [None, *schema.slot_names],
        "counts": counts,
        "details": details,
        "turn": [*schema.network_intents, *counts, *details],
        "spans": [tuple(kind) for kind in schema.spans],
        "groups": schema.span_groups,
        "tags": ["O", *((side, *kind) for kind in schema.spans for side in "BI")],
    }
