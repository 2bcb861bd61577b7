"""The rulings that are marked for a new judge, and the days on which their answers turned."""

from __future__ import annotations

from datetime import date
from itertools import pairwise

from judge.replay.results import Verdict
from judge.store.reading import ON_THE_DAY, Store

# A failing answer that its own file corrects is marked by its verdict, with or without the tag.
# One that is not yet in force, or no longer has an answer, would teach nothing.
MARKED = f"""SELECT id FROM ruling WHERE game = :game AND (
        EXISTS (SELECT 1 FROM json_each(tags) WHERE value = :tag)
        OR EXISTS (SELECT 1 FROM verdict WHERE ruling = id AND nuance = 0 AND NOT is_correction
            AND verdict = :verdict AND NOT example_only AND {ON_THE_DAY})
    ) AND id IN (
        SELECT ruling FROM verdict WHERE nuance = 0 AND verdict = 'confirmed' AND {ON_THE_DAY}
    ) ORDER BY id"""
VERDICTS = """SELECT since, verdict = 'confirmed' FROM verdict
    WHERE ruling = :id AND nuance = 0 AND NOT is_correction AND verdict != 'unverified'
    AND since <= :day ORDER BY since"""


def marked(store: Store, game: str, tag: str, verdict: Verdict) -> list[str]:
    return store.column(MARKED, game=game, tag=tag, verdict=verdict.value)


def last_turn(store: Store, id: str) -> date | None:
    turns = [now[0] for was, now in pairwise(store.rows(VERDICTS, id=id)) if was[1] != now[1]]
    return date.fromisoformat(turns[-1]) if turns else None
