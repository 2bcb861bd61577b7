"""What a step can expect of an object, a player, a battlefield and the game."""

from __future__ import annotations

from judge.games import common_properties as common
from judge.games.decisions import Decide, run
from judge.games.properties import (
    KEYWORDS,
    NUMBER,
    NUMBER_OR_NONE,
    OBJECT_OR_NONE,
    TRUTH,
    Property,
    Table,
    in_game,
    own,
)
from judge.games.riftbound.actions import battlefields, zones
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import VALUED_KEYWORDS, KeywordName, Zone
from judge.games.riftbound.model.objects import BOARD_ZONES, Battlefield, GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import layers
from judge.games.riftbound.scenario.board import PLACES, Seat
from judge.games.riftbound.scenario.position import Position

SEATS = (*Seat, "none")
BATTLEFIELDS = (*PLACES[1:], "none")
WHERE = (*PLACES, "hand", "deck", "trash", "banishment", "champion", "chain", "gone", "legend")


def _at(obj: GameObject) -> str:
    if obj.location:
        return obj.location.name
    return Zone.DECK if obj.zone is Zone.RUNE_DECK else obj.zone


def _from_bottom(position: Position, obj: GameObject, decide: Decide) -> int | None:
    in_deck = obj.zone in (Zone.DECK, Zone.RUNE_DECK)
    return run(zones.from_bottom(position.game, obj), decide) if in_deck else None


def _might(game: Game, obj: GameObject) -> int | None:
    is_unit = obj.card.type is CardType.UNIT or bool(obj.animations)
    return layers.might(game, obj) if is_unit and obj.zone is not Zone.GONE else None


def _keywords(game: Game, obj: GameObject) -> list[str]:
    held = layers.traits(game, obj).keywords
    return [Keyword(keyword=name, value=value).spelt for name, value in held.items()]


def _keyword(name: KeywordName) -> Property:
    read, title = in_game(lambda game, obj: layers.keyword(game, obj, name)), name.title()
    if name in VALUED_KEYWORDS:
        return Property(NUMBER, read, f"has {title} {{}}", f"does not have {title}", derived=True)
    return Property(TRUTH, read, f"has {title}", f"does not have {title}", derived=True)


def _is_token(game: Game, battlefield: Battlefield) -> bool:
    obj = battlefields.card_at(game, battlefield)
    return obj is not None and obj.card.is_token


def _controller(obj: GameObject) -> Player | None:
    return obj.controller if obj.zone in (*BOARD_ZONES, Zone.CHAIN) else None


def _pile(zone: Zone) -> Property:
    return common.pile(zone, own(lambda player: player.zones[zone]))


def _on_board(what: str, card_type: CardType, *, ready: bool = False) -> Property:
    def count(game: Game, player: Player) -> int:
        return sum(not (ready and obj.exhausted) for obj in game.permanents(card_type, player))

    return Property(NUMBER, in_game(count), f"has {{}} {what}")


def _fight(name: str) -> Property:
    read = own(lambda game: getattr(game, name) and getattr(game, name).battlefield.name)
    return Property(BATTLEFIELDS, read, f"there is a {name} at {{}}", f"there is no {name}")


OF_OBJECT: Table = {
    "at": common.zone(
        WHERE,
        own(_at),
        **dict.fromkeys(PLACES[1:], "is at {}"),
        base="is in base",
        champion="is in the Champion Zone",
        legend="is in the Legend Zone",
        chain="is on the chain",
        gone="no longer exists",
    ),
    "from_bottom": Property(
        NUMBER_OR_NONE, _from_bottom, "is number {} from the bottom of its deck", "is in no deck"
    ),
    "might": Property(NUMBER_OR_NONE, in_game(_might), "has {} Might", derived=True),
    "damage": common.DAMAGE,
    "buffs": Property(NUMBER, own("buffs"), "has {} buff(s)"),
    "exhausted": common.status("exhausted"),
    "stunned": common.status("stunned"),
    "empowered": common.status("Empowered", "empowered"),
    "times_empowered": Property(
        NUMBER, own("empowered"), "is Empowered {} time(s)", "is not Empowered"
    ),
    "facedown": Property(TRUTH, own(lambda obj: obj.zone is Zone.FACEDOWN), "is facedown"),
    "role": common.role(own("role")),
    "controller": common.controller(SEATS, own(_controller)),
    "attached_to": Property(
        OBJECT_OR_NONE, own("attached_to"), "is attached to {}", "is attached to nothing"
    ),
    "keywords": Property(
        KEYWORDS,
        in_game(_keywords),
        "has only {}",
        "has no keywords",
        derived=True,
        about="All its keywords.",
    ),
    # "Hidden" would be taken for "facedown".
    **{name.value: _keyword(name) for name in KeywordName if name is not KeywordName.HIDDEN},
}
OF_PLAYER: Table = {
    "points": Property(NUMBER, own("points"), "has {} point(s)"),
    "in_game": Property(TRUTH, in_game(lambda game, one: one in game.players), "is in the game"),
    "xp": Property(NUMBER, own("xp"), "has {} XP"),
    "energy": Property(NUMBER, own("energy"), "has {} floating Energy"),
    "power": Property(NUMBER, own("power"), "has {} floating Power"),
    "turns": Property(NUMBER, own("turns"), "has begun {} turn(s)"),
    **{zone.value: _pile(zone) for zone in (Zone.HAND, Zone.DECK, Zone.TRASH, Zone.BANISHMENT)},
    "runes": _on_board("rune(s)", CardType.RUNE),
    "ready_runes": _on_board("ready rune(s)", CardType.RUNE, ready=True),
    "units": _on_board("unit(s)", CardType.UNIT),
    "gear": _on_board("gear", CardType.GEAR),
}
OF_BATTLEFIELD: Table = {
    "token": Property(TRUTH, in_game(_is_token), "is a token"),
    "controller": common.controller(SEATS, own("controller")),
    "contested": common.status("contested", "contested_by"),
}
OF_GAME: Table = {
    "chain": common.stack(
        "chain", own(lambda game: [one.source for one in game.chain.items][::-1])
    ),
    "priority": common.holder("priority", lambda position, *_: position.to_act, Seat),
    "focus": common.holder("focus", own(lambda game: game.showdown and game.showdown.focus), Seat),
    "showdown": _fight("showdown"),
    "combat": _fight("combat"),
    "turn": common.turn(own(lambda game: game.turn.player), Seat),
    "winner": common.winner(own("winner"), Seat),
}
TABLES = {"object": OF_OBJECT, "player": OF_PLAYER, "battlefield": OF_BATTLEFIELD, "game": OF_GAME}
