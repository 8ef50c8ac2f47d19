"""Invariant 7: the in-process store and the Redis store pass the same tests."""

import asyncio
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu_server.refusals import Refusal
from nlu_server.settings import StartupError
from nlu_server.stores import PAGE_BYTES, Append, Entry, Page, Snapshot
from nlu_server.stores.memory import MemoryStore
from nlu_server.stores.redis import RedisStore
from nlu_server.stores.redis_url import connect
from tests.support.loops import on_a_loop


async def pipelined(redis, ttl=60):
    """A store whose calls take the pipeline, which the health check opens."""
    store = RedisStore(redis.url, ttl, 60)
    await store.load("nlu:none", b"", b"", 1)  # Redis then knows the script.
    await store.check()
    return store


@pytest.fixture(params=["memory", "redis", "pipelined"])
def open_store(request, redis):
    async def opened(ttl=60):
        if request.param == "memory":
            return MemoryStore(ttl, 60, 1e9)
        if request.param == "redis":
            return RedisStore(redis.url, ttl, 60)
        return await pipelined(redis, ttl)

    return opened


def append(number, after=None, turn_id=None):
    """Turn `number`, whose epoch is e<number>."""
    previous = b"e%d" % (number - 1) if number else b""
    entry = Entry(b"record\0%d" % number, b"vectors\xff%d" % number)
    return Append(
        previous if after is None else after,
        b"e%d" % number,
        turn_id or b"id%d" % number,
        entry,
        b"s%d" % number,
        3,
    )


async def filled(store, key, turns):
    for number in range(turns):
        assert await store.append(key, append(number))
    return store


@on_a_loop
async def test_an_unknown_session_is_empty(open_store, session_id):
    store = await open_store()
    assert await store.load(session_id, b"id", b"", 3) == Snapshot()
    assert await store.history(session_id, 0) == Page([], False)


@on_a_loop
async def test_load_gives_the_recent_turns_unless_they_are_known(open_store, session_id):
    store = await filled(await open_store(), session_id, 5)
    recent = tuple(append(number).entry for number in (2, 3, 4))
    assert await store.load(session_id, b"new", b"e1", 3) == Snapshot(
        b"e4", 5, False, None, b"s4", recent
    )
    assert await store.load(session_id, b"new", b"e4", 3) == Snapshot(b"e4", 5)
    assert (await store.load(session_id, b"new", b"", 9)).recent[1] == Entry(
        append(1).entry.record, b""
    )
    assert (await store.history(session_id, 0)).records == [
        append(number).entry.record for number in range(5)
    ]


@on_a_loop
async def test_a_page_gets_past_its_first_record_however_large(open_store, session_id):
    store, records = await open_store(), [b"%d" % number * PAGE_BYTES for number in range(3)]
    for number, record in enumerate(records):
        await store.append(session_id, append(number)._replace(entry=Entry(record, b"")))
    assert [await store.history(session_id, start) for start in (0, 1, 3)] == [
        Page(records[:2], True),
        Page(records[1:], False),
        Page([], False),
    ]


@on_a_loop
async def test_an_append_happens_once_and_only_on_the_latest_epoch(open_store, session_id):
    store = await filled(await open_store(), session_id, 2)
    assert await store.append(session_id, append(1))
    assert not await store.append(session_id, append(2, after=b"e0"))
    assert not await store.append(session_id, append(2, turn_id=b"id0"))
    assert await store.load(session_id, b"id0", b"", 3) == Snapshot(
        b"e1", 2, resent=append(0).entry.record
    )


@on_a_loop
async def test_one_of_two_racing_appends_wins(open_store, session_id):
    store = await open_store()
    rivals = [store.append(session_id, append(number, after=b"")) for number in range(200)]
    assert (
        sum(await asyncio.gather(*rivals)) == len((await store.history(session_id, 0)).records) == 1
    )


