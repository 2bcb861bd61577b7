"""Opening a table, under the cards and errata that the store has."""

from __future__ import annotations

import os
from datetime import date
from pathlib import Path

from judge.api.lookups.naming import find_day
from judge.api.replays.reporting import Reporter
from judge.api.replays.targets import find_ruling
from judge.ask.speech import Speech
from judge.faults import fault, quoted
from judge.games import MAIN_GAME
from judge.store.library import Library
from judge.store.opening import Opener
from judge.store.standings import Standings
from judge.table.conditions import Conditions
from judge.table.driving import Table
from judge.table.opening import Opening, from_file, from_ruling


def open_table(
    opener: Opener, target: str | None, game: str | None, as_of: date | str | None
) -> Table:
    library, today = opener.library(), opener.today
    opening = _opening(target, game, library)
    time, day = library.time(opening.game), find_day(as_of, [opening.game], today)
    notes = tuple(Reporter(Standings(time), day).notes())
    if target and not opening.board:
        notes += (f"{quoted(target)} has no board of its own, so this one is empty.",)
    return Table(opening, Conditions(time, day, today, Speech(opening.game)), notes)


def _opening(target: str | None, game: str | None, library: Library) -> Opening:
    if target is None:
        return Opening(game or MAIN_GAME)
    if os.path.isfile(target):  # noqa: PTH113 - unlike Path's, it takes a name that is too long
        opening = from_file(Path(target), game)
    else:
        opening = from_ruling(find_ruling(library, target))
    if game not in (None, opening.game):
        raise fault(f"{quoted(target)} is for {opening.game}, not {game}.", 'Leave out "--game".')
    return opening
