"""Presets, and the configuration files that adjust them."""

import tomllib
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal

import msgspec
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from nlu.data.augmentation import Augmentation
from nlu.data.reading import blaming
from nlu.errors import ConfigError
from nlu.folder import Manifest
from nlu.model.architecture import CABERT, MISCA, Architecture

SMALL_DATA_TURNS = 2000
AUGMENTED_TURNS = 6000  # In an epoch. More add little robustness, and crowd out the real ones.
SPANS_TO_TUNE = 300
MAX_SETTING = 2**32
_SHARES = {
    "learning_rate", "encoder_learning_rate", "weight_decay", "dropout", "encoder_dropout",
    "final_rate", "intent_weight", "false_out_of_scope", "augmented",
}  # fmt: skip


@dataclass(frozen=True)
class Schedule:
    seed: int = 0
    # `heads` fits a bot's own on a frozen or lightly tuned encoder, and `joint` trains everything.
    method: Literal["auto", "heads", "joint"] = "auto"
    epochs: int | None = None  # Each None is sized to the data.
    batch_turns: int | None = None
    learning_rate: float | None = None
    encoder_learning_rate: float = 2e-4
    decay: bool = True  # Warm up, then fall linearly.
    final_rate: float = 0.0  # The share of the learning rate that is left at the end.
    weight_decay: float = 0.01
    dropout: float = 0.1
    encoder_dropout: float | None = None
    train_embeddings: bool = False
    frozen_layers: int | None = (
        None  # The encoder's first layers stay as they are, which saves time.
    )
    word_size: int = 128  # Of the `bilstm` encoder's embeddings and LSTM.
    intent_weight: float = 0.5  # MISCA's lambda. Slots get the rest.
    mean_over_intents: bool = False  # Of their losses. Off, those are summed.
    rank_intents: bool = True  # Adds a softmax loss, which learns from few examples.
    false_out_of_scope: float | None = None  # The share of understood dev turns to refuse.
    # First without co-attention, then with it for half as many epochs, from a tenth of the rate.
    two_stages: bool = False
    best_by: Literal["all", "frame_accuracy"] = "all"  # The dev scores that choose the epoch.
    # The length of a worst-case nudge to each turn's word vectors, which is learned from too.
    adversarial: float | None = None
    augmented: float | None = None  # The share of dialogs that are varied beyond their values.
    int8: bool = True

    def sized_to(self, dialogs: int, turns: int) -> "Schedule":
        """Small data gets many epochs of small batches, on heads that learn fast."""
        small = turns < SMALL_DATA_TURNS
        sized = {
            "epochs": min(max(round(140 * turns**-0.5), 7), 30)
            if small
            else round(26 * dialogs**-0.17),
            "batch_turns": min(max(round(2 * turns**0.33), 8), 96),
            "learning_rate": 3e-3 if small else 1.5e-3,
            "encoder_dropout": 0.0 if small else 0.1,
            "adversarial": 0.0 if small else 0.5,
            "augmented": round(min(AUGMENTED_TURNS / turns, 1.0), 3),
        }
        return self._with_defaults(sized | {"frozen_layers": 0})

    def sized_to_bot(self, turns: int, spans: int, layers: int) -> "Schedule":
        """The encoder is tuned only where there are enough values to learn from."""
        sized = {
            "epochs": min(max(round(170 * turns**-0.5), 5), 15) if spans else 2,
            "batch_turns": 32,
            "learning_rate": 5e-3,
            "frozen_layers": layers // 2 if spans >= SPANS_TO_TUNE else layers,
        }
        # The tagger's objectives skip the encoder, or also run it on other turns.
        return replace(self._with_defaults(sized), adversarial=0.0)

    def second_stage(self) -> "Schedule":
        assert self.epochs and self.learning_rate
        return replace(
            self,
            epochs=max(self.epochs // 2, 1),
            learning_rate=self.learning_rate / 10,
            encoder_learning_rate=self.encoder_learning_rate / 10,
            decay=True,
        )

    def _with_defaults(self, sized: dict[str, Any]) -> "Schedule":
        return replace(self, **{name: sized[name] for name in sized if getattr(self, name) is None})


@dataclass(frozen=True)
class Recipe:
    model: Architecture = field(default_factory=Architecture)
    training: Schedule = field(default_factory=Schedule)
    augmentation: Augmentation = field(default_factory=Augmentation)
    rename: dict[str, dict[str, str]] = field(default_factory=dict)  # For SGD, by service.

    @property
    def settings(self) -> dict[str, Any]:
        """What a manifest records besides the architecture."""
        return {"schedule": asdict(self.training), "augmentation": asdict(self.augmentation)}


_NO_AUGMENTATION = Augmentation(**{each.name: 0.0 for each in fields(Augmentation)})
_PAPER = Schedule(
    decay=False, train_embeddings=True, rank_intents=False, encoder_dropout=0.1, adversarial=0.0,
    augmented=1.0,
)  # fmt: skip
_MISCA_PAPER = replace(
    _PAPER, epochs=100, batch_turns=32, learning_rate=1e-3, mean_over_intents=True,
    two_stages=True, best_by="frame_accuracy",
)  # fmt: skip

PRESETS = {
    "default": Recipe(),
    "misca": Recipe(MISCA, replace(_MISCA_PAPER, encoder_learning_rate=1e-3), _NO_AUGMENTATION),
    "misca-roberta": Recipe(
        replace(MISCA, encoder="FacebookAI/roberta-base"),
        replace(_MISCA_PAPER, encoder_learning_rate=1e-5),
        _NO_AUGMENTATION,
    ),
    "cabert": Recipe(
        CABERT,
        replace(_PAPER, epochs=20, batch_turns=40, learning_rate=2e-5, encoder_learning_rate=2e-5),
        _NO_AUGMENTATION,
    ),
}


def load_recipe(
    preset: str = "default", config: Path | None = None, base: Manifest | None = None
) -> Recipe:
    """The preset, then the architecture of a `base` model to fine-tune, then the file."""
    if preset not in PRESETS:
        raise ConfigError(f"There is no preset {preset!r}. Choose from {', '.join(PRESETS)}.")
    recipe = PRESETS[preset]
    if base is not None:
        recipe = replace(recipe, model=base.architecture, rename=base.rename)
    if config is None:
        return recipe
    with blaming(config):
        content = config.read_text(encoding="utf-8-sig")
    try:
        parse = tomllib.loads if config.suffix == ".toml" else YAML(typ="safe", pure=True).load
        changes = parse(content)
        recipe = adjusted(recipe, changes or {})
        if base is not None and recipe.model != base.architecture:
            raise ConfigError("`model` cannot be changed while fine-tuning with --init.")
        return recipe
    except (tomllib.TOMLDecodeError, YAMLError, ConfigError) as error:
        raise ConfigError(f"{config}: {error}") from None
    except RecursionError:
        raise ConfigError(f"{config}: nested too deeply.") from None


def adjusted(recipe: Recipe, changes: dict[str, Any]) -> Recipe:
    settings = asdict(recipe)
    _check_keys(changes, settings, "the file")
    for section, values in changes.items():
        _check_keys(values, values if section == "rename" else settings[section], f"`{section}`")
        settings[section] |= values
    try:
        # Not strict, so that a number in quotes is still a number.
        recipe = msgspec.convert(settings, Recipe, strict=False)
    except msgspec.ValidationError as error:
        raise ConfigError(str(error)) from None
    _check_values(recipe)
    return recipe


def _check_keys(given: object, known: dict[str, Any], where: str) -> None:
    if not isinstance(given, dict):
        raise ConfigError(f"{where} must hold `name: value` settings.")
    for key in given.keys() - known.keys():
        raise ConfigError(f"{where} has no setting {key!r}. Choose from {', '.join(known)}.")


def _check_values(recipe: Recipe) -> None:
    for section in (recipe.model, recipe.training, recipe.augmentation):
        for name, value in asdict(section).items():
            most = 1 if section is recipe.augmentation or name in _SHARES else MAX_SETTING
            if isinstance(value, int | float) and not 0 <= value <= most:
                raise ConfigError(f"{name} is {value}, and must be from 0 to {most:,}.")
    for name in ("epochs", "batch_turns", "learning_rate", "word_size"):
        if getattr(recipe.training, name) == 0:
            raise ConfigError(f"{name} cannot be 0.")
    if 1 in (recipe.training.dropout, recipe.training.encoder_dropout):
        raise ConfigError("A dropout of 1 would leave nothing to learn from.")
    model = recipe.model
    if not (
        model.context_size and model.context_heads and model.context_key_heads and model.task_lstm
    ):
        raise ConfigError(
            "context_size, context_heads, context_key_heads and task_lstm cannot be 0."
        )
    if model.context_size % model.context_heads or model.context_heads % model.context_key_heads:
        raise ConfigError(
            "context_heads must divide context_size, and context_key_heads divide it."
        )
    if model.max_tokens < 16 or model.max_tokens % 8 or not model.context_window:
        raise ConfigError(
            "max_tokens must be a multiple of 8 from 16 up, and context_window at least 1."
        )
    if not (model.label_attention or model.labels_from_context or model.labels_from_sentence):
        raise ConfigError(
            "Without label_attention, turn on labels_from_context or labels_from_sentence."
        )
