"""The examples against the real Rasa, Pipecat and LiveKit Agents: `make integrations`."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import sdk_tour
from tests.support.doors import OverHttp, request
from tests.support.processes import TOOLS, Server, free_port, listening, run_nlu, wait_until

pytestmark = [pytest.mark.integration, pytest.mark.timeout(900)]

EXAMPLES = Path(__file__).parents[2] / "clients/examples"
# With no path to this repository, each environment uses the SDK that it has installed.
ENVIRONMENT = os.environ | {"PYTHONPATH": "", "RASA_TELEMETRY_ENABLED": "false"}
TOKEN = "t" * 20


@pytest.mark.parametrize("framework", ["pipecat", "livekit"])
def test_a_voice_call_gives_partials_and_then_one_turn(server, session_id, framework):
    question = "Which city are you leaving from?"
    transcripts = [("from", False), ("from San", True), ("Die", False), ("Diego", True)]
    call = {"address": server.address, "session_id": session_id, "question": question}
    printed = subprocess.check_output(
        [TOOLS / framework / "bin/python", Path(__file__).with_name(f"{framework}_call.py")],
        input=json.dumps(call | {"transcripts": transcripts}).encode(),
        env=ENVIRONMENT | {"PYTHONPATH": str(EXAMPLES / "voice")},
    )
    *partials, final = map(json.loads, printed.splitlines())
    so_far = ["from", "from San", "from San Die", "from San Diego"]
    assert [each[:2] for each in partials] == [[text, True] for text in so_far]
    assert final == ["from San Diego", False, ["San Diego"]]
    assert OverHttp(server).texts(session_id) == [question, "from San Diego"]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """The example project: its rules trained by Rasa, and its NLU data by `nlu train`."""
    project = shutil.copytree(EXAMPLES / "rasa", tmp_path_factory.mktemp("rasa") / "project")
    rasa, port = TOOLS / "rasa/bin/rasa", free_port()
    model, tokens = project.with_name("model"), project.with_name("tokens")
    tokens.write_text(TOKEN)
    run_nlu("train", project, "--out", model)
    subprocess.run([rasa, "train", "core"], cwd=project, env=ENVIRONMENT, check=True)
    with Server("--model", model, "--http-port", 0, "--token-file", tokens) as server:
        endpoints = project / "endpoints.yml"
        endpoint = f"{server.url}\n  token: {TOKEN}"
        endpoints.write_text(endpoints.read_text().replace("http://127.0.0.1:8080", endpoint))
        command = [rasa, "run", "--interface", "127.0.0.1", "--port", str(port)]
        with subprocess.Popen(command, cwd=project, env=ENVIRONMENT) as process:
            try:
                wait_until(lambda: listening(port), 300, "Rasa")
                yield f"http://127.0.0.1:{port}", OverHttp(server, TOKEN)
            finally:
                process.kill()


def tell(url, sender, message):
    reply = request(url, "POST", "/webhooks/rest/webhook", {"sender": sender, "message": message})
    return " ".join(each["text"] for each in reply.json)


def test_a_rasa_form_is_filled_from_bare_answers(bot):
    url, nlu = bot
    dialog = {
        "could I get a table please": "How many people are coming?",
        "seven": "Which day would you like?",
        "Thursday": "What name should I put it under?",
        "Lindqvist": "Booked: a table for seven on Thursday, under Lindqvist.",
    }
    assert {message: tell(url, "caller/1", message) for message in dialog} == dialog
    assert nlu.texts("caller/1") == [text for pair in dialog.items() for text in pair]


def test_rasas_buttons_restarts_and_retrieval_intents_work(bot):
    url, nlu = bot
    assert tell(url, "2", "where do I park?") == "There is a car park behind the restaurant."
    assert tell(url, "2", '/book_table{"guests": 3}') == "Which day would you like?"
    tell(url, "2", "/restart")
    assert nlu.texts("2") == []


def test_the_sdk_runs_in_rasas_environment(server):
    python = TOOLS / "rasa/bin/python"
    subprocess.run([python, "-m", "pip", "check"], env=ENVIRONMENT, check=True)
    subprocess.run(
        [python, sdk_tour.__file__, server.address], env=ENVIRONMENT, check=True, timeout=60
    )
