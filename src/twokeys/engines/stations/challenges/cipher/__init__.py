"""Decode a message."""

import re
from collections.abc import Iterator
from itertools import cycle
from string import ascii_uppercase as alphabet
from typing import Any, Literal

from twokeys.engines.stations.challenges.base import AnswerBox, Setting
from twokeys.engines.stations.challenges.typed import TypedStation
from twokeys.engines.stations.solution import PlainSolution
from twokeys.engines.stations.words import fenced
from twokeys.rules.findings import BadValue
from twokeys.rules.model import Model, Text
from twokeys.rules.phrases import Phrase

CipherKind = Literal["caesar", "vigenere", "substitution"]


class CipherConfig(AnswerBox):
    cipher: CipherKind
    ciphertext: Text
    show_tool: bool = True


class CipherChallenge(Model):
    """Only A to Z are enciphered, and a Vigenere key moves on at those letters alone."""

    type: Literal["cipher"] = "cipher"
    cipher: CipherKind
    ciphertext: str
    show_tool: bool
    placeholder: str
    max_length: int


def encrypt(cipher: str, message: str, key: str) -> str:
    """Keeps case, and all but the letters A to Z. Raises BadValue for a key that does not suit."""
    alphabets = _alphabets(cipher, "".join(key.upper().split()))

    def letter(match: re.Match[str]) -> str:
        secret = next(alphabets)[alphabet.index(match[0].upper())]
        return secret if match[0].isupper() else secret.lower()

    return re.sub("[A-Za-z]", letter, message)


def _alphabets(cipher: str, key: str) -> Iterator[str]:
    """What A to Z become, for each letter of a message in turn."""
    if cipher == "caesar":
        if not re.fullmatch(r"[+-]?[0-9]{1,4}", key):
            raise BadValue("bad_key.shift")
        return cycle([_shifted(int(key))])
    if not re.fullmatch("[A-Z]+", key):
        raise BadValue("bad_key.letters")
    if cipher == "vigenere":
        return cycle([_shifted(alphabet.index(letter)) for letter in key])
    return cycle(["".join(dict.fromkeys(key + alphabet))])


def _shifted(shift: int) -> str:
    return alphabet[shift % 26 :] + alphabet[: shift % 26]


class CipherStation(TypedStation):
    type: Literal["cipher"]
    config: CipherConfig

    def challenge(self, setting: Setting) -> CipherChallenge:
        return CipherChallenge.taken_from(self.config)

    def key_notes(self, solution: PlainSolution | None, language: str) -> list[str]:
        def say(word: str) -> str:
            return Phrase(f"cipher.{word}").worded(language)

        cipher = self.config.cipher
        notes = [f"**{say(cipher)}**", fenced(self.config.ciphertext)]
        if solution and solution.key:
            notes.append(f"**{say('shift' if cipher == 'caesar' else 'key')}:** {solution.key}")
        if solution and solution.message and solution.answer not in (None, solution.message):
            notes += [f"**{say('message')}**", fenced(solution.message)]
        return notes

    @classmethod
    def derived_config(cls, config: dict[str, Any], solution: PlainSolution, salt: str) -> dict[str, Any]:
        if solution.message is None:
            return {}
        ciphertext = encrypt(str(config.get("cipher")), solution.message, solution.key or "")
        if ciphertext == solution.message:
            raise BadValue("bad_key.changes_nothing")
        return {"ciphertext": ciphertext}
