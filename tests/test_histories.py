"""A stored history is one conversation, whole, and what has gone stays gone."""

import asyncio
import time

import grpc
import pytest

from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_client import AsyncClient, Client, HistoryLostError, SessionError, TurnConflictError
from nlu_server.core.sessions import session_key
from tests.support.processes import Server
from tests.support.wire import converse

TTL = 2


@pytest.fixture(scope="module")
def forgetful(redis):
    with (
        Server("--redis", redis.url, "--session-ttl", TTL) as server,
        Client(server.address) as client,
    ):
        yield client


def texts(session):
    return [turn.text for turn in session.history()]


def say(session, *turns):
    for text in turns:
        session.user(text)
    return session


def test_what_expired_or_was_deleted_does_not_come_back(forgetful):
    deleted, reused, by_partial, by_final = (say(forgetful.session(), "A0", "A1") for _ in range(4))
    forgetful.session(deleted.id).delete()
    forgetful.session(deleted.id).user("late")
    time.sleep(TTL + 0.1)
    forgetful.session(reused.id).delete()
    forgetful.session(reused.id).user("B0")
    for session in (reused, deleted, by_partial, by_final):
        with pytest.raises(SessionError):
            session.user("A2", partial=session is by_partial)
        assert texts(session) in ([], ["B0"])
    assert texts(say(by_final, "anew")) == ["anew"]


@pytest.mark.parametrize("others", [1, 4])
def test_a_replay_does_not_splice_two_histories(client, redis, others):
    first = say(client.session(), "A0", "A1", "A2", "A3")
    redis.client().delete(session_key("", first.id))
    theirs = [f"B{number}" for number in range(others)]
    say(client.session(first.id), *theirs)
    with pytest.raises(TurnConflictError):
        first.user("A4")
    assert texts(first) == theirs


def test_a_handle_that_joined_late_does_not_replay_onto_another_beginning(client, redis):
    session_id = say(client.session(), "A0").id
    late = say(client.session(session_id), "A1")
    redis.client().delete(session_key("", session_id))
    say(client.session(session_id), "B0")
    with pytest.raises(HistoryLostError):
        late.user("A2")
    assert texts(late) == ["B0"]


def test_a_lost_end_is_replayed_onto_its_own_beginning(client, redis):
    session, store = say(client.session(), "A0", "A1"), redis.client()
    before_failover = store.dump(key := session_key("", session.id))
    say(session, "A2", "A3")
    store.restore(key, 60_000, before_failover, replace=True)
    assert texts(say(session, "A4")) == ["A0", "A1", "A2", "A3", "A4"]


def test_turns_that_are_cancelled_in_the_queue_are_still_owed(server):
    async def main():
        async with AsyncClient(server.address) as client:
            session = client.session()
            calls = [asyncio.create_task(session.user(text)) for text in "abcde"]
            await asyncio.sleep(0)
            for place in (1, 2, 4):
                calls[place].cancel()
            assert (await calls[3]).turn_index == 3
            assert (await session.user("e")).turn_index == 4  # Repeating a call stores it once.
            return [turn.text for turn in await session.history()]

    assert asyncio.run(main()) == [*"abcde"]


@pytest.fixture
def long_session(stub, redis, session_id):
    """Written straight to Redis: 5 MB, which is past gRPC's default limit on a message."""
    converse(stub, pb.Turn(session_id=session_id, text="0"))
    records = {
        f"turn:{index}": pb.StoredTurn(
            turn=pb.Turn(text=f"{index:<2500}"), frame=pb.Frame(turn_index=index)
        ).SerializeToString()
        for index in range(2000)
    }
    redis.client().hset(session_key("", session_id), mapping=records | {"turns": 2000})
    return session_id


def test_a_long_history_is_read_from_redis_a_little_at_a_time(client, redis, long_session):
    def scripts_run():
        return redis.client().info("commandstats")["cmdstat_evalsha"]["calls"]

    before = scripts_run()
    assert [*map(int, texts(client.session(long_session)))] == [*range(2000)]
    assert scripts_run() - before > 50


def test_a_history_comes_in_pages_or_whole(server, stub, long_session):
    request, indexes = pb.GetSessionRequest(session_id=long_session, paged=True), []
    while not indexes or request.page_token:
        page = stub.GetSession(request)
        indexes += [each.frame.turn_index for each in page.turns]
        request.page_token = page.next_page_token
    assert indexes == [*range(2000)]
    with grpc.insecure_channel(server.address, [("grpc.max_receive_message_length", -1)]) as roomy:
        whole = NluServiceStub(roomy).GetSession(pb.GetSessionRequest(session_id=long_session))
    assert [each.frame.turn_index for each in whole.turns] == indexes


def test_the_pages_of_two_histories_are_not_joined(stub, client, long_session):
    request = pb.GetSessionRequest(session_id=long_session, paged=True)
    request.page_token = stub.GetSession(request).next_page_token
    client.session(long_session).delete()
    say(client.session(long_session), *["another"] * 40)
    for token in (request.page_token, "-1:00", "9" * 5000, "nonsense"):
        with pytest.raises(grpc.RpcError) as raised:
            stub.GetSession(pb.GetSessionRequest(session_id=long_session, page_token=token))
        stale = token == request.page_token
        assert raised.value.code().name == ("ABORTED" if stale else "INVALID_ARGUMENT")
