"""What time has done to one ruling."""

from __future__ import annotations

from dataclasses import replace
from datetime import date, timedelta

from judge.api.imports import floor_rulings
from judge.api.replays.change_reporting import ChangeReporter
from judge.api.replays.change_reports import Era, Flip, History
from judge.api.replays.targets import Target, find_ruling
from judge.library.rulings import Ruling
from judge.replay.verdicts import Span
from judge.store.library import Library
from judge.store.standings import Standings


def history(target: Target, today: date, library: Library) -> History:
    ruling = find_ruling(library, target)
    standings = Standings(library.time(ruling.game))
    now = ChangeReporter(standings, today)
    eras = tuple(
        _era(ruling, era, standings) for era in standings.runner.spans(ruling, standings.time)
    )
    notes = tuple(now.notes())
    floor = floor_rulings.history(library.home, ruling.id) if library.is_own(ruling) else None
    return History(**vars(now.ruling(ruling)), as_of=today, notes=notes, eras=eras, floor=floor)


def _era(ruling: Ruling, era: Span, standings: Standings) -> Era:
    day, time, flips = era.since or date.min, standings.time, list[Flip]()
    if era.since:
        ends = (time, day - timedelta(1)), (time, day)
        flips += ChangeReporter(standings, day).flips(ruling, *ends, time.changes_on(day))
    answer, *nuances = standings.on(ruling, day)
    return Era(
        **vars(replace(answer, ok=era.judgement.ok)),
        since=era.since,
        until=era.until,
        nuances=tuple(nuances),
        flips=tuple(flips),
    )
