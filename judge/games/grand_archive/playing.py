"""Activating and materializing cards, and paying for them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from judge.games.decisions import CHANCE, CannotTell, Choose, May
from judge.games.grand_archive import attack_costs, declaration, objects, statics, targeting
from judge.games.grand_archive.cards import CardType
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do, On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import OPEN, Game, Item, Phase, Piece, Plan, Player, Zone
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.names import series

PILES = (Zone.MEMORY, Zone.GRAVEYARD, Zone.BANISHMENT, Zone.MATERIAL_DECK)


@dataclass(frozen=True)
class Play:
    """What a line says of a card's activation. None leaves that part open."""

    card: Piece
    plan: Plan = OPEN
    attacker: Piece | None = None
    payment: tuple[Piece, ...] | None = None
    for_other_cost: bool = False


def why_not_now(game: Game, player: Player, card: Piece) -> Illegal | None:
    is_open = game.turn_player is player and game.phase is Phase.MAIN and not game.stack
    if card.card.is_fast or card.has(Word.FAST_ACTIVATION) or is_open:
        return None
    text = f"{card} is slow: it needs {player}'s own main phase and an empty effects stack."
    return Illegal(Reason.TIMING, "timing.slow", text)


def why_not_activate(game: Game, player: Player, play: Play) -> Illegal | None:
    card = play.card
    is_let = card.zone in PILES and statics.on(card, Do.PLAYABLE)
    if not (card.zone is Zone.HAND or is_let or _ephemerates(card)) or card.owner is not player:
        return Misplaced("activation.steps", f"{card} is not in {player}'s hand.")
    why_not = _why_not_attack if card.is_a(CardType.ATTACK) else _why_not_target
    objection = why_not_now(game, player, card) or _why_not_allowed(card)
    objection = objection or why_not(game, player, play)
    if objection or play.for_other_cost:
        return objection
    return _why_not_pay(game, player, card, play.payment)


def why_not_starcall(game: Game, player: Player, card: Piece) -> Illegal | None:
    return _why_not_target(game, player, Play(card)) or _why_not_pay(game, player, card, None)


def _ephemerates(card: Piece) -> bool:
    return card.zone is Zone.GRAVEYARD and card.has(Word.EPHEMERATE)


def _item(card: Piece, plan: Plan = OPEN) -> Item:
    effects = statics.unlocked(card.card.effects, card.view, now=False)
    return Item(card.ref, card.owner, effects, plan=plan)


def _why_not_target(game: Game, player: Player, play: Play) -> Illegal | None:
    """The targets that a line names may turn on a choice that is still to come."""
    if play.plan.aim and (play.card.has(Word.IMBUE) or play.card.has(Word.PREPARE)):
        return None
    return targeting.why_not_announce(_item(play.card), play.plan)


def _why_not_allowed(card: Piece) -> Illegal | None:
    text = f"An effect stops {card} from being played now."
    is_barred = statics.on(card, Do.UNPLAYABLE)
    return Illegal(Reason.FORBIDDEN, "effect.instructions", text) if is_barred else None


def _why_not_attack(game: Game, player: Player, play: Play) -> Illegal | None:
    """An attack card needs only a unit to rest, unless the line announces its attack as well."""
    performers = _performers(game, player, play.card)
    if play.attacker and (objection := declaration.why_not_rest(player, play.attacker)):
        return objection
    if not performers or play.attacker not in (None, *performers):
        if play.card.has(Word.COMMAND):
            return Illegal(Reason.COST, "command.rests-ally", f"{play.card} rests an awake ally.")
        return Illegal(Reason.COST, "attack-card.cost", f"{play.card} rests an awake champion.")
    if play.plan == OPEN:
        return None
    objections = [
        declaration.why_not_plan(game, unit, play.card, play.plan)
        for unit in ([play.attacker] if play.attacker else performers)
    ]
    return declaration.why_not_now(game, player) or (objections[0] if all(objections) else None)


