"""Finishing touches to the whole OpenAPI document, once every route is in it."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

import yaml

from scoring.rules import Rules
from yaniv_api.core.api.schema import ERROR_RESPONSES
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import CONTENT_TYPE, Problem
from yaniv_api.core.types import Json

RETRY_AFTER = {"description": "Seconds to wait.", "schema": {"type": "integer"}}


def use_constants(result: Json, **kwargs: Any) -> Json:
    """A choice of one, such as an event's `type`, needs no enum class in a generated client."""
    for component in _schemas(result).values():
        for field in component.get("properties", {}).values():
            if len(field.get("enum", ())) == 1:
                [field["const"]] = field.pop("enum")
    return result


def inline_null(result: Json, **kwargs: Any) -> Json:
    """Naming the enums leaves a component for null, which some generators would make a class."""
    schemas = _schemas(result)
    del schemas["Null"]
    for component in schemas.values():
        for field in component.get("properties", {}).values():
            if field.get("oneOf", [None])[-1] == {"$ref": "#/components/schemas/Null"}:
                field["oneOf"][-1] = {"type": "null"}
    return result


def refuse_unknown_fields(result: Json, **kwargs: Any) -> Json:
    for name, component in _schemas(result).items():
        if name.endswith("Request"):
            component["additionalProperties"] = False
    return result


def describe_defaults(result: Json, **kwargs: Any) -> Json:
    """In words, since TypeScript's generator makes a field that has a `default` required."""
    for component in _schemas(result).values():
        for field in component.get("properties", {}).values():
            if "default" in field:
                sentence = f"`{json.dumps(field.pop('default'))}` by default."
                field["description"] = f"{field.get('description', '')} {sentence}".lstrip()
    return result


def allow_future_events(result: Json, **kwargs: Any) -> Json:
    """Otherwise a client generated today would fail on the first event type that is added."""
    schemas = _schemas(result)
    unions = [each for each in schemas.values() if "discriminator" in each]
    known = sorted({name for union in unions for name in union["discriminator"]["mapping"]})
    for union in unions:
        union["oneOf"].append({"$ref": "#/components/schemas/UnknownEvent"})
    model = schemas["MatchCreatedEvent"]
    open_fields = {
        "type": {"type": "string", "not": {"enum": known}},
        "data": {"type": "object", "additionalProperties": {}},
    }
    schemas["UnknownEvent"] = model | {
        "description": "An event of a type that a later release added. Pass over it.",
        "properties": model["properties"] | open_fields,
    }
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    return result


def allow_alike_frames(result: Json, **kwargs: Any) -> Json:
    """A frame's name tells it apart. By its data alone, a `game` frame is a `left` frame too."""
    frame = _schemas(result)["MyStreamFrame"]
    frame["anyOf"] = frame.pop("oneOf")
    return result


def send_no_token(result: Json, **kwargs: Any) -> Json:
    """A webhook's request is signed instead."""
    for webhook in result["webhooks"].values():
        webhook["post"]["security"] = []
    return result


def add_examples(result: Json, **kwargs: Any) -> Json:
    examples = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_bytes())
    for name, example in (examples | {"Rules": Rules().to_json()}).items():
        _schemas(result)[name]["examples"] = [example]
    return result


def add_error_responses(result: Json, **kwargs: Any) -> Json:
    """One for each status, which the operations refer to, with an example of each of its codes."""
    by_status = defaultdict(list)
    for code in Code:
        by_status[code.status].append(code)
    result["components"]["responses"] = {
        name: _error_response(meaning, by_status[status])
        for status, (name, meaning) in ERROR_RESPONSES.items()
    }
    return result


def _error_response(meaning: str, codes: list[Code]) -> Json:
    examples = {code.slug: {"value": Problem(code, code.explanation).document()} for code in codes}
    content = {"schema": {"$ref": "#/components/schemas/Problem"}, "examples": examples}
    response = {"description": meaning, "content": {CONTENT_TYPE: content}}
    if codes[0].status in {429, 503}:
        response["headers"] = {"Retry-After": RETRY_AFTER}
    return response


def _schemas(result: Json) -> dict[str, Json]:
    schemas: dict[str, Json] = result["components"]["schemas"]
    return schemas
