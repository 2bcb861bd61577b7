"""The kind of hit that a question calls for comes first, whatever shares most words with it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.replay.results import Verdict
from judge.search.answers.bans import bans
from judge.search.answers.cards import asked_card, quoted_card
from judge.search.answers.infractions import infractions
from judge.search.answers.rules import asked_rule, procedure
from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit, key_of

# So many of the best rules are read for one that answers.
OFFICIAL_RULES = 5

Lead = tuple[list[Hit], list[str]]


def leading(hits: list[Hit], finder: Finder, *, is_quoted: bool) -> Lead:
    """The hits in the order to show them, and any notes on the first."""
    if finder.is_narrowed:
        return hits, []
    # Many infractions and rules have every word of a query. Only the best rule answers by that.
    hits = [
        replace(hit, answers=False)
        if hit.kind is Kind.PENALTY or (hit.kind is Kind.RULE and hit is not hits[0])
        else hit
        for hit in hits
    ]
    leads = (lead for lead in _leads(hits, finder, is_quoted=is_quoted) if lead[0])
    first, notes = next(leads, ([], []))
    if not first:
        return _answers_first(hits), notes
    score = hits[0].score if hits else 0
    first = [replace(hit, score=score) for hit in first]
    rest = [hit for hit in hits if key_of(hit) not in map(key_of, first)]
    return first + _answers_first(rest), notes


def _leads(hits: list[Hit], finder: Finder, *, is_quoted: bool) -> Iterator[Lead]:
    """Each thing that may be wanted before the best hit, the surest first."""
    banned = bans(finder)
    if any(hit.answers for hit in banned[0]):
        yield banned
    yield (quoted_card(finder, has_quotes=True), []) if is_quoted else asked_card(finder)
    if not is_quoted and (called := infractions(finder))[0]:
        # A card's text reads much like a report of what somebody did.
        yield quoted_card(finder, has_quotes=False), []
        yield called
    yield asked_rule(finder), []
    yield _official(hits, finder), []
    is_answered = any(hit.answers for hit in hits)
    yield [] if is_answered else procedure(finder), []
    yield banned
    yield [] if is_answered else quoted_card(finder, has_quotes=False), []


def is_hearsay(hit: Hit) -> bool:
    return hit.verdict is Verdict.UNVERIFIED and hit.authority not in ("official", "judge")


def _answers_first(hits: list[Hit]) -> list[Hit]:
    """A ruling or a rule that answers passes those that do not. A card only has the words.

    An infraction that is not meant comes last, so that nobody reads a penalty into a question.
    """
    start = next((place for place, hit in enumerate(hits) if not hit.answers), len(hits))
    rest = (
        hit if hit.kind in (Kind.RULING, Kind.RULE) else replace(hit, answers=False)
        for hit in hits[start:]
    )
    return hits[:start] + sorted(rest, key=lambda hit: (not hit.answers, hit.kind is Kind.PENALTY))


def _official(hits: list[Hit], finder: Finder) -> list[Hit]:
    """Official text that answers, where the best hit or the first answer would be hearsay."""
    first = next((hit for hit in hits if hit.answers), hits[0] if hits else None)
    if first and not is_hearsay(first):
        return []
    found = (*hits, *finder.find(OFFICIAL_RULES, only=Kind.RULE))
    return [hit for hit in found if hit.answers and _is_official(hit)][:1]


def _is_official(hit: Hit) -> bool:
    """Our digest of a rule counts, since it follows the official text."""
    return hit.kind is Kind.RULE or hit.authority == "official"
