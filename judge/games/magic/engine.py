"""Magic as the runner sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from judge.faults import Faults, quoted
from judge.games.magic import checks, english
from judge.games.magic.events import E
from judge.games.magic.language import Card
from judge.games.magic.scenario import properties
from judge.games.magic.scenario.board import Board
from judge.games.magic.scenario.stage import Stage
from judge.games.magic.state import DAMAGE_ASSIGNMENT_ORDER
from judge.games.properties import described
from judge.games.protocol import Wording
from judge.names import Names

if TYPE_CHECKING:
    from judge.games.protocol import Game


class Magic:
    title = "Magic: The Gathering"
    board = Board
    card = Card
    properties = described(properties.OF_OBJECT, properties.OF_PLAYER, properties.OF_GAME)
    events: Mapping[str, str] = {kind.name.lower(): kind.value for kind in E}
    switches: Mapping[str, tuple[str, str]] = {
        DAMAGE_ASSIGNMENT_ORDER: (
            "Blockers are put in order, and each must be assigned lethal damage before the next.",
            "Blockers have no order, and an attacker divides its damage among them freely.",
        )
    }

    def check_card(self, card: Card, names: Names[str], faults: Faults) -> None:
        for flaw, hint in checks.flaws(card) if card.supported else ():
            faults.add(f"{quoted(card.name)} {flaw}", hint, at=card.name)

    def wording(self, card: Card) -> Wording:
        return english.wording(card)

    def stage(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> Stage:
        return Stage(board, cards, names, faults)


ENGINE: Game = Magic()
