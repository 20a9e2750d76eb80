"""What a game's model wants at each place in a file, read from its JSON Schema."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from twokeys.library.document import Node
from twokeys.rules.engine import AnyEngine

Schema = dict[str, Any]
_NULL_WORDS = ("null", "~")


@dataclass(frozen=True)
class Shape:
    definitions: dict[str, Schema]
    schemas: list[Schema]

    @cached_property
    def branches(self) -> list[Schema]:
        """Each form that the value may take, with references followed and unions opened."""
        return list(self._open(self.schemas))

    @property
    def types(self) -> list[str]:
        return list(dict.fromkeys(branch["type"] for branch in self.branches if "type" in branch))

    @property
    def fields(self) -> list[str]:
        return list(dict.fromkeys(name for branch in self.branches for name in branch.get("properties", ())))

    @property
    def choices(self) -> list[Any]:
        return [choice for branch in self.branches for choice in _choices(branch)]

    @property
    def description(self) -> str:
        return next((schema["description"] for schema in self.schemas if "description" in schema), "")

    def requires(self, name: str) -> bool:
        return any(name in branch.get("required", ()) for branch in self.branches)

    def child(self, part: str | int) -> "Shape":
        found = (_child(branch, part) for branch in self.branches)
        return Shape(self.definitions, [schema for schema in found if isinstance(schema, dict)])

    def narrowed(self, node: Node) -> "Shape":
        """Of several kinds of thing told apart by a field such as `type`, the kind that this node names."""
        if len(self.branches) < 2:
            return self
        fitting = [
            branch
            for branch in self.branches
            if all(
                node.text(name) in (None, field["const"])
                for name, field in branch.get("properties", {}).items()
                if isinstance(field.get("const"), str)
            )
        ]
        return Shape(self.definitions, fitting) if fitting else self

    def _open(self, schemas: Iterable[Schema]) -> Iterator[Schema]:
        for schema in schemas:
            if "$ref" in schema:
                yield from self._open([self.definitions[schema["$ref"].rpartition("/")[2]]])
            elif union := schema.get("anyOf") or schema.get("oneOf"):
                yield from self._open(union)
            else:
                yield schema


@cache
def shape_of(engine: AnyEngine) -> Shape:
    schema = engine.game_model.model_json_schema()
    return Shape(schema.get("$defs", {}), [schema])


def fit(node: Node, shape: Shape) -> Any:
    """A node as plain data for its model: an optional field that was left empty is left out."""
    if isinstance(node.value, list):
        return [fit(item, shape.child(index)) for index, item in enumerate(node.value)]
    if isinstance(node.value, dict):
        shape = shape.narrowed(node)
        optional = {name for name in shape.fields if not shape.requires(name)}
        children = ((name, child, shape.child(name)) for name, child in node.value.items())
        return {
            name: fit(child, wanted)
            for name, child, wanted in children
            if name not in optional or not _is_absent(child, wanted)
        }
    # pydantic turns text into a number for a number's field, but not for a list of allowed numbers.
    return next((choice for choice in shape.choices if str(choice) == node.value), node.value)


def _is_absent(node: Node, shape: Shape) -> bool:
    return node.value is None or (node.bare and node.value in _NULL_WORDS and shape.types != ["string"])


def _choices(branch: Schema) -> list[Any]:
    return [branch["const"]] if "const" in branch else list(branch.get("enum", ()))


def _child(branch: Schema, part: str | int) -> object:
    if isinstance(part, int):
        fixed = branch.get("prefixItems", ())
        return fixed[part] if part < len(fixed) else branch.get("items")
    if part in branch.get("properties", ()):
        return branch["properties"][part]
    return next(iter(branch.get("patternProperties", {}).values()), branch.get("additionalProperties"))
