"""The commands of `docs/improving.md`, as they are written there, against a real server."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from nlu_client import Client
from tests.support.files import write_files
from tests.support.processes import Server, run_nlu, wait_until
from tests.support.turns import names

PAGE = (Path(__file__).parents[1] / "docs" / "improving.md").read_text(encoding="utf-8")
BOT = """\
nlu:
- intent: book
  examples: |
    - a table for [Friday](day)
    - book us in on [Monday](day)
    - I want to make a booking
    - can I reserve a table for [Sunday](day)
- intent: hours
  examples: |
    - when do you open
    - what are your hours
    - how late are you open
    - are you open on [Sunday](day)
slots:
  day: {type: date, ask: [Which day?]}
"""
TESTS = """\
nlu:
- {intent: cancel, examples: '- please scrap my booking'}
- {intent: hours, examples: '- what time do you open'}
"""


def test_from_a_live_mistake_to_a_better_model(tmp_path):
    export, check, retrain, compare, swap = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    corrected = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
    write_files(tmp_path, {"bot.yml": BOT, "test.yml": TESTS})
    run_nlu("train", tmp_path / "bot.yml", "--out", tmp_path / "model", "--epochs", 1)
    with Server("--model", tmp_path / "model") as server, Client(server.address) as client:

        def shell(commands):
            script = f'nlu() {{ "{sys.executable}" -m nlu "$@"; }}\n{commands}'
            env = os.environ | {"SERVER": server.address, "SERVER_PID": str(server.process.pid)}
            result = subprocess.run(
                ["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True, text=True
            )
            assert result.returncode == 0, result.stdout + result.stderr
            return result.stdout

        session = client.session()
        session.system("How can I help?")
        assert "cancel" not in names(session.user(corrected["text"]).intents)
        client.session().user("when do you open")

        shell(export)
        live = tmp_path / "live.jsonl"
        dialogs = {each["id"]: each for each in map(json.loads, live.read_text().splitlines())}
        dialogs[session.id]["turns"][1] = corrected
        live.write_text("\n".join(map(json.dumps, dialogs.values())))
        assert "cancel has 1 of the" in shell(check)
        shell(f"{retrain.strip()} --epochs 1")  # Intents are fitted in one step anyway.
        assert "Fixed: 1 of 2 turns\n  'please scrap my booking'" in shell(compare)
        shell(swap)
        wait_until(lambda: "cancel" in client.model().intents, what="the swap")
        assert names(client.parse(corrected["text"]).intents) == {"cancel"}
