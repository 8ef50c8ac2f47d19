"""What only HTTP has: JSON bodies, statuses, origins and the OpenAPI document."""

import json
import socket
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import hypothesis
import pytest
import schemathesis
from schemathesis import checks
from schemathesis.specs.openapi import checks as openapi_checks

from nlu_api.v1.nlu_pb2 import Error
from nlu_server.http import errors, openapi
from nlu_server.http.api import ROUTES
from nlu_server.http.origins import Origins
from nlu_server.http.routing import MAX_BODY_BYTES
from nlu_server.settings import Settings, StartupError
from nlu_server.stores import PAGE_BYTES
from tests.support.doors import OverHttp, connect, request
from tests.support.processes import Server, run_nlu, wait_until

TOKEN = "t" * 20
BEARER = {"Authorization": f"Bearer {TOKEN}"}
FRIEND = "https://app.example.com"


@pytest.fixture(scope="module")
def shared(tmp_path_factory, redis):
    """Two workers behind a token, open to the pages of two sites."""
    tokens = tmp_path_factory.mktemp("http") / "tokens"
    tokens.write_text(TOKEN)
    flags = ["--http-port", 0, "--workers", 2, "--redis", redis.url, "--token-file", tokens]
    origins = "HTTPS://App.Example.com:443/ http://nlu.internal:8080"
    with Server(*flags, env={"NLU_ALLOW_ORIGIN": origins}) as server:
        yield server


def code(reply):
    return reply.status, reply.json["error"]["code"]


def test_a_session_is_the_line_that_predict_writes(server, model, session_id, tmp_path):
    path, slot = f"/v1/sessions/{session_id}", model.manifest.schema.slot_names[0]
    said = [
        {"text": "🚌 a bus to Fresno tomorrow", "time_zone": "Asia/Tokyo", "values": {slot: ["x"]}},
        {"text": "Which?", "speaker": "system", "expects": [slot], "options": {slot: ["y", "z"]}},
    ]
    said = [turn | {"time": "2026-03-01T23:30:00.250000Z"} for turn in said]
    replies = [request(server.url, "POST", f"{path}/turns", turn).json for turn in said]
    (file := tmp_path / "said.jsonl").write_text(json.dumps({"id": session_id, "turns": said}))

    def rounded(content):
        return json.loads(
            content, parse_float=lambda number: pytest.approx(float(number), abs=1e-3)
        )

    predicted = rounded(run_nlu("predict", file).stdout)
    assert request(server.url, "GET", path).json == predicted
    for reply, turn in zip(replies, predicted["turns"]):
        assert reply.keys() - turn.keys() == {"turn_index", "partial", "model_id"}
        assert all(reply[name] == turn[name] for name in reply.keys() & turn.keys())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "truncated"),
        (b"text=hello", "malformed"),
        (b"[]", "Expected `object`"),
        (b"{}", "missing required field `text`"),
        (b'{"text": "a", "speeker": "user"}', "unknown field `speeker`"),
        (b'{"text": "a", "speaker": "bot"}', "$.speaker"),
        (b'{"text": "a", "expects": "city"}', "$.expects"),
        (b'{"text": "a", "turn_index": -1}', "$.turn_index"),
        (b'{"text": "a", "time": "2026-03-01T12:00:00"}', "timezone"),
        (b'{"text": "a", "time": "0001-01-01T00:00:00+14:00"}', "1970"),
        (b'{"text": "caf\xe9"}', "UTF-8"),
        (b'{"text": "\\ud83d!!!!!!"}', "malformed"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(server, session_id, body, cause):
    reply = request(server.url, "POST", f"/v1/sessions/{session_id}/turns", body)
    assert code(reply) == (400, "INVALID_TURN")
    assert cause in reply.json["error"]["message"]


def test_a_body_may_have_a_bom_any_type_and_come_in_chunks(server):
    chunks = iter([b'\xef\xbb\xbf{"text": ', b'"hello"}'])
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert request(server.url, "POST", "/v1/parse", chunks, headers).status == 200


def test_other_failures_are_json_too(server):
    assert code(request(server.url, "GET", "/v2/model")) == (404, "NOT_FOUND")
    wrong_method = request(server.url, "GET", "/v1/parse")
    assert code(wrong_method) == (405, "METHOD_NOT_ALLOWED")
    assert wrong_method.headers["Allow"] == "POST"
    deep = b'{"text": "a", "metadata": ' + b"[" * 100_000
    assert code(request(server.url, "POST", "/model/parse", deep)) == (400, "INVALID_TURN")


def test_a_large_body_is_refused_whether_or_not_it_is_announced(server):
    announced = {"Content-Length": str(MAX_BODY_BYTES + 1)}
    assert code(request(server.url, "POST", "/v1/parse", None, announced)) == (413, "TOO_LARGE")
    chunks = iter([b" " * MAX_BODY_BYTES, b'{"text": "a"}'])
    assert code(request(server.url, "POST", "/v1/parse", chunks)) == (413, "TOO_LARGE")


def test_a_caller_that_hangs_up_is_no_fault_of_the_server(server):
    with closing(connect(server.url)) as connection:
        connection.request("POST", "/v1/parse", b'{"text": ', {"Content-Length": "100"})
        connection.sock.shutdown(socket.SHUT_WR)
        connection.sock.recv(1)
    assert OverHttp(server).healthy()
    assert not server.events("A request failed.")


def test_every_code_of_the_wire_has_a_status_and_is_documented():
    manual = (Path(__file__).parents[1] / "docs/http.md").read_text()
    codes = {name.removeprefix("CODE_") for name in Error.Code.keys()}  # noqa: SIM118
    assert codes - errors.STATUS.keys() == {"UNSPECIFIED"}
    assert all(f"| {status} | `{name}` |" in manual for name, status in errors.STATUS.items())


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},  # Another port is another site.
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Host": "rebound.example"},  # A rebound page's reads have no Origin.
        {"Host": "127.0.0.1.rebound.example:80"},
        {"Host": "localhost.rebound.example"},
    ],
)
def test_another_sites_page_is_forbidden(server, session_id, headers):
    path, door = f"/v1/sessions/{session_id}", OverHttp(server)
    door.say(session_id, "mine")
    for call in [("GET", path), ("DELETE", path), ("POST", f"{path}/turns"), ("OPTIONS", path)]:
        reply = request(server.url, *call, {"text": "theirs"}, headers)
        assert code(reply) == (403, "FORBIDDEN")
        assert "Access-Control-Allow-Origin" not in reply.headers
    assert door.texts(session_id) == ["mine"]


