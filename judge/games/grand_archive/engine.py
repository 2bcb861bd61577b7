"""Grand Archive as the runner sees it."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from judge.faults import Faults
from judge.games.grand_archive import english
from judge.games.grand_archive.cards import Card, flaws
from judge.games.grand_archive.events import E
from judge.games.grand_archive.scenario.board import Board
from judge.games.grand_archive.scenario.properties import OF_GAME, OF_OBJECT, OF_PLAYER
from judge.games.grand_archive.scenario.stage import Stage
from judge.games.properties import described
from judge.names import Names

if TYPE_CHECKING:
    from judge.games.protocol import Game


class GrandArchive:
    title = "Grand Archive"
    board = Board
    card = Card
    properties = described(OF_GAME, OF_PLAYER, OF_OBJECT)
    events: Mapping[str, str] = {kind.name.lower(): kind.value for kind in E}
    switches: Mapping[str, tuple[str, str]] = MappingProxyType({})
    wording = staticmethod(english.wording)
    stage = Stage

    def check_card(self, card: Card, names: Names[str], faults: Faults) -> None:
        for flaw in flaws(card):
            faults.add(flaw, f"Mend the definition of {card.name}.", at=card.name)


ENGINE: Game = GrandArchive()
