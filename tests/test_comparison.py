"""`nlu eval` with two models. Each is right on just the turns that it labelled itself."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from nlu.cli.evaluate import evaluate
from nlu.cli.predict import predict
from nlu.folder import SHIPPED

OLD, NEW = Path(__file__).parent / "fixtures" / "model-v2", SHIPPED
BY_OLD, BY_NEW = ["<i>a train</i>", "weather in Oslo"], ["find me a hotel"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    data = tmp_path_factory.mktemp("comparison") / "test.jsonl"
    labelled = (
        CliRunner().invoke(predict, ["-", "--model", str(model)], input="\n".join(texts)).stdout
        for model, texts in ((OLD, BY_OLD), (NEW, BY_NEW))
    )
    data.write_text("".join(labelled))
    return lambda *options: CliRunner().invoke(evaluate, [str(data), *map(str, options)])


def test_one_model_lists_its_wrong_turns(run):
    results = json.loads(run("--model", NEW, "--json").stdout)
    assert [turn["text"] for turn in results["wrong_turns"]] == BY_OLD
    assert results["wrong_turns"][1]["place"].endswith("test.jsonl, line 2")
    assert results["metrics"]["frame_accuracy"] == 33.33


def test_two_models_list_what_was_fixed_and_broken(run, tmp_path):
    both = ("--model", OLD, "--model", NEW)
    results = json.loads(run(*both, "--json", "--report", tmp_path / "r.html").stdout)
    assert [turn["text"] for turn in results["fixed"]] == BY_NEW
    assert [turn["text"] for turn in results["broken"]] == BY_OLD
    page = (tmp_path / "r.html").read_text()
    assert f"Broken since model {results['old']['model_id']} (2)" in page
    assert "<i>" not in page
    assert "Broken: 2 of 3 turns\n  '<i>a train</i>'" in run(*both).stdout


@pytest.mark.parametrize(
    ("models", "limit", "status"),
    [((OLD, NEW), 33, 1), ((OLD, NEW), 34, 0), ((NEW, OLD), 0, 0), ((NEW,), 0, 2)],
)
def test_a_drop_past_the_limit_fails(run, models, limit, status):
    options = [part for model in models for part in ("--model", model)]
    assert run(*options, "--max-drop", limit).exit_code == status
