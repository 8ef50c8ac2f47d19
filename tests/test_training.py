"""Real training at toy size."""

import json
import subprocess
import sys
from dataclasses import asdict, replace
from itertools import pairwise

import pytest
import torch

import nlu
from nlu.data.dialogs import Corpus, span_slot, utterance
from nlu.data.reading import read
from nlu.errors import ConfigError, ModelError
from nlu.evaluation.scoring import score
from nlu.folder import MANIFEST, TOKENIZER, WEIGHTS, ModelFolder
from nlu.folder.weights import load_network
from nlu.model.bert import Bert
from nlu.model.network import Network
from nlu.training import checkpoint
from nlu.training.initialization import encoders, warm_start
from nlu.training.initialization.transfer import transfer
from nlu.training.inputs.batches import CPU_GRAIN, collate
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loss import Objective
from nlu.training.optimizer import Updater
from nlu.training.recipe import Recipe, Schedule, adjusted, load_recipe
from nlu.training.train import train
from nlu.understand.lexicon import Lexicon
from nlu_client import Client
from tests.support import toy
from tests.support.processes import Server, free_port, run_nlu
from tests.support.turns import agreement, names, play, scripts, values

BOOKING = [("i need a train", "user"), ("and your destination ?", "system"), ("Lima", "user")]
JOINT = {
    "weather": ["is it sunny", "what is the forecast", "how cold is it", "do I need an umbrella"],
    "train": ["book a train", "I need a rail ticket", "next train to town", "get me a seat"],
}
BOT = """\
nlu:
- intent: weather
  examples: |
{weather}
- intent: train
  examples: |
{train}
- synonym: New York
  examples: |
    - Gotham
- lookup: city
  examples: |
    - Gotham
    - Bad Ems
- regex: ticket
  examples: |
    - [A-Z]\\d{{4}}
slots:
  ticket:
"""


def test_the_model_learns_what_only_context_can_tell(toy_model, tmp_path):
    test = read([toy.write_dialogs(tmp_path / "test.jsonl", 30, seed=1)], "test")
    summary = score(nlu.load(toy_model), test.dialogs).summary()
    assert summary["frame_accuracy"] >= 95
    assert summary["is_new_f1"] >= 95


def test_a_rasa_bot_from_ten_examples_an_intent(toy_encoder, tmp_path):
    def examples(*templates):
        return "\n".join(
            f"    - {t.format(f'[{c}](city)')}" for t in templates for c in toy.CITIES[:5]
        )

    path = tmp_path / "nlu.yml"
    weather, train_ = (
        examples("weather in {}", "is it raining in {}"),
        examples("a train to {}", "book me a train to {}"),
    )
    path.write_text(BOT.format(weather=weather, train=train_))
    train(read([path], "train"), tmp_path / "model", toy.recipe(toy_encoder, epochs=80))
    model = nlu.load(tmp_path / "model")
    assert not model.manifest.architecture.remembers
    both = model.session().user("weather in Oslo and a train to Lima")
    assert {slot.value: slot.intent for slot in both.slots} == {"Oslo": "weather", "Lima": "train"}
    assert values(model.session().user("weather in gotham")) == {"city": "New York"}
    assert values(model.session().user("book me a train to Bad Ems")) == {"city": "Bad Ems"}
    assert values(model.session().user("book me a train to Oslo X1234"))["ticket"] == "X1234"
    assert model.session().user("zzxq kfjd").out_of_scope


@pytest.mark.parametrize(
    ("preset", "family"), [("cabert", "bert"), ("misca-roberta", "roberta"), ("misca", None)]
)
def test_each_papers_preset_trains_exports_and_serves(preset, family, toy_data, tmp_path, caplog):
    caplog.set_level("INFO", "nlu")
    encoder = family and toy.write_encoder(tmp_path / "encoder", family)
    sizes = {"context_layers": 2} if preset == "cabert" else {"turn_lstm": 0, "label_attention": 16}
    recipe = toy.recipe(encoder, preset, sizes, epochs=4, word_size=16, dropout=0.0)
    train(read([toy_data], "train"), tmp_path / "model", recipe)
    stages = [record.args[1] for record in caplog.records if "Training on" in record.msg]
    assert stages == ([4] if preset == "cabert" else [4, 2])
    assert not list(tmp_path.glob("*.checkpoint"))
    with Server("--model", tmp_path / "model") as server, Client(server.address) as client:
        served = play(client.session(), BOOKING)
    assert names(served[0].intents) == {"train"}
    assert served[2].slots[0].value == "Lima"
    assert agreement(served, play(nlu.load(tmp_path / "model", "torch").session(), BOOKING)) == 1


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "intents.csv",
            "text,intent\n" + "i need a train,train\nis it raining,weather\n" * 10,
            {"train"},
        ),
        ("slots.txt", "i O\nneed O\na O\ntrain B-thing\n\n" * 20, {"thing"}),
    ],
    ids=["intents", "slots"],
)
def test_data_with_one_kind_of_label(name, content, expected, toy_encoder, tmp_path):
    (tmp_path / name).write_text(content)
    train(read([tmp_path / name], "train"), tmp_path / "model", toy.recipe(toy_encoder, epochs=25))
    frame = nlu.load(tmp_path / "model").session().user("i need a train")
    assert names(frame.intents + frame.slots) == expected


