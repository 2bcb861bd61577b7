"""What a step can expect of an object, a player and the game."""

from __future__ import annotations

from collections.abc import Callable

from judge.games import common_properties as common
from judge.games.grand_archive import stats
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.scenario.board import PILES, Seat
from judge.games.grand_archive.scenario.position import Position
from judge.games.grand_archive.state import Combat, Game, Phase, Piece, Player, Step, Zone
from judge.games.properties import (
    KEYWORDS,
    NUMBER,
    NUMBER_OR_NONE,
    OBJECT_OR_NONE,
    OBJECTS,
    TRUTH,
    Property,
    Read,
    Table,
    in_game,
    own,
)


def _in_combat(read: Callable[[Piece, Combat], object]) -> Read:
    idle = Combat(None, None, None)
    return in_game(lambda game, piece: read(piece, game.combat or idle))


def _of_combat(read: Callable[[Combat], object]) -> Read:
    return own(lambda game: read(game.combat) if game.combat else None)


def _role(piece: Piece, combat: Combat) -> str | None:
    if piece is combat.attacker:
        return "attacker"
    return "defender" if piece in combat.defenders else None


def _life_left(piece: Piece) -> int | None:
    life = stats.life(piece)
    return life - piece.damage if life is not None and piece.on_field else None


def _keywords(piece: Piece) -> list[str]:
    """Those with a number add up, so each is listed. Any other is redundant."""
    every = [one.to_text() for one in piece.keywords]
    return [one for n, one in enumerate(every) if one[-1].isdigit() or one not in every[:n]]


def _pile(zone: Zone) -> Property:
    return common.pile(zone, in_game(lambda game, player: game.cards(zone, player)))


def _on_field(card_type: CardType) -> Read:
    def count(game: Game, player: Player) -> int:
        return sum(one.card.type is card_type for one in game.cards(Zone.FIELD, player))

    return in_game(count)


def _champion(player: Player) -> Piece | None:
    return player.champion if player.champion.on_field else None


def _opportunity(position: Position, *_: object) -> str | None:
    return position.to_act if position.waiting and position.waiting.is_opportunity else None


def _attack_power(combat: Combat) -> int | None:
    return stats.attack_power(combat) if combat.attacker else None


def _winner(game: Game) -> str | None:
    if not game.remaining:
        return "draw"
    return game.remaining[0].name if len(game.remaining) == 1 else None


OF_OBJECT: Table = {
    "at": common.zone(
        Zone, own("zone"), field="is on the field", memory="is in memory", loaded="is loaded"
    ),
    "controller": common.controller(Seat, own("controller")),
    "rested": common.status("rested"),
    "awake": Property(TRUTH, own(lambda it: it.on_field and not it.rested), "is awake"),
    "power": Property(NUMBER_OR_NONE, _in_combat(stats.power), "has {} power", derived=True),
    "life": Property(NUMBER_OR_NONE, own(stats.life), "has {} life", derived=True),
    "life_left": Property(NUMBER_OR_NONE, own(_life_left), "has {} life left", derived=True),
    "damage": common.DAMAGE,
    "damaged_by": Property(
        OBJECTS,
        own("this_turn.damaged_by"),
        "was damaged {} time(s) this turn",
        "was not damaged this turn",
        {"listed": "was damaged by {}"},
    ),
    "durability": Property(
        NUMBER, own(lambda it: it.durability or 0), "has {} durability", derived=True
    ),
    "level": Property(
        NUMBER_OR_NONE, own(stats.level), "is level {}", "has no level", derived=True
    ),
    "preparation": Property(NUMBER, own("preparation"), "has {} preparation counter(s)"),
    "buffs": Property(NUMBER, own("buffs"), "has {} buff counter(s)"),
    "bulwark": Property(NUMBER, own("bulwark"), "has {} bulwark counter(s)"),
    "enlighten": Property(NUMBER, own("enlighten"), "has {} enlighten counter(s)"),
    "counters": Property(NUMBER, own("counters"), "has {} other counter(s)"),
    "distant": common.status("distant"),
    "fostered": Property(TRUTH, own(lambda it: If.FOSTERED in it.marks), "is fostered"),
    "keywords": Property(KEYWORDS, own(_keywords), "has only {}", "has no keywords", derived=True),
    "obedient": Property(TRUTH, own(stats.obeys), "is obedient", derived=True),
    "role": common.role(_in_combat(_role)),
    "retaliating": Property(
        TRUTH, _in_combat(lambda it, combat: it in combat.retaliators), "is retaliating"
    ),
    "wielded": Property(TRUTH, _in_combat(lambda it, combat: it is combat.weapon), "is wielded"),
}
OF_PLAYER: Table = {
    "champion": Property(OBJECT_OR_NONE, own(_champion), "has {} as champion", "has no champion"),
    "lost": Property(TRUTH, own("lost"), "has lost", "has not lost"),
    "allies": Property(
        NUMBER, _on_field(CardType.ALLY), "has {} allies", None, {"1": "has 1 ally"}
    ),
    "weapons": Property(NUMBER, _on_field(CardType.WEAPON), "has {} weapon(s)"),
    **{zone.value: _pile(zone) for zone in PILES},
    "deck": common.pile("deck", in_game(lambda game, it: it.deck + len(game.cards(Zone.DECK, it)))),
}
OF_GAME: Table = {
    "turn": common.turn(own("turn_player"), Seat),
    "phase": Property(tuple(Phase), own("phase"), "it is the {} phase"),
    "step": Property(
        (*Step, "none"), _of_combat(lambda it: it.step), "it is the {} step", "there is no combat"
    ),
    "opportunity": common.holder("Opportunity", _opportunity, Seat),
    "stack": common.stack(
        "effects stack", own(lambda game: [one.source.piece for one in game.stack][::-1])
    ),
    "attacker": Property(
        OBJECT_OR_NONE,
        _of_combat(lambda it: it.attacker),
        "{} is attacking",
        "nothing is attacking",
    ),
    "defenders": Property(
        OBJECTS,
        own(lambda game: game.combat.defenders if game.combat else []),
        "the attack has {} defender(s)",
        "nothing is defending",
        {"listed": "the attack is on {}"},
    ),
    "attack_power": Property(
        NUMBER_OR_NONE, _of_combat(_attack_power), "the attack has {} power", "nothing is attacking"
    ),
    "winner": common.winner(own(_winner), (*Seat, "draw")),
}
TABLES = {"game": OF_GAME, "player": OF_PLAYER, "object": OF_OBJECT}
