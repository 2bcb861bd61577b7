"""Dated bans. They are shown with a card, and never affect a verdict."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from functools import cache

from judge.library import shipped
from judge.library.cards import pool
from judge.library.decode import Decoder
from judge.library.files import opened


@dataclass(frozen=True, kw_only=True)
class Ban:
    """Cards banned from one format."""

    format: str
    effective: date
    note: str = ""
    cards: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class _Bans:
    bans: tuple[Ban, ...]


@cache
def bans(game: str) -> tuple[Ban, ...]:
    """The game's bans, oldest first."""
    path = shipped.RULINGS / game / "bans.yaml"
    if not path.exists():
        return ()
    with opened(path) as (document, faults):
        written = Decoder(faults).record(document.root, _Bans, "the file").bans
        find = pool(game).names.find
        return tuple(replace(ban, cards=tuple(map(find, ban.cards))) for ban in written)
