"""`make demo`: starts a server, plays a dialog through the SDK, and shows each frame."""

import json
import subprocess
import sys
import time

from nlu_client import Client, Frame

DIALOG = [
    ("user", "Find me a Thai restaurant in Oakland and tell me the weather in Berkeley"),
    ("system", "Lemongrass House is a nice restaurant in Oakland."),
    ("user", "Book a table there for two"),
    ("system", "At what time?"),
    ("user", "half past 7"),
    ("user", "who invented the telescope"),
]


def summary(frame: Frame) -> str:
    parts = [
        " ".join(intent.name + " (new)" * intent.is_new for intent in frame.intents),
        " ".join(act.name for act in frame.acts),
        " ".join(f"{slot.name}={slot.value!r}" for slot in frame.slots),
        " ".join(f"{slot.name}?" for slot in frame.requested_slots),
        "out of scope" * frame.out_of_scope,
    ]
    return " | ".join(filter(None, parts))


def main() -> None:
    command = [sys.executable, "-m", "nlu", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            logged = []
            for line in server.stderr or ():
                logged.append(line)
                if '"address"' in line:
                    break
            else:
                sys.exit("".join(logged))
            with Client(json.loads(line)["address"]) as client, client.session() as call:
                client.parse("Connect first.")
                for speaker, text in DIALOG:
                    print(f"{speaker:>6}: {text}")
                    started = time.perf_counter()
                    frame = call.user(text) if speaker == "user" else call.system(text)
                    if speaker == "user":
                        print(
                            f"{1000 * (time.perf_counter() - started):11.1f} ms  {summary(frame)}"
                        )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
