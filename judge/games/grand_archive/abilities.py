"""Activating abilities and cards, with the costs that are instructions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.decisions import May
from judge.games.grand_archive import checks, effects, objects, playing, statics, stats, targeting
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.state import Game, Item, Phase, Piece, Plan, Player, Zone
from judge.games.protocol import Illegal, Misplaced, Reason

RULE = "ability.activation"


def _item(source: Piece, number: int) -> Item:
    its = source.card.activated[number - 1].effects
    return Item(
        source.ref, source.controller, statics.unlocked(its, source.view, now=False), "The ability"
    )


def _is_unlocked(source: Piece, its: Sequence[Effect]) -> bool:
    """A cascade ability that is past its last effect can still be activated."""
    locks = ((one for one in e.conditions if not (one.is_late or one.is_cascade)) for e in its)
    return any(all(statics.holds(one, source.view) for one in some) for some in locks)


def why_not(game: Game, player: Player, source: Piece, number: int, plan: Plan) -> Illegal | None:
    """`number` counts from 1."""
    if source.controller is not player:
        return Misplaced(RULE, f"{source} is not on {player}'s field.")
    has_it = source.has_abilities and number <= len(source.card.activated)
    if not (has_it and _is_unlocked(source, source.card.activated[number - 1].effects)):
        return Illegal(Reason.FORBIDDEN, RULE, f"{source} has no such ability now.")
    if source.on_field and not stats.obeys(source):
        return Illegal(
            Reason.FORBIDDEN, "obedience.cannot-attack", f"{source} does not obey {player}."
        )
    ability = source.card.activated[number - 1]
    if source.zone not in ([ability.where] if ability.where else [Zone.FIELD, Zone.INTENT]):
        return Misplaced(RULE, f"That ability of {source} does not work in the {source.zone}.")
    if statics.on(source, Do.UNPLAYABLE):
        return Illegal(Reason.FORBIDDEN, RULE, f"An effect stops the abilities of {source}.")
    if (ability.once and number in source.activated) or (
        ability.once_a_turn and number in source.this_turn.activated
    ):
        return Illegal(Reason.FORBIDDEN, RULE, f"That ability of {source} works only once.")
    if ability.slow and (
        game.turn_player is not player or game.phase is not Phase.MAIN or game.stack
    ):
        return Illegal(Reason.TIMING, "timing.slow", f"That ability of {source} is slow.")
    item = _item(source, number)
    objection = effects.why_not_pay(game, item, ability.cost)
    return objection or targeting.why_not_announce(item, plan)


async def activate(game: Game, player: Player, source: Piece, number: int, plan: Plan) -> None:
    if objection := why_not(game, player, source, number, plan):
        raise objection
    item = _item(source, number)
    await targeting.announce(item, plan)
    game.log(E.ABILITY_ACTIVATED, RULE, f"{player} activates {source}.")
    game.stack.append(item)
    source.activated |= {number}
    source.this_turn.activated |= {number}
    statics.advance_cascade(source, source.card.activated[number - 1].effects)
    objects.notice(game, On.ACTIVATE, source)
    await _pay(game, item, source.card.activated[number - 1].cost)


def _ways(game: Game, player: Player, play: playing.Play) -> dict[playing.Play, Illegal | None]:
    """For its usual cost, and for any other that it has now, with the objection to each."""
    card, ways = play.card, [play]
    if statics.unlocked(card.card.other_cost, card.view) and play.payment is None:
        ways.append(replace(play, for_other_cost=True))
    return {
        way: playing.why_not_activate(game, player, way)
        or effects.why_not_pay(game, Item(card.ref, player), _costs(way))
        for way in ways
    }


def _costs(play: playing.Play) -> tuple[Effect, ...]:
    card = play.card.card
    return statics.unlocked(
        card.other_cost * play.for_other_cost + card.also_costs, play.card.view, now=False
    )


def why_not_play(game: Game, player: Player, play: playing.Play) -> Illegal | None:
    ways = _ways(game, player, play)
    return ways[play] if all(ways.values()) else None


async def play(game: Game, player: Player, play: playing.Play) -> None:
    """Activate a card, and pay whatever else its text asks for."""
    if objection := why_not_play(game, player, play):
        raise objection
    play, *others = (way for way, objection in _ways(game, player, play).items() if not objection)
    question, source = f"Is {play.card} activated for its other cost?", play.card.option
    if others and await May(player=player.name, question=question, rule=RULE, source=source):
        play = others[0]
    costs = _costs(play)
    await playing.activate(game, player, play)
    objects.notice(game, On.PLAY, play.card)
    await _pay(game, game.stack[-1], costs)


async def _pay(game: Game, item: Item, costs: Sequence[Effect]) -> None:
    await effects.follow(game, item, costs)
    await checks.check_state(game)
