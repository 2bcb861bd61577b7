"""One scenario's board: its cards, the game that it starts, and what cannot be on it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from judge.faults import Fault, Faults, fault, quoted
from judge.games import stage
from judge.games.grand_archive import stats
from judge.games.grand_archive.cards import BLANK, Card, CardType, Traits, flaws
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.descriptions import Whom
from judge.games.grand_archive.effects import FACES
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do
from judge.games.grand_archive.keywords import OUT_OF_SCOPE, Keyword, Word
from judge.games.grand_archive.scenario import properties
from judge.games.grand_archive.scenario.board import PILES, Board, Placed, Start
from judge.games.grand_archive.scenario.lines import Line, LineReader
from judge.games.grand_archive.scenario.position import Position
from judge.games.grand_archive.state import Game, Phase, Piece, Player, Zone, champion_of
from judge.games.grand_archive.tokens import MAX_TOKENS
from judge.games.labels import Handles
from judge.games.protocol import Setting
from judge.games.reader import Reader
from judge.games.stage import Problem, Slot
from judge.names import Names, fold

TRAITS = tuple(trait.name for trait in fields(Traits))
CHAMPION = "champion"
CHAMPION_STATS = {"level": 1, "life": 20}
LISTS = {
    **{zone.value: zone for zone in (Zone.FIELD, *PILES, Zone.LINEAGE)},
    "top_of_deck": Zone.DECK,
}


class Stage(stage.Stage[Board, Placed, Card, Game]):
    tables = properties.TABLES
    more_cards = 'Real cards are known once you "judge import" card data from the official API.'

    def __init__(
        self, board: Board, pool: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.players = tuple(board.sides)
        self.words = (*self.players, BLANK.name)
        super().__init__(board, pool, names, faults)

    def entries(self) -> Iterator[tuple[str, str, Placed]]:
        for seat, side in self.board.sides.items():
            yield seat, CHAMPION, side.champion
            yield from ((seat, zone, one) for zone in LISTS for one in getattr(side, zone) or ())

    def copies(self, placed: Placed, area: str) -> int:
        return 1 if area == CHAMPION else placed.count

    def define(self, slot: Slot[Placed], pool: Mapping[str, Card]) -> Card:
        placed = slot.placed
        stated = placed.stated(TRAITS)
        if placed.card is None:
            name = champion_of(slot.seat) if slot.area == CHAMPION else None
            return _plain(placed, stated, _zone(slot), name)
        for key in (*stated, *(["type"] if placed.type else [])):
            if not slot.printed or key not in ("keywords", "elements", "durability"):
                cause = f'{quoted(placed.card)} cannot be given "{key}".'
                raise fault(cause, 'Leave out "card" to define your own.', at=placed)
        card = pool[slot.printed] if slot.printed else BLANK
        if not (placed.keywords or placed.elements):
            return card
        elements = card.elements + placed.elements
        return replace(card, keywords=card.keywords + placed.keywords, elements=elements)

    def label(self, pool: Mapping[str, Card], names: Names[str], faults: Faults) -> Handles:
        labels = super().label(pool, names, faults)
        for name in map(champion_of, self.players):
            if name not in labels.objects:
                labels.add(name, name)
        if any(one.do in (Do.SUMMON, Do.COPY) for card in self.as_read for one in card.all_effects):
            for number in range(1, MAX_TOKENS + 1):
                labels.add(f"token {number}", f"token {number}")
        for slot in self.slots:
            if host := slot.placed.linked_to or slot.placed.loaded_into:
                with faults.catching():
                    slot.links["host"] = labels.objects.find(host)
        return labels

    def set_up(self, cards: Sequence[Card], setting: Setting) -> tuple[Game, list[Piece]]:
        board = self.board
        players = {
            seat: Player(
                seat, side.deck, tracks_costs=side.memory is not None, facing=side.currents
            )
            for seat, side in board.sides.items()
        }
        pieces = []
        for slot, card in zip(self.slots, cards, strict=True):
            placed, owner = slot.placed, players[slot.seat]
            piece = Piece(slot.handle, card, owner, _zone(slot), slot.handle not in self.mentioned)
            piece.rested, piece.damage = placed.rested, placed.damage
            piece.preparation, piece.buffs = placed.preparation, placed.buffs
            piece.counters, piece.is_token = placed.counters, placed.token
            piece.distant, piece.enlighten = placed.distant, placed.enlighten
            piece.marks = frozenset(one for one in (If.FOSTERED, If.IMBUED) if getattr(placed, one))
            if piece.on_field:
                printed = sum(one.word is Word.BULWARK for one in card.keywords)
                piece.bulwark = printed if placed.bulwark is None else placed.bulwark
                stated = placed.durability
                piece.durability = card.durability if stated is None else stated
            if slot.area == CHAMPION:
                owner.champion = piece
            pieces.append(piece)
        for slot, piece in zip(self.slots, pieces, strict=True):
            piece.host = next(
                (one.ref for one in pieces if slot.links.get("host") in one.names), None
            )
            piece.host = piece.owner.champion.ref if piece.zone is Zone.LINEAGE else piece.host
        active = players.get(board.turn, players["A"])
        return Game(
            [*players.values()], pieces, active, Phase(board.phase), board.first_turn
        ), pieces

    def board_problems(self, game: Game) -> Iterator[Fault]:
        board = self.board
        if board.turn not in board.sides:
            hint = 'Give that seat a side, or raise "players".'
            yield Fault(f"{board.turn} is not in this game.", hint, line=board.line)
        if board.players and board.players < len(board.sides):
            cause = f"The board has a side beyond its {board.players} players."
            yield Fault(cause, 'Raise "players", or leave it out.', line=board.line)
        if board.first_turn and board.phase in (Start.MATERIALIZE, Start.RECOLLECTION):
            cause = f"A first turn has no {board.phase} phase."
            yield Fault(cause, "Start in the main phase.", line=board.line)

    def problems(self, game: Game, slot: Slot[Placed], obj: Piece) -> list[Problem]:
        if not obj.card.supported:
            return []
        found = [(flaw, "Check its type and keys.") for flaw in flaws(obj.card)]
        return found or [*_misplaced(slot, obj), *_misstated(slot, obj)]

    def out_of_scope(self, slot: Slot[Placed], card: Card) -> Iterator[str]:
        granted = (effect.keyword for effect in card.all_effects if effect.keyword)
        for keyword in (*card.keywords, *granted):
            if keyword.word in OUT_OF_SCOPE:
                yield f'The keyword "{keyword.word}" is outside the engine\'s scope.'

    def position(self, game: Game) -> Position:
        for slot, card in zip(self.slots, (piece.card for piece in game.pieces), strict=True):
            if slot.placed.card and fold(slot.placed.card) in map(fold, card.other_names):
                text = f'"{card.lineage}" is taken to mean {card.name}.'
                game.log(E.ASSUMED, "assumed.short-name-is-level-one", text)
        return Position(game)

    def noun(self, slot: Slot[Placed], card: Card) -> str:
        if card.type is CardType.ALLY and card.power is not None:
            return f"{card.power}/{card.life} ally"
        return card.name if card is BLANK else card.type

    def keyword(self, written: str) -> str:
        return Keyword.from_text(written).to_text()

    def read_name(self, reader: Reader) -> str:
        face = next((one for one in FACES if reader.take(one)), None)
        return face or self.labels.read(reader)

    def read_line(self, reader: Reader) -> Line:
        return LineReader(reader, self).read()

    def called(self, position: Position, thing: Piece, hoped: object) -> str:
        return hoped if isinstance(hoped, str) and hoped in thing.names else thing.handle


def _zone(slot: Slot[Placed]) -> Zone:
    if slot.placed.loaded_into:
        return Zone.LOADED
    return Zone.FIELD if slot.area == CHAMPION else LISTS[slot.area]


def _plain(placed: Placed, stated: dict[str, Any], zone: Zone, name: str | None) -> Card:
    card_type = placed.type or (CardType.CHAMPION if name else _implied_type(placed, zone))
    if card_type is CardType.CHAMPION:
        stated = CHAMPION_STATS | stated
    elif zone is Zone.MATERIAL_DECK:
        stated = stated | {"regalia": True}
    if placed.linked_to and not placed.link:
        stated = stated | {"link": Whom.from_text("target object")}
    # A label must not also take the seat's name, which passes on when the champion levels up.
    name = name if name and not placed.as_ else card_type.value
    return Card(name=name, type=card_type, **stated)


def _implied_type(placed: Placed, zone: Zone) -> CardType:
    if placed.effects:
        return CardType.ACTION
    if placed.level is not None:
        return CardType.CHAMPION
    if any(keyword.word is Word.SIEGEABLE for keyword in placed.keywords):
        return CardType.DOMAIN
    if placed.durability is not None:
        return CardType.WEAPON
    if placed.life is None and placed.power is not None and zone not in (Zone.FIELD, Zone.LOADED):
        return CardType.ATTACK
    has_text = placed.activated or placed.always or placed.whenever
    if placed.life is None and (zone is Zone.LOADED or (has_text and placed.power is None)):
        return CardType.ITEM
    return CardType.ALLY


def _misplaced(slot: Slot[Placed], piece: Piece) -> Iterator[Problem]:
    card, zone, is_champion = piece.card, piece.zone, slot.area == CHAMPION
    if is_champion and not piece.is_a(CardType.CHAMPION):
        yield f"{piece} is not a champion.", 'List it under "field".'
    elif piece.on_field and piece.is_a(CardType.CHAMPION) and not is_champion:
        yield f"{piece} is a champion.", 'Put it under "champion". A player has one.'
    elif piece.on_field and not card.is_object:
        yield f"{piece} is an {card.type} card, so it cannot be on the field.", "Put it in hand."
    elif card.is_material and zone in (Zone.HAND, Zone.MEMORY, Zone.GRAVEYARD):
        yield f"{piece} can never be in the {zone}.", "Use material_deck or banishment."
    elif not card.is_material and zone is Zone.MATERIAL_DECK:
        yield f"{piece} is neither a champion nor regalia.", "Put it in hand."
    if piece.on_field and bool(card.link) != bool(piece.host):
        yield f"{piece} needs both a link and what it is linked to.", 'Mend "linked_to".'
    elif piece.host and not piece.host.piece.on_field:
        yield f"{piece.host.piece} is not on the field.", "Put it there."
    if is_champion and slot.placed.count > 1:
        yield "A player has one champion.", 'Remove "count".'


def _misstated(slot: Slot[Placed], piece: Piece) -> Iterator[Problem]:
    can_have = {
        "rested": piece.on_field,
        "damage": piece.on_field and piece.card.is_unit,
        "buffs": piece.on_field,
        "distant": piece.on_field and piece.card.is_unit,
        "preparation": slot.area == CHAMPION,
        "enlighten": slot.area == CHAMPION,
    }
    wrong = [key for key, allowed in can_have.items() if getattr(piece, key) and not allowed]
    is_durable = piece.on_field and piece.card.durability is not None
    if slot.printed and slot.placed.durability is not None and not is_durable:
        wrong.append("durability")
    for key in wrong:
        yield f'"{key}" means nothing for {piece} there.', "Remove it."
    if not wrong and piece.on_field and stats.is_spent(piece) and not piece.has(Word.IMMORTALITY):
        hint = "Give it more life than damage." if piece.card.is_unit else "Give it durability."
        yield f"{piece} would already have been destroyed.", hint
