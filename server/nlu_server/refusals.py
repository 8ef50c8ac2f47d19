"""Why a request gets no answer. Messages never quote a caller's text."""

from nlu_api.v1.nlu_pb2 import Error


class Refusal(Exception):
    def __init__(
        self,
        code: Error.Code,
        message: str,
        stored_turns: int | None = None,
        replay_within_seconds: int = 0,
    ) -> None:
        super().__init__(message)
        self.error = Error(
            code=code,
            message=message,
            stored_turns=stored_turns,
            replay_within_seconds=replay_within_seconds,
        )

    @classmethod
    def of(cls, error: Error) -> "Refusal":
        refusal = cls(error.code, error.message)
        refusal.error = error
        return refusal


def invalid(message: str) -> Refusal:
    return Refusal(Error.CODE_INVALID_TURN, message)


def overloaded(message: str) -> Refusal:
    return Refusal(Error.CODE_OVERLOADED, f"{message} Nothing was stored; retry after a pause.")


def damaged() -> Refusal:
    return invalid("The stored session is damaged. Delete it, or use another session id.")
