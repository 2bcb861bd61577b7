"""One scenario's board: its cards, the game that it starts, and what cannot be on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace

from judge.faults import Fault, Faults, fault, quoted
from judge.games import stage
from judge.games.labels import Handles
from judge.games.magic import checks
from judge.games.magic.actions import MAX_TOKENS
from judge.games.magic.characteristics import can_stay, has, toughness
from judge.games.magic.keyword_triggers import abilities_of
from judge.games.magic.language import Card, Characteristics, Copy, Create
from judge.games.magic.options import keys
from judge.games.magic.scenario import lines, properties
from judge.games.magic.scenario.board import Board, Placed
from judge.games.magic.scenario.position import Position
from judge.games.magic.selectors import Kind, Target
from judge.games.magic.state import BLANK, Game, GameObject, Player, Thing, Zone
from judge.games.magic.terms import Keyword, Type
from judge.games.magic.turn import STARTS
from judge.games.protocol import Setting
from judge.games.reader import Reader
from judge.games.stage import Problem, Slot
from judge.names import Names, fold, series

PRINTED = tuple(field.name for field in fields(Characteristics))
# What a board may give a real card, on top of what is printed.
ADDED = ("keywords", "abilities")


class Stage(stage.Stage[Board, Placed, Card, Game]):
    words = (*stage.Stage.players, BLANK.name)
    unknown = Card(name="object", type=(Type.ARTIFACT,))
    tables = properties.TABLES
    numbers = range(-99_999, 100_000)
    more_cards = (
        'Real cards are known once you "judge import" card data from Scryfall or MTGJSON. '
        'Any creature can be described, as in "2/2 with haste".'
    )

    def entries(self) -> Iterable[tuple[str, str, Placed]]:
        return stage.sides(self.board, Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD)

    def copies(self, placed: Placed, area: str) -> int:
        return 1 if placed.as_ else placed.count

    def define(self, slot: Slot[Placed], pool: Mapping[str, Card]) -> Card:
        placed = slot.placed
        if placed.as_ and placed.count > 1:
            raise fault("Copies cannot share a label.", "List each by itself.", at=placed)
        return _real(placed, pool[slot.printed]) if slot.printed else _plain(placed)

    def label(self, pool: Mapping[str, Card], names: Names[str], faults: Faults) -> Handles:
        labels = super().label(pool, names, faults)
        for slot in self.slots:
            if name := slot.placed.attached_to:
                with faults.catching():
                    slot.links["attached_to"] = labels.objects.find(name)
        for token in _token_names(self.as_read):
            numbered = (f"{token} {number}" for number in range(1, MAX_TOKENS + 1))
            for name in (token, f"new {token}", *numbered):
                if name not in labels.names:
                    labels.add(name, name)
        return labels

    def set_up(self, cards: Sequence[Card], setting: Setting) -> tuple[Game, list[GameObject]]:
        board = self.board
        seats = {
            seat: Player(seat, side.life, side.poison, side.library, side.mana, side.land_plays)
            for seat, side in (("A", board.A), ("B", board.B))
        }
        game = Game(
            setting, (seats["A"], seats["B"]), seats[board.turn], board.step, self.mentioned
        )
        objects = []
        for slot, card in zip(self.slots, cards, strict=True):
            placed, player = slot.placed, seats[slot.seat]
            owner = seats[placed.owner or slot.seat]
            obj = game.add(GameObject(card, slot.handle, owner, player, Zone(slot.area)))
            if obj.on_battlefield:
                obj.tapped, obj.is_new = placed.tapped, placed.summoning_sick
                obj.damage = placed.damage
                obj.add_counters(card.enters_with if placed.counters is None else placed.counters)
                obj.other_counters = card.enters_with_other
                obj.loyalty, obj.defense = card.loyalty or 0, card.defense or 0
                obj.entered_this_turn = placed.summoning_sick and owner is player
            objects.append(obj)
        for slot, obj in zip(self.slots, objects, strict=True):
            obj.attached_to = game.objects.get(fold(slot.links.get("attached_to", "")))
        return game, objects

    def board_problems(self, game: Game) -> Iterator[Fault]:
        if game.step not in STARTS:
            hint = f"Start in {series(STARTS, 'or')}, and play on from there."
            yield Fault(
                f"A board cannot start in the {game.step} step.", hint, line=self.board.line
            )

    def problems(self, game: Game, slot: Slot[Placed], obj: GameObject) -> Iterator[Problem]:
        if obj.card.supported and (found := _impossibility(game, obj, slot.placed)):
            yield f"{quoted(obj.handle)} {found[0]}", found[1]

    def out_of_scope(self, slot: Slot[Placed], card: Card) -> Iterator[str]:
        for what in checks.unsupported(card):
            yield f"{slot.handle} involves {what}, which the engine does not know."

    def position(self, game: Game) -> Position:
        return Position(game)

    def noun(self, slot: Slot[Placed], card: Card) -> str:
        return card.name if card.power is None else f"{card.power}/{card.toughness} {card.name}"

    def read_line(self, reader: Reader) -> lines.Line:
        return lines.read_line(reader, self.labels)

    def handle(self, name: str) -> str:
        return seat if (seat := fold(name).upper()) in self.players else super().handle(name)

    def called(self, position: Position, thing: Thing, hoped: object) -> str:
        is_hoped = isinstance(hoped, str) and fold(hoped) in keys(position.game, thing)
        return str(hoped if is_hoped else thing)

    def word(self, written: str) -> str:
        name = written.removesuffix(" step").removesuffix(" phase")
        return lines.STEPS.find(name) if name in lines.STEPS else written


def _token_names(cards: Sequence[Card]) -> dict[str, None]:
    parts = [part for card in cards for part in card.parts()]
    words = (word for card in cards for word in card.keywords)
    parts += [effect for word in words for one in abilities_of(word) for effect in one.do]
    names = [one.create for one in parts if isinstance(one, Create)]
    names += [card.name for card in cards] * any(isinstance(one, Copy) for one in parts)
    return dict.fromkeys(names)


def _real(placed: Placed, card: Card) -> Card:
    """A real card, with what the board adds to it."""
    for name in placed.stated(PRINTED):
        if name not in ADDED:
            cause = (
                f'{quoted(str(placed.card))} is a real card, so the board cannot set its "{name}".'
            )
            raise fault(cause, 'Leave out "card" to describe an object freely.', at=placed)
    for flaw, hint in checks.ability_flaws(placed):
        raise fault(f"{quoted(str(placed.card))} {flaw}", hint, at=placed)
    added = {name: getattr(card, name) + getattr(placed, name) for name in ADDED}
    return replace(card, **added) if placed.keywords or placed.abilities else card


def _plain(placed: Placed) -> Card:
    """An object with no card. Its numbers imply its types."""
    has_body = placed.power is not None or placed.toughness is not None
    is_equipment = placed.equip or "Equipment" in placed.subtypes
    if placed.attached_to and not (is_equipment or placed.enchant or Type.ARTIFACT in placed.type):
        placed = replace(placed, enchant=Target(target=(Kind.CREATURE,)))
    if placed.enchant or placed.equip or placed.attached_to:
        subtype = "Aura" if placed.enchant else "Equipment"
        placed = replace(placed, subtypes=(*placed.subtypes, subtype))
    implied = {
        Type.ARTIFACT: placed.crew is not None or is_equipment,
        Type.ENCHANTMENT: placed.enchant,
        Type.PLANESWALKER: placed.loyalty is not None,
        Type.BATTLE: placed.defense is not None,
        Type.CREATURE: has_body and placed.crew is None,
        Type.INSTANT: bool(placed.do) and not placed.type,
    }
    types = tuple(kind for kind in Type if kind in placed.type or implied.get(kind))
    name = "vehicle" if placed.crew is not None else str(types[-1]) if types else "object"
    card = replace(Card(name=name, **placed.stated(PRINTED)), type=types)
    for flaw, hint in checks.flaws(card):
        raise fault(f"This {name} {flaw}", hint, at=placed)
    return card


def _impossibility(game: Game, obj: GameObject, placed: Placed) -> Problem | None:
    if placed.protector and not obj.is_a(Type.BATTLE):
        return "is not a battle, so it has no protector.", "Give it a defense."
    if placed.protector == obj.controller.handle:
        return "cannot be protected by its controller.", "List it under the other player."
    if obj.zone is not Zone.BATTLEFIELD:
        if (
            placed.stated(("tapped", "damage", "counters", "summoning_sick", "attached_to"))
            or obj.owner is not obj.controller
        ):
            return f"is in a {obj.zone}, but is described as a permanent.", "Move it, or drop that."
        return None
    if not obj.card.is_permanent:
        return "cannot be on the battlefield.", "Put it in a hand."
    if obj.card.enchant and not placed.attached_to:
        return "is an Aura, and is attached to nothing.", 'Give it "attached_to".'
    can_attach = obj.card.enchant or "Equipment" in obj.card.subtypes
    if obj.attached_to and not (can_attach and can_stay(game, obj, obj.attached_to)):
        return f"cannot be attached to {obj.attached_to}.", "Check their types and protection."
    if obj.damage and not obj.is_a(Type.CREATURE):
        return "is no creature, so it has no damage marked.", "Lower its loyalty or defense."
    is_dead = obj.damage >= toughness(game, obj) and not has(game, obj, Keyword.INDESTRUCTIBLE)
    if obj.is_a(Type.CREATURE) and (is_dead or toughness(game, obj) <= 0):
        return "would already have died.", "Give it more toughness than damage."
    if 0 in (obj.card.loyalty, obj.card.defense):
        return "would already have left the battlefield.", "Give it 1 or more."
    twins = [one for one in game.permanents(obj.controller) if one.card.name == obj.card.name]
    if obj.card.legendary and obj.card.is_real and twins[0] is not obj:
        return "is a second copy of a legendary permanent.", "Put one in a hand."
    return None