def test_a_resumed_run_ends_as_an_unbroken_one(toy_encoder, toy_data, tmp_path, monkeypatch):
    corpus = read([f"{toy_data}#test"], "train")
    recipe = toy.recipe(toy_encoder, model={"context_layers": 0}, epochs=2)
    train(corpus, tmp_path / "unbroken", recipe)

    rates, update = [], Updater.update

    def interrupted_once(updater, batch, rate, shared=False):
        rates.append(rate)
        if rate < 0.3 < min(rates[:-1], default=0):
            raise KeyboardInterrupt
        return update(updater, batch, rate, shared)

    monkeypatch.setattr(checkpoint, "INTERVAL_S", 0)
    monkeypatch.setattr(Updater, "update", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        train(corpus, tmp_path / "resumed", recipe)
    train(corpus, tmp_path / "resumed", recipe)
    assert [*pairwise(rates)].count((rates[0], rates[1])) == 1  # It did not warm up again.
    assert (tmp_path / "resumed" / WEIGHTS).read_bytes() == (
        tmp_path / "unbroken" / WEIGHTS
    ).read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"unbroken", "resumed"}


def test_only_the_same_data_resumes_a_whole_checkpoint(tmp_path, caplog):
    def of(lookups):
        return checkpoint.Checkpoint(tmp_path / "model", Corpus(lexicon=Lexicon(lookups=lookups)))

    saved = of({"city": ["Oslo"]})
    saved.save({"weights": torch.ones(1000)})
    assert saved.load()["weights"].sum() == 1000
    assert of({"city": ["Oslo", "Lima"]}).load() is None
    whole = saved.path.read_bytes()
    for size in (0, 10, len(whole) // 2):
        saved.path.write_bytes(whole[:size])
        assert saved.load() is None
    assert "is damaged" in caplog.text


def test_joint_training_from_the_base_keeps_its_acts(tmp_path):
    rows = [f"{text},{intent}" for intent, texts in JOINT.items() for text in texts]
    (tmp_path / "a.csv").write_text("\n".join(["text,intent", *rows * 3]))
    recipe = adjusted(Recipe(), {"training": {"method": "joint", "epochs": 3}})
    train(read([tmp_path / "a.csv"], "train"), tmp_path / "model", recipe)
    session = nlu.load(tmp_path / "model").session()
    assert names(session.user("will it rain later").intents) == {"weather"}
    session.system("Shall I send you the forecast every day?")
    assert names(session.user("hang on a moment").acts) == {"HOLD"}


@pytest.mark.parametrize("frozen_layers", [0, 1])
def test_an_adversary_raises_the_loss_and_leaves_no_trace(frozen_layers, folder):
    maker = ExampleMaker(folder.tokenizer(), folder.manifest.schema)
    texts = ["Reno weather", "Oslo by bus, " + "and then on from there by another bus " * 4] * 8
    turns = [utterance(text, ["GetRide"], [span_slot("city", text, 0, 4)]).turns for text in texts]
    batch = collate([*map(maker.steps, turns)], CPU_GRAIN)
    assert len(batch.tokens) == 2  # Long and short turns each get their own nudges.

    def losses(adversarial):
        network = load_network(folder).requires_grad_(True)
        schedule = Schedule(learning_rate=1, adversarial=adversarial, frozen_layers=frozen_layers)
        updater = Updater(Objective(network, schedule), replay=False)
        for _ in range(2):
            updater.update(batch, rate=0)
            yield updater.loss.item()

    plain, (first, second) = next(losses(0)), losses(0.5)
    assert first == second > 1.05 * plain


def test_fine_tuning_keeps_old_labels_weights_when_new_ones_sort_before_them(toy_model):
    base = ModelFolder.open(toy_model)
    old, schema = load_network(base), base.manifest.schema
    wider = replace(
        schema,
        intents=["alarm", *schema.intents],
        acts=["AFFIRM", *schema.acts],
        spans=[["a", ""], *schema.spans],
    )
    new = Objective(Network(old.config, old.shape, wider), Schedule())
    transfer(base, new)
    assert torch.equal(
        new.network.from_context.weight[wider.columns.acts][1:],
        old.from_context.weight[schema.columns.acts],
    )
    assert torch.equal(new.network.parser.tags.weight[3:], old.parser.tags.weight[1:])
    assert torch.equal(new.network.sentence.weight, old.sentence.weight)


def test_torchrun_fine_tunes_in_two_processes(toy_model, toy_data, tmp_path):
    (tmp_path / "more.csv").write_text("text,intent\n" + "please please,plead\n" * 20)
    (tmp_path / "config.yml").write_text(json.dumps({"training": toy.SMALL["training"]}))
    launcher = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={free_port()}",
    ]
    arguments = [
        "train",
        toy_data,
        tmp_path / "more.csv",
        "--init",
        toy_model,
        "--out",
        tmp_path / "model",
    ]
    options = ["--config", tmp_path / "config.yml", "--epochs", "3"]
    output = subprocess.check_output(
        [sys.executable, *launcher, "-m", "nlu", *arguments, *options], text=True
    )
    assert json.loads(output)["dev"]["intent_accuracy"] >= 90
    session = nlu.load(tmp_path / "model").session()
    assert names(session.user("please please").intents) == {"plead"}


