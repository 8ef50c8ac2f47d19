"""Putting a server under load, and reading its metrics."""

import json
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager

from prometheus_client.parser import text_string_to_metric_families


@contextmanager
def under_load(*servers, seconds=4):
    """Yields, once turns are flowing, a dict that holds the summary when the block has ended."""
    targets = ",".join(server.address for server in servers)
    options = f"--sessions 8 --duration {seconds} --timeout 30 --partials 1 --verify --json".split()
    command = [sys.executable, "-m", "nlu", "loadtest", targets, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as tester:
        tester.stderr.read(1)  # The progress bar.
        time.sleep(0.3)
        summary = {}
        yield summary
        output, errors = tester.communicate(timeout=seconds + 90)
    assert output, errors
    summary |= json.loads(output)
    assert (tester.returncode, summary["errors"]) == (0, {}), summary
    assert summary["verified_sessions"] > 0, summary


def metric(port, name, **labels):
    page = urllib.request.urlopen(f"http://127.0.0.1:{port}/metrics").read().decode()
    samples = (
        sample for family in text_string_to_metric_families(page) for sample in family.samples
    )
    return sum(
        each.value
        for each in samples
        if each.name == name and labels.items() <= each.labels.items()
    )
