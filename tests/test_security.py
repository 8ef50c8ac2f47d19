import asyncio
import json
import logging
import sys
import urllib.request

import pytest
import trustme

from nlu_client import AsyncClient, AuthenticationError, Client, Tls, UnavailableError
from nlu_server.core.tenants import Tenants
from nlu_server.logs import JsonFormatter
from nlu_server.settings import Settings, StartupError
from tests.support.processes import Redis, Server, free_port, run_nlu

ALICE, ROTATED, BOB = "a" * 20, "r" * 20, "b" * 20
REDIS_PASSWORD = "p@ss/word"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(folder / "cert")
    issued.private_key_pem.write_to_path(folder / "key")
    (folder / "tokens").write_text(
        f"\ufeff# Two teams.\r\nalice {ALICE}\r\nalice {ROTATED}\r\n\r\n{BOB}\r\n"
    )
    return folder


@pytest.fixture(scope="module")
def tls(files):
    return Tls(files / "ca", files / "cert", files / "key")


@pytest.fixture(scope="module")
def guarded(files):
    """Mutual TLS and tokens, in front of a Redis with TLS and a password."""
    port, metrics_port = free_port(), free_port()
    config = [
        f"tls-port {port}",
        f"tls-cert-file {files}/cert",
        f"tls-key-file {files}/key",
        "tls-auth-clients no",
    ]
    url = f"rediss://:p%40ss%2Fword@127.0.0.1:{port}?ssl_ca_certs={files}/ca"
    flags = ["--tls-cert", files / "cert", "--tls-key", files / "key", "--client-ca", files / "ca"]
    with (
        Redis(*config, f"requirepass {REDIS_PASSWORD}"),
        Server(
            *flags,
            "--token-file",
            files / "tokens",
            "--metrics-port",
            metrics_port,
            env={"NLU_REDIS": url},
        ) as server,
    ):
        server.metrics_url = f"http://127.0.0.1:{metrics_port}/metrics"
        yield server


def test_one_tokens_sessions_are_closed_to_another(guarded, tls):
    alice, rotated, bob = (
        Client(guarded.address, token=token, tls=tls) for token in (ALICE, ROTATED, BOB)
    )
    with alice, rotated, bob:
        alice.session("shared").user("my secret plan")
        assert bob.session("shared").history() == []
        assert bob.session("shared").user("hello").turn_index == 0
        bob.session("shared").delete()
        assert [turn.text for turn in rotated.session("shared").history()] == ["my secret plan"]
    published = guarded.log + urllib.request.urlopen(guarded.metrics_url).read().decode()
    assert "nlu_turns_total" in published
    assert not any(
        secret in published for secret in ("secret plan", "shared", ALICE, REDIS_PASSWORD, "p%40ss")
    )


@pytest.mark.parametrize("token", [None, "wrong" * 4])
def test_every_call_needs_a_token(guarded, tls, token):
    async def parse():
        async with AsyncClient(guarded.address, token=token, tls=tls) as client:
            await client.parse("hi")

    with Client(guarded.address, token=token, tls=tls) as client:
        session = client.session("s")
        for call in (
            client.model,
            session.history,
            session.delete,
            lambda: session.user("hi"),
            lambda: asyncio.run(parse()),
        ):
            with pytest.raises(AuthenticationError):
                call()


def test_a_client_needs_its_certificate(guarded, files):
    for tls in (False, Tls(files / "ca")):
        with (
            Client(guarded.address, token=ALICE, tls=tls, timeout=0.5) as client,
            pytest.raises(UnavailableError),
        ):
            client.model()


def test_chat_and_loadtest_take_credentials(guarded, files):
    flags = ["--ca", files / "ca", "--cert", files / "cert", "--key", files / "key", "--token", BOB]
    assert (
        "Reno"
        in run_nlu("chat", "--server", guarded.address, *flags, stdin="weather in Reno").stdout
    )
    assert json.loads(
        run_nlu("loadtest", guarded.address, "--duration", 0.2, "--json", *flags).stdout
    )["turns"]


def test_listening_beyond_loopback_must_be_asked_for(files):
    with pytest.raises(StartupError, match="--allow-unauthenticated"):
        Settings(host="0.0.0.0").check()
    with pytest.raises(StartupError, match="--allow-plaintext"):
        Settings(host="::", token_file=files / "tokens").check()
    Settings(host="0.0.0.0", allow_unauthenticated=True).check()


def test_a_comment_after_a_token_is_no_token(tmp_path):
    comment = "#the-gateway-in-frankfurt"
    (tmp_path / "tokens").write_text(f"{BOB} {comment}\nalice {ALICE}#1\t# Until May.\n")
    tenants = Tenants(tmp_path / "tokens")
    assert tenants.identify(f"Bearer {comment}") is None
    assert tenants.identify(f"Bearer {BOB}")
    assert tenants.identify(f"Bearer {ALICE}#1") == "name alice"


@pytest.mark.parametrize("second", [f"bob {ALICE}", ALICE])
def test_one_token_cannot_have_two_names(tmp_path, second):
    (tmp_path / "tokens").write_text(f"alice {ALICE}\nalice {ALICE}\n{second}\n")
    with pytest.raises(StartupError, match=r"line 3.*another name") as raised:
        Tenants(tmp_path / "tokens")
    assert ALICE not in str(raised.value)


def test_a_logged_exception_leaves_out_its_message():
    try:
        raise ValueError("what the caller said")
    except ValueError:
        record = logging.makeLogRecord({"msg": "Failed.", "exc_info": sys.exc_info()})
    line = JsonFormatter().format(record)
    assert json.loads(line)["exception"] == "ValueError"
    assert "caller said" not in line
