"""The rule that a question is about."""

from __future__ import annotations

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cache
from itertools import chain

from judge.games import MAIN_GAME
from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.query.signs import Section, Shown, Signs, Subject
from judge.search.ranking.coverage import Coverage
from judge.search.results.hits import Hit, describe, official_ids
from judge.search.text.analysis import SMALL, terms, words
from judge.store.reading import Store
from judge.store.records import Rule
from judge.store.rulebooks import TOURNAMENT

# In topics. A longer query is not just the name of something.
LONGEST_NAME = 3
# How near a query must be to a wording of a rule: for the rule to answer it, and to be offered.
AS_WORDED, NEARLY_AS_WORDED = 0.7, 0.45


def asked_rule(finder: Finder) -> list[Hit]:
    """The rule, if the query names no card and asks nothing that goes beyond it.

    Any imported text of it comes with our digest, and stands for it if it is in force.
    """
    if Kind.RULE not in finder.kinds:
        return []
    store = finder.index.store
    games = sorted(finder.topics, key=lambda game: game != MAIN_GAME)
    ways = (_by_wording, _by_name, _by_sign)
    for rule in (one for game in games for by in ways for one in by(finder, game)):
        ids = (rule.name, *list(official_ids(rule, store))[:1])
        hits = (describe(store, Kind.RULE, rule.game, id) for id in ids)
        return list({hit.id: hit for hit in hits}.values())
    return []


def procedure(finder: Finder) -> list[Hit]:
    """The likeliest rule for a question on how an event is run, which no ruling is about."""
    for game in finder.topics if Kind.RULE in finder.kinds else ():
        has_card = any(one.cards for one in finder.topics[game])
        is_sure = finder.signs.about(Subject.PROCEDURE, game) and not has_card
        names = _nearest(finder, game, 0) if is_sure else _nearest(finder, game)[:1]
        for name in filter(is_of_procedure, names):
            return [replace(describe(finder.index.store, Kind.RULE, game, name), answers=False)]
    return []


def is_of_procedure(id: str) -> bool:
    """Whether a rule, ours or imported, is of the Tournament Rules."""
    return id.startswith(TOURNAMENT)


def governing_rule(finder: Finder, game: str) -> Hit | None:
    """The rule that a question's words point to, or else the text of a card that it names."""
    store = finder.index.store
    named = [topic for topic in finder.topics[game] if topic.cards]
    cards = (topic.cards[0] for topic in named if len(topic.cards) == 1)
    shown = chain([finder.signs], *(_of_text(store, game, card) for card in cards))
    names = set(terms(" ".join(word for one in named for word in one.said)))
    sign = next(filter(None, (_fullest(one, game, names) for one in shown)), None)
    rules = [sign.outcome] if sign else _nearest(finder, game)
    return describe(store, Kind.RULE, game, rules[0]) if rules else None


def _by_name(finder: Finder, game: str) -> Iterator[Rule]:
    """Of the rules that are named for just what is asked about, the one that says most.

    Empower and Empowered are two keywords, so a name that is spelt as it was typed comes first.
    """
    store, coverage = finder.index.store, Coverage(finder.topics[game], finder.index, game)
    if not coverage.cards and 0 < len(coverage.matter) <= LONGEST_NAME:
        asked = {one for topic, _ in coverage.matter for one in topic.own}
        names = store.rule_names(game)
        # Stemming is slow, and there are many rules.
        for start in (one[:2] for one in asked):
            names = [name for name in names if start in name]
        if rules := [store.rule(game, name) for name in names if _subject(name) == asked]:
            typed = finder.query.words
            yield max(rules, key=lambda one: (one.name.split(".")[-1] in typed, len(one.digest)))


@cache
def _subject(name: str) -> frozenset[str]:
    return frozenset(terms(name.partition(".")[2].replace("-", " "))) - SMALL


def _by_wording(finder: Finder, game: str) -> Iterator[Rule]:
    return (finder.index.store.rule(game, name) for name in _nearest(finder, game, AS_WORDED))


def _nearest(finder: Finder, game: str, least: float = NEARLY_AS_WORDED) -> list[str]:
    """The rules that people ask for in words like the query's, the nearest first."""
    coverage = Coverage(finder.topics[game], finder.index, game)
    near = {one.id: coverage.nearness(one.text) for one in finder.digests(game) if one.text}
    return sorted((one for one in near if near[one] >= least), key=lambda one: -near[one])


def _by_sign(finder: Finder, game: str) -> Iterator[Rule]:
    """A sign of one part only names a subject, whose rule need not say when a thing is done."""
    sign = _fullest(finder.signs, game)
    if sign and (sign.parts > 1 or finder.query.words[:1] != ["when"]):
        rule = finder.index.store.rule(game, sign.outcome)
        coverage = Coverage(finder.topics[game], finder.index, game)
        in_names = (one for card in coverage.cards for one in card.own)
        held = {*sign.terms, *terms(rule.digest)}
        if sign.terms.issuperset(in_names) and coverage.share(held) == 1:
            yield rule


def _of_text(store: Store, game: str, card: str) -> Iterator[Signs]:
    """The signs in each of a card's abilities that is more than a keyword."""
    lines = (line for line in store.bare_card(game, card).abilities if len(line.split()) > 2)
    return (Signs(store, words(line), is_question=False) for line in lines)


def _fullest(signs: Signs, game: str, names: Set[str] = frozenset()) -> Shown | None:
    """A word of the `names` is no sign: Thrill of the Hunt has nothing to do with Hunt."""
    shown = (one for one in signs.of(Section.RULES, game) if not one.terms <= names)
    return max(shown, key=lambda one: one.parts, default=None)
