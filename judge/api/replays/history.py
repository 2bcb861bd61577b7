"""What time has done to one ruling."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, timedelta
from itertools import zip_longest

from judge.api.imports import floor_rulings
from judge.api.replays.change_reporting import ChangeReporter
from judge.api.replays.change_reports import Era, Flip, History
from judge.api.replays.targets import Target, find_ruling
from judge.library.rulings import Ruling
from judge.store.library import Library
from judge.store.standings import Standings


def history(target: Target, today: date, library: Library) -> History:
    ruling = find_ruling(library, target)
    standings = Standings(library.time(ruling.game))
    now = ChangeReporter(standings, today)
    days = standings.runner.turns(ruling, standings.time)
    eras = tuple(_era(ruling, *era, standings) for era in zip_longest(days, days[1:]))
    notes = tuple(now.notes())
    floor = floor_rulings.history(library.home, ruling.id) if library.is_own(ruling) else None
    return History(**vars(now.ruling(ruling)), as_of=today, notes=notes, eras=eras, floor=floor)


def _era(ruling: Ruling, day: date, until: date | None, standings: Standings) -> Era:
    since, time, flips = None if day == date.min else day, standings.time, list[Flip]()
    if since:
        ends = (time, day - timedelta(1)), (time, day)
        flips += ChangeReporter(standings, day).flips(ruling, *ends, time.changes_on(day))
    answer, *nuances = claims = standings.on(ruling, day)
    answer = replace(answer, ok=all(one.ok for one in claims))
    return Era(**vars(answer), since=since, until=until, nuances=tuple(nuances), flips=tuple(flips))
