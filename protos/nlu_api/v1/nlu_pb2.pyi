from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Speaker(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = []
    SPEAKER_UNSPECIFIED: _ClassVar[Speaker]
    SPEAKER_USER: _ClassVar[Speaker]
    SPEAKER_SYSTEM: _ClassVar[Speaker]
SPEAKER_UNSPECIFIED: Speaker
SPEAKER_USER: Speaker
SPEAKER_SYSTEM: Speaker

class Turn(_message.Message):
    __slots__ = ["session_id", "turn_id", "speaker", "text", "partial", "turn_index", "previous_turn_id", "expects", "options", "time", "time_zone", "values"]
    class OptionsEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Values
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Values, _Mapping]] = ...) -> None: ...
    class ValuesEntry(_message.Message):
        __slots__ = ["key", "value"]
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Values
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Values, _Mapping]] = ...) -> None: ...
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    TURN_ID_FIELD_NUMBER: _ClassVar[int]
    SPEAKER_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    TURN_INDEX_FIELD_NUMBER: _ClassVar[int]
    PREVIOUS_TURN_ID_FIELD_NUMBER: _ClassVar[int]
    EXPECTS_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    session_id: str
    turn_id: str
    speaker: Speaker
    text: str
    partial: bool
    turn_index: int
    previous_turn_id: str
    expects: _containers.RepeatedScalarFieldContainer[str]
    options: _containers.MessageMap[str, Values]
    time: _timestamp_pb2.Timestamp
    time_zone: str
    values: _containers.MessageMap[str, Values]
    def __init__(self, session_id: _Optional[str] = ..., turn_id: _Optional[str] = ..., speaker: _Optional[_Union[Speaker, str]] = ..., text: _Optional[str] = ..., partial: bool = ..., turn_index: _Optional[int] = ..., previous_turn_id: _Optional[str] = ..., expects: _Optional[_Iterable[str]] = ..., options: _Optional[_Mapping[str, Values]] = ..., time: _Optional[_Union[_timestamp_pb2.Timestamp, _Mapping]] = ..., time_zone: _Optional[str] = ..., values: _Optional[_Mapping[str, Values]] = ...) -> None: ...

class Values(_message.Message):
    __slots__ = ["values"]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, values: _Optional[_Iterable[str]] = ...) -> None: ...

class Frame(_message.Message):
    __slots__ = ["turn_index", "partial", "intents", "acts", "slots", "requested_slots", "out_of_scope", "model_id", "rejected_slots"]
    TURN_INDEX_FIELD_NUMBER: _ClassVar[int]
    PARTIAL_FIELD_NUMBER: _ClassVar[int]
    INTENTS_FIELD_NUMBER: _ClassVar[int]
    ACTS_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    REQUESTED_SLOTS_FIELD_NUMBER: _ClassVar[int]
    OUT_OF_SCOPE_FIELD_NUMBER: _ClassVar[int]
    MODEL_ID_FIELD_NUMBER: _ClassVar[int]
    REJECTED_SLOTS_FIELD_NUMBER: _ClassVar[int]
    turn_index: int
    partial: bool
    intents: _containers.RepeatedCompositeFieldContainer[Intent]
    acts: _containers.RepeatedCompositeFieldContainer[Label]
    slots: _containers.RepeatedCompositeFieldContainer[Slot]
    requested_slots: _containers.RepeatedCompositeFieldContainer[RequestedSlot]
    out_of_scope: bool
    model_id: str
    rejected_slots: _containers.RepeatedCompositeFieldContainer[Slot]
    def __init__(self, turn_index: _Optional[int] = ..., partial: bool = ..., intents: _Optional[_Iterable[_Union[Intent, _Mapping]]] = ..., acts: _Optional[_Iterable[_Union[Label, _Mapping]]] = ..., slots: _Optional[_Iterable[_Union[Slot, _Mapping]]] = ..., requested_slots: _Optional[_Iterable[_Union[RequestedSlot, _Mapping]]] = ..., out_of_scope: bool = ..., model_id: _Optional[str] = ..., rejected_slots: _Optional[_Iterable[_Union[Slot, _Mapping]]] = ...) -> None: ...