def _performers(game: Game, player: Player, card: Piece) -> list[Piece]:
    wanted = CardType.ALLY if card.has(Word.COMMAND) else CardType.CHAMPION
    whom = card.card.performer
    awake = (one for one in game.cards(Zone.FIELD, player) if one.is_a(wanted) and not one.rested)
    return [one for one in awake if not whom or statics.fits(whom, one, card.view)]


async def activate(game: Game, player: Player, play: Play) -> None:
    card = play.card
    marks = await _prepare_and_imbue(game, player, play) | card.marks & {If.STARCALLED}
    marks |= {If.EPHEMERAL} if _ephemerates(card) else set()
    card.marks = marks = marks | ({If.OTHER_COST} if play.for_other_cost else set())
    item = _item(card, play.plan)
    if not card.is_a(CardType.ATTACK):
        if objection := targeting.why_not_announce(item, play.plan):
            raise objection
        await targeting.announce(item, play.plan)
    cost = cost_of(card, is_waived=play.for_other_cost)
    objects.put(game, card, Zone.STACK)
    item.source, card.marks = card.ref, marks
    if "spell" in card.card.tags:
        card.empower, player.empower = player.empower, 0
    game.stack.append(item)
    aimed = f" on {series(item.view.targets)}" if item.view.targets else ""
    game.log(E.CARD_PLAYED, "activation.steps", f"{player} plays {card}{aimed}.")
    await _pay(game, player, card, cost, play.payment)
    if card.is_a(CardType.ATTACK):
        unit = play.attacker or await _choose_performer(game, player, play)
        is_command = card.has(Word.COMMAND)
        objects.rest(game, unit, "command.rests-ally" if is_command else "attack-card.cost")
        item.attacker = unit.ref


async def _prepare_and_imbue(game: Game, player: Player, play: Play) -> frozenset[If]:
    """Both are declared before modes and targets, which may hang on them."""
    card, marks = play.card, set()

    def offer(mark: If, rule: str) -> May:
        return May(player=player.name, question=f"Is {card} {mark}?", rule=rule, source=card.option)

    for number in card.amounts(Word.PREPARE):
        if player.champion.preparation >= number and await offer(If.PREPARED, "prepare.cost"):
            player.champion.preparation -= number
            marks.add(If.PREPARED)
            game.log(E.COST_PAID, "prepare.cost", f"{card} is prepared.")
    funds = _funds(game, player, card) if play.payment is None else play.payment
    is_open = play.payment is None and not player.tracks_costs
    can_imbue = card.has(Word.IMBUE) and (is_open or _imbues(card, funds))
    if can_imbue and await offer(If.IMBUED, "imbue.reveal"):
        marks.add(If.IMBUED)
        game.log(E.EFFECT_APPLIED, "imbue.reveal", f"{card} is imbued.")
    return frozenset(marks)


def _imbues(card: Piece, paid: Sequence[Piece]) -> bool:
    alike = sum(bool(statics.elements(one) & statics.elements(card)) for one in paid)
    return min(alike, cost_of(card)) >= min(card.amounts(Word.IMBUE))


async def _choose_performer(game: Game, player: Player, play: Play) -> Piece:
    card, plan = play.card, play.plan
    if not card.has(Word.COMMAND):
        return player.champion
    able = _performers(game, player, card)
    if plan != OPEN:
        able = [unit for unit in able if not declaration.why_not_plan(game, unit, card, plan)]
    question = f"Which ally performs {card}?"
    return await targeting.choose_one(player, card, able, question, "command.rests-ally")


