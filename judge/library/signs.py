"""The signs by which people's own words point to a rule or a kind of answer."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import NamedTuple

from judge.frozen import frozen_keyed
from judge.library import shipped
from judge.library.calls import calls
from judge.library.files import read_data

Section = tuple[Mapping[str, str], ...]


class Sign(NamedTuple):
    """A text shows it by having a phrase of each `wanted` list, and none that is `unwanted`."""

    section: str
    outcome: str
    wanted: list[list[str]]
    unwanted: list[str]


@frozen_keyed
class SignFile:
    """A sign is written `outcome: a / b + c - d`. Each letter is a key of `words`, or a phrase."""

    words: Mapping[str, str] = field(default_factory=dict)
    rules: Section = ()
    subjects: Section = ()
    beyond: Section = ()

    def signs(self) -> Iterator[Sign]:
        for section in ("rules", "subjects", "beyond"):
            for one in getattr(self, section):
                for outcome, written in one.items():
                    yield self._read(Sign(section, outcome, [], []), written)

    def _read(self, sign: Sign, written: str) -> Sign:
        parts = re.split(r" ([+-]) ", written)
        for mark, part in zip(["+", *parts[1::2]], parts[::2], strict=True):
            lists = (self.words.get(name, name) for name in part.split(" / "))
            phrases = [phrase for its in lists for phrase in its.split(", ")]
            if mark == "+":
                sign.wanted.append(phrases)
            else:
                sign.unwanted.extend(phrases)
        return sign


def signs(game: str) -> list[Sign]:
    """In a game with calls, each list of words is also a sign, of the notion that they share."""
    path = shipped.RULINGS / game / "signs.yaml"
    file: SignFile = read_data(path, SignFile) if path.exists() else SignFile()
    notions = {**file.words, **further} if (further := calls(game).words) else {}
    return [
        *file.signs(),
        *(Sign("notions", name, [its.split(", ")], []) for name, its in notions.items()),
    ]
