"""Where an encoder and its tokenizer come from: Hugging Face, a model, or the data's words."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import tokenizers
import torch
from torch import Tensor

from nlu.errors import ConfigError
from nlu.folder import TOKENIZER, ModelFolder
from nlu.folder.weights import float_weights
from nlu.model.architecture import Architecture, EncoderShape
from nlu.text.tokens import LETTER_CASES
from nlu.text.words import find_words

FAMILIES = ("bert", "roberta", "xlm-roberta", "camembert", "distilbert", "electra", "mpnet")
# The modules of `BertLayer`, and what the families call them.
_LAYER_NAMES = {
    "query": ("attention.self.query", "attention.q_lin", "attention.attn.q"),
    "key": ("attention.self.key", "attention.k_lin", "attention.attn.k"),
    "value": ("attention.self.value", "attention.v_lin", "attention.attn.v"),
    "attention_out": ("attention.output.dense", "attention.out_lin", "attention.attn.o"),
    "attention_norm": ("attention.output.LayerNorm", "sa_layer_norm", "attention.LayerNorm"),
    "expand": ("intermediate.dense", "ffn.lin1"),
    "contract": ("output.dense", "ffn.lin2"),
    "norm": ("output.LayerNorm", "output_layer_norm"),
}


class EncoderSource(NamedTuple):
    tokenizer: str  # As JSON.
    shape: EncoderShape
    weights: dict[str, Tensor]


def from_model(folder: ModelFolder, config: Architecture) -> EncoderSource:
    shape, most = folder.manifest.encoder, folder.manifest.architecture.max_tokens
    if config.max_tokens > most:
        raise ConfigError(f"max_tokens can be at most {most} with {config.encoder!r}.")
    layers = min(config.encoder_layers or shape.layers, shape.layers)
    dropped = tuple(f"encoder.layers.{index}." for index in range(layers, shape.layers))
    weights = {
        name.removeprefix("encoder."): weight
        for name, weight in float_weights(folder).items()
        if name.startswith("encoder.") and not name.startswith(dropped)
    }
    if layers:
        weights["positions"] = weights["positions"][: config.max_tokens]
    if layers and config.case_in_encoder:
        weights.setdefault("cases.weight", torch.zeros(LETTER_CASES, shape.hidden))
    return EncoderSource(folder.files[TOKENIZER].decode(), replace(shape, layers=layers), weights)


def from_words(texts: Iterable[str], size: int) -> EncoderSource:
    """Words seen once share the unknown word's vector, which trains it for words never seen."""
    counts = Counter(text[a:b].lower() for text in texts for a, b in find_words(text))
    special = ["[UNK]", "[CLS]", "[SEP]"]
    words = special + sorted(word for word, count in counts.items() if count > 1)
    tokenizer = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({word: index for index, word in enumerate(words)}, "[UNK]")
    )
    tokenizer.add_special_tokens(special)
    tokenizer.normalizer = tokenizers.normalizers.Lowercase()
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    tokenizer.post_processor = tokenizers.processors.BertProcessing(("[SEP]", 2), ("[CLS]", 1))
    return EncoderSource(tokenizer.to_str(), EncoderShape(len(words), size), {})


def from_pretrained(config: Architecture) -> EncoderSource:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        model = transformers.AutoModel.from_pretrained(
            config.encoder, dtype=torch.float32, trust_remote_code=False
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            config.encoder, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise ConfigError(f"The encoder {config.encoder!r} could not be loaded: {error}") from None
    source, theirs = model.config, model.state_dict()
    activation = getattr(source, "hidden_act", "gelu")
    if (
        source.model_type not in FAMILIES
        or activation != "gelu"
        or "embeddings_project.weight" in theirs
    ):
        raise ConfigError(
            f"The encoder {config.encoder!r} (type {source.model_type}) does not have BERT's "
            f"layers. Choose one of these types: {', '.join(FAMILIES)}."
        )

    first = getattr(model.embeddings, "padding_idx", -1) + 1  # RoBERTa's positions start after it.
    positions = theirs["embeddings.position_embeddings.weight"][first:]
    if len(positions) < config.max_tokens:
        raise ConfigError(f"max_tokens can be at most {len(positions)} with {config.encoder!r}.")
    segment = theirs.get("embeddings.token_type_embeddings.weight", torch.zeros(1))[0]
    ours = {
        "words.weight": theirs["embeddings.word_embeddings.weight"],
        "positions": positions[: config.max_tokens] + segment,
        "norm.weight": theirs["embeddings.LayerNorm.weight"],
        "norm.bias": theirs["embeddings.LayerNorm.bias"],
    }
    if config.case_in_encoder:
        ours["cases.weight"] = torch.zeros(LETTER_CASES, positions.shape[1])
    if source.model_type == "mpnet":
        longest = torch.zeros(1, config.max_tokens, 1)
        ours["distance_bias"] = model.encoder.compute_position_bias(longest)[0].detach()
    layers = min(config.encoder_layers or source.num_hidden_layers, source.num_hidden_layers)
    by_layer = {re.sub(r"^\w+\.layer\.", "", name): weight for name, weight in theirs.items()}
    for index in range(layers):
        for part in ("weight", "bias"):
            found = {
                module: next(
                    by_layer[key] for n in names if (key := f"{index}.{n}.{part}") in by_layer
                )
                for module, names in _LAYER_NAMES.items()
            }
            found["query_key_value"] = torch.cat([found.pop(n) for n in ("query", "key", "value")])
            ours |= {f"layers.{index}.{module}.{part}": weight for module, weight in found.items()}
    vocabulary, hidden = ours["words.weight"].shape
    shape = EncoderShape(
        vocabulary,
        hidden,
        layers,
        source.num_attention_heads,
        feed_forward=len(ours["layers.0.expand.bias"]),
        norm_epsilon=model.embeddings.LayerNorm.eps,
        distance_bias="distance_bias" in ours,
    )
    return EncoderSource(tokenizer.backend_tokenizer.to_str(), shape, ours)
