"""Seeded values that fit a JSON Schema, or nearly fit it, and files with damage."""

import random

NUMBERS = [0, 1, 2, 3, 5, -1, 99, 2**31, 2**63, -(10**30), 0.5, 1e308]
TEXTS = [
    *["", " ", "0", "-1", "１２", "٣", "²", "1e999", "9" * 5000, "A", "B", "team", "null", "__class__"],
    *[
        "../..",
        "%00",
        "%",
        "a\x00b",
        "<script>",
        "=1+1",
        "{x}",
        "\\",
        "'",
        "İ\u202e",
        "🗝",
        "a\r\nb",
        "x" * 300,
    ],
    *["192.168.0.1", "999.1.1.1", "http://[", "::"],
]
_SCRAPS = [
    b"\n",
    b"\t",
    b": ",
    b"- ",
    b'"',
    b"[",
    b"{",
    b"}",
    b"&a ",
    b"*a",
    b"<<: ",
    b"!!x ",
    b"\xff",
    b"\x00",
]
_SCRAPS += [b"null", b"[]", b"{}", b"-1", b"1e999", b"9" * 30, b'""']


def words_in(value) -> list[str]:
    """The short strings in some JSON. Those of a view include every id that an action could name."""
    if isinstance(value, dict):
        return [*value, *words_in(list(value.values()))]
    if isinstance(value, list):
        return [word for item in value for word in words_in(item)]
    return [value] if isinstance(value, str) and len(value) < 30 else []


class Junk:
    def __init__(self, rng: random.Random, root: dict, words: list[str]):
        self.rng, self.root, self.words = rng, root, sorted(set(words))

    def text(self) -> str:
        return self.rng.choice(self.words if self.words and self.rng.random() < 0.6 else TEXTS)

    def anything(self, depth=0):
        kinds = [
            "string",
            "string",
            "integer",
            "boolean",
            "null",
            *(["array", "object"] if depth < 3 else []),
        ]
        return self._typed({"type": self.rng.choice(kinds)}, depth)

    def like(self, schema, depth=0):
        rng = self.rng
        if not isinstance(schema, dict) or depth > 6 or (depth and rng.random() < 0.05):
            return self.anything(depth)
        if "$ref" in schema:
            target = self.root
            for part in schema["$ref"].split("/")[1:]:
                target = target[part]
            return self.like(target, depth)
        if choices := schema.get("oneOf") or schema.get("anyOf"):
            return self.like(rng.choice(choices), depth)
        if "const" in schema or "enum" in schema:
            return rng.choice(schema.get("enum") or [schema["const"]])
        return self._typed(schema, depth) if "type" in schema else self.anything(depth)

    def spoiled(self, value):
        """The same value, with one part of it replaced."""
        if isinstance(value, dict | list) and value and self.rng.random() < 0.9:
            key = self.rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value = value.copy()
            value[key] = self.spoiled(value[key])
            return value
        return self.text() if isinstance(value, str) and self.rng.random() < 0.7 else self.anything()

    def _typed(self, schema, depth):
        rng, few = self.rng, range(self.rng.randrange(4))
        match schema["type"]:
            case "object" if "properties" in schema:
                return {
                    name: self.like(field, depth + 1)
                    for name, field in schema["properties"].items()
                    if name in schema.get("required", []) or "const" in field or rng.random() < 0.25
                }
            case "object":
                return {self.text(): self.like(schema.get("additionalProperties"), depth + 1) for _ in few}
            case "array":
                return [self.like(schema.get("items"), depth + 1) for _ in few]
            case "string":
                return self.text()
            case "integer" | "number":
                return rng.choice(NUMBERS)
            case "boolean":
                return rng.random() < 0.5
        return None


def damaged(data: bytes, rng: random.Random) -> bytes:
    at, lines = rng.randrange(len(data)), data.split(b"\n")
    line = rng.randrange(len(lines))
    match rng.randrange(7):
        case 0:
            return data[:at]
        case 1:
            return data[:at] + rng.choice(_SCRAPS) + data[at + rng.randrange(3) :]
        case 2:
            return data[:at] + rng.randbytes(4) + data[at + 4 :]
        case 3:
            del lines[line]
        case 4:
            lines.insert(line, rng.choice(lines))
        case _:
            key, colon, value = lines[line].partition(b": ")
            other = rng.choice([rng.choice(_SCRAPS), rng.choice(lines).partition(b": ")[2]])
            lines[line] = key + colon + other.rstrip(b",") + value[len(value.rstrip(b",")) :]
    return b"\n".join(lines)
