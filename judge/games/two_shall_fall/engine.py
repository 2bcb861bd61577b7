"""Two Shall Fall as the runner sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from judge.faults import Faults
from judge.games.properties import described
from judge.games.two_shall_fall import cards, regeneration
from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.scenario.board import Board
from judge.games.two_shall_fall.scenario.expectations import TABLES
from judge.games.two_shall_fall.scenario.stage import Stage
from judge.games.two_shall_fall.wording import wording
from judge.names import Names

if TYPE_CHECKING:
    from judge.games.protocol import Game


class TwoShallFall:
    title = "Two Shall Fall"
    board = Board
    card = cards.Card
    stage = Stage
    wording = staticmethod(wording)
    properties = described(*TABLES)
    events: Mapping[str, str] = {kind.name.lower(): kind.value for kind in E}
    switches: Mapping[str, tuple[str, str]] = {regeneration.SWITCH: regeneration.SIDES}

    def check_card(self, card: cards.Card, names: Names[str], faults: Faults) -> None:
        cards.check_card(card, faults, at=card.name)


ENGINE: Game = TwoShallFall()
