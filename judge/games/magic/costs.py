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
        "with counters": cost.counters > getattr(source, _counters(cost)),
        f"{cost.energy} energy": cost.energy > you.other_counters,
        "with a permanent": not _can_give_up(game, cost, view, cost.given_up, []),
    }
    return next((what for what in lacks if lacks[what]), None)


async def pay(game: Game, cost: Cost, player: Player, item: StackObject) -> None:
    player.spent.append(cost.pay)
    player.other_counters -= cost.energy
    actions.lose_life(game, player, cost.life, RULE)
    setattr(item.source, _counters(cost), getattr(item.source, _counters(cost)) - cost.counters)
    if cost.discard:
        await actions.discard(game, player, cost.discard, RULE)
    view, due = View(player, item.source), cost.given_up
    for place, (verb, wanted) in enumerate(due, 1):
        aims = {obj: attack.objective for obj, attack in game.attacks.items()}
        able = _able(game, cost, verb, wanted, view)
        able = [one for one in able if _can_give_up(game, cost, view, due[place:], [one])]
        obj = await actions.give_up(game, player, verb, able)
        item.other = aims.get(obj, item.other) if verb == "return" else item.other


def _counters(cost: Cost) -> str:
    return "other_counters" if cost.inert else "plus_counters"


def _can_give_up(
    game: Game, cost: Cost, view: View, due: list[tuple[str, Each]], taken: list[GameObject]
) -> bool:
    if not due:
        return True
    able = [one for one in _able(game, cost, *due[0], view) if one not in taken]
    if len(set(due)) == 1:
        return len(able) >= len(due)
    return any(_can_give_up(game, cost, view, due[1:], [*taken, one]) for one in able)


def _able(game: Game, cost: Cost, verb: str, wanted: Each, view: View) -> list[GameObject]:
    ours = (obj for obj in game.objects.values() if obj.controller is view.you)
    able = [obj for obj in ours if fits(game, obj, wanted, view)]
    is_spent = getattr(cost, "tap" if verb == "tap" else "sacrifice", False)
    return [
        o for o in able if not ((verb == "tap" and o.tapped) or (is_spent and o is view.source))
    ]
