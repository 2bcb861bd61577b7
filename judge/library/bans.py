"""Dated bans. They are shown with a card, and never affect a verdict."""

from __future__ import annotations

from datetime import date
from functools import cache

from judge.frozen import frozen_keyed
from judge.library import shipped
from judge.library.cards import pool
from judge.library.files import read_data


@frozen_keyed
class Ban:
    """Cards banned from one format."""

    format: str
    effective: date
    note: str = ""
    cards: tuple[str, ...]


@frozen_keyed
class _Inclusion:
    """From the day `effective`, the list of `format` is that which it `includes`, and more."""

    format: str
    includes: str
    effective: date


@frozen_keyed
class _Bans:
    formats: tuple[_Inclusion, ...] = ()
    bans: tuple[Ban, ...] = ()


@cache
def bans(game: str) -> tuple[Ban, ...]:
    """The game's bans in every format in which they hold, oldest first."""
    found: dict[tuple[str, date, str], Ban] = {}
    for ban in _written(game).bans:
        for format, began in holds_in(game, ban.format).items():
            day, cards = max(ban.effective, began), tuple(map(pool(game).names.find, ban.cards))
            same = found.get((format, day, ban.note))
            cards = same.cards + cards if same else cards
            found[format, day, ban.note] = Ban(
                format=format, effective=day, note=ban.note, cards=cards
            )
    return tuple(sorted(found.values(), key=lambda ban: ban.effective))


def holds_in(game: str, format: str) -> dict[str, date]:
    """The formats in which a ban from one list holds, each with the earliest day that it can."""
    including = (one for one in _written(game).formats if one.includes == format)
    return {format: date.min} | {one.format: one.effective for one in including}


@cache
def _written(game: str) -> _Bans:
    path = shipped.RULINGS / game / "bans.yaml"
    return read_data(path, _Bans) if path.exists() else _Bans()
