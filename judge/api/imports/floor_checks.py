"""Checking floor rulings against the engine, where it can play their questions."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from judge.games import MAIN_GAME
from judge.store import engine_answers
from judge.store.floor_records import EngineAnswer
from judge.store.opening import Opener
from judge.store.reading.floor import comparable, disagreement
from judge.store.user.queries import records_in

if TYPE_CHECKING:
    from judge.api.replays.reports import CheckReport

# Fewer words describe nothing to play, so they are not worth loading an engine for.
FEWEST_WORDS = 3


def with_disagreements(report: CheckReport, opener: Opener, *, everything: bool) -> CheckReport:
    """A check's report with a note on each floor ruling that it named, or on every one."""
    with records_in(opener.home) as records:
        ids = {one.name for one in records.floor()}
    ids = ids if everything else ids.intersection(one.id for one in report.results)
    if not ids or report.as_of != report.today:
        return report
    return replace(report, notes=(*report.notes, *check_floor(opener, report.today, ids)))


def check_floor(opener: Opener, today: date, ids: Container[str] | None = None) -> list[str]:
    """Play what is not yet played of some floor rulings, or of all. Returns each disagreement."""
    asked = [
        (id, key, question)
        for id, key, question in opener.look(today, lambda store: comparable(store, MAIN_GAME))
        if (ids is None or id in ids) and len(question.split()) >= FEWEST_WORDS
    ]
    if not asked:
        return []
    basis = opener.look(today, engine_answers.basis)
    known = opener.look(today, engine_answers.answers)
    if stale := {key: text for _, key, text in asked if key not in known or known[key][0] != basis}:
        fresh = {key: (basis, answer) for key, answer in _played(stale, opener, today)}
        engine_answers.save(opener.home, known | fresh)
        # An open store remembers the rulings that it has read.
        opener.close()
    said = opener.look(
        today, lambda store: {id: disagreement(store.ruling(id)) for id, *_ in asked}
    )
    return [f"{id}: {text}" for id, text in said.items() if text]


def _played(
    questions: Mapping[str, str], opener: Opener, today: date
) -> Iterator[tuple[str, EngineAnswer | None]]:
    from judge.api.asking import ask
    from judge.store.library import Library

    library = opener.look(today, Library.of)
    for key, question in questions.items():
        try:
            found = ask(question, MAIN_GAME, None, today, library, opener, played_only=True)
        except Exception:
            # Whatever trips on a judge's free words must not keep the ruling from being shown.
            yield key, None
            continue
        if found.basis == "played" and found.says:
            yield key, EngineAnswer(found.says, found.understood or question, found.answer, today)
        else:
            yield key, None
