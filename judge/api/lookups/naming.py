"""From a name as it was typed to the one thing that it means, or to an error with suggestions."""

from __future__ import annotations

import re
from collections.abc import Collection
from datetime import date, datetime

from judge.dates import HINT, read_date
from judge.faults import fault, quoted
from judge.games import find_game
from judge.names import Names, did_you_mean, fold, nearest, series
from judge.search.index.schema import Kind
from judge.store.reading import Store

MAX_CHOICES = 12
MAX_LIMIT = 1_000_000


def game(name: str | None) -> str | None:
    return None if name is None else find_game(name)


def kind(name: str | None) -> Kind | None:
    return None if name is None else Names("kind", ((one.value, one) for one in Kind)).find(name)


def limit(number: int) -> int:
    if number < 1:
        raise fault(f"The limit cannot be {number}.", "Ask for 1 or more.")
    return min(number, MAX_LIMIT)


def ruling(name: str, store: Store) -> str:
    if found := store.ruling_named(name):
        return found[1]
    ids = store.ruling_ids()
    if (cards := store.cards_named(name)) and fold(name) not in map(fold, ids):
        raise fault(f"{quoted(name)} is a card.", f"Try: judge card {quoted(cards[0][1])}")
    return ruling_among(name, ids)


def ruling_among(name: str, ids: Collection[str]) -> str:
    if name in ids:
        return name
    names = Names("ruling", ((id, id) for id in ids))
    if name in names:
        return names.find(name)
    hint = did_you_mean(nearest(name, ids)) or 'Find its id with "judge search".'
    raise fault(f"Unknown ruling {quoted(name)}.", hint)


def card(name: str, game: str | None, store: Store) -> tuple[str, str]:
    """A card's game and title. Part of a name will do, or a nickname, if one card has it."""
    from judge.search.index.reader import Index
    from judge.search.query.codes import with_names
    from judge.search.query.mentions import cards_called
    from judge.search.text.slang import Slang

    found = store.cards_named(name, game) or store.cards_named(with_names(name, store), game)
    if len(found) == 1:
        return found[0]
    if len({its_game for its_game, _ in found}) > 1:
        games = series(sorted({its_game for its_game, _ in found}), "or")
        raise fault(f"{quoted(name)} is a card in several games.", f"Give the game: {games}.")
    titles = store.namesakes(name, game)
    if len(titles) < 2:
        called = cards_called(name, Index(store, game and [game]), Slang(store.home))
        found = [(its_game, title) for its_game, its in called.items() for title in its]
        if len(found) == 1:
            return found[0]
        titles = [title for _, title in found] or titles
    if len(titles) > 1:
        choices = series(map(quoted, titles[:MAX_CHOICES]), "or")
        raise fault(f"{quoted(name)} is ambiguous.", f"Say {choices}.")
    near = titles or _titles(nearest(name, store.card_spellings(game)), game, store)
    hint = did_you_mean(near) or 'Look for it with "judge search".'
    raise fault(f"Unknown card {quoted(name)}.", hint)


def _titles(spellings: list[str], game: str | None, store: Store) -> list[str]:
    cards = (card for spelling in spellings for card in store.cards_named(spelling, game))
    return list(dict.fromkeys(title for _, title in cards))


def find_day(as_of: date | str | None, games: Collection[str], today: date) -> date:
    """The day that a date names, or the first day of an edition of one of these games."""
    if isinstance(as_of, date):
        return as_of.date() if isinstance(as_of, datetime) else as_of
    if as_of is None or fold(as_of) == "today":
        return today
    from judge.library.rulebook import first_days, periods  # It loads the YAML reader.

    editions = first_days(games)
    if as_of in editions:
        return editions.find(as_of)
    if len(re.findall(r"\d+|[^\W\d]+", as_of)) >= 3 and re.search(r"\d{4}", as_of):
        return read_date(as_of)
    names = ", ".join(period.name for game in games for period in periods(game))
    cause = f"{quoted(as_of)} is neither a date nor an edition."
    near = None if re.search(r"\d", as_of) else did_you_mean(nearest(as_of, [*editions, "today"]))
    raise fault(cause, near or f"{HINT} The editions are: {names}.")
