"""Every problem and refusal has words, and its words and its values fit each other."""

import ast
import json
import pickle
from collections import Counter
from functools import cache
from string import Formatter
from typing import get_args

import pytest

from twokeys.rules import phrases
from twokeys.rules.findings import Problem
from twokeys.rules.game import Mistakes
from twokeys.rules.phrases import PACKAGE, Phrase, did_you_mean, english, fallbacks, translations
from twokeys.rules.refusal import TooFast

KEY_AT = {"Problem": 1} | dict.fromkeys(
    [
        "Phrase",
        "BadValue",
        "Mistake",
        "Undefined",
        "Unreadable",
        "Refusal",
        "Invalid",
        "Forbidden",
        "NotFound",
        "TooFast",
        "BadToken",
        "BadBackup",
        "CannotOpen",
    ],
    0,
)


@cache
def source_nodes():
    files = sorted(PACKAGE.rglob("*.py"))
    return [(file.name, node) for file in files for node in ast.walk(ast.parse(file.read_bytes()))]


def uses():
    for file, node in source_nodes():
        at = KEY_AT.get(getattr(node.func, "id", None)) if isinstance(node, ast.Call) else None
        if at is not None and len(node.args) > at and isinstance(node.args[at], ast.Constant):
            yield f"{file}:{node.lineno}", node.args[at].value, {word.arg for word in node.keywords}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_each_key_in_the_source_has_words_and_gives_them_their_values():
    for place, key, given in uses():
        assert key in english(), place
        wanted = placeholders(english()[key]) | placeholders(english().get(f"{key}:fix", ""))
        assert None in given or wanted <= given, place


def test_no_key_is_worded_twice():
    keys = Counter(key for file in PACKAGE.rglob("*en.json") for key in json.loads(file.read_bytes()))
    assert [key for key, count in keys.items() if count > 1] == []


def test_a_translation_has_the_placeholders_of_its_english():
    for words in translations().values():
        assert {key: placeholders(text) for key, text in words.items()} == {
            key: placeholders(english()[key]) for key in words
        }


@pytest.fixture
def toy_words(monkeypatch):
    words = {**english(), "lost": "{what:quoted} is not in {places:or}.", "lost:fix": "Find {count:,}."}
    monkeypatch.setattr(phrases, "english", lambda: words)
    monkeypatch.setattr("twokeys.rules.findings.english", lambda: words)
    monkeypatch.setattr(phrases, "translations", lambda: {"pt": {"list.or": "{first} ou {last}"}})


def test_a_problem_is_worded_from_its_values_which_stay_text(toy_words):
    problem = Problem(("a", 0), "lost", what="{x}\n y", places=["a", "b", "c"], count=1200)
    assert (problem.code, problem.message) == ("lost", "“{x} y” is not in a, b or c.")
    assert problem.suggestion == "Find 1,200."


def test_a_regional_tag_falls_back_to_its_language_and_then_to_english(toy_words):
    assert fallbacks("zh_Hant-TW") == ["zh-hant-tw", "zh-hant", "zh"]
    assert Phrase("lost", what="x", places=["a", "b"]).worded("pt-BR") == "“x” is not in a ou b."


def test_a_near_word_is_suggested_and_a_far_one_is_not():
    assert did_you_mean("Tittle", ["title", "tagline"]).worded() == "Did you mean “title”?"
    assert did_you_mean("zebra", ["title", "tagline"]) is None


def test_a_refusal_crosses_to_another_process_whole():
    crossed = pickle.loads(pickle.dumps(TooFast("quoted.slowly", wait_ms=4500, text="x")))
    assert (type(crossed), crossed.code, crossed.wait_seconds) == (TooFast, "quoted", 5)
    assert crossed.phrase == Phrase("quoted.slowly", text="x")


def test_a_lessons_spreadsheet_has_a_heading_for_every_kind_of_mistake():
    assert [kind for kind in get_args(Mistakes) if f"csv_mistakes.{kind}" not in english()] == []
