"""Changes of zone, and the other small actions that rules and effects share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar

from judge.games.decisions import Choose
from judge.games.magic import triggers
from judge.games.magic.characteristics import (
    covers,
    has,
    in_effect,
    is_barred,
    keywords,
    player_meant,
    power,
    toughness,
)
from judge.games.magic.events import E
from judge.games.magic.instructions import GainControl
from judge.games.magic.language import Card
from judge.games.magic.lasting import Barred, DoubleLifeGain, End, ExileInstead, Timed
from judge.games.magic.occasions import When
from judge.games.magic.options import options
from judge.games.magic.state import BLANK, Game, GameObject, LastKnown, Player, View, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.protocol import CannotTell
from judge.names import fold

T = TypeVar("T", bound=Timed)

MAX_TOKENS = 40


def move(game: Game, obj: GameObject, zone: Zone, to: Player | None = None) -> GameObject:
    """The new object that a card becomes. A token that leaves the battlefield ceases to exist."""
    obj.left = True
    zone = Zone.GONE if obj.is_token else zone
    obj.owner.library += zone is Zone.LIBRARY
    obj.became = GameObject(obj.card, obj.handle, obj.owner, to or obj.owner, zone, obj.is_token)
    return game.add(obj.became)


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
    if Keyword.UNLEASH in obj.card.keywords:
        raise CannotTell(f"The engine does not ask whether {obj} is unleashed as it enters.")
    obj.since, obj.entered_this_turn = game.timestamp(), True
    obj.tapped |= obj.card.enters_tapped
    obj.add_counters(obj.card.enters_with)
    obj.other_counters = obj.card.enters_with_other
    game.log(E.ENTERED, rule, f"{obj} enters the battlefield.")
    triggers.notice(game, When.ENTERS, obj)
    if obj.is_a(Type.LAND):
        triggers.among(game, When.LANDFALL, obj.controller, cause=obj)


def leave(game: Game, leaving: Mapping[GameObject, str], zone: Zone) -> None:
    """Take permanents off the battlefield together, each by its rule, so each sees the rest go."""
    last = {o: LastKnown(power(game, o), toughness(game, o), keywords(game, o)) for o in leaving}
    rules = in_effect(game, ExileInstead) if zone is Zone.GRAVEYARD else ()
    exiled = [obj for obj in leaving if any(covers(game, r, "exile_instead", obj) for r in rules)]
    zones = {obj: Zone.EXILE if obj in exiled else zone for obj in leaving}
    dying = [obj for obj in leaving if zones[obj] is Zone.GRAVEYARD and obj.is_a(Type.CREATURE)]
    for obj in (one for one in leaving if leaving[one] == "action.sacrifice"):
        triggers.notice(game, When.SACRIFICED, obj)
    for obj in dying:
        triggers.notice(game, When.DIES, obj)
    for obj in (one for one in leaving if one.on_battlefield):
        triggers.notice(game, When.LEAVES, obj)
    for obj, rule in leaving.items():
        if obj in dying:
            game.log(E.CREATURE_DIED, rule, f"{obj} dies.")
        else:
            place = "exile" if zones[obj] is Zone.EXILE else f"{obj.owner}'s {zone}"
            game.log(E.LEFT_BATTLEFIELD, rule, f"{obj} goes to {place}.")
        obj.last_known = last[obj]
        remove_from_combat(game, obj)
        move(game, obj, zones[obj])
    end_effects(game, End.SOURCE_LOST)
    for card in (card for obj in leaving for card in obj.holds if not card.left):
        enter(game, move(game, card, Zone.BATTLEFIELD), "effect.instructions")


def destroy(game: Game, permanents: Iterable[GameObject], *, may_regenerate: bool) -> None:
    doomed = []
    for obj in permanents:
        if has(game, obj, Keyword.INDESTRUCTIBLE):
            game.log(E.NOT_DESTROYED, "indestructible", f"{obj} is indestructible, and stays.")
        else:
            doomed.append(obj)
    saved = [obj for obj in doomed if may_regenerate and can_regenerate(game, obj)]
    leave(game, {obj: "action.destroy" for obj in doomed if obj not in saved}, Zone.GRAVEYARD)
    for obj in saved:
        regenerate(game, obj)


def can_regenerate(game: Game, obj: GameObject) -> bool:
    return bool(obj.regenerations) and not is_barred(game, obj, Barred.REGENERATE)


def regenerate(game: Game, obj: GameObject) -> None:
    obj.regenerations, obj.damage = obj.regenerations - 1, 0
    game.log(E.REGENERATED, "action.regenerate", f"{obj} regenerates, and loses its damage.")
    remove_from_combat(game, obj)
    set_tapped(game, obj, True, "action.regenerate")


def put_counters(game: Game, obj: GameObject, number: int, rule: str) -> None:
    if number:
        obj.add_counters(number)
        kind = f"{'+1/+1' if number > 0 else '-1/-1'} counter{'s' * (abs(number) > 1)}"
        game.log(E.COUNTERS_ADDED, rule, f"{obj} gets {abs(number)} {kind}.")


def remove_counters(game: Game, obj: GameObject, number: int, rule: str) -> None:
    plus, minus = min(max(number, 0), obj.plus_counters), min(max(-number, 0), obj.minus_counters)
    obj.plus_counters, obj.minus_counters = obj.plus_counters - plus, obj.minus_counters - minus
    if plus or minus:
        game.log(E.COUNTERS_REMOVED, rule, f"{obj} loses {plus or minus} of its counters.")


def end_effects(game: Game, *ends: End, rule: str = "effect.continuous") -> None:
    """End what lasts until one of these, if that has come for whoever began it."""

    def is_over(until: End, view: View) -> bool:
        is_kept = view.source.on_battlefield and view.source.controller is view.you
        is_due = {End.SOURCE_LOST: not is_kept, End.YOUR_NEXT_TURN: view.you is game.active}
        return until in ends and is_due.get(until, True)

    game.lasting = [one for one in game.lasting if not is_over(one.rule.until, one.view)]
    for obj in (one for one in game.objects.values() if one.changes):
        obj.changes = tuple(one for one in obj.changes if not is_over(one.effect.until, one.view))
        settle_control(game, obj, rule)


def shorten_effects(game: Game) -> None:
    """What was to last through the active player's next turn now ends with this one."""

    def shortened(effect: T, view: View) -> T:
        is_due = effect.until is End.OF_YOUR_NEXT_TURN and view.you is game.active
        return replace(effect, until=End.OF_TURN) if is_due else effect

    for one in game.lasting:
        one.rule = shortened(one.rule, one.view)
    for obj in game.objects.values():
        obj.changes = tuple(c._replace(effect=shortened(c.effect, c.view)) for c in obj.changes)


