"""Choosing which units hit back."""

from __future__ import annotations

from judge.games.decisions import CannotTell, May
from judge.games.grand_archive import objects, statics, stats
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Game, Piece, Player, Zone
from judge.games.protocol import Illegal, Misplaced, Reason


async def declare(game: Game, combat: Combat) -> None:
    combat.retaliation_target = combat.attacker.ref if combat.attacker else None
    for player in game.in_turn_order():
        announced = combat.announced_retaliators.get(player)
        for unit in announced or ():
            if objection := _why_not(combat, player, unit):
                raise objection
        for unit in game.cards(Zone.FIELD, player):
            if _why_not(combat, player, unit):
                continue
            if await _offer(player, unit) if announced is None else unit in announced:
                _retaliate(game, combat, unit)
            else:
                text = f"{unit} does not retaliate."
                game.log(E.RETALIATION_DECLINED, "retaliation.choice", text)


def _why_not(combat: Combat, player: Player, unit: Piece) -> Illegal | None:
    if not unit.on_field or unit.controller is not player:
        return Misplaced("retaliation.choice", f"{unit} is not on {player}'s field.")
    if not combat.attacker:
        return Illegal(Reason.TARGET, "retaliation.choice", "Nothing is attacking any more.")
    is_defending = unit in combat.defenders
    can_ambush = unit.has(Word.AMBUSH) and player is not combat.attacker.controller
    if not unit.card.is_unit or not (is_defending or can_ambush):
        return Illegal(Reason.FORBIDDEN, "retaliation.choice", f"{unit} is not a defending unit.")
    bars = [
        one.effect.element for part in combat.parts for one in statics.on(part, Do.NO_RETALIATION)
    ]
    is_barred = any(not tag or statics.is_tagged(unit, tag) for tag in bars)
    if is_barred or statics.on(unit, Do.CANNOT_RETALIATE):
        return Illegal(
            Reason.FORBIDDEN, "retaliation.choice", f"An effect stops {unit} from retaliating."
        )
    if unit.rested and not unit.has(Word.STEADFAST):
        return Illegal(Reason.COST, "retaliation.rests", f"{unit} is already rested.")
    if not stats.has_power(unit, combat):
        return Illegal(Reason.FORBIDDEN, "retaliation.needs-power", f"{unit} has no power.")
    return None


def _offer(player: Player, unit: Piece) -> May:
    return May(
        player=player.name,
        question=f"Does {unit} retaliate?",
        rule="retaliation.choice",
        source=unit.option,
        called=unit.handle,
    )


def _retaliate(game: Game, combat: Combat, unit: Piece) -> None:
    rule = "retaliation.choice" if unit in combat.defenders else "ambush.bystander"
    if unit.rested and unit not in combat.defenders:
        raise CannotTell("The rules do not say whether steadfast lets a rested unit ambush.")
    if unit.has(Word.STEADFAST):
        rule = "steadfast.no-rest"
    else:
        objects.rest(game, unit, "retaliation.rests")
    combat.retaliators.append(unit)
    game.log(E.RETALIATION_DECLARED, rule, f"{unit} retaliates against {combat.attacker}.")
    objects.notice(game, On.RETALIATE, unit)
