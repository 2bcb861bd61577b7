"""Weighing the clues of each game's known calls, so that a new call need only add up its own.

The weights come by ridge regression, from a call's clues to 1 for its outcome and 0 for others.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import hypot, log, sqrt

import numpy as np

from judge.games import GAMES
from judge.library.calls import calls
from judge.search.query.calls import STEPS, UNHEARD_OF, clues, whole
from judge.search.query.signs import Signs
from judge.search.text.analysis import words
from judge.store.reading import Store

TABLES = (
    "search_outcome (game, id)",
    "search_clue (game, clue, rarity, weights, PRIMARY KEY (clue, game)) WITHOUT ROWID",
)
RIDGE = 0.4
# A weight of fewer steps than this is noise, and the store compresses far better without it.
LEAST = 2


def index_calls(store: Store) -> None:
    """The signs must have been indexed."""
    for table in TABLES:
        store.connection.execute(f"CREATE TABLE {table}")
    for game in GAMES:
        if known := list(_known(store, game)):
            outcomes = list(dict.fromkeys(outcome for _, outcome in known))
            rows = ((game, *row) for row in _weighed(known, outcomes))
            store.connection.executemany("INSERT INTO search_clue VALUES (?, ?, ?, ?)", rows)
            named = ((game, outcome) for outcome in outcomes)
            store.connection.executemany("INSERT INTO search_outcome VALUES (?, ?)", named)


def _known(store: Store, game: str) -> Iterator[tuple[dict[str, float], str]]:
    def read(call: str) -> dict[str, float]:
        said = words(call)
        return clues(said, Signs(store, said, is_question=False), game, has_trigger="[" in call)

    for one in store.penalties(game):
        yield from ((read(name) | whole(words(name)), one.id) for name in (one.name, *one.also))
    yield from ((read(call), outcome) for call, outcome in calls(game).labelled())


def _weighed(
    known: list[tuple[dict[str, float], str]], outcomes: list[str]
) -> Iterator[tuple[str, float, bytes]]:
    """Each clue that is worth keeping, with its rarity and its weight for each outcome."""
    counts = Counter(clue for found, _ in known for clue in found)
    kept = [one for one, count in counts.items() if count > 1 or one.startswith("=")]
    rarities = {clue: round(sqrt(log(len(known) / counts[clue])), 1) for clue in kept}
    columns = {clue: column for column, clue in enumerate(kept)}
    sizes = np.zeros((len(known), len(kept)), np.float32)
    for row, (found, _) in enumerate(known):
        its = {clue: size * rarities.get(clue, UNHEARD_OF) for clue, size in found.items()}
        length = hypot(*its.values())
        for clue in its.keys() & columns.keys():
            sizes[row, columns[clue]] = its[clue] / length
    likeness = sizes @ sizes.T
    np.fill_diagonal(likeness, 1 + RIDGE)
    wanted = np.eye(len(outcomes), dtype=np.float32)[[outcomes.index(one) for _, one in known]]
    steps = np.rint(sizes.T @ np.linalg.solve(likeness, wanted) * STEPS).clip(-127, 127)
    steps[abs(steps) < LEAST] = 0
    for clue, weights in zip(kept, steps.astype(np.int8), strict=True):
        yield clue, rarities[clue], weights.tobytes()
