"""Carrying out the instructions of actions and abilities."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.decisions import CannotTell, Choose, May
from judge.games.grand_archive import (
    attack_costs,
    damage,
    english,
    objects,
    playing,
    statics,
    targeting,
)
from judge.games.grand_archive.cards import LOADS, Card, CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.descriptions import Named, Pick
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import (
    ACTS_ON,
    COUNTERS,
    LASTING,
    ON_PLAYERS,
    Do,
    Effect,
    Kind,
    On,
    Per,
)
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Item, Piece, Player, Step, Zone
from judge.games.grand_archive.statics import Modifier

RULE = "effect.instructions"
SUPPRESS = "Suppress"
MAX_TOKENS = 20
MOVES = {Do.BANISH: Zone.BANISHMENT, Do.RETURN: Zone.HAND, Do.RESERVE: Zone.MEMORY}


async def follow(game: Game, item: Item, effects: Sequence[Effect]) -> None:
    for effect in effects:
        is_due = all(statics.holds(one, item.view) for one in effect.conditions if one.is_late)
        turns = [statics.counted(effect, item.view)]
        if effect.repeats:
            turns = [replace(effect, per=None)] * statics.times(effect, item.view)
        times = sum([await _apply(game, item, one) for one in turns * is_due])
        # Several instructions can hang on one.
        if effect.per is not Per.DONE and all(o.test is not If.DONE for o in effect.conditions):
            item.done = times


async def _apply(game: Game, item: Item, effect: Effect) -> int:
    """Says on how many cards it was carried out in full."""
    times = int(can_do(game, item, effect))
    if effect.may and not (times and await _offer(item, effect)):
        return 0
    match effect.do:
        case Do.GATHER:
            raise CannotTell("Gathering makes herb tokens, which are outside the engine's scope.")
        case Do.END_COMBAT:
            _end_combat(game)
        case Do.MATERIALIZE_WEAPON:
            await _materialize_weapon(game, item, effect.amount or 0)
        case Do.SUMMON:
            _summon(game, item.controller, effect)
        case Do.TAX:
            game.rules.append(Modifier(item.source.piece, effect, item.controller))
            game.log(
                E.EFFECT_APPLIED, RULE, english.sentence(effect, effect.recipient, " this turn")
            )
        case _:
            pieces = await _chosen(item, effect)
            times *= len(pieces)
            for piece in pieces:
                await _act_on(game, item, effect, piece)
            if not pieces:
                game.log(E.NO_EFFECT, RULE, f"{item} has nothing left to act on.")
    return times


def can_do(game: Game, item: Item, effect: Effect) -> bool:
    """Whether it can be done in full, as a cost must."""
    if not (whom := effect.recipient):
        return True
    pieces, amount = _candidates(item, effect), effect.amount or 0
    if len(pieces) < (1 if whom.is_optional or whom.is_target else whom.count):
        return whom.is_optional and not effect.may
    player = pieces[0].controller
    if effect.do is Do.PAY and player.tracks_costs and len(game.cards(Zone.HAND, player)) < amount:
        attack_costs.doubt_shortfall(game, player)
        return False
    if effect.do is Do.DISCARD:
        return len(game.cards(Zone.HAND, player)) >= amount
    if effect.do in COUNTERS and effect.do is not Do.BUFF and amount < 0:
        return (getattr(pieces[0], COUNTERS[effect.do]) or 0) >= -amount
    return effect.do is not Do.REST or any(not piece.rested for piece in pieces)


def _offer(item: Item, effect: Effect) -> May:
    """What a player would do or pay is their own choice."""
    player = _candidates(item, effect)[0].controller if effect.do in ON_PLAYERS else item.controller
    question = f"Does {player} {replace(effect, may=False, conditions=()).to_text()}?"
    return May(player=player.name, question=question, rule=RULE, source=item.source.piece.option)


def _candidates(item: Item, effect: Effect) -> list[Piece]:
    whom, view = effect.recipient, item.view
    assert whom
    if whom.is_target:
        return list(view.targets)
    if whom.named is Named.THIS and not item.source.current:
        return [view.source] * (effect.do in (*MOVES, Do.ENTER) and _is_traceable(item))
    pieces = statics.fitting(whom, view)
    if whom.pick is Pick.CHOSEN and effect.do is Do.REST:
        return [piece for piece in pieces if not piece.rested]
    if whom.named and pieces and not _can_undergo(pieces[0], effect.do):
        piece = pieces[0]
        raise CannotTell(f'"{effect.to_text()}" has no meaning for {piece} in the {piece.zone}.')
    return pieces


def _is_traceable(item: Item) -> bool:
    """An ability can still move its card out of the graveyard that it has just gone to."""
    piece, stay = item.source
    return piece.stay == stay + 1 and piece.zone is Zone.GRAVEYARD


def _can_undergo(piece: Piece, do: Do) -> bool:
    if not piece.on_field:
        is_passing = piece.zone is Zone.INTENT and do in LASTING and do not in ACTS_ON
        return is_passing or do in (*MOVES, Do.ENTER, Do.COUNTERS)
    return do not in ACTS_ON or piece.card.type.value in ACTS_ON[do]


async def _chosen(item: Item, effect: Effect) -> Sequence[Piece]:
    pieces, whom = _candidates(item, effect), effect.recipient
    if not (pieces and whom and whom.pick is Pick.CHOSEN):
        return pieces
    chosen: Sequence[Piece] = await Choose(
        player=item.controller.name,
        question=f"What does {item} {effect.do}?",
        rule=RULE,
        source=item.source.piece.option,
        among=[piece.option for piece in pieces],
        least=0 if whom.is_optional else min(whom.count, len(pieces)),
        most=min(whom.count, len(pieces)),
    )
    item.chosen = tuple(chosen)
    return chosen


async def _act_on(game: Game, item: Item, effect: Effect, piece: Piece) -> None:
    amount, source = effect.amount or 0, item.source.piece
    match effect.do:
        case Do.WAKE if piece.rested:
            objects.wake(game, piece, RULE)
        case Do.REST if not piece.rested:
            objects.rest(game, piece, RULE)
        case Do.WAKE | Do.REST:
            game.log(E.NO_EFFECT, RULE, f"{piece} is already {'rested' * piece.rested or 'awake'}.")
        case Do.DESTROY if not piece.on_field:
            objects.move(game, piece, Zone.GRAVEYARD, RULE)
        case Do.ENTER if piece.on_field or not piece.card.is_object or piece.card.link:
            raise CannotTell(f"{piece} cannot be put onto the field in this way.")
        case Do.ENTER:
            objects.enter(game, piece)
            # What follows is about the new object.
            item.source = piece.ref if piece is source else item.source
            item.targets = tuple(piece.ref if one.piece is piece else one for one in item.targets)
        case Do.DESTROY if piece.has(Word.IMMORTALITY):
            game.log(E.NO_EFFECT, "immortality.stays", f"{piece} is immortal, and stays.")
        case Do.DESTROY:
            objects.destroy(game, piece, RULE)
        case Do.BANISH | Do.RETURN | Do.RESERVE:
            game.stack = [one for one in game.stack if one.ability or one.source.piece is not piece]
            objects.move(game, piece, MOVES[effect.do], RULE)
        case Do.SUPPRESS:
            objects.move(game, piece, Zone.BANISHMENT, RULE)
            comeback = Item(piece.ref, item.controller, ability=SUPPRESS)
            game.delayed += [comeback] * (piece.zone is Zone.BANISHMENT)
        case Do.LOAD | Do.JOIN_LINEAGE if item.source.current or _is_traceable(item):
            _put_under(game, source, piece)
        case Do.LOAD_FROM:
            await _load_somewhere(game, item, piece)
        case Do.TAKE_CONTROL:
            _take_control(game, item.controller, piece)
        case Do.REDIRECT:
            _redirect(game, piece)
        case Do.DEAL:
            kinds = filter(None, (Kind.NON_COMBAT, effect.kind))
            await damage.deal(game, [source], piece, amount, RULE, *kinds)
        case Do.RECOVER:
            damage.remove(game, piece, amount, "damage.recover")
        case Do.NEGATE:
            game.stack = [one for one in game.stack if one.ability or one.source.piece is not piece]
            game.log(E.NEGATED, "effect.negate", f"{piece} is negated.")
            objects.move(game, piece, Zone.GRAVEYARD, "zones.graveyard")
        case _ if effect.do in ON_PLAYERS:
            await _act_on_player(game, piece.controller, effect.do, amount)
        case _ if effect.do not in (Do.LOAD, Do.JOIN_LINEAGE):
            _modify(game, item, replace(effect, may=False, conditions=()), piece)


def _put_under(game: Game, card: Piece, host: Piece) -> None:
    objects.move(game, card, Zone.LINEAGE if host.is_a(CardType.CHAMPION) else Zone.LOADED, RULE)
    card.host = host.ref


async def _load_somewhere(game: Game, item: Item, card: Piece) -> None:
    kinds = {weapon for load, weapon in LOADS.items() if load in card.card.tags}
    player, question = item.controller, f"What is {card} loaded into?"
    if weapons := [one for one in game.cards(Zone.FIELD, player) if one.card.tags & kinds]:
        _put_under(game, card, await targeting.choose_one(player, card, weapons, question, RULE))


async def _act_on_player(game: Game, player: Player, do: Do, amount: int) -> None:
    """Glimpsing changes nothing, since the cards of a deck are all alike."""
    match do:
        case Do.DRAW | Do.DRAW_INTO_MEMORY:
            for _ in range(amount):
                objects.draw(game, player, RULE, Zone.HAND if do is Do.DRAW else Zone.MEMORY)
        case Do.MILL:
            for _ in range(min(amount, player.deck)):
                objects.take_from_deck(game, player, Zone.GRAVEYARD)
                game.log(
                    E.CARD_MOVED, RULE, f"The top card of {player}'s deck goes to the graveyard."
                )
        case Do.DISCARD:
            await objects.give_up(game, player, amount, Zone.GRAVEYARD, RULE)
        case Do.PAY:
            rule = "cost.reserve" if player.tracks_costs else "assumed.cost-is-paid"
            game.log(E.COST_PAID, rule, f"{player} pays {amount}.")
            if player.tracks_costs:
                await objects.give_up(game, player, amount, Zone.MEMORY, rule)


def _modify(game: Game, item: Item, effect: Effect, piece: Piece) -> None:
    game.log(E.EFFECT_APPLIED, RULE, english.sentence(effect, piece.handle, " this turn"))
    match effect.do:
        case Do.DISTANT:
            piece.distant = True
        case Do.EPHEMERAL:
            piece.marks |= {If.EPHEMERAL}
        case Do.STAY_RESTED:
            piece.stays_rested = True
        case Do.BECOME_PHANTASIA:
            if piece.card.is_unit:
                raise CannotTell("A unit that changes type is outside the engine's scope.")
            piece.printed = piece.printed or piece.card
            piece.card = replace(piece.card, type=CardType.PHANTASIA)
        case Do.TRANSFORM if back := (piece.printed or piece.card).back:
            if game.combat and piece in (*game.combat.parts, *game.combat.defenders):
                raise CannotTell(
                    "An object that transforms in combat is outside the engine's scope."
                )
            turned = (piece.printed, None) if piece.printed else (back, piece.card)
            piece.card, piece.printed = turned
        case Do.FOSTER if If.FOSTERED not in piece.marks:
            piece.marks |= {If.FOSTERED}
            objects.notice(game, On.FOSTER, piece)
        case Do.DURABILITY if piece.durability is None:
            raise CannotTell(f"{piece} has no durability stat.")
        case _ if name := COUNTERS.get(effect.do):
            number = getattr(piece, name) + effect.amount
            setattr(piece, name, number if effect.do is Do.BUFF else max(number, 0))
        case _ if effect.do in LASTING:
            piece.modifiers += (Modifier(item.source.piece, effect, item.controller),)


def _redirect(game: Game, piece: Piece) -> None:
    combat = game.combat
    if combat and len(combat.defenders) > 1 and not combat.is_cleave:
        raise CannotTell("An attack with several targets is redirected only by intercept.")
    is_open = combat and combat.attacker and combat.attacker.controller is not piece.controller
    if not (combat and is_open) or combat.is_cleave or targeting.why_not_reach(combat, piece):
        game.log(E.NO_EFFECT, RULE, f"No attack can be redirected to {piece}.")
        return
    combat.defenders = [piece]
    game.log(E.ATTACK_REDIRECTED, RULE, f"{piece} is now the only defender.")


def _summon(game: Game, player: Player, effect: Effect) -> None:
    if (number := 1 + sum(piece.is_token for piece in game.pieces)) > MAX_TOKENS:
        raise CannotTell(f"The engine summons at most {MAX_TOKENS} tokens.")
    card = Card(name="token", type=CardType.ALLY, power=effect.amount, life=effect.life)
    game.pieces.append(Piece(f"token {number}", card, player, Zone.GONE, is_token=True))
    objects.enter(game, game.pieces[-1])


def _take_control(game: Game, player: Player, ally: Piece) -> None:
    if ally.controller is player or player.lost:
        game.log(E.NO_EFFECT, RULE, f"{ally} stays with {ally.controller}.")
        return
    ally.taken_by += (player,)
    game.log(E.EFFECT_APPLIED, RULE, f"{player} takes control of {ally}.")
    if (combat := game.combat) and ally in (
        combat.attacker,
        *combat.defenders,
        *combat.retaliators,
    ):
        is_attacker = ally is combat.attacker
        rule = "assumed.stolen-attacker-stops" if is_attacker else "attack.control-change"
        combat.remove(ally)
        game.log(E.LEFT_COMBAT, rule, f"{ally} is removed from combat.")


def _end_combat(game: Game) -> None:
    if not game.combat:
        game.log(E.NO_EFFECT, RULE, "There is no combat to end.")
        return
    unresolved, game.stack, game.triggered = game.stack, [], []
    for item in unresolved:
        if not item.ability:
            objects.move(game, item.source.piece, Zone.BANISHMENT, "combat.ended-early")
    game.combat.was_cut_short = True
    if game.combat.step is not Step.END_OF_COMBAT:
        game.log(E.NO_DAMAGE, "combat.ended-early", "Combat skips to its end, with no damage.")


async def _materialize_weapon(game: Game, item: Item, cost: int) -> None:
    player = item.controller
    weapons = [
        card
        for card in game.cards(Zone.MATERIAL_DECK, player)
        if card.is_a(CardType.WEAPON) and card.card.cost == cost
        if not player.lost and not playing.why_not_materialize(game, player, card)
    ]
    if not weapons:
        game.log(E.NO_EFFECT, RULE, f"{player} has no such weapon to materialize.")
        return
    question = "Which weapon is materialized?"
    weapon = await targeting.choose_one(player, item.source.piece, weapons, question, RULE)
    await playing.materialize(game, player, weapon)
