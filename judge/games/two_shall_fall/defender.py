"""A Defender taking an attack in its neighbour's place."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from judge.games.decisions import Answer, Choose, Reply, Verb
from judge.games.two_shall_fall import inspiring, targeting
from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T
from judge.names import fold

RULE = "trait.defender"


class StepIn(Choose[Piece]):
    """One Defender or none. To accept for a Defender, or for the only one, is to choose it."""

    def _verbs(self) -> tuple[Verb, ...]:
        return ("chooses", "accepts", "declines")

    def _replies(self, answer: Answer) -> Iterable[Reply[tuple[Piece, ...]]]:
        if answer.verb == "accepts":
            meant = [answer.source] if answer.source else sorted(self.also_for)
            answer = replace(answer, keys=tuple(meant))
        return super()._replies(answer)


async def final_target(game: Game, attacker: Piece, target: Piece) -> Piece:
    """The unit that takes the attack, once the target's neighbours have had their chance."""
    able = []
    for unit in _defenders(game, attacker, target):
        if bar := _bar(unit, attacker, target):
            game.log(E.DEFENDER_BARRED, *bar)
        else:
            able.append(unit)
    defender = await _volunteer(game, able, target) if able else None
    if defender is None:
        return target
    _swap(game, defender, target)
    for unit in _defenders(game, attacker, defender):
        if not _bar(unit, attacker, defender):
            text = f"{unit} cannot step in, since the attack has already changed its target."
            game.log(E.DEFENDER_BARRED, "assumed.one-defender-per-attack", text)
    if attacker.has(T.ARMOUR_PIERCING):
        game.assume("assumed.avoided-means-not-hit", f"{target} avoids the piercing attack.")
    return defender


def _defenders(game: Game, attacker: Piece, target: Piece) -> list[Piece]:
    return [
        unit for unit in game.neighbours(target) if unit.has(T.DEFENDER) and unit is not attacker
    ]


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
    chosen: tuple[Piece, ...] = await StepIn(
        player=target.owner,
        question=f"Which Defender, if any, steps in for {target}?",
        rule=RULE,
        also_for=frozenset(fold(unit.name) for unit in able),
        among=[unit.option for unit in able],
        least=0,
    )
    if not chosen:
        game.log(E.OFFER_DECLINED, RULE, f"No Defender steps in for {target}.")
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
