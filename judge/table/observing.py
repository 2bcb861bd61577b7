"""What each line changed, in the words of a file's expectations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from judge.faults import InputError
from judge.games.decisions import Decision
from judge.games.position import Position
from judge.games.properties import Subjects
from judge.games.protocol import CannotTell, Missing, Setting
from judge.games.stage import AnyStage
from judge.table.deciding import Repeater
from judge.table.state import Move

Facts = dict[str, dict[str, object]]


def changes(
    moves: Sequence[Move], stage: AnyStage, onlooker: AnyStage, setting: Setting
) -> list[Facts]:
    """What differs after each move. If nothing ever does, the last says how the game stands.

    To name an object on a stage is to tell it from its like, so the `onlooker` is a second one.
    """
    position = stage.start(setting)
    before = facts(position, onlooker)
    found = []
    for move in moves:
        move.play(position, Repeater(stage, move.choices))
        after = facts(position, onlooker)
        found.append(dict(_differences(before, after)))
        before = after
    if found and not any(found):
        found[-1] = {"game": before["game"]}
    return found


def facts(position: Position, subjects: Subjects) -> Facts:
    """Every property that can be read without a guess and without a draw of chance."""
    found: Facts = {}
    for name in position.subjects():
        with suppress(InputError):
            table, find = subjects.subject(name)
            found[name] = {}
            for key, prop in table.items():
                with suppress(CannotTell, Missing):
                    # Hoping for a list gets the objects themselves, rather than their number.
                    found[name][key] = subjects.observe(prop, find, (), position, _undecided)
    return found


def _undecided(decision: Decision[Any]) -> NoReturn:
    raise CannotTell(decision.question)


def _differences(before: Facts, after: Facts) -> Iterator[tuple[str, dict[str, object]]]:
    """Of what is new, such as a token, only the values that say something are worth a mention."""
    for name in sorted(after, key=lambda name: name == "game"):
        old = before.get(name, {})
        if changed := {
            key: value
            for key, value in after[name].items()
            if (value != old[key] if key in old else value)
        }:
            yield name, changed
