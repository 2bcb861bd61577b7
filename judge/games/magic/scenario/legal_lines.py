"""The lines that are legal now. Targets, crews and teams are left to decisions."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from judge.games.magic import attackers, blockers, casting
from judge.games.magic.declaring import Declared, Terms
from judge.games.magic.state import Game, GameObject, Moment, Pause, Phase, Player, Step, Zone
from judge.games.magic.terms import Type
from judge.games.protocol import CannotTell, Illegal


def can_reach_attack(game: Game, pause: Pause | None) -> bool:
    """Whether passing leads to a declaration of attackers, with no combat to finish first."""
    if pause and pause.moment is Moment.ATTACKERS:
        return True
    is_free = game.step.phase is not Phase.COMBAT or game.step is Step.END_OF_COMBAT
    is_coming = is_free and any(one.phase is Phase.COMBAT for one in game.coming)
    return not game.stack and (is_coming or game.step is Step.BEGINNING_OF_COMBAT)


def can_reach_block(game: Game, pause: Pause | None) -> bool:
    if pause and pause.moment is Moment.BLOCKERS:
        return True
    return not game.stack and game.step is Step.DECLARE_ATTACKERS and game.anything_attacked


def lines(game: Game, pause: Pause) -> Iterator[str]:
    if pause.moment is Moment.ATTACKERS:
        yield from _attacks(game)
    elif pause.moment is Moment.BLOCKERS:
        yield from _blocks(game)
    else:
        yield f"{pause.player} passes"
        yield from _actions(game, pause.player)
        yield from _shortcuts(game, pause)


def _is_legal(terms: Terms, declared: Declared) -> bool:
    try:
        return not terms.objection(declared)
    except CannotTell:
        return False


def _attacks(game: Game) -> Iterator[str]:
    terms = attackers.terms(game)
    able = {creature: its for creature, its in terms.able.items() if its}
    yield from [f"{game.active} attacks with nothing"] * _is_legal(terms, {})
    for creature, its in able.items():
        if any(_is_legal(terms, {creature: [one]}) for one in its):
            yield f"{game.active} attacks with {_quoted(creature)}"
    yield from [f"{game.active} attacks"] * (len(able) > 1)


def _blocks(game: Game) -> Iterator[str]:
    terms = blockers.terms(game)
    pairs = [(one, b) for one in game.attacks for b, its in terms.able.items() if one in its]
    yield from [f"{game.defending} blocks nothing"] * _is_legal(terms, {})
    for attacker, blocker in pairs:
        if _is_legal(terms, {blocker: [attacker]}):
            yield f"{game.defending} blocks {_quoted(attacker)} with {_quoted(blocker)}"
    yield from [f"{game.defending} blocks"] * (len(pairs) > 1)


def _actions(game: Game, player: Player) -> Iterator[str]:
    for card in game.in_zone(Zone.HAND, player):
        with suppress(Illegal):
            casting.check_play(game, player, card)
            yield f"{player} {'plays' if card.is_a(Type.LAND) else 'casts'} {_quoted(card)}"
    for source in game.permanents(player) + game.in_zone(Zone.HAND, player):
        for number, ability in enumerate(casting.activated_abilities(game, source), 1):
            if casting.makes_mana(ability):
                continue
            with suppress(Illegal):
                casting.check_activation(game, player, source, number)
                yield f"{player} activates {_quoted(source)}{f' ability {number}' * (number > 1)}"
        with suppress(Illegal):
            casting.check_crew(game, player, source)
            yield f"{player} crews {_quoted(source)}"


def _shortcuts(game: Game, pause: Pause) -> Iterator[str]:
    if game.stack:
        yield "resolve"
    elif can_reach_attack(game, pause):
        yield f"go to {Step.DECLARE_ATTACKERS}"
    elif can_reach_block(game, pause):
        yield f"go to {Step.DECLARE_BLOCKERS}"
    elif game.step.phase is Phase.COMBAT:
        yield "settle"
    if not game.stack and pause.player is game.active and game.step.phase is not Phase.COMBAT:
        yield f"{game.active} ends the turn"


def _quoted(obj: GameObject) -> str:
    """A handle in quotes, if it holds a word that a line could take for its own."""
    words = obj.handle.lower().split()
    return f'"{obj}"' if {"with", "and", "on", "ability"}.intersection(words) else obj.handle
