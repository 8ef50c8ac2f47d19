"""Speaking the contract directly, with no SDK."""

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2_grpc import NluServiceStub


def stub_for(server):
    return NluServiceStub(grpc.insecure_channel(server.address))


def converse(stub, *turns):
    """Sends every turn without waiting. Returns the responses in the order of the requests."""
    requests = [
        pb.ConverseRequest(turn=turn, request_id=number) for number, turn in enumerate(turns)
    ]
    responses = list(stub.Converse(iter(requests), timeout=120))
    assert sorted(response.request_id for response in responses) == list(range(len(turns)))
    for session_id in {turn.session_id for turn in turns} - {""}:
        order = [response.request_id for response in responses if response.session_id == session_id]
        assert order == sorted(order)
    return sorted(responses, key=lambda response: response.request_id)


def outcome(response):
    kind = response.WhichOneof("result")
    return (
        pb.Error.Code.Name(response.error.code).removeprefix("CODE_") if kind == "error" else kind
    )


def stored_texts(stub, session_id):
    return [
        each.turn.text
        for each in stub.GetSession(pb.GetSessionRequest(session_id=session_id)).turns
    ]


def healthy(server):
    with grpc.insecure_channel(server.address) as channel:
        reply = health_pb2_grpc.HealthStub(channel).Check(
            health_pb2.HealthCheckRequest(), timeout=5
        )
    return reply.status == reply.SERVING
