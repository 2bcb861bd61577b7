"""State-based actions, which are checked whenever a player would get priority."""

from __future__ import annotations

from judge.games.decisions import Choose
from judge.games.magic import actions
from judge.games.magic.characteristics import can_stay, has, is_barred, toughness
from judge.games.magic.events import E
from judge.games.magic.lasting import Barred
from judge.games.magic.options import options
from judge.games.magic.state import Game, GameObject, GameOver, Player, Zone
from judge.games.magic.terms import Keyword, Type

LETHAL_POISON = 10
DESTRUCTIONS = ("state.lethal-damage", "state.deathtouch")


async def perform(game: Game) -> bool:
    """Perform all that apply, at once, and say whether there were any."""
    doomed = {obj: rule for obj in game.permanents() if (rule := _doom(game, obj))}
    doomed = await _surplus_legends(game) | doomed
    loose = [o for o in game.permanents() if o.attached_to and not can_stay(game, o, o.attached_to)]
    for obj in game.permanents():
        obj.deathtouched = False
    saved = [
        obj
        for obj, rule in doomed.items()
        if rule in DESTRUCTIONS and actions.can_regenerate(game, obj)
    ]
    actions.leave(game, {o: rule for o, rule in doomed.items() if o not in saved}, Zone.GRAVEYARD)
    for obj in (one for one in loose if one.on_battlefield):
        game.log(E.UNATTACHED, "state.equipment", f"{obj} comes off {obj.attached_to}.")
        obj.attached_to = None
    for obj in saved:
        actions.regenerate(game, obj)
    for obj in game.permanents():
        if pairs := min(obj.plus_counters, obj.minus_counters):
            obj.plus_counters -= pairs
            obj.minus_counters -= pairs
            text = f"{obj} loses {pairs} of its +1/+1 counters and of its -1/-1 counters."
            game.log(E.COUNTERS_CANCELLED, "state.counters", text)
    for player in game.players:
        if (loss := _loss(player)) and not is_barred(game, player, Barred.LOSE):
            game.losers.append(player)
            game.log(E.GAME_LOST, loss, f"{player} loses the game.")
        player.has_lost = player.drew_from_nothing = False
    if game.losers:
        raise GameOver
    return bool(doomed or loose)


def _loss(player: Player) -> str | None:
    if player.has_lost:
        return "effect.instructions"
    if player.life <= 0:
        return "state.no-life"
    if player.drew_from_nothing:
        return "state.empty-library"
    return "state.poison" if player.poison >= LETHAL_POISON else None


def _doom(game: Game, obj: GameObject) -> str | None:
    """The rule that puts a permanent into the graveyard now, if one does."""
    if obj.is_a(Type.CREATURE):
        if toughness(game, obj) <= 0:
            return "state.no-toughness"
        is_lethal = obj.damage >= toughness(game, obj)
        if (is_lethal or obj.deathtouched) and not has(game, obj, Keyword.INDESTRUCTIBLE):
            return "state.lethal-damage" if is_lethal else "state.deathtouch"
    if obj.card.enchant and not (obj.attached_to and can_stay(game, obj, obj.attached_to)):
        return "state.aura"
    if obj.is_a(Type.PLANESWALKER) and not obj.loyalty:
        return "state.no-loyalty"
    if obj.is_a(Type.BATTLE) and not obj.defense:
        is_awaited = any(item.source is obj for item in game.stack + game.triggered)
        return None if is_awaited else "state.no-defense"
    return None


async def _surplus_legends(game: Game) -> dict[GameObject, str]:
    namesakes: dict[tuple[Player, str], list[GameObject]] = {}
    for obj in game.permanents():
        if obj.card.legendary and obj.card.is_real:  # a described object has no name to share
            namesakes.setdefault((obj.controller, obj.card.name), []).append(obj)
    surplus: dict[GameObject, str] = {}
    for (player, name), legends in namesakes.items():
        if len(legends) > 1:
            kept = await Choose(
                player=player.handle,
                question=f"Which {name} stays?",
                rule="state.legend",
                among=options(game, legends),
            )
            surplus |= {one: "state.legend" for one in legends if one not in kept}
    return surplus
