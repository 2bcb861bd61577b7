"""An engine calls a piece by the label that its scenario gave it. A reader needs its card."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TypeVar

from judge.games.protocol import Area
from judge.games.stage import AnyStage
from judge.replay.results import Happening
from judge.table.records import Cited

E = TypeVar("E", Happening, Cited)

# No engine puts these before a label, so a word that follows one is the game's own: "the attack".
BEFORE_A_NOUN = ("a", "an", "the", "no", "its", "The", "An", "No", "'s")
# On a board, a word that stands alone between brackets and commas is a state: "[ready, attacker]".
NO_STATE = r"(?!(?:(?<=[\[(])|(?<=, ))\w+[,\])])"
NUMBERED_BLANK = re.compile(r"\bblank \d+\b")


class Naming:
    def __init__(self, stage: AnyStage) -> None:
        self._titles = {
            name: stage.title(slot.handle)
            for slot in stage.slots
            if slot.placed.as_ == slot.handle
            for name in filter(None, (slot.handle, slot.title))
        }
        # A card's name may hold a label, and is matched whole so that it is left alone.
        known = "|".join(map(re.escape, sorted({*self._titles, *stage.cards}, reverse=True)))
        bare = "".join(rf"(?<!\b{word} )" for word in BEFORE_A_NOUN)
        self._label = rf"{bare}(?<![\w'-])(?:{known})(?![\w-])"

    def text(self, text: str, unless: str = "") -> str:
        named = re.sub(unless + self._label, lambda it: self._titles.get(it[0], it[0]), text)
        return NUMBERED_BLANK.sub("a blank card", named)

    def told(self, event: E) -> E:
        return replace(event, text=self.text(event.text))

    def board(self, areas: tuple[Area, ...]) -> tuple[Area, ...]:
        return tuple(
            replace(
                area,
                notes=tuple(map(self.text, area.notes)),
                contents=tuple(self.text(line, NO_STATE) for line in area.contents),
                map=tuple(
                    replace(cell, occupant=cell.occupant and self.text(cell.occupant))
                    for cell in area.map
                ),
            )
            for area in areas
        )