class Label(_message.Message):
    __slots__ = ["name", "confidence"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    name: str
    confidence: float
    def __init__(self, name: _Optional[str] = ..., confidence: _Optional[float] = ...) -> None: ...

class Intent(_message.Message):
    __slots__ = ["name", "confidence", "is_new"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    IS_NEW_FIELD_NUMBER: _ClassVar[int]
    name: str
    confidence: float
    is_new: bool
    def __init__(self, name: _Optional[str] = ..., confidence: _Optional[float] = ..., is_new: bool = ...) -> None: ...

class RequestedSlot(_message.Message):
    __slots__ = ["name", "confidence"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    name: str
    confidence: float
    def __init__(self, name: _Optional[str] = ..., confidence: _Optional[float] = ...) -> None: ...

class Slot(_message.Message):
    __slots__ = ["name", "value", "start", "end", "confidence", "intent", "text", "role", "resolved"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    CONFIDENCE_FIELD_NUMBER: _ClassVar[int]
    INTENT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    RESOLVED_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    start: int
    end: int
    confidence: float
    intent: str
    text: str
    role: str
    resolved: Resolved
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., confidence: _Optional[float] = ..., intent: _Optional[str] = ..., text: _Optional[str] = ..., role: _Optional[str] = ..., resolved: _Optional[_Union[Resolved, _Mapping]] = ...) -> None: ...

class Resolved(_message.Message):
    __slots__ = ["type", "value", "end", "unit", "alternatives"]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    UNIT_FIELD_NUMBER: _ClassVar[int]
    ALTERNATIVES_FIELD_NUMBER: _ClassVar[int]
    type: str
    value: str
    end: str
    unit: str
    alternatives: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, type: _Optional[str] = ..., value: _Optional[str] = ..., end: _Optional[str] = ..., unit: _Optional[str] = ..., alternatives: _Optional[_Iterable[str]] = ...) -> None: ...

class Error(_message.Message):
    __slots__ = ["code", "message", "stored_turns", "replay_within_seconds"]
    class Code(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = []
        CODE_UNSPECIFIED: _ClassVar[Error.Code]
        CODE_INVALID_TURN: _ClassVar[Error.Code]
        CODE_TURN_CONFLICT: _ClassVar[Error.Code]
        CODE_HISTORY_LOST: _ClassVar[Error.Code]
        CODE_OVERLOADED: _ClassVar[Error.Code]
        CODE_UNAVAILABLE: _ClassVar[Error.Code]
        CODE_INTERNAL: _ClassVar[Error.Code]
        CODE_SESSION_DELETED: _ClassVar[Error.Code]
    CODE_UNSPECIFIED: Error.Code
    CODE_INVALID_TURN: Error.Code
    CODE_TURN_CONFLICT: Error.Code
    CODE_HISTORY_LOST: Error.Code
    CODE_OVERLOADED: Error.Code
    CODE_UNAVAILABLE: Error.Code
    CODE_INTERNAL: Error.Code
    CODE_SESSION_DELETED: Error.Code
    CODE_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    STORED_TURNS_FIELD_NUMBER: _ClassVar[int]
    REPLAY_WITHIN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    code: Error.Code
    message: str
    stored_turns: int
    replay_within_seconds: int
    def __init__(self, code: _Optional[_Union[Error.Code, str]] = ..., message: _Optional[str] = ..., stored_turns: _Optional[int] = ..., replay_within_seconds: _Optional[int] = ...) -> None: ...

class ConverseRequest(_message.Message):
    __slots__ = ["turn", "request_id", "sent_at_us"]
    TURN_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SENT_AT_US_FIELD_NUMBER: _ClassVar[int]
    turn: Turn
    request_id: int
    sent_at_us: int
    def __init__(self, turn: _Optional[_Union[Turn, _Mapping]] = ..., request_id: _Optional[int] = ..., sent_at_us: _Optional[int] = ...) -> None: ...

class ConverseResponse(_message.Message):
    __slots__ = ["session_id", "turn_id", "frame", "error", "superseded", "request_id"]
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    TURN_ID_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    SUPERSEDED_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    session_id: str
    turn_id: str
    frame: Frame
    error: Error
    superseded: Superseded
    request_id: int
    def __init__(self, session_id: _Optional[str] = ..., turn_id: _Optional[str] = ..., frame: _Optional[_Union[Frame, _Mapping]] = ..., error: _Optional[_Union[Error, _Mapping]] = ..., superseded: _Optional[_Union[Superseded, _Mapping]] = ..., request_id: _Optional[int] = ...) -> None: ...

class Superseded(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ParseRequest(_message.Message):
    __slots__ = ["turn"]
    TURN_FIELD_NUMBER: _ClassVar[int]
    turn: Turn
    def __init__(self, turn: _Optional[_Union[Turn, _Mapping]] = ...) -> None: ...

class ParseResponse(_message.Message):
    __slots__ = ["frame"]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    frame: Frame
    def __init__(self, frame: _Optional[_Union[Frame, _Mapping]] = ...) -> None: ...

class GetSessionRequest(_message.Message):
    __slots__ = ["session_id", "paged", "page_token"]
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    PAGED_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    session_id: str
    paged: bool
    page_token: str
    def __init__(self, session_id: _Optional[str] = ..., paged: bool = ..., page_token: _Optional[str] = ...) -> None: ...

class GetSessionResponse(_message.Message):
    __slots__ = ["turns", "next_page_token"]
    TURNS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    turns: _containers.RepeatedCompositeFieldContainer[StoredTurn]
    next_page_token: str
    def __init__(self, turns: _Optional[_Iterable[_Union[StoredTurn, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class StoredTurn(_message.Message):
    __slots__ = ["turn", "frame"]
    TURN_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    turn: Turn
    frame: Frame
    def __init__(self, turn: _Optional[_Union[Turn, _Mapping]] = ..., frame: _Optional[_Union[Frame, _Mapping]] = ...) -> None: ...

class DeleteSessionRequest(_message.Message):
    __slots__ = ["session_id"]
    SESSION_ID_FIELD_NUMBER: _ClassVar[int]
    session_id: str
    def __init__(self, session_id: _Optional[str] = ...) -> None: ...

class DeleteSessionResponse(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListSessionsRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class ListSessionsResponse(_message.Message):
    __slots__ = ["session_ids"]
    SESSION_IDS_FIELD_NUMBER: _ClassVar[int]
    session_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, session_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class GetModelRequest(_message.Message):
    __slots__ = []
    def __init__(self) -> None: ...

class GetModelResponse(_message.Message):
    __slots__ = ["model_id", "backend", "intents", "acts", "slots", "slot_definitions"]
    MODEL_ID_FIELD_NUMBER: _ClassVar[int]
    BACKEND_FIELD_NUMBER: _ClassVar[int]
    INTENTS_FIELD_NUMBER: _ClassVar[int]
    ACTS_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    SLOT_DEFINITIONS_FIELD_NUMBER: _ClassVar[int]
    model_id: str
    backend: str
    intents: _containers.RepeatedScalarFieldContainer[str]
    acts: _containers.RepeatedScalarFieldContainer[str]
    slots: _containers.RepeatedScalarFieldContainer[str]
    slot_definitions: _containers.RepeatedCompositeFieldContainer[SlotDefinition]
    def __init__(self, model_id: _Optional[str] = ..., backend: _Optional[str] = ..., intents: _Optional[_Iterable[str]] = ..., acts: _Optional[_Iterable[str]] = ..., slots: _Optional[_Iterable[str]] = ..., slot_definitions: _Optional[_Iterable[_Union[SlotDefinition, _Mapping]]] = ...) -> None: ...

class SlotDefinition(_message.Message):
    __slots__ = ["name", "type", "ask", "entity", "role"]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    ASK_FIELD_NUMBER: _ClassVar[int]
    ENTITY_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    name: str
    type: str
    ask: _containers.RepeatedScalarFieldContainer[str]
    entity: str
    role: str
    def __init__(self, name: _Optional[str] = ..., type: _Optional[str] = ..., ask: _Optional[_Iterable[str]] = ..., entity: _Optional[str] = ..., role: _Optional[str] = ...) -> None: ...
