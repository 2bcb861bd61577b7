"""What a new judge should read first: the rulings that are often got wrong, or that changed."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from judge.faults import fault
from judge.frozen import frozen_keyed
from judge.games import MAIN_GAME
from judge.library.questions import points
from judge.replay.results import Verdict
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit, describe
from judge.store.reading import ON_THE_DAY, Store

MISTAKE, CHANGED = "common mistake", "changed"
# A failing answer that its own file corrects is marked by its verdict, with or without the tag.
MARKED = f"""SELECT id FROM ruling WHERE game = :game AND (
        EXISTS (SELECT 1 FROM json_each(tags) WHERE value = :tag)
        OR EXISTS (SELECT 1 FROM verdict WHERE ruling = id AND nuance = 0 AND NOT is_correction
            AND verdict = :verdict AND NOT example_only AND {ON_THE_DAY})
    ) ORDER BY id"""
VERDICTS = """SELECT since, verdict = 'confirmed' FROM verdict
    WHERE ruling = :id AND nuance = 0 AND NOT is_correction AND verdict != 'unverified'
    AND since <= :day ORDER BY since"""


@frozen_keyed
class MarkedRuling:
    """`changed_on` is the last day on which its answer turned, if a replay shows one."""

    ruling: Hit
    changed_on: date | None


@frozen_keyed
class NewJudgeBriefing:
    """The `mistakes` that are asked about most, and the newest of the rulings that `changed`.

    `left_out` counts those of each that were past the limit.
    """

    game: str
    as_of: date
    mistakes: tuple[MarkedRuling, ...]
    changed: tuple[MarkedRuling, ...]
    left_out: dict[str, int]


def look_up(store: Store, game: str | None, limit: int | None) -> NewJudgeBriefing:
    if limit is not None and limit < 1:
        raise fault(f"The limit cannot be {limit}.", "Ask for 1 or more.")
    game = game or MAIN_GAME
    days = {id: _last_turn(store, id) for id in _marked(store, game, CHANGED, Verdict.OUTDATED)}
    changed = sorted(days, key=lambda id: days[id] or date.min, reverse=True)
    mistakes = [id for id in _marked(store, game, MISTAKE, Verdict.REFUTED) if id not in days]
    mistakes.sort(key=lambda id: -sum(len(one.wordings) for one in points(game).get(id, ())))

    def first(ids: list[str]) -> Iterator[MarkedRuling]:
        for id in ids[:limit]:
            yield MarkedRuling(
                ruling=describe(store, Kind.RULING, game, id), changed_on=days.get(id)
            )

    return NewJudgeBriefing(
        game=game,
        as_of=store.day,
        mistakes=tuple(first(mistakes)),
        changed=tuple(first(changed)),
        left_out={
            "mistakes": len(mistakes) - len(mistakes[:limit]),
            "changed": len(changed) - len(changed[:limit]),
        },
    )


def _marked(store: Store, game: str, tag: str, verdict: Verdict) -> list[str]:
    """Those that are not yet in force, or no longer have an answer, would teach nothing."""
    ids = store.column(MARKED, game=game, tag=tag, verdict=verdict.value)
    holding = (
        f"SELECT ruling FROM verdict WHERE nuance = 0 AND verdict = 'confirmed' AND {ON_THE_DAY}"
    )
    answered = set(store.column(holding))
    return [id for id in ids if id in answered]


def _last_turn(store: Store, id: str) -> date | None:
    turns = [now[0] for was, now in pairwise(store.rows(VERDICTS, id=id)) if was[1] != now[1]]
    return date.fromisoformat(turns[-1]) if turns else None