def test_pruning_refits_what_it_cuts(folder):
    config = folder.manifest.architecture
    source, tokenizer = encoders.from_model(folder, config), folder.tokenizer()
    texts = [text for script in scripts() for text, _ in script]

    def embedded(each):
        encoder = Bert(each.shape, config, 0.0)
        encoder.load_state_dict(each.weights)
        return warm_start.embed(encoder, tokenizer, texts)

    narrow = warm_start.pruned(source, tokenizer, texts, config, keep=256)
    assert narrow.weights["layers.0.expand.weight"].shape[0] == 256
    assert torch.cosine_similarity(embedded(narrow), embedded(source)).mean() > 0.9


def test_predictions_train_as_they_are(toy_model, toy_data, tmp_path):
    (tmp_path / "out.jsonl").write_text(run_nlu("predict", toy_data, "--model", toy_model).stdout)
    relabelled = read([tmp_path / "out.jsonl"], "train").dialogs
    assert len(relabelled) == len(read([toy_data], "train").dialogs)
    assert score(nlu.load(toy_model), relabelled).summary()["frame_accuracy"] == 100


@pytest.mark.parametrize("files", [["thesis.txt"], [MANIFEST, TOKENIZER, WEIGHTS]])
def test_a_folder_of_other_files_is_not_overwritten(files, toy_encoder, toy_data, tmp_path):
    for name in files:
        (tmp_path / name).write_text('{"name": "mine"}')
    with pytest.raises(ModelError, match="holds other files"):
        train(read([toy_data], "train"), tmp_path, toy.recipe(toy_encoder))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("training: {epoch: 3}", "no setting 'epoch'. Choose from seed, method, epochs"),
        ("training: {epochs: many}", "training.epochs"),
        ("model: {context_heads: 5}", "must divide"),
        ("training: {epochs: 2}\ntraining: {seed: 1}", 'duplicate key "training"'),
        ("[1]", "name: value"),
        ("training: {dropout: 10}", "dropout is 10.0, and must be from 0 to 1"),
        ("training: {learning_rate: .nan}", "learning_rate is nan"),
        ("training: {epochs: 0}", "epochs cannot be 0"),
        ("augmentation: {composed: .inf}", "composed is inf"),
        pytest.param("model: " + "[" * 5000, "nested too deeply", id="nested"),
    ],
)
def test_a_bad_config_names_the_setting(content, message, tmp_path):
    (tmp_path / "config.yml").write_text(content)
    with pytest.raises(ConfigError, match=message):
        load_recipe(config=tmp_path / "config.yml")


def test_yaml_and_toml_adjust_a_preset_alike(tmp_path):
    (tmp_path / "a.yml").write_text("training:\n  learning_rate: 1e-2\n")
    (tmp_path / "a.toml").write_text("[training]\nlearning_rate = 0.01\n")
    recipe = load_recipe("misca", tmp_path / "a.yml")
    assert recipe == load_recipe("misca", tmp_path / "a.toml")
    assert asdict(recipe.training) == asdict(load_recipe("misca").training) | {
        "learning_rate": 0.01
    }
