"""What the two decks of a team may not share."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.decks.event import Event
from judge.decks.lists import Part
from judge.decks.reports import DeckCheck, DeckProblem
from judge.faults import quoted
from judge.names import fold, series


def compared(reports: Sequence[DeckCheck], event: Event) -> Iterator[DeckCheck]:
    """The reports, which must have their parts, each with what it shares with a teammate."""
    teams = defaultdict(list)
    for report in reports:
        teams[fold(report.team)].append(report)
    for report in reports:
        team = teams[fold(report.team)] if report.team else []
        mates = [mate for mate in team if _player(mate) != _player(report)]
        # Two lists alone are a pair, even if they are both named for one deck.
        mates = [mate for mate in team if mate is not report] if len(team) == 2 else mates
        # A name that more than two share is a club's, and not a pair's.
        if len({*map(_player, mates)}) == 1:
            shared = (one for mate in mates for one in _shared(report, mate, event))
            yield replace(report, problems=(*report.problems, *dict.fromkeys(shared)))
        else:
            note = f"It was compared with no teammate, as {quoted(report.team)} is not two players."
            yield replace(report, notes=(*report.notes, note)) if team else report


def _player(report: DeckCheck) -> str | int:
    """A player may have handed in more than one list."""
    return report.name.casefold() or id(report)


def _shared(report: DeckCheck, mate: DeckCheck, event: Event) -> Iterator[DeckProblem]:
    whose = f"The teammate {mate.name or mate.file}"
    if report.legend and report.legend == mate.legend:
        text = f"{whose} has the same legend, {report.legend}."
        yield DeckProblem(text, event.cite("team legend"), (report.legend,), True, event.infraction)
    if both := sorted(_battlefields(report) & _battlefields(mate)):
        text = f"{whose} has {series(both)} too, and their battlefields must differ."
        yield DeckProblem(text, event.cite("team battlefields"), (*both,), True, event.infraction)


def _battlefields(report: DeckCheck) -> set[str]:
    parts = (part for part in report.parts if part.name == Part.BATTLEFIELDS)
    return {card.name for part in parts for card in part.cards}
