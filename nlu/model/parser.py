"""MISCA, from its task-specific encoders on. CaBERT-SLU's tagger is the same with less in it."""

import torch
from torch import Tensor, nn

from nlu.model.architecture import Architecture
from nlu.model.coattention import CoAttention
from nlu.model.decoders import DetailDecoder, IntentDecoder
from nlu.model.label_attention import LabelAttention, SlotLabelAttention
from nlu.model.layers import BiLSTM, TurnLinear
from nlu.schema import Schema


class Join(nn.Module):
    """Gives every token the turn's context, as CaBERT-SLU does for its tagger (section 2.5)."""

    def __init__(self, token_size: int, context_size: int, size: int) -> None:
        super().__init__()
        self.size = size or token_size + context_size
        self.with_context = bool(context_size)
        self.tokens = nn.Linear(token_size, size) if size else None
        self.context = TurnLinear(context_size, size) if size and context_size else None
        for layer in filter(None, (self.tokens, self.context)):
            # At torch's smaller default, the tagger is slow to find that context matters.
            nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")

    def forward(self, tokens: Tensor, context: Tensor) -> Tensor:
        if self.tokens is not None:
            shift = 0 if self.context is None else self.context(context)[:, None]
            return nn.functional.gelu(self.tokens(tokens) + shift)
        if self.with_context:
            return torch.cat([tokens, context[:, None].expand(-1, tokens.shape[1], -1)], -1)
        return tokens


class Parser(nn.Module):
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
        intents, spans = len(schema.intents), len(schema.spans)
        details = turn_size - schema.columns.intent_count.stop
        coattention = config.coattention if attention and intents and spans else 0
        self.dropout = nn.Dropout(dropout)
        reads_intents = (attention and turn_size) or schema.requests
        self.intent_lstm = BiLSTM(input_size, config.task_lstm) if reads_intents else None
        self.slot_lstm = BiLSTM(input_size, config.task_lstm) if spans else None
        self.intent_attention = self.slot_attention = self.coattention = self.details = None
        if attention and intents:
            self.intent_attention = LabelAttention(size, attention, intents)
            self.intents = IntentDecoder(schema, size, coattention)
        if attention and details:
            self.details = DetailDecoder(details, size, attention)
        if coattention:
            levels = [(intents, size)]
            if config.slot_label_attention:
                self.slot_attention = SlotLabelAttention(
                    size, attention, len(schema.span_groups), spans, config.hierarchy_size
                )
                levels += self.slot_attention.levels
            self.coattention = CoAttention(
                levels, size, schema.tag_count, config.soft_slot_size, coattention
            )
        if spans:
            self.tags = nn.Linear(size + coattention, schema.tag_count)
        self.owners = self.votes = None
        if schema.requests:
            self.votes = nn.Linear(token_size, len(schema.requests))
            self.breaks = nn.Linear(token_size + size, 1)
        elif spans and intents:
            self.owners = nn.Linear(2 * size if attention else size, intents)

        direct = config.labels_from_tokens
        self.direct_intents = (
            nn.Linear(token_size, intents) if direct and attention and intents else None
        )
        self.direct_tags = nn.Linear(token_size, schema.tag_count) if direct and spans else None

    def forward(
        self, tokens: Tensor, x: Tensor, mask: Tensor | None
    ) -> tuple[Tensor | None, Tensor]:
        """tokens: the encoder's. x: those with their context, [B, N, input_size].

        Returns turn logits, if it makes any, and token scores.
        """
        x = self.dropout(x)
        for_intents = None if self.intent_lstm is None else self.intent_lstm(x, mask)  # (2)
        for_slots = None if self.slot_lstm is None else self.slot_lstm(x, mask)  # (3)

        turn, from_slots, from_intents = [], None, None
        if self.intent_attention is not None:
            levels = [self.intent_attention(for_intents, mask)]
            if self.slot_attention is not None:
                levels += self.slot_attention(for_slots, mask)
            if self.coattention is not None:
                from_slots, from_intents = self.coattention(levels, for_slots, mask)
            logits, counts = self.intents(levels[0], from_slots)
            if self.direct_intents is not None:
                logits = logits + levels[0]._replace(tokens=tokens).score(self.direct_intents)
            turn += [logits, counts]
        if self.details is not None:
            turn.append(self.details(for_intents, mask))

        scores = [torch.zeros_like(x[..., :1])]
        if for_slots is not None:
            tags = self.tags(_beside(for_slots, from_intents))
            if self.direct_tags is not None:
                tags = tags + self.direct_tags(tokens)
            # In float32: TensorRT takes the log of a softmax, which underflows in float16.
            scores = [tags.float().log_softmax(-1)]
            if self.owners is not None:
                scores.append(self.owners(_beside(for_slots, for_intents)))
        if self.votes is not None:
            scores += [self.votes(tokens), self.breaks(_beside(tokens, for_intents))]
        return torch.cat(turn, -1) if turn else None, torch.cat([s.float() for s in scores], -1)


def _beside(first: Tensor, second: Tensor | None) -> Tensor:
    return first if second is None else torch.cat([first, second], -1)