def attach(game: Game, obj: GameObject, bearer: GameObject) -> None:
    obj.attached_to, obj.since = bearer, game.timestamp()
    game.log(E.ATTACHED, "action.attach", f"{obj} is attached to {bearer}.")


def phase_out(game: Game, obj: GameObject) -> None:
    """What is attached to it goes too."""
    for one in (obj, *game.attachments(obj)):
        remove_from_combat(game, one)
        one.zone = Zone.PHASED_OUT
        game.log(E.PHASED, "phasing", f"{one} phases out.")
    end_effects(game, End.SOURCE_LOST)


def remove_from_combat(game: Game, obj: GameObject) -> None:
    was_in_combat = game.attacks.pop(obj, None) is not None or obj in game.blocking
    game.blocking = [one for one in game.blocking if one is not obj]
    for attack in game.attacks.values():
        attack.blockers = [one for one in attack.blockers if one is not obj]
        if attack.objective is obj:
            attack.objective, was_in_combat = None, True
            attack.lost_planeswalker = obj.is_a(Type.PLANESWALKER)
    if was_in_combat:
        game.log(E.REMOVED_FROM_COMBAT, "combat.removal", f"{obj} is removed from combat.")


def settle_control(game: Game, obj: GameObject, rule: str) -> None:
    """The latest effect on its control stands."""
    player = obj.returns_to = obj.returns_to or obj.controller
    for effect, _, view in obj.changes:
        if isinstance(effect, GainControl):
            player = player_meant(game, effect.player, view.you)
    if obj.controller is not player:
        obj.controller, obj.is_new = player, True
        game.log(E.CONTROL_CHANGED, rule, f"{player} now controls {obj}.")
        remove_from_combat(game, obj)
        end_effects(game, End.SOURCE_LOST)


