"""Putting first what a question's words are about, and otherwise what is asked most."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files

from judge.ask.riftbound.meetings.findings import Finding

WITH_TOPICS = 0.6
FOR_A_TOPIC = 7.0
FOR_A_WHOLE_PLAY = 3.0
IN_THE_ANSWER = 0.35
FOR_A_REPEAT = 2.5


def ranked(findings: Sequence[Finding], words: str, names: Iterable[str]) -> Iterator[Finding]:
    names = list(names)
    waiting = list(zip(_scores(findings, words, names), findings, strict=True))
    made: Counter[str] = Counter()
    while waiting:
        best = max(waiting, key=lambda one: one[0] - FOR_A_REPEAT * made[one[1].point])[1]
        waiting = [one for one in waiting if not _says_the_same(one[1], best)]
        made[best.point] += 1
        yield best


def _scores(findings: Sequence[Finding], words: str, names: list[str]) -> Iterator[float]:
    """A topic counts for less, the more of the findings share it.

    A fact about some other matter is of no use, while a whole play shows many.
    """
    asked = topics(words, names)
    if not asked and "?" not in words:
        yield from (one.weight for one in findings)
        return
    about = [
        dict.fromkeys(topics(one.account, names).keys() & asked, IN_THE_ANSWER)
        | dict.fromkeys(topics(one.question, names), 1.0)
        for one in findings
    ]
    shared = Counter(topic for one in about for topic in one)
    for finding, own in zip(findings, about, strict=True):
        matched = sum(own[one] * asked[one] / shared[one] ** 0.5 for one in asked if one in own)
        raised = topics(finding.question.rpartition(". ")[2], names)
        unasked = sum(raised[one] for one in raised if one not in asked)
        whole = FOR_A_WHOLE_PLAY * finding.question.startswith(("A ", "B "))
        yield finding.weight * WITH_TOPICS + FOR_A_TOPIC * matched - unasked + whole


def _says_the_same(one: Finding, other: Finding) -> bool:
    is_alike = one.likeness is not None and one.likeness == other.likeness
    return is_alike or one.question == other.question


def topics(text: str, names: Iterable[str]) -> dict[str, float]:
    """Each with how much it tells. A card's name says nothing of the topic, whatever its words."""
    text = text.lower()
    for name in (*names, "-might", "'s trigger"):
        text = text.replace(name.lower(), " ")
    return {topic: worth for topic, worth, pattern in _patterns() if pattern.search(text)}


@cache
def _patterns() -> list[tuple[str, float, re.Pattern[str]]]:
    text = files(__package__).joinpath("topics.txt").read_text("utf-8")
    rows = (line.split() for line in text.splitlines() if line[:1] not in "#")
    return [(ways[0], float(worth), _pattern(ways)) for worth, *ways in rows]


def _pattern(ways: Sequence[str]) -> re.Pattern[str]:
    either = "|".join(ways).replace("*", r"\w*").replace("_", " ")
    return re.compile(rf"\b(?:{either})\b")
