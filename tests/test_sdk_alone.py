"""The SDK's own package, which `pip install ./clients` builds."""

import subprocess
import sys
from importlib.metadata import distributions, version
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from nlu_api.v1 import nlu_pb2
from tests.support import sdk_tour

# Takes away what Windows lacks, and then runs a script.
WITHOUT_POSIX = """
import os, runpy, signal, sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
del os.fork, os.register_at_fork, os.getuid, os.uname, signal.SIGHUP, signal.SIGALRM
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    builder = WheelBuilder(str(Path(__file__).parents[1] / "clients"))
    return next(builder.build(directory=str(tmp_path_factory.mktemp("sdk")), versions=["standard"]))


def test_it_needs_only_grpcio_and_protobuf_on_any_platform(wheel):
    (package,) = distributions(path=[wheel])
    assert [Requirement(each).name for each in package.requires] == ["grpcio", "protobuf"]
    assert package.version == version("streaming-nlu")
    assert wheel.endswith("py3-none-any.whl")


def test_it_works_with_nothing_else_installed(wheel, server, tmp_path):
    site = Path(pytest.__file__).parents[1]
    for name in ("grpc", "google", "typing_extensions.py"):  # The last is grpcio's own need.
        (tmp_path / name).symlink_to(site / name)
    command = [sys.executable, "-S", "-c", WITHOUT_POSIX, sdk_tour.__file__, server.address]
    subprocess.run(command, cwd=tmp_path, env={"PYTHONPATH": wheel}, check=True)


def test_its_stubs_do_not_demand_a_newer_protobuf_than_it_does():
    stubs = Path(nlu_pb2.__file__).read_text()
    assert "runtime_version" not in stubs, "Generate them with `make protos`."
