"""Rules 12 and 13: how a duel ends."""

from __future__ import annotations

from judge.games.monster_duel.events import E
from judge.games.monster_duel.state import Duel, Player, Zone


def has_nothing(duel: Duel, player: Player) -> bool:
    return not (duel.side(player) or duel.cards(player, Zone.HAND) or duel.pile_size(player))


def is_overrun(duel: Duel, player: Player) -> bool:
    return has_nothing(duel, player) and bool(duel.side(duel.opponent(player)))


def check(duel: Duel) -> None:
    for player in duel.players:
        if not player.hp:
            return _lose(duel, player, "game.win", "has no HP left")
    for player in duel.players:
        if is_overrun(duel, player):
            return _lose(duel, player, "game.nothing-left", "has nothing left to fight with")
    if all(has_nothing(duel, player) for player in duel.players):
        duel.is_over = True
        duel.log(E.GAME_ENDED, "assumed.draw", "Neither player has a card left: it is a draw.")
    return None


def _lose(duel: Duel, loser: Player, rule: str, why: str) -> None:
    duel.is_over, duel.winner = True, duel.opponent(loser)
    duel.log(E.GAME_ENDED, rule, f"{duel.winner} wins: {loser} {why}.")
