"""Answering whether a card is banned, and which cards are."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.faults import quoted
from judge.names import series
from judge.search.finder import Finder
from judge.search.index.schema import Kind
from judge.search.query.signs import Subject
from judge.search.results.hits import Hit, describe
from judge.search.text.analysis import term, terms
from judge.store.card_records import Card
from judge.store.reading import Store

# In topics. A longer query tells of a play, and asks whether that is legal.
LONGEST_QUERY = 8
# What a query for the whole list may also say.
OF_A_LIST = frozenset(
    terms("""1v1 all anything battlefield card champion constructed current currently format full
    gear latest legend list new now recent riftbound right show spell today tournament unit
    update""")
)
A_LIST = "bans."
NO_CARD = "That names no card that we know, so here is the whole ban list."


def bans(finder: Finder) -> tuple[list[Hit], list[str]]:
    """The cards that were named, with a sentence on each, or else each format's list."""
    store = finder.index.store
    for game, _, used, _ in finder.signs.about(Subject.BANS, *finder.topics):
        # There is a card called The List.
        named = (one for one in finder.topics[game] if not used.issuperset(map(term, one.said)))
        if len(finder.topics[game]) > LONGEST_QUERY:
            continue
        names = dict.fromkeys(card for topic in named for card in topic.cards)
        if names and Kind.CARD in finder.kinds:
            cards = sorted((store.bare_card(game, one) for one in names), key=lambda x: not x.bans)
            hits = [describe(store, Kind.CARD, game, one.name) for one in cards]
            return hits, list(_standing(cards))
        if Kind.RULE in finder.kinds and not finder.signs.about(Subject.CALL, game):
            lists = _lists(store, game, finder.query.words)
            known = {*used, *OF_A_LIST, *(one for hit in lists for one in terms(hit.title))}
            if all(one.is_framing or known.issuperset(one.own) for one in finder.topics[game]):
                return lists, []
            # Many things may be "legal" that are no card.
            if "ban" in used:
                return [replace(hit, answers=False) for hit in lists], [NO_CARD]
    return [], []


def _standing(cards: list[Card]) -> Iterator[str]:
    yield from (ban.sentence(card.as_of) for card in cards for ban in card.bans)
    if free := [quoted(card.name) for card in cards if card.ban_formats and not card.bans]:
        yield f"{series(free)} {'are' if free[1:] else 'is'} not banned."
    if unknown := [quoted(card.name) for card in cards if not (card.ban_formats or card.bans)]:
        yield f"We hold no ban list that covers {series(unknown)}."


def _lists(store: Store, game: str, asked: list[str]) -> list[Hit]:
    formats: dict[str, list[str]] = {}
    main = next((one.format for one in store.ban_coverage(game)), None)
    for ban in store.bans(game):
        coming = "" if ban.applies_on(store.day) else f" ({ban.when(store.day)})"
        formats.setdefault(ban.format, []).append(ban.card + coming)
    return [
        Hit(
            kind=Kind.RULE,
            game=game,
            id=f"{A_LIST}{format}",
            title=f"Banned in {format}",
            text="; ".join(sorted(formats[format])) + ".",
            detail=f'the ban list on {store.day}; for dates, run "judge bans"',
        )
        for format in sorted(formats, key=lambda one: (one.lower() not in asked, one != main))
    ]
