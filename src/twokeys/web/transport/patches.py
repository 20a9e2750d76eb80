"""The difference between two views, as a JSON Patch (RFC 6902).

Views share the parts that did not change, so most of the work is a test of identity.
"""

from functools import lru_cache
from typing import Any

Patch = list[dict[str, Any]]


def patch_between(before: dict[str, Any], after: dict[str, Any]) -> Patch:
    patch: Patch = []
    _between_objects(before, after, "", patch)
    return patch


def _between(before: Any, after: Any, path: str, patch: Patch) -> None:
    """For two values that differ."""
    if isinstance(before, dict) and isinstance(after, dict):
        _between_objects(before, after, path, patch)
    elif isinstance(before, list) and isinstance(after, list) and before and after:
        _between_lists(before, after, path, patch)
    else:
        patch.append({"op": "replace", "path": path, "value": after})


def _between_objects(before: dict[str, Any], after: dict[str, Any], path: str, patch: Patch) -> None:
    kept = len(after)
    for key, value in after.items():
        if key not in before:
            patch.append({"op": "add", "path": _below(path, key), "value": value})
            kept -= 1
        elif (was := before[key]) is not value and was != value:
            _between(was, value, _below(path, key), patch)
    if kept < len(before):
        patch += [{"op": "remove", "path": _below(path, key)} for key in before if key not in after]


def _between_lists(before: list[Any], after: list[Any], path: str, patch: Patch) -> None:
    if before[0] != after[0] and after[0] in before:  # A list of the latest few has moved along.
        dropped = before.index(after[0])
        if before[dropped:] == after[: len(before) - dropped]:
            patch += [{"op": "remove", "path": f"{path}/0"}] * dropped
            before = before[dropped:]
    if before != after[: len(before)]:
        for index, (was, value) in enumerate(zip(before, after, strict=False)):
            if was != value:
                _between(was, value, f"{path}/{index}", patch)
    patch += [{"op": "add", "path": f"{path}/-", "value": value} for value in after[len(before) :]]
    patch += [{"op": "remove", "path": f"{path}/{len(after)}"}] * (len(before) - len(after))


@lru_cache(maxsize=4096)
def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
