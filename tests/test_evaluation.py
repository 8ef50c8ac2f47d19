import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from seqeval.metrics import f1_score

from nlu.data.dialogs import Turn
from nlu.data.formats.bio import read_aligned
from nlu.evaluation.metrics import Tally
from nlu.frames import Frame, Label
from nlu.training.calibration import platt_scale
from tests.support import toy
from tests.support.processes import run_nlu

tag = st.sampled_from(["O", "B-a", "I-a", "B-b", "I-b"])


@given(st.lists(st.lists(st.tuples(tag, tag), min_size=1, max_size=8), max_size=6))
def test_slot_f1_equals_seqevals(rows):
    rows = [[("B-a", "B-a")], *rows]
    gold, predicted = ([[pair[side] for pair in row] for row in rows] for side in (0, 1))
    tally = Tally()
    for tags in zip(gold, predicted):
        truth, guess = (next(read_aligned("w " * len(t), " ".join(t), None)).turns[0] for t in tags)
        tally.add(truth, Frame(slots=guess.slots))
    assert tally.summary()["slot_f1"] == pytest.approx(100 * f1_score(gold, predicted), abs=0.006)


def test_act_metrics_and_calibration_error():
    tally = Tally()
    both = Turn("", acts=(Label("A"), Label("B")), out_of_scope=False)
    tally.add(both, Frame(acts=(Label("A", 0.95), Label("B", 0.95))))
    tally.add(both, Frame(acts=(Label("A", 0.95), Label("C", 0.55))))
    tally.add(Turn("context only"), Frame(acts=(Label("C"),)))
    summary = tally.summary()
    assert (summary["act_accuracy"], summary["act_f1"], summary["frame_accuracy"]) == (50, 75, 50)
    assert summary["act_ece"] == pytest.approx((3 * 0.05 + 0.55) / 4)
    assert tally.confusions["acts"] == {("B", "C"): 1}


def test_platt_scaling_undoes_overconfidence():
    rng = np.random.default_rng(0)
    logits = rng.uniform(0, 4, 5000)
    right = rng.random(5000) < 1 / (1 + np.exp(-logits))
    slope, offset = platt_scale(list(zip(1 / (1 + np.exp(-3 * logits)), right)))
    assert (slope, offset) == pytest.approx((1 / 3, 0), abs=0.12)


def test_the_report_is_one_page_and_text_stays_text(toy_model, tmp_path):
    data = toy.write_dialogs(tmp_path / "test.jsonl", 9, seed=1)
    hostile = {"turns": [{"text": "<script>alert(1)</script>", "intents": ["<b>"]}]}
    data.write_text(data.read_text() + json.dumps(hostile))
    result = run_nlu("eval", data, "--model", toy_model, "--json", "--report", tmp_path / "r.html")
    assert json.loads(result.stdout)["labels"]["intents"]["<b>"]["recall"] == 0
    page = (tmp_path / "r.html").read_text()
    assert "&lt;script&gt;" in page
    assert 'class="heat"' in page
    assert "<circle" in page
    assert not any(part in page for part in ("<script", "src=", "href=", "<td><b>"))
