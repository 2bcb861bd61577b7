"""A scenario's board, ready to be checked, talked about and started: what all games share."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, Generic, Self, TypeVar

from judge.faults import Fault, Faults, InputError, fault, line_of
from judge.games.decisions import CHANCE
from judge.games.labels import Handles, Labels, Listed, split_label
from judge.games.position import Position
from judge.games.properties import Subjects
from judge.games.protocol import CannotTell, Card, Setting
from judge.games.reader import QUOTES, Reader
from judge.names import Names, fold

MAX_OBJECTS = 400
BLANK = "blank"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# What is wrong, and what to try.
Problem = tuple[str, str]


class Seat(StrEnum):
    A = "A"
    B = "B"


@dataclass(frozen=True, kw_only=True)
class Part:
    """A part of a board, with the line of the file that a fault in it is reported on."""

    line: int | None = field(default=None, compare=False, metadata={"written": False})

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out the defaults, which are most of a board and which the class has."""
        usual = type(self)
        return {key: it for key, it in vars(self).items() if it is not getattr(usual, key, self)}


@dataclass(frozen=True, kw_only=True)
class Entry(Part):
    """What every game's board can say of an object."""

    card: Annotated[str | None, 'The card\'s name, or "blank".'] = None
    as_: Annotated[str | None, "A label to refer to it by."] = None

    @classmethod
    def from_text(cls, text: str) -> Self:
        name, label = split_label(text)
        return cls(card=name, as_=label, line=line_of(text))

    def stated(self, keys: Iterable[str]) -> dict[str, Any]:
        """Those of some keys that the board gives, rather than leaves at their defaults."""
        return {key: it for key in keys if (it := getattr(self, key)) != getattr(type(self), key)}


B = TypeVar("B")
P = TypeVar("P", bound=Entry)
C = TypeVar("C", bound=Card)
G = TypeVar("G")


@dataclass
class Slot(Generic[P]):
    """One object of the board. `printed` names its card in the pool, if it has one there.

    `handle` names it alone in a file, and `title` in events, if that differs. `links` holds, under
    a key of the entry, the handle or the card that the key refers to.
    """

    seat: str
    area: str
    placed: P
    printed: str | None = None
    handle: str = ""
    title: str = ""
    links: dict[str, str] = field(default_factory=dict)


