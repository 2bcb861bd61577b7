"""The costs of abilities, and those that an effect offers."""

from __future__ import annotations

from judge.games.magic import actions, mana
from judge.games.magic.characteristics import fits
from judge.games.magic.language import Cost
from judge.games.magic.selectors import Each
from judge.games.magic.state import Game, GameObject, Player, StackObject, View, Zone

RULE = "cost.pay"


def lack(game: Game, cost: Cost, view: View) -> str | None:
    """What part of a cost a player cannot pay, if any."""
    you, source = view
    lacks = {
        str(cost.pay): not mana.can_pay(you, [cost.pay]),
        f"{cost.life} life": cost.life > you.life,
        "with cards": cost.discard > len(game.in_zone(Zone.HAND, you)),
        "with counters": cost.counters > source.plus_counters,
        "with a permanent": not all(_able(game, cost, one, view) for one in _wanted(cost).values()),
    }
    return next((what for what in lacks if lacks[what]), None)


async def pay(game: Game, cost: Cost, player: Player, item: StackObject) -> None:
    player.spent.append(cost.pay)
    actions.lose_life(game, player, cost.life, RULE)
    item.source.plus_counters -= cost.counters
    if cost.discard:
        await actions.discard(game, player, cost.discard, RULE)
    for verb, wanted in _wanted(cost).items():
        aims = {obj: attack.objective for obj, attack in game.attacks.items()}
        if able := _able(game, cost, wanted, View(player, item.source)):
            obj = await actions.give_up(game, player, verb, able)
            item.other = aims.get(obj, item.other) if verb == "return" else item.other


def _wanted(cost: Cost) -> dict[str, Each]:
    parts = {"tap": cost.tapping, "return": cost.returning, "sacrifice": cost.sacrificing}
    return {verb: wanted for verb, wanted in parts.items() if wanted}


def _able(game: Game, cost: Cost, wanted: Each, view: View) -> list[GameObject]:
    able = [obj for obj in game.permanents(view.you) if fits(game, obj, wanted, view)]
    if wanted is not cost.tapping:
        return able
    taps_source = getattr(cost, "tap", False)
    return [obj for obj in able if not (obj.tapped or (taps_source and obj is view.source))]
