"""Checking deck lists, by the cards and bans that the store has on the event's day."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from judge.api.lookups.naming import find_day
from judge.decks import files, teams
from judge.decks.checking import HINT, check, event_notes, why_unreadable
from judge.decks.event import GAME, Event, event_for
from judge.decks.reports import VERDICTS, DeckChecks
from judge.faults import Fault, InputError
from judge.store.library import Library
from judge.store.opening import Opener

T = TypeVar("T")
Target = str | os.PathLike[str] | bytes


def at_event(
    opener: Opener, format: str | None, as_of: date | str | None, job: Callable[[Event], T]
) -> T:
    day = find_day(as_of, [GAME], opener.today)
    return opener.look(
        lambda store: job(event_for(format, store, Library.of(store).time(GAME))), day
    )


def check_all(targets: Sequence[Target], with_parts: bool, event: Event) -> DeckChecks:
    reports = []
    for target in targets:
        named = target if isinstance(target, bytes) else os.fspath(target)
        sources = list(files.sources(named))
        if not sources:
            raise InputError(Fault("The folder has no files.", "Check the path.", str(named)))
        for source in sources:
            lists = files.lists_in(source, event.cards)
            if all(why_unreadable(one, event) for one in lists) and not source.in_folder:
                raise InputError(Fault(str(why_unreadable(lists[0], event)), HINT, source.place))
            needs_parts = with_parts or event.format.has_teams
            reports += [check(one, event, source.place, with_parts=needs_parts) for one in lists]
    if event.format.has_teams:
        compared = teams.compared(reports, event)
        reports = [one if with_parts else replace(one, parts=()) for one in compared]
    reports.sort(key=lambda one: VERDICTS.index(one.verdict))
    name, notes = event.format.name, event_notes(event)
    return DeckChecks(format=name, as_of=event.day, lists=tuple(reports), notes=notes)
