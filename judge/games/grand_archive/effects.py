"""Carrying out the instructions of actions and abilities."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.decisions import CHANCE, CannotTell, Choose, May, Option
from judge.games.grand_archive import (
    attack_costs,
    damage,
    english,
    glimpse,
    objects,
    playing,
    recipients,
    replacement,
    statics,
    targeting,
    tokens,
)
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import LOADS, CardType
from judge.games.grand_archive.conditions import Direction, If
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import COUNTERS, LASTING, ON_PLAYERS, Do, Kind, On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.measures import Stat
from judge.games.grand_archive.state import Game, Item, Piece, Player, Step, Zone
from judge.games.grand_archive.statics import Modifier
from judge.games.protocol import Illegal, Reason

RULE = "effect.instructions"
SUPPRESS = "Suppress"
FACES = tuple("123456")


async def follow(game: Game, item: Item, effects: Sequence[Effect]) -> None:
    for effect in effects:
        tests = (one for one in effect.conditions if one.is_late and not one.lasts)
        is_due = all(statics.holds(one, item.view) for one in tests)
        turns = [statics.counted(effect, item.view)]
        if effect.per and effect.repeats:
            times = statics.measured(effect.per, item.view) + effect.plus
            turns = [replace(effect, per=None, plus=0)] * times
        outer, game.as_a_spell = game.as_a_spell, item.source.piece if effect.is_spell else None
        times = sum([await _apply(game, item, one) for one in turns * is_due])
        game.as_a_spell = outer
        # Several instructions can hang on one.
        counts_done = effect.per and effect.per.stat is Stat.DONE
        if not counts_done and all(one.test is not If.DONE for one in effect.conditions):
            item.done = times


async def _apply(game: Game, item: Item, effect: Effect) -> int:
    """Says on how many cards it was carried out in full."""
    times = int(can_do(game, item, effect))
    if effect.may and not (times and await _offer(item, effect)):
        return 0
    effect = replace(effect, may=False, conditions=tuple(o for o in effect.conditions if o.lasts))
    game.instances += effect.do in (Do.DEAL, Do.SPLIT)
    match effect.do:
        case Do.SPLIT:
            for piece, amount in (await recipients.shares(item, effect)).items():
                await _act_on(game, item, replace(effect, do=Do.DEAL, amount=amount), piece)
        case Do.GATHER:
            raise CannotTell("Gathering makes herb tokens, which are outside the engine's scope.")
        case Do.END_COMBAT:
            _end_combat(game)
        case Do.MATERIALIZE_WEAPON:
            await _materialize_weapon(game, item, effect.amount or 0)
        case Do.ROLL:
            return sum([await _roll(game, item) for _ in range(effect.amount or 0)])
        case Do.TRIGGER if effect.ability:
            its = effect.ability.effects
            game.triggered.append(replace(item, effects=its, ability="The trigger", targets={}))
        case Do.SUMMON:
            tokens.summon(game, item, effect)
        case _ if effect.is_open_ended:
            game.log(
                E.EFFECT_APPLIED, RULE, english.sentence(effect, effect.recipient, " this turn")
            )
            game.rules.append(_lasting(game, item, effect))
        case _:
            pieces = await recipients.choose(item, effect)
            times *= len(pieces)
            times = sum(one.damage for one in pieces) if effect.do is Do.HEAL else times
            item.acted_on += tuple(piece.ref for piece in pieces)
            item.chosen = () if effect.do is Do.COPY else item.chosen
            mortal = [one for one in pieces if one.on_field and not one.has(Word.IMMORTALITY)]
            doomed = dict.fromkeys(mortal * (effect.do is Do.DESTROY), RULE)
            await replacement.destroy(game, doomed)
            for piece in (one for one in pieces if one not in doomed):
                await _act_on(game, item, effect, piece)
            if not pieces:
                game.log(E.NO_EFFECT, RULE, f"{item} has nothing left to act on.")
    return times


def _lasting(game: Game, item: Item, effect: Effect) -> Modifier:
    return Modifier(item.source.piece, effect, item.controller, len(game.events), item.chosen)


async def _roll(game: Game, item: Item) -> int:
    among = [Option(face, face, frozenset([face]), face) for face in FACES]
    faces: tuple[str] = await Choose(
        player=CHANCE, question="What does the die show?", rule=RULE, among=among
    )
    game.log(E.EFFECT_APPLIED, RULE, f"{item} rolls a {faces[0]}.")
    return int(faces[0])


def why_not_pay(game: Game, item: Item, costs: Sequence[Effect]) -> Illegal | None:
    for cost in (one for one in costs if not (one.may or can_do(game, item, one))):
        text = f"{item.controller} cannot {cost.to_text()}."
        return Illegal(Reason.COST, "ability.activation", text)
    return None


def can_do(game: Game, item: Item, effect: Effect) -> bool:
    """Whether it can be done in full, as a cost must."""
    if not (whom := effect.recipient):
        return True
    pieces, amount = (
        recipients.candidates(item, effect),
        statics.counted(effect, item.view).amount or 0,
    )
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
    player = recipients.decider(item, effect)
    question = f"Does {player} {replace(effect, may=False, conditions=()).to_text()}?"
    return May(player=player.name, question=question, rule=RULE, source=item.source.piece.option)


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
            item.it, item.hit = (
                o and (piece.ref if o.piece is piece else o) for o in (item.it, item.hit)
            )
            item.targets = {
                n: tuple(piece.ref if one.piece is piece else one for one in refs)
                for n, refs in item.targets.items()
            }
        case Do.DESTROY:
            game.log(E.NO_EFFECT, "immortality.stays", f"{piece} is immortal, and stays.")
        case Do.COPY:
            item.chosen += (tokens.copy(game, item.controller, piece),)
        case Do.JOIN_INTENT if game.combat and game.combat.attacker:
            objects.move(game, piece, Zone.INTENT, RULE)
            game.combat.loaded += (piece,)
        case Do.SET_OFF:
            its = objects.triggered(game, On(effect.element or ""), piece)
            game.triggered += (one for one in its if one.source.piece is piece)
        case Do.RETARGET:
            for layer in (o for o in game.stack if o.source.piece is piece and not o.ability):
                await targeting.aim(layer, item.controller)
        case Do.DELEVEL:
            _delevel(game, piece)
        case _ if effect.do in recipients.MOVES:
            game.stack = [one for one in game.stack if one.ability or one.source.piece is not piece]
            objects.move(game, piece, recipients.MOVES[effect.do], RULE)
            piece.host = item.source if piece.zone is Zone.BANISHMENT else None
        case Do.BOTTOM:
            objects.put_under_deck(game, piece, RULE)
        case Do.SUPPRESS:
            objects.move(game, piece, Zone.BANISHMENT, RULE)
            comeback = Item(piece.ref, item.controller, ability=SUPPRESS)
            game.delayed += [comeback] * (piece.zone is Zone.BANISHMENT)
        case Do.LOAD | Do.JOIN_LINEAGE if item.source.current or recipients.is_traceable(
            item, item.source
        ):
            _put_under(game, source, piece)
        case Do.LOAD_FROM:
            await _load_somewhere(game, item, piece)
        case Do.TAKE_CONTROL:
            _take_control(game, item.controller, piece)
        case Do.REDIRECT:
            _redirect(game, piece)
        case Do.DEAL:
            kinds = [*filter(None, (Kind.NON_COMBAT, effect.kind))]
            by = replace(effect, to=effect.by)
            for one in recipients.candidates(item, by) if effect.by else [source]:
                _, dealt = await damage.deal(game, [one], piece, amount, RULE, *kinds)
                item.dealt += dealt
        case Do.RECOVER:
            damage.recover(game, piece, amount)
        case Do.HEAL:
            damage.remove(game, piece, piece.damage, RULE)
        case Do.SHIFT:
            await _shift(game, piece.controller, effect.element)
        case Do.CHOOSE:
            game.log(E.EFFECT_APPLIED, RULE, f"{item} picks out {piece}.")
        case Do.REVEAL:
            game.log(E.EFFECT_APPLIED, RULE, f"{item} reveals {piece}.")
            objects.notice(game, On.REVEAL, piece)
        case Do.NEGATE if piece.zone is Zone.STACK:
            objects.notice(game, On.NEGATE, piece)
            game.stack = [one for one in game.stack if one.ability or one.source.piece is not piece]
            game.log(E.NEGATED, "effect.negate", f"{piece} is negated.")
            objects.move(game, piece, Zone.GRAVEYARD, "zones.graveyard")
        case _ if effect.do in ON_PLAYERS:
            await _act_on_player(game, item, piece.controller, effect.do, amount)
        case _ if effect.do not in (Do.LOAD, Do.JOIN_LINEAGE, Do.JOIN_INTENT, Do.NEGATE):
            _modify(game, item, effect, piece)


def _delevel(game: Game, champion: Piece) -> None:
    under = [o for o in game.cards(Zone.LINEAGE, champion.owner) if o.is_a(CardType.CHAMPION)]
    if not under:
        raise CannotTell(f'The board gives no champion under {champion}, in "lineage".')
    objects.put(game, new := max(under, key=lambda one: one.card.level or 0), Zone.FIELD)
    objects.succeed(game, new, Zone.MATERIAL_DECK)


def _put_under(game: Game, card: Piece, host: Piece) -> None:
    objects.move(game, card, Zone.LINEAGE if host.is_a(CardType.CHAMPION) else Zone.LOADED, RULE)
    card.host = host.ref
    if card.zone is Zone.LOADED and len(host.loaded) == 1:
        objects.notice(game, On.LOADED, host)


async def _load_somewhere(game: Game, item: Item, card: Piece) -> None:
    kinds = {weapon for load, weapon in LOADS.items() if load in card.card.tags}
    player, question = item.controller, f"What is {card} loaded into?"
    if weapons := [one for one in game.cards(Zone.FIELD, player) if one.card.tags & kinds]:
        _put_under(game, card, await targeting.choose_one(player, card, weapons, question, RULE))


async def _shift(game: Game, player: Player, wanted: str | None) -> None:
    ways = [way for way in Direction if way is not player.facing and wanted in (None, way)]
    for way in ways if player.facing else ():
        question = f"Do the Shifting Currents turn {way}?"
        if way is ways[-1] or await May(player=player.name, question=question, rule=RULE):
            player.turned_from, player.facing = player.facing, way
            game.log(E.EFFECT_APPLIED, RULE, f"{player}'s Shifting Currents face {way}.")
            objects.notice(game, On.SHIFT, player.champion)
            return


async def _act_on_player(game: Game, item: Item, player: Player, do: Do, amount: int) -> None:
    if do in (Do.DRAW, Do.DRAW_INTO_MEMORY, Do.MILL, Do.LOOK):
        item.chosen = tuple(objects.top_of_deck(game, player, amount))
    match do:
        case Do.GLIMPSE:
            await glimpse.glimpse(game, player, amount)
        case Do.EMPOWER if amount:
            player.empower += amount
            game.log(E.EFFECT_APPLIED, RULE, f"{player} empowers {amount}.")
            objects.notice(game, On.EMPOWER, player.champion, damage=amount)
        case Do.DRAW | Do.DRAW_INTO_MEMORY:
            for _ in range(amount):
                objects.draw(game, player, RULE, Zone.HAND if do is Do.DRAW else Zone.MEMORY)
        case Do.MILL:
            for card in item.chosen:
                objects.move(game, card, Zone.GRAVEYARD, RULE)
        case Do.DISCARD:
            item.chosen = await objects.give_up(game, player, amount, Zone.GRAVEYARD, RULE)
        case Do.PAY:
            rule = "cost.reserve" if player.tracks_costs else "assumed.cost-is-paid"
            game.log(E.COST_PAID, rule, f"{player} pays {amount}.")
            if player.tracks_costs:
                await objects.give_up(game, player, amount, Zone.MEMORY, rule)


def _modify(game: Game, item: Item, effect: Effect, piece: Piece) -> None:
    game.log(E.EFFECT_APPLIED, RULE, english.sentence(effect, piece.handle, " this turn"))
    match effect.do:
        case Do.DISTANT if not piece.distant:
            piece.distant = True
            objects.notice(game, On.DISTANT, piece)
        case Do.EPHEMERAL:
            piece.marks |= {If.EPHEMERAL}
        case Do.STAY_RESTED:
            piece.stays_rested = True
        case Do.BECOME_PHANTASIA:
            if piece.card.is_unit:
                raise CannotTell("A unit that changes type is outside the engine's scope.")
            piece.printed = piece.printed or piece.card
            piece.card = replace(piece.card, type=CardType.PHANTASIA)
        case Do.BECOME_ALLY:
            if piece.card.is_unit or piece.printed or piece.durability is not None:
                raise CannotTell("Only an unchanged object with no stats can become an ally.")
            old = piece.printed = piece.card
            piece.card = replace(
                old,
                type=CardType.ALLY,
                power=effect.amount,
                life=effect.life,
                subtypes=(*old.subtypes, old.type),
            )
            piece.modifiers += (_lasting(game, item, effect),)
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
            piece.modifiers += (_lasting(game, item, effect),)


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


def _take_control(game: Game, player: Player, ally: Piece) -> None:
    if ally.controller is player or player.lost:
        game.log(E.NO_EFFECT, RULE, f"{ally} stays with {ally.controller}.")
        return
    ally.taken_by += (player,)
    game.log(E.EFFECT_APPLIED, RULE, f"{player} takes control of {ally}.")
    combat = game.combat
    if combat and ally in (combat.attacker, *combat.defenders, *combat.retaliators):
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
