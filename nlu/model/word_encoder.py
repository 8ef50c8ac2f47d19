"""MISCA's task-shared encoder, for training with nothing pretrained (equation 1)."""

import torch
from torch import Tensor, nn

from nlu.model.architecture import EncoderShape
from nlu.model.bert import SelfAttention
from nlu.model.layers import BiLSTM
from nlu.text.tokens import SPELLING_ALPHABET, SPELLING_LENGTH

ATTENTION_SIZE = 256
CHARACTER_SIZE = 32


class WordEncoder(nn.Module):
    def __init__(self, shape: EncoderShape, dropout: float) -> None:
        super().__init__()
        self.size = 2 * shape.hidden + ATTENTION_SIZE + 2 * CHARACTER_SIZE
        self.words = nn.Embedding(shape.vocabulary, shape.hidden)
        self.word_lstm = BiLSTM(shape.hidden, shape.hidden)
        self.query_key_value = nn.Linear(shape.hidden, 3 * ATTENTION_SIZE)
        self.attention = SelfAttention(heads=1)
        self.characters = nn.Embedding(SPELLING_ALPHABET, CHARACTER_SIZE)
        self.rightward = nn.LSTM(CHARACTER_SIZE, CHARACTER_SIZE, batch_first=True)
        self.leftward = nn.LSTM(CHARACTER_SIZE, CHARACTER_SIZE, batch_first=True)
        self.dropout = nn.Dropout(dropout)

    def forward(self, tokens: Tensor, mask: Tensor | None) -> Tensor:
        return self.read(tokens, mask)[-1]

    def read(self, tokens: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
        """tokens: [B, N, features], a word's id and spelling. Its one layer is also the last."""
        words = self.dropout(self.words(tokens[..., 0]))
        attended = self.attention(self.query_key_value(words), mask, None)
        # Spellings have one fixed length, so their padding is read as one more character.
        characters = self.characters(tokens[..., 1 : 1 + SPELLING_LENGTH].flatten(0, 1))
        ends = [self.rightward(characters)[0][:, -1], self.leftward(characters.flip(1))[0][:, -1]]
        spelled = torch.cat(ends, -1).unflatten(0, tokens.shape[:2])
        vectors = torch.cat([self.word_lstm(words, mask), attended, spelled], -1)
        return vectors, vectors
