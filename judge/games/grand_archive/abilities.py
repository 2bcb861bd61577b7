"""Activating abilities and cards, with the costs that are instructions."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.grand_archive import checks, effects, objects, playing, statics, stats, targeting
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Effect, On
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
    if ability.once and number in source.activated:
        return Illegal(Reason.FORBIDDEN, RULE, f"That ability of {source} works only once.")
    if ability.slow and (
        game.turn_player is not player or game.phase is not Phase.MAIN or game.stack
    ):
        return Illegal(Reason.TIMING, "timing.slow", f"That ability of {source} is slow.")
    objection = _why_not_pay(game, item, ability.cost)
    return objection or playing.why_not_aim(source, targeting.wanted(item.effects), plan)


async def activate(game: Game, player: Player, source: Piece, number: int, plan: Plan) -> None:
    if objection := why_not(game, player, source, number, plan):
        raise objection
    item = _item(source, number)
    item.targets = await playing.aim(source, targeting.wanted(item.effects), plan)
    game.log(E.ABILITY_ACTIVATED, RULE, f"{player} activates {source}.")
    game.stack.append(item)
    source.activated |= {number}
    objects.notice(game, On.ACTIVATE, source)
    await _pay(game, item, source.card.activated[number - 1].cost)


def why_not_play(game: Game, player: Player, play: playing.Play) -> Illegal | None:
    objection, card = playing.why_not_activate(game, player, play), play.card
    return objection or _why_not_pay(game, Item(card.ref, player), card.card.also_costs)


async def play(game: Game, player: Player, play: playing.Play) -> None:
    """Activate a card, and pay whatever else its text asks for."""
    if objection := why_not_play(game, player, play):
        raise objection
    await playing.activate(game, player, play)
    objects.notice(game, On.PLAY, play.card)
    await _pay(game, game.stack[-1], play.card.card.also_costs)


def _why_not_pay(game: Game, item: Item, costs: Sequence[Effect]) -> Illegal | None:
    for cost in (one for one in costs if not (one.may or effects.can_do(game, item, one))):
        return Illegal(Reason.COST, RULE, f"{item.controller} cannot {cost.to_text()}.")
    return None


async def _pay(game: Game, item: Item, costs: Sequence[Effect]) -> None:
    await effects.follow(game, item, costs)
    await checks.check_state(game)
