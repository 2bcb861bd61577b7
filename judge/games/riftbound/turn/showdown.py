"""Showdowns: which one opens next, and the passing of focus."""

from __future__ import annotations

from judge.games.decisions import First
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Battlefield, Player
from judge.games.riftbound.model.state import Game, Showdown
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.triggering import triggers
from judge.games.riftbound.turn import combat, control, discretionary, priority


async def proceed(game: Game) -> None:
    """Play out chains, showdowns and combats until the turn is in a Neutral Open state."""
    await priority.empty_chain(game)
    while staged := _next_staged(game):
        chosen: tuple[Battlefield] = (staged[0],)
        if len(staged) > 1:
            chosen = await First(
                player=game.turn.player.name,
                question="Which staged showdown opens first?",
                rule="showdown.order",
                among=naming.location_options(staged),
            )
        await _hold(game, chosen[0])
        await priority.empty_chain(game)


def _next_staged(game: Game) -> list[Battlefield]:
    """The battlefields at which the turn player may open a showdown now."""
    contested = [one for one in game.battlefields if one.contested_by]
    if not contested:
        return []
    combats = [one for one in contested if control.combat_is_staged(game, one)]
    quiet = [
        one
        for one in contested
        if one not in combats
        and (one.controller is None or game.follows(Switch.ONLY_SHOWDOWNS_FREEZE_CONTROL))
    ]
    if quiet and combats and game.follows(Switch.NON_COMBAT_SHOWDOWNS_OPEN_FIRST):
        return quiet
    return quiet + combats


async def _hold(game: Game, battlefield: Battlefield) -> None:
    player = battlefield.contested_by
    assert player
    showdown = game.showdown = Showdown(battlefield, player)
    text = f"A showdown begins at {battlefield}, and {player} has focus."
    game.log(E.SHOWDOWN_BEGAN, "showdown.begin", text, player=player, location=battlefield)
    triggers.collect(game)
    if control.combat_is_staged(game, battlefield):
        combat.begin(game, battlefield, "combat.begin")
    await _pass_focus_around(game, showdown)
    game.showdown = None
    text = f"The showdown at {battlefield} closes."
    game.log(E.SHOWDOWN_ENDED, "showdown.close", text, location=battlefield)
    if game.combat:
        await combat.fight(game, game.combat)
    elif len(remaining := game.players_at(battlefield)) == 1:
        await control.establish(game, battlefield, remaining[0], "showdown.control")
        triggers.collect(game)


async def _pass_focus_around(game: Game, showdown: Showdown) -> None:
    battlefield = showdown.battlefield
    passed: list[Player] = []
    while not all(player in passed for player in game.players):
        if not passed or game.events[-1].what is not E.FOCUS_PASSED:
            await priority.empty_chain(game)
        player = showdown.focus
        if (
            not game.combat
            and control.combat_is_staged(game, battlefield)
            and game.follows(Switch.SHOWDOWN_BECOMES_COMBAT)
        ):
            combat.begin(game, battlefield, "showdown.becomes-combat")
        elif await discretionary.act(game, player):
            is_permanent = game.chain.items[0].is_permanent
            if not is_permanent or game.follows(Switch.ANY_CARD_KEEPS_SHOWDOWN_OPEN):
                passed.clear()
        elif player in game.players:
            passed.append(player)
            showdown.focus = game.after(player)
            game.log(E.FOCUS_PASSED, "showdown.pass", f"{player} passes focus.", player=player)
