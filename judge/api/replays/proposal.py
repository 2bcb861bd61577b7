"""Reading what a what-if is to try: a file of ours, an announcement or card data."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from pathlib import Path

from judge.api.imports.errata import read_proposal
from judge.api.imports.proposals import proposed
from judge.api.imports.reading import OwnErrata
from judge.api.lookups.naming import find_day
from judge.api.replays.card_readings import CardReading, readings_of
from judge.api.replays.change_reporting import ChangeReporter
from judge.faults import fault, quoted, reading
from judge.frozen import frozen_keyed
from judge.importers.records import CardText, ErratumText
from judge.library.errata import Errata
from judge.library.files import SUFFIXES, Parsed
from judge.library.text import read_text
from judge.library.timeline import Change, Timeline, changes_in
from judge.names import series
from judge.store.library import Library
from judge.store.own_texts import card_named
from judge.store.standings import Standings

DROPPED = "The new version of the file no longer changes it."


@frozen_keyed
class Proposal:
    """What a file would change, the library that it would give, and a reporter on its day."""

    name: str
    effective: date
    changes: list[Change]
    readings: tuple[CardReading, ...]
    notes: list[str]
    library: Library
    reporter: ChangeReporter


def read_file(
    file: Path, game: str | None, as_of: date | str | None, today: date, library: Library
) -> Proposal:
    found = _contents(file, game, library)
    if isinstance(found, OwnErrata):
        game, name, texts = found.errata.game, found.errata.name, []
        effective = today if found.errata.new else found.errata.effective
    else:
        game, name, texts = found[0].game, found[0].source.name or file.name, found
        effective = max(one.source.date or today for one in found)
    day = find_day(as_of, [game], today)
    if as_of is not None and day < effective:
        cause = f"These errata apply from {effective}, so they change nothing on {day}."
        hint = 'Ask about a later day or none, or change "effective".'
        raise fault(cause, hint, file=file)
    changed = proposed(library, [found] if isinstance(found, OwnErrata) else texts, today)
    changes = _changes(library.time(game), changed.time(game), effective)
    notes = []
    if not texts and name.casefold() in (one.name.casefold() for one in library.own(game).adopted):
        notes.append(f"{quoted(name)} is adopted: the file is compared with that version.")
    named = [one.card for one in texts if isinstance(one, ErratumText)]
    if unknown := [one for one in named if not card_named(changed.pool(game), one)]:
        cause = f"No one card has the name {series(map(quoted, unknown), 'or')}."
        if len(unknown) == len(texts):
            raise fault(cause, "Give each card's full name.", file=file)
        notes.append(f"{cause} That much was not tried.")
    readings = tuple(readings_of(texts, changed))
    if not (changes or readings or notes):
        notes.append("The engine plays these cards as they are given here already.")
    return Proposal(
        name=name,
        effective=effective,
        changes=changes,
        readings=readings,
        notes=notes,
        library=changed,
        reporter=ChangeReporter(Standings(changed.time(game), changes), max(day, effective)),
    )


def _contents(
    file: Path, game: str | None, library: Library
) -> OwnErrata | list[CardText | ErratumText]:
    with reading(str(file)):
        if file.suffix.lower() in SUFFIXES:
            text = read_text(file)
        else:
            from judge.importers import detect, sources

            found = detect.read(sources.one_file(str(file)), game)
            if not isinstance(found, detect.OwnFile):
                if texts := [
                    one for one in found.records if isinstance(one, CardText | ErratumText)
                ]:
                    return texts
                hint = "Name an errata file, an announcement or card data."
                raise fault(f"This file ({found.format}) has no card text.", hint)
            text = found.text
        return OwnErrata(text, read_proposal(file, game, Parsed(text), library.pool))


def _changes(time: Timeline, changed: Timeline, day: date) -> list[Change]:
    """What one timeline has that another lacks, and what it drops from the day of the proposal."""
    known = {_content(errata, change) for errata in time.further for change in changes_in(errata)}
    coming = {
        _content(one, change): change for one in changed.further for change in changes_in(one)
    }
    changes = [change for content, change in coming.items() if content not in known]
    changes += (
        Change("card", one.card, "the new text", max(one.since, day), "")
        for one in changed.unplayed
        if one.card and not one.until and one not in time.unplayed
    )
    named = {(change.kind, change.name) for change in changes}
    dropped = (
        change for change, _ in known - coming.keys() if (change.kind, change.name) not in named
    )
    return changes + [replace(one, effective=day, note=DROPPED) for one in sorted(dropped, key=str)]


def _content(errata: Errata, change: Change) -> tuple[Change, str]:
    name = change.name
    return change, str(errata.rules[name] if change.kind == "rule" else errata.cards[name].written)
