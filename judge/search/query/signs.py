"""The signs that a query shows: of a notion, of a rule, or of what it is about."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from judge.search.index.schema import ANYTHING, AS_SPELT, UNWANTED
from judge.search.text.analysis import term, terms
from judge.store.reading import Store

LONGEST_PHRASE = 6
NUMBERS = {
    term(spelt): number
    for number, word in enumerate("zero one two three four five six seven eight nine ten".split())  # noqa: SIM905
    for spelt in (word, str(number))
}
# The words that set two amounts against each other, and those that mark one as what was due.
COMPARING = frozenset(
    terms("instead rather not but for when should supposed cost only says told off and")
)
BEFORE_DUE = frozenset(terms("cost should supposed due says said meant needed owed allowed told"))
AFTER_DUE, UNITS = frozenset(terms("cost drop")), frozenset(terms("energy power mana"))
PAST = frozenset(
    """came did didnt drew fell found gave got had hid kept left lost paid put said sat saw spent
    stole threw told took was went were""".split()  # noqa: SIM905
)
STATES = frozenset(("buffed", "damaged", "empowered", "equipped", "need", "speed", "stunned"))
# These make a question only as its first word, which a sign cannot tell.
ASKING = frozenset(
    "am are can do does how is what whats where which who whose why will".split()  # noqa: SIM905
)


class Section(StrEnum):
    NOTIONS = "notions"
    RULES = "rules"
    SUBJECTS = "subjects"
    BEYOND = "beyond"


class Subject(StrEnum):
    CALL = "call"
    REPORT = "report"
    QUESTION = "question"
    BANS = "bans"
    CARD = "card"
    PROCEDURE = "procedure"
    GAME = "game"


class Shown(NamedTuple):
    """`terms` are those of the query by which it shows the sign."""

    game: str
    outcome: str
    terms: frozenset[str]
    parts: int


class Signs:
    """Those that some words show, in the order of their files."""

    def __init__(self, store: Store, words: list[str], *, is_question: bool) -> None:
        self.words, said = words, [term(word) for word in words]
        self.is_question = is_question
        query = """SELECT sign, game, section, outcome, parts, part, phrase
            FROM search_phrase JOIN search_sign USING (sign)
            WHERE phrase IN (SELECT value FROM json_each(?)) ORDER BY sign"""
        implied = [ANYTHING, *"?" * is_question, *_compared(said), *_tense(words)]
        phrases = json.dumps([*implied, *_runs(said), *(AS_SPELT + word for word in words)])
        met: dict[tuple[int, str, str, str, int], dict[int, str]] = defaultdict(dict)
        for *sign, part, phrase in store.connection.execute(query, [phrases]):
            its = met[tuple(sign)]
            its[part] = f"{its.get(part, '')} {phrase}"
        self._shown: dict[str, list[Shown]] = defaultdict(list)
        for (_, game, section, outcome, parts), its in met.items():
            if len(its) == parts and UNWANTED not in its:
                used = frozenset(" ".join(its.values()).split())
                self._shown[section].append(Shown(game, outcome, used, parts))

    def of(self, section: Section, *games: str) -> list[Shown]:
        return [one for one in self._shown[section] if one.game in games]

    def about(self, subject: Subject, *games: str) -> list[Shown]:
        return [one for one in self.of(Section.SUBJECTS, *games) if one.outcome == subject]


def _runs(said: list[str]) -> Iterator[str]:
    for start in range(len(said)):
        for end in range(start, min(start + LONGEST_PHRASE, len(said))):
            yield " ".join(said[start : end + 1])


def _tense(words: list[str]) -> Iterator[str]:
    """A judge call tells of what was done, where a rules question asks what may be."""
    if any(word in PAST or (word.endswith("ed") and word not in STATES) for word in words):
        yield "in the past"


def _compared(said: list[str]) -> Iterator[str]:
    """What a call such as "paid 4 for a 3 cost spell" says without saying it."""
    places = [
        place
        for place, one in enumerate(said)
        if one in NUMBERS and said[place - 1 : place] not in (["turn"], ["game"], ["round"])
    ]
    if len(places) < 2 or COMPARING.isdisjoint(said):
        return
    first, second = places[:2]
    done, due = NUMBERS[said[first]], NUMBERS[said[second]]
    before = said[max(first - 4, 0) : first]
    after = next(one for one in said[first + 1 :] if one not in UNITS)
    if BEFORE_DUE.intersection(before) or after in AFTER_DUE:
        done, due = due, done
    if done != due:
        yield "more than due" if done > due else "less than due"