@on_a_loop
async def test_a_deletion_is_remembered_even_when_the_id_is_used_again(open_store, session_id):
    store = await filled(await open_store(), session_id, 2)
    await store.delete(session_id, b"gone")
    await store.delete(session_id, b"gone again")
    assert await store.history(session_id, 0) == Page([], False)
    assert await store.load(session_id, b"new", b"", 3) == Snapshot(b"gone again", 0, deleted=True)
    assert not await store.append(session_id, append(0, after=b"gone again"))
    assert await store.append(session_id, append(7, after=b"gone again"))
    assert await store.load(session_id, b"id1", b"", 3) == Snapshot(b"e7", 1, True, b"")
    assert not (await store.load(session_id, b"new", b"", 3)).deleted


@on_a_loop
async def test_an_idle_session_expires(open_store, session_id):
    store = await filled(await open_store(ttl=0.05), session_id, 1)
    await asyncio.sleep(0.1)
    assert await store.load(session_id, b"id0", b"", 3) == Snapshot()


@on_a_loop
async def test_calls_share_one_connection_and_a_cancelled_one_takes_its_own_reply(
    redis, session_id
):
    store, keys = await pipelined(redis), [f"{session_id}{turns}" for turns in range(8)]
    admin = redis.client()
    connections = admin.info("stats")["total_connections_received"]
    await asyncio.gather(*(filled(store, key, turns) for turns, key in enumerate(keys)))
    calls = [asyncio.create_task(store.load(key, b"", b"", 1)) for key in keys]
    await asyncio.sleep(0)
    calls.pop(3).cancel()
    assert [each.turns for each in await asyncio.gather(*calls)] == [0, 1, 2, 4, 5, 6, 7]
    assert admin.info("stats")["total_connections_received"] == connections


@pytest.mark.parametrize("fault", ["lost connection", "lost script", "damaged neighbour"])
@on_a_loop
async def test_calls_in_hand_outlive_their_pipeline(redis, session_id, fault):
    store, admin = await pipelined(redis), redis.client()
    keys = [f"{session_id}{number}" for number in range(20)]
    if fault == "lost connection":
        admin.client_kill_filter(_type="normal")
    elif fault == "lost script":
        admin.script_flush()
    else:
        admin.set(session_id, "not a session")
    calls = [store.append(key, append(0)) for key in (session_id, *keys)]
    first, *others = await asyncio.gather(*calls, return_exceptions=True)
    assert "damaged" in str(first) if fault == "damaged neighbour" else first is True
    assert others == [True] * 20
    await store.check()
    for key in keys:
        assert await store.history(key, 0) == Page([append(0).entry.record], False)


@given(
    st.lists(
        st.tuples(st.sampled_from(["append", "stale", "delete"]), st.integers(0, 4)), max_size=25
    )
)
def test_the_stores_agree_on_any_order_of_calls(redis, calls):
    async def outcomes(store):
        key, seen = os.urandom(8).hex(), []
        for number, (call, turn_id) in enumerate(calls):
            seen.append(snapshot := await store.load(key, b"%d" % turn_id, b"", 3))
            if call == "delete":
                await store.delete(key, b"d%d" % number)
            else:
                after = snapshot.epoch if call == "append" else b"e0"
                seen.append(await store.append(key, append(number, after, b"%d" % turn_id)))
        seen.append(await store.history(key, 0))
        await store.close()
        return seen

    assert asyncio.run(outcomes(RedisStore(redis.url, 60, 60))) == asyncio.run(
        outcomes(MemoryStore(60, 60, 1e9))
    )


@on_a_loop
async def test_a_full_process_refuses_new_sessions_and_keeps_the_old():
    store = MemoryStore(60, 60, max_bytes=20_000)
    with pytest.raises(Refusal, match="store is full"):
        for number in range(100):
            await store.append(f"session {number}", append(0))
    assert await store.append("session 0", append(1))


@pytest.mark.parametrize(
    "url",
    [
        "http://:secret@h",
        "redis+sentinel://:secret@h",
        "redis://:secret@h?nope=1",
        "redis://:secret/x@h",
    ],
)
def test_a_bad_url_is_refused_without_quoting_it(url):
    with pytest.raises(StartupError) as raised:
        connect(url)
    assert "secret" not in str(raised.value)
