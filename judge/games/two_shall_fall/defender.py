"""A Defender taking an attack in its neighbour's place."""

from __future__ import annotations

from judge.games.decisions import Choose, May
from judge.games.two_shall_fall import choices, inspiring, targeting
from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T
from judge.names import fold

RULE = "trait.defender"


async def final_target(game: Game, attacker: Piece, target: Piece) -> Piece:
    """The unit that takes the attack, once the target's neighbours have had their chance."""
    able = []
    for unit in _defenders(game, target):
        if bar := _bar(unit, attacker, target):
            game.log(E.DEFENDER_BARRED, *bar)
        else:
            able.append(unit)
    defender = await _volunteer(game, able, target) if able else None
    if defender is None:
        return target
    _swap(game, defender, target)
    for unit in _defenders(game, defender):
        if not _bar(unit, attacker, defender):
            text = f"{unit} cannot step in, since the attack has already changed its target."
            game.log(E.DEFENDER_BARRED, "assumed.one-defender-per-attack", text)
    if attacker.has(T.ARMOUR_PIERCING):
        game.assume("assumed.avoided-means-not-hit", f"{target} avoids the piercing attack.")
    return defender


def _defenders(game: Game, target: Piece) -> list[Piece]:
    return [unit for unit in game.neighbours(target) if unit.has(T.DEFENDER)]


def _bar(unit: Piece, attacker: Piece, target: Piece) -> tuple[str, str] | None:
    """The rule that keeps a neighbouring Defender out, and how."""
    if unit.defended:
        return RULE, f"{unit} has already stepped in this turn."
    if unit.owner is not target.owner:
        return "assumed.defender-guards-allies", f"{unit} does not step in for an enemy."
    if targeting.is_hidden_from(attacker, unit):
        text = f"{unit} has Camouflage, so it cannot become {attacker}'s target."
        return "assumed.camouflage-stops-defender", text
    return None


async def _volunteer(game: Game, able: list[Piece], target: Piece) -> Piece | None:
    declining = f"No Defender steps in for {target}."
    if len(able) == 1:
        (unit,) = able
        offer = May(
            player=unit.owner,
            question=f"Does {unit} step in for {target}?",
            rule=RULE,
            source=unit.option,
            called=fold(unit.name),
        )
        return unit if await choices.accepted(game, offer, declining) else None
    chosen: tuple[Piece, ...] = await Choose(
        player=target.owner,
        question=f"Which Defender, if any, steps in for {target}?",
        rule=RULE,
        also_for=frozenset(fold(unit.name) for unit in able),
        among=[unit.option for unit in able],
        least=0,
    )
    if not chosen:
        game.log(E.OFFER_DECLINED, RULE, declining)
    return next(iter(chosen), None)


def _swap(game: Game, defender: Piece, target: Piece) -> None:
    before = [inspiring.atk(game, unit) for unit in game.units()]
    defender.at, target.at, defender.defended = target.at, defender.at, True
    text = f"{defender} becomes the target at {defender.at}, and {target} goes to {target.at}."
    game.log(E.DEFENDER_STEPPED_IN, RULE, text)
    if any(unit.has(T.SLOW) or not unit.card.move for unit in (defender, target)):
        game.assume("assumed.swap-is-not-a-move", "The swap takes no move and no Action.")
    if before != [inspiring.atk(game, unit) for unit in game.units()]:
        game.assume("assumed.bonuses-follow-the-swap", "ATK is counted from the new hexes.")
