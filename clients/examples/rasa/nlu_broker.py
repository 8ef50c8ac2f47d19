"""A Rasa event broker that sends the bot's messages to streaming-nlu as system turns.

Rasa sends its NLU only what users say. With the bot's questions too, a bare "four" is understood
as their answer. Copy this file into your project, and see `endpoints.yml` beside it.
"""

import json
import logging
from http.client import HTTPException
from typing import Any
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

log = logging.getLogger(__name__)

TIMEOUT_S = 1


class NluBroker:
    def __init__(self, url: str, token: str | None = None) -> None:
        self._url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._opener = build_opener(ProxyHandler({}))  # Rasa's own NLU calls use no proxy either.

    @classmethod
    async def from_endpoint_config(cls, config: Any, event_loop: object = None) -> "NluBroker":
        return cls(config.url, config.token)

    def publish(self, event: dict[str, Any]) -> None:
        """It blocks for the length of a turn, so the question is stored before its answer comes."""
        session = f"{self._url}/v1/sessions/{quote(str(event['sender_id']), safe='')}"
        if event["event"] == "bot" and event.get("text"):
            turn = {"speaker": "system", "text": event["text"]}
            self._call("POST", f"{session}/turns", json.dumps(turn).encode())
        elif event["event"] == "restart":
            self._call("DELETE", session)

    def is_ready(self) -> bool:
        return True

    async def close(self) -> None:
        pass

    def _call(self, method: str, url: str, body: bytes | None = None) -> None:
        request = Request(url, body, self._headers, method=method)
        try:
            self._opener.open(request, timeout=TIMEOUT_S).close()
        except (OSError, HTTPException) as error:  # The bot goes on, with less context.
            log.warning("streaming-nlu did not take the bot's message: %s", error)
