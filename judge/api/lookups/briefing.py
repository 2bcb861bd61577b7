"""What a new judge should read first: the rulings that are often got wrong, or that changed."""

from __future__ import annotations

from datetime import date

from judge.api.lookups import naming
from judge.frozen import frozen_keyed
from judge.games import MAIN_GAME
from judge.library.questions import points
from judge.replay.results import Verdict
from judge.search.index.schema import Kind
from judge.search.results.hits import Hit, describe
from judge.store.marks import last_turn, marked
from judge.store.reading import Store

MISTAKE, CHANGED = "common mistake", "changed"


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
    game, limit = game or MAIN_GAME, None if limit is None else naming.limit(limit)
    days = {id: last_turn(store, id) for id in marked(store, game, CHANGED, Verdict.OUTDATED)}
    changed = sorted(days, key=lambda id: days[id] or date.min, reverse=True)
    mistakes = [id for id in marked(store, game, MISTAKE, Verdict.REFUTED) if id not in days]
    mistakes.sort(key=lambda id: -sum(len(one.wordings) for one in points(game).get(id, ())))

    def described(id: str) -> MarkedRuling:
        return MarkedRuling(ruling=describe(store, Kind.RULING, game, id), changed_on=days.get(id))

    return NewJudgeBriefing(
        game=game,
        as_of=store.day,
        mistakes=tuple(map(described, mistakes[:limit])),
        changed=tuple(map(described, changed[:limit])),
        left_out={
            "mistakes": len(mistakes) - len(mistakes[:limit]),
            "changed": len(changed) - len(changed[:limit]),
        },
    )
