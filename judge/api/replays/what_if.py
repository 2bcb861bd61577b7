"""Trying errata without adopting them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from judge.api.replays.change_reporting import prose
from judge.api.replays.change_reports import Difference, FlippedRuling, Reread, WhatIf
from judge.api.replays.proposal import read_file
from judge.api.replays.targets import Target, select
from judge.ask.games import COMPARISONS
from judge.library.rulings import Ruling
from judge.library.timeline import InForce
from judge.parallel import in_parallel
from judge.store import verdict_history
from judge.store.opening import Opener
from judge.store.own_texts import NOW

MOST_COMPARED = 4


class Tried(NamedTuple):
    """What some errata do to one ruling."""

    flipped: FlippedRuling | None
    reread: Reread | None
    is_unplayable: bool


def what_if(
    opener: Opener,
    file: Path,
    targets: Sequence[Target],
    game: str | None,
    as_of: date | str | None,
    every_card: bool,
) -> WhatIf:
    """Of the whole library, only the rulings that the errata can touch are replayed."""
    library, today = opener.library(), opener.today
    proposal = read_file(file, game, as_of, today, library)
    reporter, changes = proposal.reporter, proposal.changes
    game, standings, day = reporter.game, reporter.standings, reporter.day
    time, changed = library.time(game), standings.time
    # A card that comes with the file had no earlier state, so both sides have the file's cards.
    without = partial(changed.having, time.further)
    before, after = without(time.unplayed).on(day), changed.on(day)
    revisions = tuple(standings.compared(one, before, after) for one in changes)
    if targets:
        rulings = select(proposal.library, targets, game, file)
        checked, own, doubted = [ruling.id for ruling in rulings], list[Reread](), set[str]()
    else:
        touched, checked, own, doubted = opener.look(
            lambda store: (
                store.rulings_touched(game, (change.name for change in changes)),
                store.replayed_ids(game),
                list(prose(store, game, ((change, NOW) for change in revisions))),
                verdict_history.unplayable(store, game, day),
            )
        )
        rulings = library.rulings(game, None if time.has_unplayed_edition else touched)
    cards = list(dict.fromkeys(change.name for change in changes if change.kind == "card"))
    # A wording that the file carries out casts no doubt on either side, so that its flips show.
    in_doubt = {one.card for one in time.unplayed}
    old = without(one for one in changed.unplayed if one.card in in_doubt)

    def tried(ruling: Ruling) -> Tried:
        flips = reporter.flips(ruling, (old, day), (changed, day), changes)
        flipped = reporter.flipped(ruling, flips)
        scripts = (claim.script for _, claim in ruling.claims() if claim.script)
        cannot_tell = any(standings.runner.outcome(one, after).holds is None for one in scripts)
        return Tried(flipped, reporter.reread(ruling, cards), cannot_tell and not flipped)

    trials = dict(zip((one.id for one in rulings), in_parallel(tried, rulings), strict=True))
    flipped = tuple(one.flipped for one in trials.values() if one.flipped)
    doubted = (doubted - trials.keys()) | {id for id, one in trials.items() if one.is_unplayable}
    # A card that has flipped no ruling comes first, since nothing else shows what it now does.
    shown = {cause.name for one in flipped for flip in one.flips for cause in flip.causes}
    sides = (without(changed.unplayed).on(day), after)
    compared = sorted(_comparable(game, cards, *sides), key=shown.__contains__)
    most = len(compared) if every_card else MOST_COMPARED
    return WhatIf(
        as_of=day,
        today=today,
        notes=(*reporter.notes(), *library.unreadable.values(), *proposal.notes),
        game=game,
        name=proposal.name,
        effective=proposal.effective,
        changes=revisions,
        readings=proposal.readings,
        results=flipped,
        differences=tuple(_differences(game, compared[:most], *sides)),
        not_compared=tuple(compared[most:]),
        reread=(*(one.reread for one in trials.values() if one.reread), *own),
        checked=tuple(checked),
        unverified=tuple(id for id in checked if id in doubted),
    )


def _comparable(game: str, cards: Sequence[str], before: InForce, after: InForce) -> list[str]:
    """Those of some cards that can be played both ways, and whose definitions differ."""
    return [
        name
        for name in (cards if game in COMPARISONS else ())
        if before.cards[name] != after.cards[name]
        and all(one.cards[name].supported and name not in one.unplayed for one in (before, after))
    ]


def _differences(
    game: str, cards: Sequence[str], before: InForce, after: InForce
) -> Iterator[Difference]:
    for name in cards:
        without = after.with_cards({name: before.cards[name]})
        for one in import_module(COMPARISONS[game]).differences(name, without, after):
            yield Difference(card=name, **vars(one))
