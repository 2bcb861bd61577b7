"""Monster Duel as the runner sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from judge.games.monster_duel import cards, english
from judge.games.monster_duel.events import E
from judge.games.monster_duel.scenario.board import Board
from judge.games.monster_duel.scenario.properties import TABLES
from judge.games.monster_duel.scenario.stage import Stage
from judge.games.properties import described

if TYPE_CHECKING:
    from judge.games.protocol import Game


class MonsterDuel:
    title = "Monster Duel"
    board = Board
    card = cards.Card
    properties = described(*TABLES)
    events: Mapping[str, str] = {event.kind: event.value for event in E}
    # The game has one text, so no behaviour differs between editions.
    switches: Mapping[str, tuple[str, str]] = {}
    check_card = staticmethod(cards.check_card)
    wording = staticmethod(english.wording)
    stage = Stage


ENGINE: Game = MonsterDuel()
