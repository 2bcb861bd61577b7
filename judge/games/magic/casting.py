"""What a player with priority can do: cast, play a land, activate and crew."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from judge.games.decisions import Choose
from judge.games.magic import actions, costs, mana, targeting, triggers
from judge.games.magic.characteristics import (
    abilities,
    has,
    holds,
    is_barred,
    is_summoning_sick,
    number,
    power,
)
from judge.games.magic.events import E
from judge.games.magic.instructions import AddMana, Animate, Attach
from judge.games.magic.language import Activated, Effect, Triggered
from judge.games.magic.lasting import Barred
from judge.games.magic.occasions import When
from judge.games.magic.options import option, options
from judge.games.magic.selectors import Kind, Ref, Target, Who
from judge.games.magic.state import (
    BLANK,
    Game,
    GameObject,
    Phase,
    Player,
    StackObject,
    Thing,
    View,
    Zone,
)
from judge.games.magic.terms import Keyword, Mana, Type
from judge.games.protocol import CannotTell, Illegal, Misplaced, Reason
from judge.names import series

# The targets that a line names. None leaves them to decisions.
Named = Sequence[Thing] | None
EQUIP = (Attach(attach=Target(target=(Kind.CREATURE,), controller=Who.YOU)),)


@contextmanager
def _doubting_refusals(card: GameObject) -> Iterator[None]:
    try:
        yield
    except Illegal as refusal:
        if card.card.options and refusal.reason is not Reason.TARGET:
            text = f"{card} has {series(card.card.options)}, which the engine does not play."
            raise CannotTell(text) from None
        raise


def _is_quiet(game: Game, player: Player) -> bool:
    return game.active is player and game.step.phase is Phase.MAIN and not game.stack


def _effects(card: GameObject) -> tuple[Effect, ...]:
    return (Attach(attach=card.card.enchant),) if card.card.enchant else card.card.do


def _cost(game: Game, card: GameObject) -> Mana:
    cost, less = card.card.cost or Mana(), card.card.costs_less
    saved = number(game, less, View(card.owner, card)) if less else 0
    return replace(cost, generic=max(cost.generic - saved, 0))


def check_play(game: Game, player: Player, card: GameObject) -> None:
    if card.zone is not Zone.HAND or card.owner is not player or card.card is BLANK:
        raise Misplaced("cast.from-hand", f"{card} is not in {player}'s hand.")
    is_quiet = _is_quiet(game, player)
    when = f"only in {player}'s main phase, with the stack empty."
    if card.is_a(Type.LAND):
        if not is_quiet:
            raise Illegal(Reason.TIMING, "land.play", f"{card} can be played {when}")
        if game.lands_played >= player.land_plays:
            raise Illegal(Reason.TIMING, "land.one-a-turn", f"{player} has no land play left.")
        return
    if not (is_quiet or card.is_a(Type.INSTANT) or has(game, card, Keyword.FLASH)):
        raise Illegal(Reason.TIMING, "cast.timing", f"{card} can be cast {when}")
    if not holds(game, card.card.only, View(player, card)):
        raise Illegal(Reason.TIMING, "cast.timing", f"{card} says that it cannot be cast now.")
    if is_barred(game, player, Barred.CAST):
        raise Illegal(Reason.FORBIDDEN, "effect.continuous", f"{player} cannot cast spells.")
    _check_aim(game, player, card, _effects(card))
    if not mana.can_pay(player, [cost := _cost(game, card)]):
        raise Illegal(Reason.COST, "cost.pay", f"{player} cannot pay {cost}.")


async def play(game: Game, player: Player, card: GameObject, named: Named) -> None:
    with _doubting_refusals(card):
        check_play(game, player, card)
    intended = None
    if card.card.is_permanent and not card.card.enchant and named is not None:
        view = View(player, card)
        intended, named = targeting.checked(game, _on_entering(card), view, named), None
    if card.is_a(Type.LAND):
        game.lands_played += 1
        game.log(E.LAND_PLAYED, "land.play", f"{player} plays {card}.")
        put_onto_battlefield(game, card, intended, "land.play")
        return
    player.spent.append(_cost(game, card))
    spell = StackObject(actions.move(game, card, Zone.STACK), player, _effects(card), is_spell=True)
    await _announce(game, spell, named)
    player.spells_this_turn += 1
    spell.intended = intended
    game.log(E.SPELL_CAST, "cast.stack", f"{player} casts {card}{targeting.aimed(spell)}.")
    triggers.notice(game, When.CASTS, player, spell.source)
    if not card.is_a(Type.CREATURE):
        triggers.among(game, When.YOU_CAST_NONCREATURE, player)
    if not card.card.is_permanent:
        triggers.among(game, When.YOU_CAST_NONPERMANENT, player)


def put_onto_battlefield(
    game: Game, card: GameObject, intended: list[Thing | None] | None, rule: str
) -> None:
    """Hand the targets that the line named to the abilities that trigger as the card enters."""
    permanent, earlier = actions.move(game, card, Zone.BATTLEFIELD), len(game.triggered)
    permanent.attached_to = card.attached_to
    actions.enter(game, permanent, rule)
    for trigger in game.triggered[earlier:]:
        if trigger.source is permanent and trigger.effects == _on_entering(card):
            trigger.intended = intended


def _on_entering(card: GameObject) -> tuple[Effect, ...]:
    its = (one for one in card.card.abilities if isinstance(one, Triggered))
    return next((one.do for one in its if one.when is When.ENTERS and one.who is Ref.SELF), ())


def activated_abilities(game: Game, source: GameObject) -> list[Activated]:
    """Equip comes last."""
    found = [one for one in abilities(game, source) if isinstance(one, Activated)]
    equip = source.card.equip
    return found + ([Activated(pay=equip, sorcery=True, do=EQUIP)] if equip else [])


def makes_mana(ability: Activated) -> bool:
    return any(isinstance(effect, AddMana) for effect in ability.do)


def check_activation(game: Game, player: Player, source: GameObject, place: int) -> Activated:
    """The ability that stands at `place`, from 1, among the source's activated ones."""
    every, view = activated_abilities(game, source), View(player, source)
    if not 1 <= place <= len(every):
        raise Illegal(Reason.CHOICE, "activate", f"{source} has no such activated ability.")
    ability = every[place - 1]
    if not ability.from_hand:
        _check_control(player, source)
    elif source not in game.in_zone(Zone.HAND, player):
        raise Misplaced("activate", f"{source} is not in {player}'s hand.")
    if is_barred(game, source, Barred.ACTIVATE):
        raise Illegal(Reason.FORBIDDEN, "activate", f"An effect stops the abilities of {source}.")
    if _limit(ability, place) in source.used:
        raise Illegal(Reason.TIMING, "activate", f"{source} has used that ability this turn.")
    is_slow = ability.sorcery or ability.loyalty is not None
    if (is_slow and not _is_quiet(game, player)) or not holds(game, ability.only, view):
        raise Illegal(Reason.TIMING, "activate", f"{source} cannot use that ability now.")
    _check_aim(game, player, source, ability.do)
    if what := costs.lack(game, ability, view):
        raise Illegal(Reason.COST, "cost.pay", f"{player} cannot pay {what}.")
    if source.loyalty + (ability.loyalty or 0) < 0:
        raise Illegal(Reason.COST, "cost.pay", f"{source} has too little loyalty.")
    if ability.tap and source.tapped:
        raise Illegal(Reason.COST, "cost.pay", f"{source} is already tapped.")
    if ability.tap and is_summoning_sick(game, source):
        raise Illegal(Reason.TIMING, "summoning-sickness", f"{source} is summoning sick.")
    return ability


