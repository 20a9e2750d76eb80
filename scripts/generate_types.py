"""Writes `client/src/api/` and each engine's `api.ts` from the models. `--check` fails if any is stale."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from node import CLIENT, npm
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from twokeys.authoring import api_models as admin
from twokeys.authoring import question_models
from twokeys.content.formats import editors
from twokeys.engines import ENGINES
from twokeys.rooms import requests
from twokeys.rooms.actions import ROOM_ACTIONS
from twokeys.rooms.save_files import LoadedGame, SavedGame
from twokeys.rooms.unfinished import KeepWork, TeamWork
from twokeys.rooms.view import Door
from twokeys.rules.engine import AnyEngine
from twokeys.teaching.lessons import api_models as lessons
from twokeys.teaching.lessons.report_models import Report
from twokeys.web import api_models
from twokeys.web.routes import author
from twokeys.web.routes import level_models as levels

SOURCE = CLIENT / "src"
Roots = dict[str, tuple[JsonSchemaMode, TypeAdapter[Any]]]


class Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def sent(*models: type) -> Roots:
    return {model.__name__: ("serialization", TypeAdapter(model)) for model in models}


def received(*models: type) -> Roots:
    return {model.__name__: ("validation", TypeAdapter(model)) for model in models}


def engine_roots(engine: AnyEngine) -> Roots:
    roots = sent(engine.view_model) | received(engine.options_model)
    roots[f"{engine.name.title()}Action"] = ("validation", engine.actions)
    if engine.editor:
        roots |= sent(engine.editor.start_model, levels.room_level(engine.editor.start_model))
    if engine.has_leaderboard:
        roots |= sent(levels.Leaderboard)
    if engine.has_save_files:
        roots |= sent(SavedGame, LoadedGame)
    if engine.keeps_work:
        roots |= sent(TeamWork) | received(KeepWork)
    if engine.offline_model:
        roots |= sent(engine.offline_model)
    return roots


def modules() -> dict[str, Roots]:
    found: dict[str, Roots] = {
        "room": {
            **sent(Door, requests.Admission, requests.KnockTicket, requests.KnockStatus),
            **sent(api_models.GameList, api_models.CodeKind, api_models.Links, api_models.Refused),
            **received(requests.CreateRoom, requests.JoinRoom, requests.AskKnock),
            "RoomAction": ("validation", ROOM_ACTIONS),
            "ServerMessage": ("serialization", TypeAdapter(api_models.ServerMessage)),
        }
    }
    found |= {name: engine_roots(engine) for name, engine in ENGINES.items()}
    found["admin"] = sent(*admin.REPLIES) | received(*admin.REQUESTS)
    for editor in editors():
        found["admin"] |= sent(editor.trial_reply) | received(editor.trial_request)
    orders: Roots = {"LessonOrder": ("validation", lessons.ORDERS)}
    found["lessons"] = sent(*lessons.REPLIES, Report) | received(*lessons.REQUESTS) | orders
    found["questions"] = sent(*question_models.REPLIES)
    found["author"] = sent(author.WatchedGames, author.Rehearsal)
    return found


def for_typescript(node: Any) -> Any:
    """Says tuples the old way, drops defaults, and makes each union's tag required."""
    if isinstance(node, list):
        return [for_typescript(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {("items" if key == "prefixItems" else key): for_typescript(value) for key, value in node.items()}
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    tags = [key for key, field in node.get("properties", {}).items() if "const" in field]
    if tags:
        node["required"] = sorted({*node.get("required", []), *tags})
    return node


def schema(roots: Roots) -> Any:
    inputs = [(name, mode, adapter) for name, (mode, adapter) in roots.items()]
    schemas, shared = TypeAdapter.json_schemas(inputs, schema_generator=Untitled)
    definitions = shared.get("$defs", {})
    for (name, _), root in schemas.items():
        definitions.setdefault(name, {**root, "title": name})
    references = [{"$ref": f"#/$defs/{name}"} for name in roots]
    return for_typescript({"title": "Root", "anyOf": references, "$defs": definitions})


def target(module: str) -> Path:
    return SOURCE / (f"engines/{module}/api.ts" if module in ENGINES else f"api/{module}.ts")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, roots in modules().items():
            Path(folder, f"{name}.json").write_text(json.dumps(schema(roots)), encoding="utf-8")
        npm("run", "--silent", "types", "--", folder)
        fresh = {target(path.stem): path.read_bytes() for path in Path(folder).glob("*.ts")}
    if "--check" not in sys.argv:
        for path, text in fresh.items():
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text)
        return
    written = [*SOURCE.glob("api/*.ts"), *SOURCE.glob("engines/*/api.ts")]
    if fresh != {path: path.read_bytes() for path in written}:
        sys.exit("The client's types are stale. Run: ./scripts/uv run python scripts/generate_types.py")


if __name__ == "__main__":
    main()
