"""Changes of zone, and the other small actions that rules and effects share."""

from __future__ import annotations

from itertools import count

from judge.games.magic import triggers
from judge.games.magic.events import E
from judge.games.magic.language import Card, When
from judge.games.magic.state import BLANK, Game, GameObject, Player, Thing, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.protocol import CannotTell
from judge.names import fold

MAX_TOKENS = 40


def move(game: Game, obj: GameObject, zone: Zone) -> GameObject:
    """The new object that a card becomes. A token that leaves the battlefield ceases to exist."""
    obj.left = True
    zone = Zone.GONE if obj.is_token else zone
    return game.add(GameObject(obj.card, obj.handle, obj.owner, obj.owner, zone, obj.is_token))


def new_object(game: Game, card: Card, owner: Player, zone: Zone) -> GameObject:
    handles = (f"{card.name} {number}" for number in count(1))
    handle = next(one for one in handles if fold(one) not in game.objects)
    return game.add(GameObject(card, handle, owner, owner, zone))


def create_token(game: Game, card: Card, owner: Player) -> GameObject:
    if len(game.tokens(card.name)) >= MAX_TOKENS:
        raise CannotTell(f"The engine makes at most {MAX_TOKENS} tokens of one name.")
    token = new_object(game, card, owner, Zone.BATTLEFIELD)
    token.is_token = True
    game.log(E.TOKEN_CREATED, "action.create", f"{owner} creates {token}.")
    return token


def enter(game: Game, obj: GameObject, rule: str) -> None:
    """Greet an object that has just been put onto the battlefield."""
    obj.loyalty, obj.defense = obj.card.loyalty or 0, obj.card.defense or 0
    game.log(E.ENTERED, rule, f"{obj} enters the battlefield.")
    triggers.own(game, When.ENTERS, obj)
    if obj.is_a(Type.LAND):
        triggers.among(game, When.LANDFALL, obj.controller, cause=obj)


def leave(game: Game, obj: GameObject, zone: Zone, rule: str) -> None:
    """Take a permanent off the battlefield."""
    if zone is Zone.GRAVEYARD and obj.is_a(Type.CREATURE):
        game.log(E.CREATURE_DIED, rule, f"{obj} dies.")
        triggers.own(game, When.DIES, obj)
    else:
        place = "exile" if zone is Zone.EXILE else f"{obj.owner}'s {zone}"
        game.log(E.LEFT_BATTLEFIELD, rule, f"{obj} goes to {place}.")
    remove_from_combat(game, obj)
    move(game, obj, zone)


def destroy(game: Game, obj: GameObject) -> None:
    if obj.has(Keyword.INDESTRUCTIBLE):
        game.log(E.NOT_DESTROYED, "indestructible", f"{obj} is indestructible, and stays.")
    else:
        leave(game, obj, Zone.GRAVEYARD, "action.destroy")


def remove_from_combat(game: Game, obj: GameObject) -> None:
    was_in_combat = game.attacks.pop(obj, None) is not None or obj in game.blocking
    game.blocking = [one for one in game.blocking if one is not obj]
    for attack in game.attacks.values():
        attack.blockers = [one for one in attack.blockers if one is not obj]
        if attack.objective is obj:
            attack.objective, was_in_combat = None, True
    if was_in_combat:
        game.log(E.REMOVED_FROM_COMBAT, "combat.removal", f"{obj} is removed from combat.")


def change_control(game: Game, obj: GameObject, player: Player, rule: str) -> None:
    if obj.controller is not player:
        obj.controller, obj.is_new = player, True
        game.log(E.CONTROL_CHANGED, rule, f"{player} now controls {obj}.")
        remove_from_combat(game, obj)


def set_tapped(game: Game, obj: GameObject, tapped: bool, rule: str) -> None:
    if obj.tapped == tapped:
        return
    obj.tapped = tapped
    text = f"{obj} becomes {'tapped' if tapped else 'untapped'}"
    if obj in game.attacks or obj in game.blocking:
        rule, text = "combat.tapping-changes-nothing", f"{text}, and stays in combat"
    game.log(E.TAPPED if tapped else E.UNTAPPED, rule, f"{text}.")


def draw(game: Game, player: Player, rule: str) -> None:
    if player.library:
        player.library -= 1
        new_object(game, BLANK, player, Zone.HAND)
        game.log(E.CARD_DRAWN, rule, f"{player} draws a card.")
    else:
        player.drew_from_nothing = True


def gain_life(game: Game, player: Player, amount: int, rule: str) -> None:
    if amount:
        player.life += amount
        game.log(E.LIFE_GAINED, rule, f"{player} gains {amount} life, and has {player.life}.")


def is_present(thing: Thing) -> bool:
    return isinstance(thing, Player) or thing.on_battlefield
