"""The kind of hit that a question calls for comes first, whatever shares most words with it."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from math import sqrt

from judge.replay.results import Verdict
from judge.search.answers.bans import bans
from judge.search.answers.infractions import infractions
from judge.search.answers.rules import asked_rule
from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit, key_of
from judge.search.text.analysis import SMALL, terms

# So many cards are held against a quotation, of which one must be so like it.
QUOTED_CARDS, LIKE_A_QUOTATION = 40, 0.35
SHORTEST_QUOTATION = 4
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
    first, notes = bans(finder)
    if not first and is_quoted:
        first = _quoted_card(finder)
    elif not first:
        first, notes = infractions(finder)
    if not (first := first or asked_rule(finder) or _official(hits, finder)):
        return _answers_first(hits), notes
    score = hits[0].score if hits else 0
    first = [replace(hit, score=score) for hit in first]
    rest = [hit for hit in hits if key_of(hit) not in map(key_of, first)]
    return first + _answers_first(rest), notes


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


def _quoted_card(finder: Finder) -> list[Hit]:
    """The card whose text is most like the quotation, with least beside it."""
    quoted = Counter(one for one in terms(finder.filters.text) if one not in SMALL)

    def likeness(card: Hit) -> float:
        its = Counter(one for one in terms(card.text or "") if one not in SMALL)
        shared = (quoted & its).total()
        return shared / quoted.total() * sqrt(shared / max(its.total(), 1))

    if quoted.total() < SHORTEST_QUOTATION:
        return []
    best = max(finder.find(QUOTED_CARDS, only=Kind.CARD), key=likeness, default=None)
    return [replace(best, answers=True)] if best and likeness(best) >= LIKE_A_QUOTATION else []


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
