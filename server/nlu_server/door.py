"""What a worker asks of each transport that it serves."""

from typing import Protocol


class Door(Protocol):
    async def open(self) -> str:
        """Starts to serve, and returns the address. Raises `StartupError`."""

    async def report_health(self, serving: bool) -> None:
        """Called before `open`, and whenever the store goes or comes back."""

    async def drain(self) -> None:
        """Reports ill health, answers the turns in hand within `drain_seconds`, and closes."""
