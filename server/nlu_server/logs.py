"""Logs as one JSON object a line, on stderr. They never hold text, ids or secrets."""

import json
import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "pid": record.process,
        } | {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info and record.exc_info[0]:
            # Where it happened, but not its message, which may quote a turn.
            kind, _, trace = record.exc_info
            fields["exception"] = kind.__name__
            fields["trace"] = [
                f"{Path(f.filename).name}:{f.lineno}" for f in traceback.extract_tb(trace)
            ]
        return json.dumps(fields, default=str)


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], force=True)
    for name in ("nlu", "nlu.runtime", "nlu_server"):
        logging.getLogger(name).setLevel(logging.INFO)
