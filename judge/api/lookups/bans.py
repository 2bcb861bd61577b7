"""A format's banned cards on a day."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from judge.api.lookups.naming import find_day
from judge.faults import fault, quoted
from judge.frozen import frozen_keyed
from judge.games import GAMES, MAIN_GAME
from judge.names import fold, suggest
from judge.store.card_records import Ban, BanCoverage
from judge.store.opening import Opener
from judge.store.reading import Store

# What players call a game's main format, and what they add to the name of any.
USUAL = ("", "1v1", "duel", "match")
CONSTRUCTED = "constructed"


@frozen_keyed
class Bans:
    """The `bans` in force and those `coming`, by card. `formats` are all whose lists we hold.

    Unless it is `complete`, the list speaks only of the cards that were imported with it.
    """

    game: str
    format: str
    as_of: date
    complete: bool
    bans: tuple[Ban, ...]
    coming: tuple[Ban, ...]
    formats: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def cards(self) -> tuple[str, ...]:
        """The names of those that are banned, and not merely restricted."""
        return tuple(ban.card for ban in self.bans if ban.status == "banned")


def look_up(opener: Opener, format: str | None, game: str | None, as_of: date | str | None) -> Bans:
    day = find_day(as_of, [game or MAIN_GAME], opener.today)
    return opener.look(lambda store: _bans(store, format, game), day)


def _bans(store: Store, format: str | None, game: str | None) -> Bans:
    game, held = _format(store, format, game)
    listed = sorted((b for b in store.bans(game) if b.format == held.format), key=lambda b: b.card)
    return Bans(
        game=game,
        format=held.format,
        as_of=store.day,
        complete=held.cards is None,
        bans=tuple(ban for ban in listed if ban.applies_on(store.day)),
        coming=tuple(ban for ban in listed if not ban.applies_on(store.day)),
        formats=tuple(one.format for one in store.ban_coverage(game)),
        notes=tuple(_notes(held, listed, store.day)),
    )


def _format(store: Store, name: str | None, game: str | None) -> tuple[str, BanCoverage]:
    """Without a game, a format is the main game's, or else that of the first that has it."""
    games = [game] if game else sorted(GAMES, key=lambda one: one != MAIN_GAME)
    held = [(one, coverage) for one in games for coverage in store.ban_coverage(one)]
    if not held:
        raise fault(f"We hold no ban list for {game}.", 'Get one with "judge import FILE".')
    key = fold(name or "").replace(CONSTRUCTED, "")
    if named := [one for one in held if fold(one[1].format).replace(CONSTRUCTED, "") == key]:
        return named[0]
    if key in USUAL:
        return held[0]
    hint = suggest(name or "", (coverage.format for _, coverage in held))
    raise fault(f"We hold no ban list for the format {quoted(name or '')}.", hint)


def _notes(held: BanCoverage, listed: list[Ban], day: date) -> Iterator[str]:
    if held.cards is not None:
        yield "This is not the whole list: it speaks only of the cards that you imported."
    if held.since and day < held.since:
        yield f"The {held.format} list began on {held.since}."
    if any(ban.by and day < ban.by for ban in listed):
        yield 'Those banned "by" a later day may have been banned on this one too.'