class Stage(Subjects, Generic[B, P, C, G]):
    """A game's subclass is generic in its board, its entries, its cards and its state.

    A stage knows the pool's cards by name alone, and `start` asks the setting for each. A pickled
    one leaves out what only reading needs: it starts and observes, but reads no more lines.
    """

    players: tuple[str, ...] = tuple(seat.value for seat in Seat)
    # The game's own words, which a line may use and a label may not.
    words: tuple[str, ...] = players
    # Stands in for a card with a fault, so that its label keeps a meaning. None leaves it out.
    unknown: C | None = None
    # How to make an unknown card known, where few of the real ones are shipped.
    more_cards = ""
    # The pool's cards as of the last start, and the card that each slot then had.
    _started: tuple[dict[str, C], list[C]] | None = None

    def __init__(self, board: B, pool: Mapping[str, C], names: Names[str], faults: Faults) -> None:
        self.board = board
        self.slots: list[Slot[P]] = []
        # Each slot's card on the day of reading.
        self.as_read: list[C] = []
        for seat, area, placed in self.entries():
            copies = self.copies(placed, area)
            if len(self.slots) + copies > MAX_OBJECTS:
                cause = f"The board is over the limit of {MAX_OBJECTS} objects."
                raise fault(
                    cause, "Leave out those that play no part.", at=placed if placed.line else board
                )
            printed, card = None, self.unknown
            with faults.catching():
                name = self.printed(placed, area, names)
                printed, card = name, self.define(Slot(seat, area, placed, name), pool)
            if card:
                self.slots += [Slot(seat, area, placed, printed) for _ in range(copies)]
                self.as_read += [card] * copies
        self.cards = [slot.printed for slot in self.slots if slot.printed]
        self.labels = self.label(pool, names, faults)
        self.mentioned = self.labels.mentioned

    def __getstate__(self) -> dict[str, Any]:
        for_reading = ("labels", "as_read", "_started")
        return {name: value for name, value in vars(self).items() if name not in for_reading}

    # What a game must say

    @abstractmethod
    def entries(self) -> Iterable[tuple[str, str, P]]:
        """Each entry of the board, after its seat and the key that it is listed under."""

    @abstractmethod
    def define(self, slot: Slot[P], pool: Mapping[str, C]) -> C:
        """A slot's card, from what is printed and what the board states. It may raise a fault."""

    @abstractmethod
    def set_up(self, cards: Sequence[C], setting: Setting) -> tuple[G, Sequence[Any]]:
        """The game, and an object for each slot. Nothing enters, so nothing triggers."""

    @abstractmethod
    def problems(self, game: G, slot: Slot[P], obj: Any) -> Iterable[Problem]:
        """The ways in which one object cannot exist."""

    @abstractmethod
    def position(self, game: G) -> Position:
        """Play from a game that has been set up."""

    @abstractmethod
    def read_line(self, reader: Reader) -> Any: ...

    # What a game may say

    def copies(self, placed: P, area: str) -> int:
        return getattr(placed, "count", 1)

    def printed(self, placed: P, area: str, names: Names[str]) -> str | None:
        """The proper name of the pool's card that an entry names."""
        if not placed.card or fold(placed.card) == BLANK:
            return None
        if self.more_cards and placed.card not in names:
            (unknown,) = names.unknown(placed.card).faults
            raise fault(unknown.cause, f"{unknown.suggestion} {self.more_cards}", at=placed.card)
        return names.find(placed.card)

    def label(self, pool: Mapping[str, C], names: Names[str], faults: Faults) -> Handles:
        """Give each slot its handle, and return every name that the scenario can use."""
        listed = [
            Listed(card.name, slot.placed.as_, card.other_names)
            for slot, card in zip(self.slots, self.as_read, strict=True)
        ]
        labels = Labels(listed, self.words, names, faults)
        for slot, handle in zip(self.slots, labels.handles, strict=True):
            slot.handle = handle
        return labels

    def board_problems(self, game: G) -> Iterable[Fault]:
        """The ways in which the board as a whole cannot exist."""
        return ()

    def out_of_scope(self, slot: Slot[P], card: C) -> Iterable[str]:
        """Why the engine cannot play with a card that the board describes."""
        return ()

    def noun(self, slot: Slot[P], card: C) -> str:
        """What an object with no real card is, such as "2/2 creature"."""
        return card.name

    def read_name(self, reader: Reader) -> str:
        """The key of the next name: what `Option.keys` holds for the thing named."""
        return fold(self.labels.read(reader))

    def identify(self, name: str) -> tuple[str, str]:
        if (key := fold(name)) == "game":
            return "game", key
        if key.upper() in self.players:
            return "player", key.upper()
        return "object", self.labels.handle(name, also=("game", "events", *self.words))

    def find(self, kind: str, handle: str, position: Any) -> object:
        if kind == "player":
            return position.game.players[self.players.index(handle)]
        return position.game if kind == "game" else position.find(handle)

    def handle(self, name: str) -> str:
        return self.labels.handle(name)

    def title(self, handle: str) -> str:
        """The card's name, with as much more as it takes to tell it from others of that name."""
        slot = next((slot for slot in self.slots if slot.handle == handle), None)
        if slot is None:
            return handle
        nouns = [
            (one, one.printed or self.noun(one, card))
            for one, card in zip(self.slots, self.as_read, strict=True)
            if one.printed == slot.printed
        ]
        noun = next(noun for one, noun in nouns if one is slot)
        alike = [one for one, its in nouns if its == noun]
        if len(alike) == 1 and slot.printed:
            return noun
        whose = f"{slot.seat}'s" if slot.seat else "the"
        place = [one is slot for one in alike if one.seat == slot.seat]
        if len(place) == 1:
            return f"{whose} {noun}"
        if (index := place.index(True)) < len(ORDINALS):
            return f"{whose} {ORDINALS[index]} {noun}"
        return f"{whose} {noun} number {index + 1}"

    def is_stated(self, handle: str, key: str, value: object) -> bool:
        stated = (getattr(slot.placed, key, None) for slot in self.slots if slot.handle == handle)
        # A card with abilities might have changed it, so that it is worth checking that none did.
        cards = zip(self.slots, self.as_read, strict=True)
        others = any(one.printed and getattr(card, "abilities", True) for one, card in cards)
        return not others and value is not None and value in stated

    # What follows from that

    def say_refused(self, text: str) -> str:
        """A refused line or answer that has been read, as in "B cannot play Defy on Time Warp"."""
        reader = Reader(text)
        if not (actor := self._say_object(reader) or reader.take(*self.players, CHANCE)):
            return f"play cannot {text}"
        verb = "decline to" if reader.take("does not") else fold(reader.word())
        return self._say_rest([actor, "cannot", re.sub(r"(?<=ss|sh)es$|s$", "", verb)], reader)

    def say_line(self, text: str) -> str:
        """A line or an answer that has been read, with cards' names in the place of labels."""
        reader = Reader(text)
        if not (actor := self._say_object(reader) or reader.take(*self.players, CHANCE)):
            return text
        return self._say_rest([actor] if reader.finished else [actor, reader.word()], reader)

    def _say_rest(self, words: list[str], reader: Reader) -> str:
        while not reader.finished:
            name = self._say_object(reader)
            words.append(name + "," * reader.after_comma() if name else reader.word())
        return " ".join(words)

    def _say_object(self, reader: Reader) -> str | None:
        objects = self.labels.objects
        if not (span := reader.span(objects)) or span < reader.span(self.labels.names):
            return None
        written = " ".join(reader.word() for _ in range(span)).strip(QUOTES + ",")
        try:
            return self.title(objects.find(written))
        except InputError:  # a word of the game's that several objects also answer to
            return written

    def card_of(self, handle: str) -> C | None:
        """The card behind a handle, as it was read. A token that play will make has none."""
        found = zip(self.slots, self.as_read, strict=True)
        return next((card for slot, card in found if slot.handle == handle), None)

    def check(self, setting: Setting, faults: Faults) -> None:
        with suppress(CannotTell):
            faults.extend(self._impossibilities(*self.set_up(self.as_read, setting)))

    def start(self, setting: Setting) -> Position:
        pool = {name: setting.card(name) for name in self.cards}
        if self._started and self._started[0] == pool:
            return self.position(self.set_up(self._started[1], setting)[0])
        cards = [self.define(slot, pool) for slot in self.slots]
        for slot, card in zip(self.slots, cards, strict=True):
            for reason in self.out_of_scope(slot, card):
                raise CannotTell(reason)
        game, objects = self.set_up(cards, setting)
        # An erratum can spoil a board that was fine as read, say by making its damage lethal.
        for found in self._impossibilities(game, objects):
            raise CannotTell(f"The board cannot exist with these cards: {found.cause}")
        self._started = pool, cards
        return self.position(game)

    def _impossibilities(self, game: G, objects: Sequence[Any]) -> Iterator[Fault]:
        yield from self.board_problems(game)
        for slot, obj in zip(self.slots, objects, strict=True):
            for cause, hint in () if obj.card is self.unknown else self.problems(game, slot, obj):
                yield Fault(cause, hint, line=slot.placed.line)


AnyStage = Stage[Any, Any, Any, Any]


def sides(board: Any, *areas: str) -> Iterator[tuple[str, str, Any]]:
    """The entries that each of two players lists under some keys."""
    for seat in Stage.players:
        for area in areas:
            yield from (
                (seat, area, placed) for placed in getattr(getattr(board, seat), area) or ()
            )
