"""Priority on a chain: finalize, execute, pass, resolve."""

from __future__ import annotations

from judge.games.riftbound.chain import finalize, optional_triggers
from judge.games.riftbound.chain.resolve import resolve
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.triggering import triggers
from judge.games.riftbound.turn import cleanup, discretionary


async def empty_chain(game: Game) -> None:
    """Handle outstanding cleanups and chain items until there are none."""
    keeps_priority: Player | None = None
    while True:
        await cleanup.clean_up(game)
        if not game.chain.items:
            return
        if any(item.pending for item in game.chain.items):
            await _finalize_oldest(game)
        else:
            keeps_priority = await _offer_priority(game, keeps_priority)
        if not game.chain.items:
            _close(game)


async def _finalize_oldest(game: Game) -> None:
    await triggers.order(game)
    await optional_triggers.decide_as_triggered(game)
    item = next((item for item in game.chain.items if item.pending), None)
    if item and await finalize.finalize(game, item) and (item.is_permanent or item.adds_resources):
        # No edition has moved focus for an Add ability that had the chain to itself.
        game.chain.keeps_focus |= item.adds_resources and game.chain.items == [item]
        await resolve(game, item)


async def _offer_priority(game: Game, first: Player | None) -> Player | None:
    """One round of priority. Returns the player who keeps it, after an Add or a concession."""
    seated = game.players
    for player in game.turn_order(first or game.chain.items[-1].controller):
        if player in game.players and await discretionary.act(game, player):
            is_kept = game.players != seated or game.chain.items[-1].adds_resources
            return player if is_kept else None
        if player in game.players:
            game.log(E.PRIORITY_PASSED, "chain.pass", f"{player} passes priority.", player=player)
    await resolve(game, game.chain.items[-1])
    return None


def _close(game: Game) -> None:
    game.chain.exists = False
    if game.showdown and not game.chain.keeps_focus:
        player = game.showdown.focus = game.after(game.showdown.focus)
        text = f"The chain is over, so focus goes to {player}."
        game.log(E.FOCUS_MOVED, "showdown.focus-after-chain", text, player=player)
