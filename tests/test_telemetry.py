"""The product contacts only what it is told to."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

# It stops before ONNX Runtime can load with telemetry on, so that a failure uploads nothing.
A_TURN = """
import os, sys

def guard(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        assert os.environ.get("ORT_DISABLE_TELEMETRY") == "1", "its telemetry is on"
    assert event not in ("socket.connect", "socket.getaddrinfo"), arguments

sys.addaudithook(guard)
import nlu
from nlu.understand.types import prepare

nlu.load(backend="onnx").session().user("Find me a bus")
prepare(["date", "phone"], "en")
"""
A_DOWNLOAD = """
import nlu, huggingface_hub
from transformers.utils.import_utils import is_env_variable_true

# For an encoder with older weights, transformers would ask a third service to convert them.
assert is_env_variable_true("DISABLE_SAFETENSORS_CONVERSION")
assert not huggingface_hub.file_exists("some/encoder", "config.json")
"""


def run_at_home(code, home, **variables):
    """As a new user would, with none of this process's settings."""
    kept = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    environment = kept | {"HOME": str(home), "TMPDIR": str(home)} | variables
    result = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr


def test_a_turn_leaves_no_device_id_and_opens_no_connection(tmp_path):
    run_at_home(A_TURN, tmp_path)
    assert [*tmp_path.rglob("*")] == []


def test_the_model_hub_is_asked_for_the_file_and_told_nothing_else(tmp_path):
    requests = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers["User-Agent"]))
            self.send_response(404)
            self.send_header("X-Error-Code", "EntryNotFound")
            self.end_headers()

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        try:
            run_at_home(A_DOWNLOAD, tmp_path, HF_ENDPOINT=f"http://127.0.0.1:{hub.server_port}")
        finally:
            hub.shutdown()
    ((path, agent),) = requests
    assert path.startswith("/some/encoder/")
    assert "torch" not in agent
