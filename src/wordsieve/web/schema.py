"""The OpenAPI document, made from the annotations of the routes' functions."""

from collections import defaultdict
from typing import Any

from pydantic import TypeAdapter

import wordsieve
from wordsieve.service.routes import Routes
from wordsieve.support.results import Data

_NAME = {"name": "name", "in": "path", "required": True, "schema": {"type": "string"}}
_REFUSAL = {"description": "The cause is under `error`, and there may be `corrections`."}


def schema_of(routes: Routes) -> Data:
    paths: dict[str, Data] = defaultdict(dict)
    types: Data = {}

    def schema(kind: Any) -> Data:
        made = TypeAdapter[object](kind).json_schema(ref_template="#/components/schemas/{model}")
        types.update(made.pop("$defs", {}))
        return made

    for (method, path), function in routes.items():
        kinds = function.__annotations__
        reply = {
            "description": "",
            "content": {"application/json": {"schema": schema(kinds["return"])}},
        }
        entry: Data = {
            "description": function.__doc__,
            "responses": {"200": reply, "4XX": _REFUSAL},
        }
        entry["parameters"] = [_NAME] if "name" in kinds else []
        request = schema(kinds["request"]) if "request" in kinds else {}
        if "file" in kinds:
            entry["requestBody"] = {"content": {"application/octet-stream": {}}}
            fields = request.get("properties", {}).items()
            entry["parameters"] = [{"name": n, "in": "query", "schema": s} for n, s in fields]
        elif request:
            entry["requestBody"] = {"content": {"application/json": {"schema": request}}}
        paths[f"/api/{path}"][method.lower()] = entry
    about = {"title": "Wordsieve", "version": wordsieve.__version__}
    return {"openapi": "3.1.0", "info": about, "paths": paths, "components": {"schemas": types}}
