"""The OpenAPI document, made from the routes and their types so that it cannot drift."""

from collections import defaultdict
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from aiohttp import web

from nlu_server.http import errors, shapes
from nlu_server.http.routing import Route
from nlu_server.settings import MAX_ID_LENGTH

Json = dict[str, Any]
SESSION_ID = {
    "name": "id",
    "in": "path",
    "required": True,
    "description": "The caller chooses it.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_ID_LENGTH},
}


def route(routes: Sequence[Route]) -> web.RouteDef:
    body = msgspec.json.encode(document(routes))

    async def respond(_: web.Request) -> web.Response:
        return web.Response(body=body, content_type="application/json")

    return web.get("/openapi.json", respond)


def document(routes: Sequence[Route]) -> Json:
    types = [shapes.Failure, *(each for r in routes for each in (r.takes, r.gives) if each)]
    references, schemas = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )
    content = {
        each: {"application/json": {"schema": reference}}
        for each, reference in zip(types, references)
    }
    paths: dict[str, Json] = defaultdict(dict)
    for each in routes:
        paths[each.path][each.method.lower()] = _operation(each, content)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "streaming-nlu",
            "version": version("streaming-nlu"),
            "description": "Intents, acts and slots in context. Offsets count Unicode code points.",
        },
        "paths": paths,
        "security": [{"token": []}, {}],  # Only a server with --token-file asks for one.
        "components": {
            "schemas": schemas,
            "responses": _failures(content[shapes.Failure]),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, content: dict[type, Json]) -> Json:
    success = (
        {"200": {"description": "OK", "content": content[route.gives]}}
        if route.gives
        else {"204": {"description": "Done."}}
    )
    failures = {str(each): {"$ref": f"#/components/responses/{each}"} for each in _statuses(route)}
    operation: Json = {
        "operationId": route.handler.__name__,
        "description": route.handler.__doc__,
        "responses": success | failures,
    }
    if "{id}" in route.path:
        operation["parameters"] = [SESSION_ID]
    if route.takes:
        operation["requestBody"] = {"required": True, "content": content[route.takes]}
    if route.public:
        operation["security"] = []
    return operation


def _statuses(route: Route) -> list[int]:
    if route.public:
        return [403, 503]
    of_turns = [408, 410, 413] if route.takes else []
    return sorted([400, 401, 403, 404, 409, 429, 500, 503, *of_turns])


def _failures(content: Json) -> Json:
    codes = defaultdict(list)
    for code, status in errors.STATUS.items():
        codes[str(status)].append(code)
    return {
        status: {"description": " or ".join(each), "content": content}
        for status, each in codes.items()
    }
