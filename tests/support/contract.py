"""Holding answers to the schema, more strictly than a client should: no undeclared field."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator
from rest_framework.renderers import JSONRenderer

from yaniv_api.core.api.docs import build_schema

PROBLEM = "#/components/schemas/Problem"


@cache
def schema():
    def strict(node):
        return (
            node | {"additionalProperties": False} if {"type", "properties"} <= set(node) else node
        )

    document = json.loads(JSONRenderer().render(build_schema()), object_hook=strict)
    document["components"]["schemas"]["UnknownEvent"] = False
    return document


def operations():
    """The method and path of each operation, by its id."""
    return {
        operation["operationId"]: (method.upper(), path)
        for path, methods in schema()["paths"].items()
        for method, operation in methods.items()
    }


@cache
def _validator(shape):
    document = json.loads(shape) | {"components": schema()["components"]}
    return Draft202012Validator(document, validate_formats=True)


def check_shape(value, reference):
    _validator(json.dumps({"$ref": reference})).validate(value)


@cache
def _patterns():
    return {path: re.compile(re.sub(r"{\w+}", "[^/]+", path)) for path in schema()["paths"]}


def _operation(method, path):
    paths = schema()["paths"]
    matching = (each for each, pattern in _patterns().items() if pattern.fullmatch(path))
    return paths.get(path if path in paths else next(matching, None), {}).get(method.lower())


def check_response(response):
    request = response.request
    operation = _operation(request.method, request.url.path)
    media_type = response.headers.get("Content-Type", "").split(";")[0]
    if response.is_error:
        assert media_type == "application/problem+json", response.text
        check_shape(response.json(), PROBLEM)
    if not operation:
        return
    declared = operation["responses"].get(str(response.status_code))
    assert declared, f"{operation['operationId']} gave {response.status_code}: {response.text}"
    if response.status_code == 204:
        assert not response.content
    elif media_type == "application/json":
        _validator(json.dumps(declared["content"][media_type]["schema"])).validate(response.json())
