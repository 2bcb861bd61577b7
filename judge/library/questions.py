"""The ways in which players put the questions that the shipped rulings settle.

A file in rulings/GAME/questions/ has blocks of these lines:

    = RULING-ID REASON    one thing that the ruling settles, said so as to follow a yes or a no
    yes WORDING           a question to which that is the answer; likewise `no`
    open WORDING          one that no yes or no answers
    also WORDS            further cards and words that a question can have, to the same effect
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from judge.library import compiled, shipped

ANSWERS = {"yes": True, "no": False, "open": None}


class Wording(NamedTuple):
    text: str
    holds: bool | None


class Point(NamedTuple):
    """One thing that a ruling settles."""

    ruling: str
    reason: str
    wordings: list[Wording]
    also: str = ""


@compiled.for_each_game("questions", reads_rulings=True)
def points(game: str) -> Mapping[str, list[Point]]:
    """Those of each ruling that has any."""
    found: dict[str, list[Point]] = {}
    for path in sorted((shipped.RULINGS / game / shipped.QUESTIONS).glob("*.txt")):
        for point in read_points(path.read_text("utf-8")):
            found.setdefault(point.ruling, []).append(point)
    return compiled.Packed(found)


def read_points(text: str) -> Iterator[Point]:
    for block in text.split("\n= ")[1:]:
        head, *lines = block.strip().splitlines()
        ruling, _, reason = head.partition(" ")
        parts = [line.partition(" ")[::2] for line in lines]
        wordings = [Wording(text, ANSWERS[word]) for word, text in parts if word != "also"]
        yield Point(ruling, reason, wordings, dict(parts).get("also", ""))
