"""Replaying rulings from their files, under each game's timeline, and not from the store."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from judge.api.replays.reporting import Reporter, about
from judge.api.replays.reports import CheckReport, Replay
from judge.api.replays.targets import Target, find_day, find_ruling, select
from judge.faults import fault, quoted
from judge.games import GAMES
from judge.names import series
from judge.parallel import in_parallel
from judge.replay.results import Playthrough
from judge.replay.verdicts import Runner
from judge.store.library import Library
from judge.store.standings import Standings


def check(
    targets: Sequence[Target],
    game: str | None,
    as_of: date | str | None,
    today: date,
    library: Library,
) -> CheckReport:
    rulings = select(library, targets, game)
    games = sorted({ruling.game for ruling in rulings} or GAMES)
    day = find_day(as_of, games, today)
    reporters = {game: Reporter(Standings(library.time(game)), day) for game in games}
    return CheckReport(
        as_of=day,
        today=today,
        notes=(
            *(n for one in reporters.values() for n in one.notes()),
            *library.unreadable.values(),
        ),
        results=tuple(in_parallel(lambda one: reporters[one.game].ruling(one), rulings)),
    )


def replay(
    target: Target,
    nuance: int | None,
    correction: bool,
    file: Path | None,
    as_of: date | str | None,
    today: date,
    library: Library,
) -> Replay:
    proposal = None
    if file is not None:
        from judge.api.replays.proposal import read_file

        proposal = read_file(file, None, as_of, today, library)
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
