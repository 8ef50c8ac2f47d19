"""The network's sizes and switches. They travel in a model's manifest."""

from dataclasses import dataclass

WORD_BILSTM = "bilstm"  # As `encoder`: MISCA's own, trained from scratch.
BASE = "base"  # As `encoder`: the shipped model's, with its context layers and acts.
EXPECTED_SLOTS = 3  # As many as one question can tell the network of.


@dataclass(frozen=True)
class Architecture:
    """The defaults are the default preset. A size of 0 leaves a part out."""

    encoder: str = BASE
    encoder_layers: int | None = None  # Keep only the first layers.
    encoder_feed_forward: int | None = None  # Keep only the neurons that the data uses most.
    max_tokens: int = 64  # Longer turns are read in overlapping chunks.
    letter_case: bool = True  # Tells the network which words have capitals.
    # The tagger also reads the expected slots, and the tokens as this layer leaves them. Letter
    # case then goes straight to it, and the encoder stays as it was pretrained.
    hint_layer: int = 1

    # CaBERT-SLU
    pooling_heads: int = 2  # 0: the first token stands for the sentence.
    context_size: int = 256
    context_layers: int = 2
    context_heads: int = 4
    context_key_heads: int = 1  # Heads share keys and values, so a session's cache is small.
    context_feed_forward: int = 512
    context_window: int = 16
    absolute_positions: bool = False
    # As the paper's equations have it: no vector for the speaker, no layer after the heads, and
    # attention that is scaled by the whole width.
    plain_fusion: bool = False
    turn_lstm: int = 256
    context_to_tokens: bool = True

    # MISCA
    join_size: int = 192  # Tokens and context are mixed down to this. 0: concatenated.
    task_lstm: int = 64
    label_attention: int = 128
    slot_label_attention: bool = True
    hierarchy_size: int = 16
    soft_slot_size: int = 64
    coattention: int = 64
    damped_coattention: bool = True  # It can then learn together with the rest, in one stage.
    crf: bool = True
    # Each word also learns its tag alone, so that decoding can skip the words that are no value.
    word_probabilities: bool = True
    count_decides: bool = False  # The count head alone says how many intents there are.

    # Labels are also read straight from these vectors, which learns from fewer examples.
    labels_from_context: bool = True
    labels_from_sentence: bool = True
    labels_from_tokens: bool = True
    acts_from_parser: bool = False  # Off, the acts outlast a change of parser, as in a bot.

    @property
    def remembers(self) -> bool:
        return bool(self.context_layers or self.turn_lstm)

    @property
    def case_in_encoder(self) -> bool:
        return self.letter_case and not self.hint_layer

    @property
    def key_size(self) -> int:
        return self.context_size // self.context_heads * self.context_key_heads

    @property
    def state_size(self) -> int:
        """The leading part of a memory, which cannot be rebuilt: the LSTM's two vectors."""
        return 2 * self.turn_lstm

    @property
    def memory_size(self) -> int:
        """The LSTM's state, how much of the window is filled, then its keys and values."""
        return self.state_size + 1 + self.context_layers * self.context_window * 2 * self.key_size

    @property
    def reach(self) -> int:
        """How many of the latest sentence vectors determine the attention cache."""
        return (self.context_layers + self.absolute_positions) * self.context_window


MISCA = Architecture(
    encoder=WORD_BILSTM,
    max_tokens=128,
    letter_case=False,
    hint_layer=0,
    acts_from_parser=True,
    pooling_heads=0,
    context_size=16,
    context_layers=0,
    turn_lstm=0,
    context_to_tokens=False,
    join_size=0,
    task_lstm=128,
    label_attention=256,
    hierarchy_size=32,
    soft_slot_size=128,
    coattention=128,
    damped_coattention=False,
    word_probabilities=False,
    count_decides=True,
    labels_from_context=False,
    labels_from_sentence=False,
    labels_from_tokens=False,
)
CABERT = Architecture(
    encoder="google-bert/bert-base-uncased",
    max_tokens=128,
    letter_case=False,
    hint_layer=0,
    pooling_heads=4,
    context_size=768,
    context_layers=6,
    context_heads=8,
    context_key_heads=8,
    context_feed_forward=768,
    context_window=60,
    absolute_positions=True,
    plain_fusion=True,
    join_size=0,
    task_lstm=256,
    label_attention=0,
    crf=False,
    labels_from_sentence=False,
    labels_from_tokens=False,
)


@dataclass(frozen=True)
class EncoderShape:
    """Sizes that follow from the pretrained encoder or, without one, from the data."""

    vocabulary: int
    hidden: int
    layers: int = 0
    heads: int = 0
    feed_forward: int = 0
    norm_epsilon: float = 1e-12
    distance_bias: bool = False