@pytest.mark.parametrize("host", ["localhost:8080", "127.0.0.1:8080", "[::1]:8080", "192.0.2.7"])
def test_the_servers_own_page_may_call(server, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert request(server.url, "POST", "/v1/parse", {"text": "hi"}, headers).status == 200


def test_a_link_opens_the_page_but_no_site_can_frame_it(server):
    reply = request(server.url, "GET", "/", None, {"Sec-Fetch-Site": "cross-site"})
    assert reply.status == 200
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]


def test_an_allowed_site_may_call_and_read_its_errors(shared):
    origin = {"Origin": FRIEND}
    preflight = request(shared.url, "OPTIONS", "/v1/parse", None, origin)
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    replies = [preflight] + [
        request(shared.url, "POST", "/v1/parse", {"text": "hi"}, headers)
        for headers in (origin | BEARER, origin)
    ]
    assert [reply.status for reply in replies] == [204, 200, 401]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in replies} == {FRIEND}


def test_with_tokens_a_program_may_use_any_name_but_a_page_may_not(shared):
    named = {"Host": "nlu.default.svc"}
    statuses = [
        request(shared.url, "GET", "/v1/model", None, named | headers).status
        for headers in (BEARER, {}, BEARER | {"Origin": "http://nlu.default.svc"})
    ]
    assert statuses == [200, 401, 403]


@pytest.mark.parametrize(
    "origin", ["*", "null", "example.com", "localhost:3000", "https://*.example.com", f"{FRIEND}/a"]
)
def test_an_origin_is_allowed_only_by_its_name(origin):
    with pytest.raises(StartupError, match="not one site's origin"):
        Origins(Settings(allow_origin=(origin,)))


def test_rasa_sends_its_token_in_the_body_or_the_query(shared):
    statuses = [
        request(shared.url, "POST", f"/model/parse{query}", {"text": "/hi", "token": token}).status
        for query, token in [("", TOKEN), (f"?token={TOKEN}", None), ("", "wrong"), ("", None)]
    ]
    assert statuses == [200, 200, 401, 401]
    assert TOKEN not in shared.log


def test_workers_share_the_port_and_no_other_server_can(shared, redis, session_id):
    wait_until(lambda: len(shared.events("Serving.")) == 2)
    assert {event["url"] for event in shared.events("Serving.")} == {shared.url}
    door = OverHttp(shared, TOKEN)
    assert [door.say(session_id, "hi").turn_index for _ in range(8)] == list(range(8))
    flags = ["--port", 0, "--http-port", urlsplit(shared.url).port, "--redis", redis.url]
    for workers in (1, 2):
        assert "Cannot listen" in run_nlu("serve", *flags, "--workers", workers, check=False).stderr


def test_a_long_session_comes_whole(server, session_id):
    door, texts = OverHttp(server), [f"{number:<9000}" for number in range(2 * PAGE_BYTES // 9000)]
    for text in texts:
        door.say(session_id, text)
    assert door.texts(session_id) == texts


def test_the_published_document_is_valid_openapi(server):
    published = request(server.url, "GET", "/openapi.json").json
    schemathesis.openapi.from_dict(published).validate()
    assert published["paths"].keys() == {route.path for route in ROUTES}


@schemathesis.openapi.from_dict(openapi.document(ROUTES)).parametrize()
@hypothesis.settings(max_examples=25)
def test_the_fuzzer_gets_no_500_and_only_documented_replies(server, case):
    case.call_and_validate(
        server.url,
        checks=[
            checks.not_a_server_error,
            openapi_checks.status_code_conformance,
            openapi_checks.content_type_conformance,
            openapi_checks.response_schema_conformance,
            openapi_checks.negative_data_rejection,
        ],
    )
