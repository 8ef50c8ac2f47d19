"""How reading grows with a project: `python -m benchmarks.reading`."""

import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from string import ascii_lowercase

SIZES = (1, 10, 20)  # Times a usual project of 2,000 examples and 10,000 listed values.
# Each size gets a process of its own, so that its peak memory is its own.
MEASURE = """
import resource, sys, time
from nlu.data.reading import read
peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
before, started = peak(), time.process_time()
corpus = read([sys.argv[1]], "train")
values = sum(map(len, corpus.lexicon.lookups.values()))
seconds, megabytes = time.process_time() - started, peak() - before
print(f"| {len(corpus.dialogs):,} | {values:,} | {seconds:.1f} | {megabytes:.0f} |")
"""


def write_project(root: Path, size: int) -> None:
    rng, slots = Random(0), range(5 * size)

    def words(count: int) -> str:
        return " ".join("".join(rng.choices(ascii_lowercase, k=6)) for _ in range(count))

    (root / "data").mkdir()
    with (root / "data" / "nlu.yml").open("w", encoding="utf-8") as file:
        print("nlu:", file=file)
        for intent in range(40 * size):
            print(f"- intent: intent_{intent}\n  examples: |", file=file)
            for _ in range(50):
                print(f"    - {words(6)} [{words(2)}](slot_{rng.choice(slots)})", file=file)
        for slot in slots:
            print(f"- lookup: slot_{slot}\n  examples: |", file=file)
            for _ in range(2_000):
                print(f"    - {words(3)}", file=file)
    with (root / "domain.yml").open("w", encoding="utf-8") as file:
        print("slots:", *(f"  slot_{slot}: {{type: text}}" for slot in slots), sep="\n", file=file)


def main() -> None:
    print("| Examples | Listed values | CPU seconds | Peak MB added |", flush=True)
    for size in SIZES:
        with tempfile.TemporaryDirectory() as root:
            write_project(Path(root), size)
            subprocess.run([sys.executable, "-c", MEASURE, root], check=True)


if __name__ == "__main__":
    main()
