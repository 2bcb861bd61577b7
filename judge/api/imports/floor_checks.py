"""Checking floor rulings against the engine, where it can play their questions."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping

from judge.games import MAIN_GAME
from judge.store import engine_answers
from judge.store.floor_records import EngineAnswer
from judge.store.opening import Opener
from judge.store.reading.floor import comparable, disagreement

# Fewer words describe nothing to play, so they are not worth loading an engine for.
FEWEST_WORDS = 3


def check_floor(opener: Opener, ids: Container[str] | None = None) -> list[str]:
    """Play what is not yet played of some floor rulings, or of all. Returns each disagreement."""
    asked = [
        (id, key, question)
        for id, key, question in opener.look(lambda store: comparable(store, MAIN_GAME))
        if (ids is None or id in ids) and len(question.split()) >= FEWEST_WORDS
    ]
    if not asked:
        return []
    basis = opener.look(engine_answers.basis)
    known = opener.look(engine_answers.answers)
    if stale := {key: text for _, key, text in asked if key not in known or known[key][0] != basis}:
        fresh = {key: (basis, answer) for key, answer in _played(stale, opener)}
        engine_answers.save(opener.home, known | fresh)
        # An open store remembers the rulings that it has read.
        opener.close()
    said = opener.look(lambda store: {id: disagreement(store.ruling(id)) for id, *_ in asked})
    return [f"{id}: {text}" for id, text in said.items() if text]


def _played(
    questions: Mapping[str, str], opener: Opener
) -> Iterator[tuple[str, EngineAnswer | None]]:
    from judge.api.asking import ask
    from judge.store.library import Library

    library, today = opener.look(Library.of), opener.today
    for key, question in questions.items():
        try:
            found = ask(opener, library, question, MAIN_GAME, None, played_only=True)
        except Exception:
            # Whatever trips on a judge's free words must not keep the ruling from being shown.
            yield key, None
            continue
        if found.basis == "played" and found.says:
            yield key, EngineAnswer(found.says, found.understood or question, found.answer, today)
        else:
            yield key, None
