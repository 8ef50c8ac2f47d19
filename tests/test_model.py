"""The network against the papers' equations, and invariants 1 and 2."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import torchcrf
import transformers
from hypothesis import given
from hypothesis import strategies as st
from torch.testing import assert_close

from nlu.data.dialogs import Turn, span_slot, utterance
from nlu.folder.weights import load_network
from nlu.frames import Utterance
from nlu.model.architecture import Architecture, EncoderShape
from nlu.model.bert import Bert
from nlu.model.coattention import CoAttention
from nlu.model.context import Context, TurnLSTM
from nlu.model.crf import SpanCRF
from nlu.model.label_attention import LabelAttention, SlotLabelAttention
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import token_width
from nlu.training.initialization import encoders
from nlu.training.inputs.batches import CPU_GRAIN, GPU_GRAIN, collate, on_device
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loss import Objective
from nlu.training.predictions import predict
from nlu.training.recipe import Schedule
from nlu.understand.spans import SpanDecoder, with_rivals_pooled
from tests.support import toy
from tests.support.turns import decided, long_scripts, scripts

SMALL = Architecture(**toy.SMALL["model"])


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def test_stepping_equals_the_whole_dialog_also_past_the_window(folder, reference):
    (script,) = long_scripts(1)
    script = [*script, ("Find me a bus. " * 40, "user"), ("To Fresno", "user")]
    assert len(script) > folder.manifest.architecture.reach
    maker = ExampleMaker(folder.tokenizer(), folder.manifest.schema)
    memory = reference.blank
    turns = [Turn(*turn, expects=("city",) * (turn[1] == "system")) for turn in script]
    for whole in predict(load_network(folder), maker, [turns]):
        said = Utterance(whole.turn.text, whole.turn.speaker)
        reading = reference.read(said, memory, whole.evidence.notes)
        memory = reading.memory
        for stepped, at_once in zip(reading.scores, whole.evidence.scores, strict=True):
            assert_close(stepped.turn, at_once.turn, atol=1e-3, rtol=0)
            assert_close(stepped.tokens, at_once.tokens[: len(stepped.tokens)], atol=1e-3, rtol=0)


@pytest.mark.parametrize("absolute", [False, True])
def test_the_cache_depends_only_on_the_vectors_within_reach(absolute):
    config = replace(SMALL, absolute_positions=absolute)
    context, sentences = Context(config, 0.0), torch.randn(1, 40, config.context_size)
    memory = blank = torch.zeros(1, config.memory_size)
    for sentence in sentences.split(1, 1):
        memory = context(sentence, memory)[1]

    def recalled(count):
        return context(sentences[:, -count:], blank)[1][:, config.state_size :]

    assert_close(context(sentences, blank)[1], memory)
    assert_close(recalled(config.reach), memory[:, config.state_size :])
    assert not torch.allclose(recalled(config.reach - 1), memory[:, config.state_size :], atol=1e-5)


@pytest.mark.parametrize("which", ["reference", "model"])
def test_a_frame_does_not_depend_on_its_batch(which, request):
    model = request.getfixturevalue(which)
    texts = [*(text for text, _ in scripts()[1]), "word " * 55]
    together = [model.begin(Utterance(text, "user"), model.blank) for text in texts]
    model.advance(together)
    for batched in together:
        alone = model.read(Utterance(batched.utterance.text, "user"), model.blank)
        assert_close(batched.scores[0].turn, alone.scores[0].turn, atol=1e-3, rtol=0)
        assert decided(model.frame(batched)) == decided(model.frame(alone))


@pytest.mark.parametrize(
    "switch",
    [
        {"pooling_heads": 0}, {"context_layers": 0}, {"turn_lstm": 0}, {"coattention": 0},
        {"slot_label_attention": False}, {"hierarchy_size": 0}, {"label_attention": 0},
        {"join_size": 0}, {"context_to_tokens": False}, {"encoder": "bilstm"},
    ],
    ids=str,
)  # fmt: skip
def test_every_ablation_ignores_padding(switch):
    schema = Schema(
        ["a", "b"], 2, acts=["x"], spans=[["to.city", ""], ["day", ""]], implied=[["n", "1"]]
    )
    network = Network(replace(SMALL, **switch), EncoderShape(50, 16, 1, 2, 32), schema).eval()
    for weight in network.parameters():
        weight.add_(torch.randn_like(weight) * 0.1)
    tokens = torch.randint(3, (1, 9, token_width(network.config)))
    rest = (torch.tensor([0]), network.blank_memory(1))
    turn, scores, *_ = network(tokens, torch.arange(9)[None] < 5, *rest)
    expected_turn, expected_scores, *_ = network(tokens[:, :5], None, *rest)
    assert turn.shape == (1, schema.turn_size)
    assert_close((turn, scores[:, :5]), (expected_turn, expected_scores))


def test_the_loss_does_not_depend_on_how_a_batch_is_padded(folder):
    maker = ExampleMaker(folder.tokenizer(), folder.manifest.schema)
    text = "Reno is where I need a bus to"
    labelled = utterance(text, ["GetRide"], [span_slot("city", text, 0, 4)]).turns
    dialogs = [[*(Turn(*turn) for turn in script), *labelled] for script in scripts()]
    steps = [maker.steps(turns) for turns in [*dialogs, labelled]]
    objective = Objective(load_network(folder), Schedule())
    tight, static = (collate(steps, grain) for grain in (CPU_GRAIN, GPU_GRAIN))
    assert len(tight.tokens) > len(static.tokens) == 1
    assert_close(objective(on_device(tight, "cpu")), objective(on_device(static, "cpu")))


def test_coattention_over_tokens_equals_equations_12_to_16():
    intent_tokens, slot_tokens = torch.randn(2, 1, 6, 8)
    slot_attention = SlotLabelAttention(8, 5, groups=2, slots=4, hierarchy_size=3)
    levels = [LabelAttention(8, 5, 3)(intent_tokens, None), *slot_attention(slot_tokens, None)]
    config = Architecture(soft_slot_size=7, coattention=4)
    module = CoAttention([(3, 8), *slot_attention.levels], 8, 9, config)
    for weight in module.bilinear.parameters():
        weight.normal_()

    soft = module.tag_embeddings.weight @ (module.tags.weight @ slot_tokens[0].T).softmax(0)
    q = [(level.attention @ level.tokens)[0].T for level in levels] + [soft]
    c = [q[t].T @ (module.bilinear[t].weight.T * module.scales[t]) @ q[t + 1] for t in range(3)]
    forward, backward = module.to_slots[0].weight @ q[0], module.to_intents[3].weight @ q[3]
    for t in (1, 2, 3):
        forward = (forward @ c[t - 1] + module.to_slots[t].weight @ q[t]).tanh()
        backward = (backward @ c[3 - t].T + module.to_intents[3 - t].weight @ q[3 - t]).tanh()
    assert_close(module(levels, slot_tokens, None), (backward.T[None], forward.T[None]))


def test_the_turn_lstm_is_an_lstm():
    ours, theirs = TurnLSTM(5, 4), torch.nn.LSTM(5, 4, batch_first=True)
    for side, layer in (("ih", ours.from_input), ("hh", ours.from_hidden)):
        layer.load_state_dict(
            {part: getattr(theirs, f"{part}_{side}_l0") for part in ("weight", "bias")}
        )
    x = torch.randn(2, 7, 5)
    assert_close(ours(x, torch.zeros(2, 8))[0], theirs(x)[0])


@pytest.mark.parametrize("family", encoders.FAMILIES)
def test_each_encoder_family_matches_transformers(family, tmp_path):
    path = str(toy.write_encoder(tmp_path, family))
    source = encoders.from_pretrained(replace(SMALL, encoder=path))
    encoder = Bert(source.shape, SMALL, 0.0).eval()
    encoder.load_state_dict(source.weights)
    tokens = torch.randint(5, 60, (1, 20))
    expected = transformers.AutoModel.from_pretrained(path).eval()(tokens).last_hidden_state
    cased = torch.stack([tokens, tokens % 3], -1)  # Letter case starts with no effect.
    assert_close(encoder(cased, None), expected, atol=1e-4, rtol=0)


def crf_and_oracle(tags):
    ours, oracle = SpanCRF(tags), torchcrf.CRF(tags, batch_first=True)
    oracle.load_state_dict(ours.state_dict())
    oracle.transitions.masked_fill_(~ours.allowed, -1e4)
    oracle.start_transitions.masked_fill_(~ours.allowed[0], -1e4)
    return ours, oracle


def test_the_likelihood_equals_pytorch_crfs():
    ours, oracle = crf_and_oracle(7)
    emissions = (3 * torch.randn(3, 5, 7)).log_softmax(-1)
    tags = torch.tensor([[0, 1, 2, 2, 3], [5, 6, 0, 0, 0], [3, 0, 0, 0, 0]])
    mask = torch.arange(5) < torch.tensor([[5], [3], [1]])
    expected = -oracle(emissions, tags, mask, reduction="none")
    assert_close(ours.negative_log_likelihood(emissions, tags, mask), expected)


@given(st.integers(0, 10**6), st.integers(1, 14))
def test_pruned_viterbi_finds_pytorch_crfs_path(seed, words):
    torch.manual_seed(seed)
    ours, oracle = crf_and_oracle(21)
    logits = torch.randn(words, 21)
    for word, (tag, sureness) in enumerate(torch.randint(-8, 21, (words, 2)).tolist()):
        logits[word, max(tag, 0)] += 6 if tag > 0 else 6 + abs(sureness)
    scores = logits.log_softmax(-1)
    parameters = (ours.transitions, ours.start_transitions, ours.end_transitions)
    path = np.zeros(words, int)
    for kind, first, end, _ in SpanDecoder(*(p.numpy() for p in parameters)).decode(scores.numpy()):
        path[first], path[first + 1 : end] = 2 * kind + 1, 2 * kind + 2
    assert path.tolist() == oracle.decode(scores[None])[0]


@given(st.integers(0, 10**6), st.integers(1, 14))
def test_unpruned_viterbi_finds_it_whatever_the_scores(seed, words):
    torch.manual_seed(seed)
    ours, oracle = crf_and_oracle(21)
    scores, path = (4 * torch.randn(words, 21)).log_softmax(-1), np.zeros(words, int)
    parameters = (ours.transitions, ours.start_transitions, ours.end_transitions)
    decoder = SpanDecoder(*(p.numpy() for p in parameters), pruned=False)
    for kind, first, end, _ in decoder.decode(scores.numpy()):
        path[first], path[first + 1 : end] = 2 * kind + 1, 2 * kind + 2
    assert path.tolist() == oracle.decode(scores[None])[0]


@pytest.mark.parametrize(("outside", "found"), [(0.4, 1), (0.6, 0)])
def test_a_value_split_between_slots_is_found_if_together_they_are_likelier(outside, found):
    chances = np.array([[outside, *[(1 - outside) / 3, 1e-9] * 3]], np.float32)
    decoder = SpanDecoder(np.zeros((7, 7)), np.zeros(7), np.zeros(7))
    assert len(decoder.decode(with_rivals_pooled(np.log(chances)))) == found
