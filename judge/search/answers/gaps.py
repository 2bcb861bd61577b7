"""Saying that nothing answers a query, and offering what there is instead."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from judge.faults import quoted
from judge.games import MAIN_GAME
from judge.names import series
from judge.search.answers.bans import A_LIST
from judge.search.answers.rules import governing_rule, is_of_procedure
from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.query.signs import Section
from judge.search.query.topics import Topic
from judge.search.results.hits import Hit, describe

MOST_CARDS = 4
# What a shell would act on, even between double quotes.
SHELL = re.compile(r'["$`\\!]')


class Gap(NamedTuple):
    notes: tuple[str, ...] = ()
    cards: tuple[Hit, ...] = ()
    rule: Hit | None = None
    ask: str | None = None


def gap(hits: list[Hit], finder: Finder) -> Gap:
    """Empty if the first hit answers, or is a ban list, which has a note of its own."""
    if hits and (hits[0].answers or hits[0].id.startswith(A_LIST)):
        return Gap()
    games = list(finder.topics)
    if (
        len(games) == 1
        and finder.query.words
        and (beyond := finder.signs.of(Section.BEYOND, *games))
    ):
        return Gap((beyond[0].outcome,))
    if not hits:
        return Gap()
    if Kind.RULING not in finder.kinds:
        return Gap(("Nothing was found on just this.",))
    if hits[0].kind is Kind.RULE and is_of_procedure(hits[0].id):
        return Gap(("No rule clearly answers this question.",), rule=hits[0])
    game = hits[0].game
    named = list({topic.cards: topic for topic in finder.topics[game] if topic.cards}.values())
    cards = tuple(_cards(named, finder, game))
    rule = governing_rule(finder, game)
    question = " ".join(SHELL.sub(" ", finder.filters.text).split())
    ask = f'judge ask "{question}"' if game == MAIN_GAME else None
    return Gap((_lack(named, finder, game),), cards, rule and replace(rule, answers=False), ask)


def _lack(named: list[Topic], finder: Finder, game: str) -> str:
    names = series(quoted(" ".join(it.said) if it.cards[1:] else it.cards[0]) for it in named)
    if named and not finder.has_ruling_on(named, game):
        return f"No ruling was found on {('', 'both ', 'all of ')[min(len(named), 3) - 1]}{names}."
    return f"No ruling clearly answers this question{f' about {names}' if named else ''}."


def _cards(named: list[Topic], finder: Finder, game: str) -> list[Hit]:
    """Each card that was named beyond doubt, and then as many as fit of those that may be."""
    sure = [topic.cards[0] for topic in named if not topic.cards[1:]]
    doubtful = [card for topic in named if topic.cards[1:] for card in topic.cards]
    names = list(dict.fromkeys(sure + doubtful))[: max(MOST_CARDS, len(sure))]
    cards = (describe(finder.index.store, Kind.CARD, game, name) for name in names)
    return [replace(card, answers=False) for card in cards]