def set_tapped(game: Game, obj: GameObject, tapped: bool, rule: str) -> None:
    if obj.tapped == tapped:
        return
    obj.tapped = tapped
    text = f"{obj} becomes {'tapped' if tapped else 'untapped'}"
    if obj in game.attacks or obj in game.blocking:
        rule, text = "combat.tapping-changes-nothing", f"{text}, and stays in combat"
    game.log(E.TAPPED if tapped else E.UNTAPPED, rule, f"{text}.")
    triggers.notice(game, When.BECOMES_TAPPED if tapped else When.BECOMES_UNTAPPED, obj)


def draw(game: Game, player: Player, rule: str) -> None:
    _check_library(game, player)
    if player.library:
        player.library -= 1
        new_object(game, BLANK, player, Zone.HAND)
        game.log(E.CARD_DRAWN, rule, f"{player} draws a card.")
        triggers.notice(game, When.DRAWS, player)
    else:
        player.drew_from_nothing = True


def _check_library(game: Game, player: Player) -> None:
    for card in game.in_zone(Zone.LIBRARY, player):
        raise CannotTell(f"The engine does not know where {card} is in {player}'s library.")


def mill(game: Game, player: Player, number: int) -> None:
    _check_library(game, player)
    number = min(number, player.library)
    player.library -= number
    for _ in range(number):
        new_object(game, BLANK, player, Zone.GRAVEYARD)
    game.log(E.CARDS_MILLED, "action.mill", f"{player} mills {number}.")


async def choose(
    game: Game, player: Player, among: list[GameObject], number: int, verb: str, rule: str
) -> Sequence[GameObject]:
    """So many of some objects, or all if there are fewer."""
    chosen: Sequence[GameObject] = await Choose(
        player=player.handle,
        question=f"What does {player} {verb}?",
        rule=rule,
        among=options(game, among),
        least=min(number, len(among)),
        most=min(number, len(among)),
    )
    return chosen


async def give_up(game: Game, player: Player, verb: str, among: list[GameObject]) -> GameObject:
    """Tap, return, exile or sacrifice one of some objects, as a cost."""
    (obj,) = await choose(game, player, among, 1, verb, "cost.pay")
    if verb == "tap":
        set_tapped(game, obj, True, "cost.pay")
    elif verb == "sacrifice":
        leave(game, {obj: "action.sacrifice"}, Zone.GRAVEYARD)
    else:
        leave(game, {obj: "cost.pay"}, Zone.HAND if verb == "return" else Zone.EXILE)
    return obj


async def discard(game: Game, player: Player, number: int, rule: str) -> None:
    for card in await choose(
        game, player, game.in_zone(Zone.HAND, player), number, "discard", rule
    ):
        if any(one.startswith("madness") for one in card.card.options):
            raise CannotTell(f"{card} has madness, which the engine does not play.")
        game.log(E.CARD_DISCARDED, rule, f"{player} discards {card}.")
        move(game, card, Zone.GRAVEYARD)
        triggers.notice(game, When.DISCARDS, player)


def gain_life(game: Game, player: Player, amount: int, rule: str) -> None:
    if not amount or is_barred(game, player, Barred.GAIN_LIFE):
        return
    for one in in_effect(game, DoubleLifeGain):
        if player_meant(game, one.rule.double_life_gain, one.view.you) is player:
            amount *= 2
            text = f"{one.view.source} doubles the life that {player} gains."
            game.log(E.DAMAGE_REPLACED, "damage.results", text)
    player.life += amount
    game.log(E.LIFE_GAINED, rule, f"{player} gains {amount} life, and has {player.life}.")
    triggers.among(game, When.YOU_GAIN_LIFE, player)


def lose_life(game: Game, player: Player, amount: int, rule: str) -> None:
    if amount:
        player.life -= amount
        player.life_lost_this_turn += amount
        game.log(E.LIFE_LOST, rule, f"{player} goes to {player.life} life.")


def poison(game: Game, player: Player, amount: int, rule: str) -> None:
    if amount:
        player.poison += amount
        what = "a poison counter" if amount == 1 else f"{amount} poison counters"
        game.log(E.POISON_GAINED, rule, f"{player} gets {what}.")