def _limit(ability: Activated, place: int) -> object:
    """What a use counts against. All the loyalty abilities of a permanent share one."""
    return place if ability.loyalty is None else "loyalty"


async def activate(
    game: Game, player: Player, source: GameObject, place: int, named: Named
) -> None:
    with _doubting_refusals(source):
        ability = check_activation(game, player, source, place)
    if makes_mana(ability):
        raise CannotTell("The engine has no mana pool. Count that mana in the player's own.")
    item = StackObject(source, player, ability.do, cause=source)
    await _announce(game, item, named)
    if ability.tap:
        actions.set_tapped(game, source, True, "cost.pay")
    text = f"{player} activates {source}{targeting.aimed(item)}."
    game.log(E.ABILITY_ACTIVATED, "activate", text)
    source.used += (_limit(ability, place),) * (ability.once or ability.loyalty is not None)
    source.loyalty += ability.loyalty or 0
    await costs.pay(game, ability, player, item)
    if ability.sacrifice and source.on_battlefield:
        actions.leave(game, {source: "action.sacrifice"}, Zone.GRAVEYARD)
    elif ability.sacrifice and not source.left:
        game.log(E.CARD_DISCARDED, "cost.pay", f"{player} discards {source}.")
        actions.move(game, source, Zone.GRAVEYARD)


