"""Activating the abilities of objects."""

from __future__ import annotations

from judge.games.grand_archive import checks, effects, playing, statics, stats, targeting
from judge.games.grand_archive.events import E
from judge.games.grand_archive.state import Game, Item, Phase, Piece, Plan, Player
from judge.games.protocol import Illegal, Misplaced, Reason

RULE = "ability.activation"


def _item(source: Piece, number: int) -> Item:
    its = source.card.activated[number - 1].effects
    return Item(
        source.ref, source.controller, statics.unlocked(its, source.view, now=False), "The ability"
    )


def why_not(game: Game, player: Player, source: Piece, number: int, plan: Plan) -> Illegal | None:
    """`number` counts from 1."""
    if source.controller is not player:
        return Misplaced(RULE, f"{source} is not on {player}'s field.")
    has_it = source.has_abilities and number <= len(source.card.activated)
    if not (has_it and (item := _item(source, number)).effects):
        return Illegal(Reason.FORBIDDEN, RULE, f"{source} has no such ability now.")
    if not stats.obeys(source):
        return Illegal(
            Reason.FORBIDDEN, "obedience.cannot-attack", f"{source} does not obey {player}."
        )
    ability = source.card.activated[number - 1]
    if ability.slow and (
        game.turn_player is not player or game.phase is not Phase.MAIN or game.stack
    ):
        return Illegal(Reason.TIMING, "timing.slow", f"That ability of {source} is slow.")
    for cost in (one for one in ability.cost if not effects.can_do(game, item, one)):
        return Illegal(Reason.COST, RULE, f"{player} cannot {cost.to_text()}.")
    return playing.why_not_aim(source, targeting.wanted(item.effects), plan)


async def activate(game: Game, player: Player, source: Piece, number: int, plan: Plan) -> None:
    if objection := why_not(game, player, source, number, plan):
        raise objection
    item = _item(source, number)
    item.target = await playing.aim(source, targeting.wanted(item.effects), plan)
    game.log(E.ABILITY_ACTIVATED, RULE, f"{player} activates {source}.")
    for cost in source.card.activated[number - 1].cost:
        await effects.apply(game, item, statics.counted(cost, item.view))
    game.stack.append(item)
    await checks.check_state(game)
