"""The board that play starts from, kept as it was written so that it is saved that way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import is_dataclass

from judge.faults import Faults, InputError
from judge.games.protocol import CannotTell
from judge.games.reader import Reader
from judge.games.stage import AnyStage
from judge.library.decode import Decoder
from judge.library.document import Keyed
from judge.table.conditions import Conditions


def staged(board: Keyed, conditions: Conditions) -> AnyStage:
    """A new stage for the board. Raises `InputError` if it cannot exist or cannot be played."""
    game, setting, faults = conditions.engine, conditions.setting, Faults()
    with faults.catching():
        written: object = Decoder(faults).record(board, game.board, "the board")
    if not faults.found:
        stage = game.stage(written, setting.cards, setting.pool.names, faults)
    if not faults.found:
        try:
            stage.check(setting, faults)
            if not faults.found:
                stage.start(setting)
        except CannotTell as cannot:
            faults.add(str(cannot), "The engine cannot play this board.")
    if faults.found:
        raise InputError(*faults.found)
    # Whoever labels two like objects means to choose between them.
    for label in _labels(written):
        stage.read_name(Reader(f'"{label}"'))
    return stage


def _labels(part: object) -> Iterator[str]:
    if label := getattr(part, "as_", None):
        yield label
    elif isinstance(part, tuple) or is_dataclass(part):
        for inner in part if isinstance(part, tuple) else vars(part).values():
            yield from _labels(inner)