def check_crew(
    game: Game, player: Player, vehicle: GameObject, named: Sequence[GameObject] | None = None
) -> list[GameObject]:
    """The creatures that may crew: those named, or else all that are able."""
    _check_control(player, vehicle)
    if vehicle.card.crew is None:
        raise Illegal(Reason.CHOICE, "crew", f"{vehicle} has no crew ability.")
    able = [one for one in game.creatures(player) if one is not vehicle and not one.tapped]
    for one in named or ():
        if one not in able or (named and named.count(one) > 1):
            text = f"{one} is not another untapped creature that {player} controls."
            if not one.on_battlefield or one.controller is not player:
                raise Misplaced("crew", text, Reason.COST)
            raise Illegal(Reason.COST, "crew", text)
    members = [one for one in able if power(game, one) >= 0] if named is None else list(named)
    if (total := _total_power(game, members)) < vehicle.card.crew:
        text = f"{vehicle} needs a crew with power {vehicle.card.crew}, and this has {total}."
        raise Illegal(Reason.COST, "crew", text)
    return able if named is None else members


async def crew(
    game: Game, player: Player, vehicle: GameObject, named: Sequence[GameObject] | None
) -> None:
    members = check_crew(game, player, vehicle, named)
    if named is None:
        members = await Choose(
            player=player.handle,
            question=f"Which creatures crew {vehicle}?",
            rule="crew",
            source=option(game, vehicle),
            among=options(game, members),
            least=0,
            most=len(members),
            permits=lambda some: _total_power(game, some) >= (vehicle.card.crew or 0),
        )
    for member in members:
        actions.set_tapped(game, member, True, "crew")
    game.stack.append(StackObject(vehicle, player, (Animate(animate=Ref.SELF),)))
    text = f"{player} crews {vehicle} with {series(members) or 'nothing'}."
    game.log(E.ABILITY_ACTIVATED, "crew", text)


def _total_power(game: Game, creatures: Sequence[GameObject]) -> int:
    return sum(power(game, one) for one in creatures)


def _check_control(player: Player, source: GameObject) -> None:
    if not source.on_battlefield:
        raise Misplaced("activate", f"{source} is not on the battlefield.")
    if source.controller is not player:
        raise Misplaced("activate", f"{player} does not control {source}.", Reason.CHOICE)


def _check_aim(game: Game, player: Player, source: GameObject, effects: Sequence[Effect]) -> None:
    if not targeting.can_aim(game, effects, View(player, source)):
        raise Illegal(Reason.TARGET, "target.choose", f"{source} lacks a legal target.")


async def _announce(game: Game, item: StackObject, named: Named) -> None:
    await targeting.choose_modes(game, item)
    if named is None:
        await targeting.choose(game, item)
    else:
        item.targets = targeting.checked(game, item.effects, item.view, named)
    game.stack.append(item)
    triggers.notice_targets(game, item)
