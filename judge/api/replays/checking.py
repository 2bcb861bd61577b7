"""Replaying rulings from their files, under each game's timeline, and not from the store."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from os import PathLike
from pathlib import Path

from judge.api.imports.floor_checks import check_floor
from judge.api.lookups.naming import find_day
from judge.api.replays.reporting import Reporter, about
from judge.api.replays.reports import CheckReport, Replay
from judge.api.replays.targets import Target, find_ruling, select
from judge.faults import fault, quoted
from judge.games import GAMES
from judge.names import series
from judge.parallel import in_parallel
from judge.replay.results import Playthrough
from judge.replay.verdicts import Runner
from judge.store.opening import Opener
from judge.store.standings import Standings
from judge.store.user.queries import records_in


def check(
    opener: Opener, targets: Sequence[Target], game: str | None, as_of: date | str | None
) -> CheckReport:
    """It has a note on each floor ruling that the engine disagrees with, of those named or all."""
    library, today = opener.library(), opener.today
    rulings = select(library, targets, game)
    games = sorted({ruling.game for ruling in rulings} or GAMES)
    day = find_day(as_of, games, today)
    reporters = {game: Reporter(Standings(library.time(game)), day) for game in games}
    results = tuple(in_parallel(lambda one: reporters[one.game].ruling(one), rulings))
    notes = [note for one in reporters.values() for note in one.notes()]
    notes += library.unreadable.values()
    with records_in(opener.home) as records:
        floor = {one.name for one in records.floor()}
    floor = floor.intersection(one.id for one in rulings) if targets or game else floor
    notes += check_floor(opener, floor) if floor and day == today else ()
    return CheckReport(as_of=day, today=today, notes=tuple(notes), results=results)


def replay(
    opener: Opener,
    target: Target,
    nuance: int | None,
    correction: bool,
    file: str | PathLike[str] | None,
    as_of: date | str | None,
) -> Replay:
    library, today, proposal = opener.library(), opener.today, None
    if file is not None:
        from judge.api.replays.proposal import read_file

        proposal = read_file(Path(file), None, as_of, today, library)
    ruling = find_ruling(proposal.library if proposal else library, target)
    claims = dict(ruling.claims())
    parts = ([] if nuance is None else [f"nuance {nuance}"]) + ["correction"] * correction
    if (place := " ".join(parts) or "answer") not in claims:
        raise fault(f"{quoted(ruling.id)} has no {place}.", f"It has: {series(claims)}.")
    if proposal is None:
        day = find_day(as_of, [ruling.game], today)
        reporter, notes = Reporter(Standings(library.time(ruling.game)), day), []
    else:
        if (reporter := proposal.reporter).game != ruling.game:
            cause = f"These errata are for {reporter.game}, not {ruling.game}."
            raise fault(cause, file=file)
        notes = [f"This is a what-if: it plays {quoted(proposal.name)} from {proposal.effective}."]
    finding = Runner(pictures=True).finding(claims[place], reporter.day, reporter.standings.time)
    shown = finding.outcome.shown or Playthrough((), (), (), None)
    return Replay(
        **vars(reporter.claim(claims[place], finding)),
        **about(ruling),
        as_of=reporter.day,
        edition=reporter.edition,
        notes=(*reporter.notes(), *notes),
        claim=place,
        scenarios=tuple(name for name, claim in claims.items() if claim.script and name != place),
        branch=shown.branch,
        board=shown.board,
        steps=reporter.steps(shown),
    )
