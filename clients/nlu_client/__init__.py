"""The Python SDK. Importing it loads only grpcio and protobuf."""

from nlu_client.aio import AsyncClient, AsyncSession
from nlu_client.channels import Tls
from nlu_client.errors import (
    AuthenticationError,
    ClientError,
    HistoryLostError,
    InvalidTurnError,
    OverloadedError,
    RetryableError,
    ServerError,
    SessionDeletedError,
    SessionError,
    TurnConflictError,
    UnavailableError,
)
from nlu_client.results import (
    Frame,
    Intent,
    Label,
    ModelInfo,
    Resolved,
    Slot,
    SlotDefinition,
    StoredTurn,
)
from nlu_client.sync import Client, Session

__all__ = [
    "AsyncClient",
    "AsyncSession",
    "AuthenticationError",
    "Client",
    "ClientError",
    "Frame",
    "HistoryLostError",
    "Intent",
    "InvalidTurnError",
    "Label",
    "ModelInfo",
    "OverloadedError",
    "Resolved",
    "RetryableError",
    "ServerError",
    "Session",
    "SessionDeletedError",
    "SessionError",
    "Slot",
    "SlotDefinition",
    "StoredTurn",
    "Tls",
    "TurnConflictError",
    "UnavailableError",
]
