"""Bearer tokens. Each token's sessions are in a namespace of their own."""

import hashlib
from itertools import takewhile
from pathlib import Path

from nlu_server.settings import StartupError

MIN_TOKEN_LENGTH = 16


class Tenants:
    def __init__(self, token_file: Path | None) -> None:
        # Looked up by digest, so that the time a lookup takes says nothing of a token.
        self._by_digest = None if token_file is None else _read_tokens(token_file)

    def identify(self, authorization: str) -> str | None:
        """The caller's namespace, or None if it has no valid token."""
        if self._by_digest is None:
            return ""
        scheme, _, token = authorization.partition(" ")
        return self._by_digest.get(_digest(token.strip())) if scheme.lower() == "bearer" else None


def _read_tokens(path: Path) -> dict[str, str]:
    """A line is `[NAME] TOKEN [# comment]`. Tokens with one name share sessions, for rotation."""
    tenants: dict[str, str] = {}
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for number, line in enumerate(lines, 1):
        words = list(takewhile(lambda word: not word.startswith("#"), line.split()))
        if not words:
            continue
        *name, token = words
        if len(name) > 1 or len(token) < MIN_TOKEN_LENGTH or not token.isascii():
            raise StartupError(
                f"{path}, line {number}: expected TOKEN or NAME TOKEN, where the token is at "
                f"least {MIN_TOKEN_LENGTH} ASCII characters. `openssl rand -hex 24` makes one."
            )
        tenant = f"name {name[0]}" if name else f"token {_digest(token)}"
        if tenants.setdefault(_digest(token), tenant) != tenant:
            raise StartupError(
                f"{path}, line {number}: an earlier line has this token under another name. "
                "Give each name its own token."
            )
    if not tenants:
        raise StartupError(f"{path} holds no tokens, so nobody could connect.")
    return tenants


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
