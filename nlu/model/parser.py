"""MISCA, from its task-specific encoders on. CaBERT-SLU's tagger is the same with less in it."""

import torch
from torch import Tensor, nn

from nlu.model.architecture import Architecture
from nlu.model.coattention import CoAttention
from nlu.model.decoders import DetailDecoder, IntentDecoder
from nlu.model.expectation import SharedTags
from nlu.model.label_attention import LabelAttention, SlotLabelAttention
from nlu.model.layers import BiLSTM, RowLinear, optional, total
from nlu.schema import Schema


class Join(nn.Module):
    """Gives every token the turn's context, as CaBERT-SLU does for its tagger (section 2.5)."""

    def __init__(self, token_size: int, context_size: int, size: int) -> None:
        super().__init__()
        self.size = size or token_size + context_size
        self.with_context = bool(context_size)
        self.tokens = nn.Linear(token_size, size) if size else None
        self.context = RowLinear(context_size, size) if size and context_size else None
        for layer in filter(None, (self.tokens, self.context)):
            # At torch's smaller default, the tagger is slow to find that context matters.
            nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")

    def forward(self, tokens: Tensor, context: Tensor, hints: Tensor | None) -> Tensor:
        if self.tokens is not None:
            shift = None if self.context is None else self.context(context)[:, None]
            return nn.functional.gelu(total(self.tokens(tokens), shift, hints))
        if self.with_context:
            tokens = torch.cat([tokens, context[:, None].expand(-1, tokens.shape[1], -1)], -1)
        return total(tokens, hints)


class Parser(nn.Module):
    decided: Tensor  # 1 for each detail that the parser has a say in.

    def __init__(
        self,
        config: Architecture,
        schema: Schema,
        token_size: int,
        input_size: int,
        turn_size: int,
        dropout: float,
    ) -> None:
        super().__init__()
        size, attention = 2 * config.task_lstm, config.label_attention
        intents, spans = len(schema.network_intents), len(schema.spans)
        details = turn_size - schema.columns.intent_count.stop
        coattention = config.coattention if attention and intents and spans else 0
        self.dropout = nn.Dropout(dropout)
        _, owners, votes, breaks, _, _ = (c.stop - c.start for c in schema.token_columns)
        own_breaks = breaks and not schema.cues  # As in format version 2.
        reads_intents = (attention and turn_size) or own_breaks
        self.intent_lstm = BiLSTM(input_size, config.task_lstm) if reads_intents else None
        self.slot_lstm = BiLSTM(input_size, config.task_lstm) if spans else None
        self.intent_attention = self.slot_attention = self.coattention = self.details = None
        if attention and intents:
            self.intent_attention = LabelAttention(size, attention, intents)
            self.intents = IntentDecoder(schema, size, coattention)
        if attention and details:
            self.details = DetailDecoder(details, size, attention)
            decided = torch.ones(turn_size)
            decided[schema.columns.acts] = config.acts_from_parser
            self.register_buffer("decided", decided[-details:].clone(), persistent=False)
        if coattention:
            levels = [(intents, size)]
            if config.slot_label_attention:
                self.slot_attention = SlotLabelAttention(
                    size, attention, len(schema.span_groups), spans, config.hierarchy_size
                )
                levels += self.slot_attention.levels
            self.coattention = CoAttention(levels, size, schema.tag_count, config)
        if spans:
            self.tags = nn.Linear(size + coattention, schema.tag_count)
        self.shared_tags = SharedTags(schema, size) if spans and config.hint_layer else None
        self.owners = nn.Linear(2 * size if attention else size, owners) if owners else None
        self.votes = nn.Linear(token_size, votes) if votes else None
        self.breaks = nn.Linear(token_size + size, 1) if own_breaks else None

        direct = config.labels_from_tokens
        self.direct_intents = (
            nn.Linear(token_size, intents) if direct and attention and intents else None
        )
        self.direct_tags = nn.Linear(token_size, schema.tag_count) if direct and spans else None

    def forward(
        self, tokens: Tensor, x: Tensor, mask: Tensor | None, expected: Tensor
    ) -> tuple[Tensor | None, list[Tensor]]:
        """tokens: the encoder's. x: those with their context, [B, N, input_size].

        Returns turn logits, if it makes any, and the parts of the token scores.
        """
        x = self.dropout(x)
        for_intents = optional(self.intent_lstm, x, mask)  # (2)
        for_slots = optional(self.slot_lstm, x, mask)  # (3)
        turn, from_intents = self._intents(tokens, for_intents, for_slots, mask)
        if self.details is not None:
            turn.append(self.details(for_intents, mask) * self.decided)
        scores = [
            self._tags(tokens, for_slots, from_intents, expected),
            optional(self.owners, for_slots, beside=for_intents),
            optional(self.votes, tokens),
            optional(self.breaks, tokens, beside=for_intents),
        ]
        return torch.cat(turn, -1) if turn else None, [s for s in scores if s is not None]

    def _intents(
        self,
        tokens: Tensor,
        for_intents: Tensor | None,
        for_slots: Tensor | None,
        mask: Tensor | None,
    ) -> tuple[list[Tensor], Tensor | None]:
        """The logits of the intents and of their count, and each token's co-attention vector."""
        if self.intent_attention is None:
            return [], None
        intents = self.intent_attention(for_intents, mask)
        levels = [intents, *(optional(self.slot_attention, for_slots, mask) or ())]
        from_slots, for_tags = optional(self.coattention, levels, for_slots, mask) or (None, None)
        logits, counts = self.intents(intents, from_slots)
        if self.direct_intents is not None:
            logits = logits + intents._replace(tokens=tokens).score(self.direct_intents)
        return [logits, counts], for_tags

    def _tags(
        self, tokens: Tensor, x: Tensor | None, from_intents: Tensor | None, expected: Tensor
    ) -> Tensor:
        if x is None:
            return torch.zeros_like(tokens[..., :1])
        logits = total(
            optional(self.tags, x, beside=from_intents),
            optional(self.direct_tags, tokens),
            optional(self.shared_tags, x, expected),
        )
        # In float32: TensorRT takes the log of a softmax, which underflows in float16.
        return logits.float().log_softmax(-1)
