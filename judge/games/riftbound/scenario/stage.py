"""One scenario's board, ready to be checked, talked about and started."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from judge.faults import Fault, Faults, Written, fault, quoted
from judge.games import stage
from judge.games.decisions import Decide
from judge.games.properties import Finder, Property
from judge.games.protocol import Setting
from judge.games.reader import Reader
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.terms import Domain
from judge.games.riftbound.model.objects import BLANK, UNKNOWN_RUNE, GameObject
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.scenario import board_checks, lines, mulligans, properties, setup
from judge.games.riftbound.scenario.board import PLACES, Board, Placed, Seat, Start
from judge.games.riftbound.scenario.labels import Labels
from judge.games.riftbound.scenario.position import Position
from judge.games.stage import Problem, Slot
from judge.names import Names, fold, suggest

LISTS = (*PLACES, "runes", "hand", "deck", "trash", "banishment", "rune_deck", "spare_legends")
DOMAINS = frozenset(domain.value for domain in Domain)


class Stage(stage.Stage[Board, Placed, Card, Game]):
    unknown = setup.UNKNOWN
    tables = properties.TABLES
    labels: Labels

    def __init__(
        self, board: Board, pool: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.players = self.words = tuple(board.mode.seats)
        self.places = board.places[1:]
        board_checks.fits_its_mode(board)
        super().__init__(board, pool, names, faults)

    def entries(self) -> Iterator[tuple[str, str, Placed]]:
        for place in self.board.battlefields_in_play:
            yield "A", "battlefield", _labelled(getattr(self.board.battlefields, place) or Placed())
        for seat in self.players:
            side = self.board.side(seat)
            for area in ("legend", "champion"):
                yield from [(seat, area, _labelled(one)) for one in [getattr(side, area)] if one]
            for area in LISTS:
                yield from [(seat, area, _labelled(one)) for one in getattr(side, area) or ()]

    def copies(self, placed: Placed, area: str) -> int:
        if area == "battlefield" and placed.count != 1:
            raise fault("A place has one battlefield.", 'Leave out "count".', at=placed)
        return placed.count

    def printed(self, placed: Placed, area: str, names: Names[str]) -> str | None:
        name = placed.card
        if name is not None and placed.might is not None:
            hint = 'Leave out "card" for a unit with no text, or give it "buffs".'
            raise fault('"might" cannot change a real card.', hint, at=placed)
        if name is None or fold(name) in ("blank", "blankcard", UNKNOWN_RUNE.name):
            return None
        if fold(name) in DOMAINS:
            name = Written.on(placed.line, f"{name} rune")
        if area in ("runes", "rune_deck") and name not in names:
            raise fault(f"Unknown rune {quoted(name)}.", suggest(name, Domain), at=name)
        return names.find(name)

    def define(self, slot: Slot[Placed], pool: Mapping[str, Card]) -> Card:
        if slot.printed:
            return pool[slot.printed]
        if slot.placed.card is not None:
            return UNKNOWN_RUNE if fold(slot.placed.card) == UNKNOWN_RUNE.name else BLANK
        if slot.area == "battlefield":
            return setup.PLAIN_BATTLEFIELD
        if slot.placed.might is None:
            raise fault('An object needs a "card" or a "might".', "Add one.", at=slot.placed)
        return _plain_unit(slot.placed.might)

    def label(self, pool: Mapping[str, Card], names: Names[str], faults: Faults) -> Labels:
        labels = Labels(self.board, self.slots, self.as_read, pool, names, faults)
        self.cards += [slot.links["copy_of"] for slot in self.slots if "copy_of" in slot.links]
        self.tags = labels.tags
        return labels

    def set_up(self, cards: Sequence[Card], setting: Setting) -> tuple[Game, list[GameObject]]:
        game = Game(setting, self.board.mode)
        game.mentioned = frozenset(self.mentioned)
        present = {tag for card in cards for tag in card.tags}
        game.tags = [tag for tag in self.tags if tag in present or fold(tag) in game.mentioned]
        return game, setup.set_up(game, self.board, self.slots, cards)

    def check(self, setting: Setting, faults: Faults) -> None:
        is_opening = self.board.start is Start.MULLIGAN
        if is_opening and (early := list(mulligans.impossibilities(self.board))):
            faults.extend(early)
        else:
            super().check(setting, faults)

    def board_problems(self, game: Game) -> Iterator[Fault]:
        return board_checks.of_board(game, self.board)

    def problems(self, game: Game, slot: Slot[Placed], obj: GameObject) -> Iterator[Problem]:
        if found := board_checks.of_object(game, slot, obj):
            yield f"{quoted(slot.placed.as_ or obj.piece.card.name)} {found[0]}", found[1]

    def position(self, game: Game) -> Position:
        setup.deal_blank_decks(self.board, game)
        return Position(game, self.board.start)

    def noun(self, slot: Slot[Placed], card: Card) -> str:
        return card.name if slot.placed.might is None else f"{card.might}-Might unit"

    def title(self, handle: str) -> str:
        if handle in self.places:
            slot = next((slot for slot in self.slots if slot.handle == handle), None)
            return (slot and slot.printed) or f"the {handle} battlefield"
        return f"the {handle}" if handle in self.labels.tokens else super().title(handle)

    def read_name(self, reader: Reader) -> str:
        seat = None if reader.span(self.labels.names) else reader.take(*self.players)
        return fold(seat or self.labels.read(reader))

    def read_line(self, reader: Reader) -> lines.Line:
        return lines.read_line(reader, self.labels)

    def identify(self, name: str) -> tuple[str, str]:
        kind, handle = super().identify(name)
        if handle in self.places:
            return "battlefield", handle
        sharing = self.labels.answering(handle) if kind == "object" else []
        if len(sharing) > 1:
            hint = f'Give the one that you mean a label, as in "{handle} as mine".'
            raise fault(f"{quoted(name)} is ambiguous.", hint, at=name)
        self.mentioned.update(fold(slot.handle) for slot, _ in sharing)
        return kind, handle

    def find(self, kind: str, handle: str, position: Position) -> object:
        if kind == "battlefield":
            return setup.battlefield_named(position.game, handle)
        if kind == "player":
            return position.game.seats[self.players.index(handle)]
        return super().find(kind, handle, position)

    def called(self, position: Position, thing: GameObject, hoped: object) -> str:
        if isinstance(hoped, str) and fold(hoped) in naming.keys(position.game, thing.piece):
            return hoped
        # A battlefield's handle is its place, but as the source of an ability it is its card.
        return thing.piece.title if thing.is_a(CardType.BATTLEFIELD) else thing.piece.handle

    def word(self, written: str) -> str:
        objects = self.labels.objects
        meant = objects.find(written) if written in objects else None
        return meant if meant and meant in self.places else written

    def on_this_board(self, words: tuple[str, ...]) -> tuple[str, ...]:
        absent = {*Seat, *PLACES[1:]} - {*self.players, *self.places}
        return tuple(word for word in words if word not in absent)

    def keyword(self, written: str) -> str:
        return Keyword.from_text(written).spelt

    def observe(
        self, prop: Property, find: Finder, expected: object, position: Position, decide: Decide
    ) -> object:
        winner = position.game.winner
        if prop is properties.OF_GAME["winner"] and winner and expected in [*map(str, winner.team)]:
            return expected
        return super().observe(prop, find, expected, position, decide)


@cache
def _plain_unit(might: int) -> Card:
    return Card(name="unit", type=CardType.UNIT, might=might, abilities=())


def _labelled(placed: Placed) -> Placed:
    """`card: Name as label` means the same among keys as it does alone."""
    if placed.card is None or placed.as_ is not None:
        return placed
    plain = Placed.from_text(placed.card)
    return replace(placed, card=plain.card, as_=plain.as_)