def why_not_materialize(game: Game, player: Player, card: Piece) -> Illegal | None:
    if card.zone is not Zone.MATERIAL_DECK or card.owner is not player:
        text = f"{card} is not in {player}'s material deck."
        return Misplaced("materialize.once", text)
    if not card.card.is_material:
        return Illegal(Reason.FORBIDDEN, "materialize.once", f"{card} is only preserved there.")
    next_level = (player.champion.card.level or 0) + 1
    if card.is_a(CardType.CHAMPION) and card.card.level != next_level:
        text = f"{player}'s next champion must be level {next_level}."
        return Illegal(Reason.FORBIDDEN, "champion.level-up", text)
    lineage = card.card.leveled_from
    if lineage and not statics.is_tagged(player.champion, lineage):
        return Illegal(
            Reason.FORBIDDEN, "champion.level-up", f"{card} must be leveled from {lineage}."
        )
    objection = _why_not_allowed(card) or targeting.why_not_announce(_item(card))
    return objection or _why_not_pay(game, player, card, None)


async def materialize(game: Game, player: Player, card: Piece) -> None:
    if objection := why_not_materialize(game, player, card):
        raise objection
    cost, item = cost_of(card), _item(card)
    await targeting.announce(item)
    objects.put(game, card, Zone.STACK)
    item.source = card.ref
    game.stack.append(item)
    game.log(E.CARD_MATERIALIZED, "materialize.steps", f"{player} materializes {card}.")
    objects.notice(game, On.MATERIALIZE, card)
    await _pay(game, player, card, cost, None)


def cost_of(card: Piece, *, is_waived: bool = False) -> int:
    level = statics.level_for(card.view)
    cost = min(card.amounts(Word.EPHEMERATE)) if _ephemerates(card) else card.card.cost
    cost = min(card.amounts(Word.STARCALLING)) if card.zone is Zone.DECK else cost
    return max(
        cost * (not is_waived) + statics.total(card, Do.COST) - level * card.has(Word.EFFICIENCY), 0
    )


def _funds(game: Game, player: Player, card: Piece) -> list[Piece]:
    zone = Zone.MEMORY if card.card.is_material else Zone.HAND
    return [piece for piece in game.cards(zone, player) if piece is not card]


def _why_not_pay(
    game: Game, player: Player, card: Piece, payment: tuple[Piece, ...] | None
) -> Illegal | None:
    cost, funds = cost_of(card), _funds(game, player, card)
    floats = any(one.has(Word.FLOATING_MEMORY) for one in game.cards(Zone.GRAVEYARD, player))
    if floats and cost and card.card.is_material:
        raise CannotTell("Paying with floating memory is outside the engine's scope.")
    if payment is None:
        can_pay = not player.tracks_costs or len(funds) >= cost
    else:
        can_pay = len(payment) == len([one for one in funds if one in payment]) == cost
    if can_pay:
        return None
    if card.card.is_material:
        return Illegal(Reason.COST, "cost.memory", f"{card} costs {cost} from memory.")
    attack_costs.doubt_shortfall(game, player, card)
    return Illegal(Reason.COST, "cost.reserve", f"{card} costs {cost} from the rest of the hand.")


async def _pay(
    game: Game, player: Player, card: Piece, cost: int, payment: tuple[Piece, ...] | None
) -> None:
    is_memory = card.card.is_material
    if not cost:
        return
    if payment is None and not player.tracks_costs:
        game.log(E.COST_PAID, "assumed.cost-is-paid", f"{player} pays {cost} for {card}.")
        return
    rule = "cost.memory" if is_memory else "cost.reserve"
    spent = payment or await Choose(
        player=CHANCE if is_memory else player.name,
        question=f"Which cards pay for {card}?",
        rule=rule,
        source=card.option,
        among=[piece.option for piece in _funds(game, player, card)],
        least=cost,
        most=cost,
        permits=lambda some: If.IMBUED not in card.marks or _imbues(card, some),
    )
    game.log(E.COST_PAID, rule, f"{player} pays {cost} for {card}.")
    for piece in spent:
        objects.move(game, piece, Zone.BANISHMENT if is_memory else Zone.MEMORY, rule)
