"""The start of a game: opening hands, mulligans and the first turn.

Setup's earlier steps are chance's: the shuffles, the battlefields and who goes first. A board
gives their results.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from judge.games.decisions import Decision
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.games.records import keyed, record
from judge.games.riftbound.actions import cards
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.state import Game, GameOver
from judge.games.riftbound.turn import phases
from judge.names import series

OPENING_HAND = 4
MOST_SET_ASIDE = 2


@record
class Mulligan:
    """A player who keeps their hand sets nothing aside."""

    set_aside: tuple[GameObject, ...] = ()


@keyed
class OpeningHand(Decision[Mulligan]):
    """The game waits here for a player's mulligan, as it later does for their priority."""

    holder: Player

    def _candidates(self) -> Iterator[Mulligan]:
        for size in range(MOST_SET_ASIDE + 1):
            yield from map(Mulligan, combinations(self.holder.zones[Zone.HAND], size))


async def play(game: Game) -> None:
    """Play from the opening hands until somebody wins. The turn player goes first."""
    players = game.turn_order()
    first = players[0]
    for player in players:
        await cards.draw(game, player, OPENING_HAND - len(player.zones[Zone.HAND]), "setup.draw")
    for player in players:
        await _mulligan(game, player)
    # Play has not begun, so none of that triggers anything.
    game.checked_for_triggers = len(game.events)
    players[-1].extra_runes = 1
    first.skips_first_draw = len(players) > 2
    with suppress(GameOver):
        await phases.start_of_turn(game, first, "setup.first-player")
        await phases.play_on(game)


async def _mulligan(game: Game, player: Player) -> None:
    rule, question = "setup.mulligan", f"What does {player} set aside?"
    mulligan = await OpeningHand(player=player.name, question=question, rule=rule, holder=player)
    aside = mulligan.set_aside
    if len(aside) > MOST_SET_ASIDE:
        text = f"A mulligan sets aside at most {MOST_SET_ASIDE} cards."
        raise Illegal(Reason.CHOICE, rule, text)
    if stray := [card for card in aside if card not in player.zones[Zone.HAND]]:
        raise Misplaced(rule, f"{stray[0]} is not in {player}'s hand.")
    text = f"{player} sets aside {series(aside)}." if aside else f"{player} keeps their hand."
    game.log(E.MULLIGAN_TAKEN if aside else E.HAND_KEPT, rule, text, *aside, player=player)
    await cards.draw(game, player, len(aside), rule)
    await cards.recycle(game, player, aside)
