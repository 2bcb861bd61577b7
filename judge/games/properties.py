"""What an expectation can assert, and how it is read. Each game brings its own tables."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from functools import partial
from operator import attrgetter
from typing import Any, ClassVar

from judge.faults import Faults, fault, quoted
from judge.games.decisions import Decide
from judge.games.protocol import Expectation, Missing
from judge.games.records import mutable
from judge.names import fold, series, suggest
from judge.values import read_number, read_truth

NAME_AND_VALUE = 'Write a property, a colon and its value, as in "at: base".'

Written = str | tuple[str, ...]
Finder = Callable[[Any], object]
# Takes the position and the subject.
Read = Callable[[Any, Any, Decide], object]


class Value(Enum):
    NUMBER = auto()
    NUMBER_OR_NONE = auto()
    TRUTH = auto()
    OBJECT_OR_NONE = auto()
    OBJECTS = auto()  # expected as a list, or as how many there are
    KEYWORDS = auto()  # expected as a list of them all, in any order


NUMBER, NUMBER_OR_NONE, TRUTH, OBJECT_OR_NONE, OBJECTS, KEYWORDS = Value


@dataclass(frozen=True)
class Property:
    """`values` is a kind of value or a closed list. For a number, `read` may give what to count.

    `usual` says a value after its subject or, for the game, as a whole clause. In it "{}" stands
    for the value and "(s)" for a plural ending. `empty` is for false, none and zero, where "is not"
    or "no" will not do. `special` has the values that read otherwise, and under "listed" the phrase
    for a list. The rules work out a `derived` property, where a board could simply state any other.
    """

    values: Value | tuple[str, ...]
    read: Read
    usual: str
    empty: str | None = None
    special: Mapping[str, str] = field(default_factory=dict)
    _: KW_ONLY
    derived: bool = False
    about: str | None = None

    @property
    def description(self) -> str:
        """What an editor shows beside the key: `about`, if the phrase does not explain it."""
        text = self.usual.format("N" if self.values in (NUMBER, NUMBER_OR_NONE, OBJECTS) else "X")
        return self.about or f"{text[0].upper()}{text[1:]}."

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(map(str, self.values)) if isinstance(self.values, tuple) else ()

    def say(self, value: object, name: str | None = None) -> str:
        """The phrase for a value. `name` is what to call it, if not as a file does."""
        if isinstance(value, bool):
            return self.usual if value else self.empty or self.usual.replace("is ", "is not ", 1)
        if value in (None, ()) or (value == 0 and self.values is not NUMBER_OR_NONE):
            return self.empty or self.usual.format("no").replace("(s)", "s")
        text = self.special.get("listed" if isinstance(value, tuple) else str(value), self.usual)
        text = text.replace("(s)", "" if value == 1 else "s")
        return text.format(name or str(value).replace("_", " "))


def own(read: str | Callable[[Any], object]) -> Read:
    """Read what the subject alone gives, by a function or by the name of an attribute."""
    get = attrgetter(read) if isinstance(read, str) else read
    return lambda _, subject, __: get(subject)


def in_game(read: Callable[[Any, Any], object]) -> Read:
    """Read what the game and the subject give."""
    return lambda position, subject, _: read(position.game, subject)


Table = Mapping[str, Property]


def described(*tables: Table) -> dict[str, tuple[str, tuple[str, ...]]]:
    """A game's tables as `Engine.properties` offers them. Subjects may share a property's name."""
    found: dict[str, tuple[str, tuple[str, ...]]] = {}
    for name, prop in (item for table in tables for item in table.items()):
        _, words = found.get(name, ("", ()))
        found[name] = (prop.description, tuple(dict.fromkeys(words + prop.words)))
    return found


class Subjects(ABC):
    """Reads expectations about the things on one board. A game says what its names mean."""

    # The properties of each kind of subject. Where two share a name, the last one describes it.
    tables: ClassVar[Mapping[str, Table]]
    # The words of closed lists that have a title on each board.
    places: tuple[str, ...] = ()
    numbers = range(-999, 1000)

    @abstractmethod
    def identify(self, name: str) -> tuple[str, str]:
        """The kind and the handle of the subject that a name means."""

    @abstractmethod
    def find(self, kind: str, handle: str, position: Any) -> object: ...

    @abstractmethod
    def handle(self, name: str) -> str:
        """The one spelling of the object that a value names."""

    def called(self, position: Any, thing: Any, hoped: object) -> str:
        """What to call an object. That is `hoped`, the expected handle, if it answers to it."""
        return str(thing)

    def title(self, handle: str) -> str:
        """What to call a subject for a reader who has not seen the board and its labels."""
        return handle

    def is_stated(self, handle: str, key: str, value: object) -> bool:
        """Whether the board itself gives an object this value, and nothing could change it."""
        return False

    def word(self, written: str) -> str:
        """The word of a closed list that some other name stands for."""
        return written

    def on_this_board(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """The words of a closed list that could be true here."""
        return words

    def keyword(self, written: str) -> str:
        """The one spelling of a keyword, which is how a property of `KEYWORDS` reads it."""
        return fold(written)

    def subject(self, name: str) -> tuple[Table, Finder]:
        """The properties that a subject has, and how to find it in a position."""
        kind, handle = self.identify(name)
        return self.tables[kind], partial(self.find, kind, handle)

    def read_expectations(
        self, subject: str, properties: Mapping[str, Written], faults: Faults
    ) -> list[Expectation]:
        kind, handle = self.identify(subject)
        table, expectations = self.tables[kind], []
        title = "" if kind == "game" else self.title(handle)
        for name, value in properties.items():
            with faults.catching():
                meant = (key for key in table if fold(key) == fold(name))
                if not (key := str(name) if name in table else next(meant, None)):
                    cause = f"Unknown property {quoted(name)} for {quoted(subject)}."
                    raise fault(cause, suggest(name, table) or NAME_AND_VALUE, at=name)
                prop = table[key]
                expected = self._value(prop, name, value)
                observe = _Observer(self, kind, handle, key, expected)
                derived = prop.derived and not self.is_stated(handle, key, expected)
                facts = (title, self._phrase(prop, expected), derived)
                expectations.append(Expectation(subject, name, expected, observe, *facts))
        return expectations

    def observe(
        self, prop: Property, find: Finder, expected: object, position: Any, decide: Decide
    ) -> object:
        """A property's value now, in the form in which it was expected."""
        try:
            actual: Any = prop.read(position, find(position), decide)
        except Missing as missing:
            raise Missing(f"nothing, because {missing}") from None
        if prop.values is TRUTH:
            return bool(actual)
        if actual is None or isinstance(actual, int):
            return actual
        if isinstance(prop.values, tuple):
            return str(actual)
        if prop.values is KEYWORDS:
            return tuple(sorted(actual))
        if prop.values is OBJECT_OR_NONE:
            return self.called(position, actual, expected)
        if prop.values is NUMBER or not isinstance(expected, tuple):
            return len(actual)
        hopes = [*expected, *[None] * len(actual)]
        return tuple(map(partial(self.called, position), actual, hopes))

    def _phrase(self, prop: Property, value: object) -> str:
        if isinstance(value, tuple):
            is_ordered = prop.values is OBJECTS
            return prop.say(
                value, ", then ".join(map(self.title, value)) if is_ordered else series(value)
            )
        is_named = prop.values is OBJECT_OR_NONE or value in self.places
        return prop.say(value, self.title(value) if is_named and isinstance(value, str) else None)

    def _value(self, prop: Property, name: str, value: Written) -> object:
        if prop.values is KEYWORDS:
            listed = [value] if isinstance(value, str) else value
            return tuple(sorted(self.keyword(one) for one in listed if not _is_none(one)))
        if prop.values is OBJECTS:
            if isinstance(value, str) and (fold(value).isdigit() or _is_none(value)):
                return 0 if _is_none(value) else read_number(value, self.numbers)
            return tuple(map(self.handle, [value] if isinstance(value, str) else value))
        if not isinstance(value, str):
            raise fault(f"Expected one value for {quoted(name)}.", "Remove the brackets.", at=name)
        if isinstance(prop.values, tuple):
            return self._one_of(self.on_this_board(prop.values), name, value)
        if _is_none(value) and prop.values in (NUMBER_OR_NONE, OBJECT_OR_NONE):
            return None
        if prop.values is OBJECT_OR_NONE:
            return self.handle(value)
        return read_truth(value) if prop.values is TRUTH else read_number(value, self.numbers)

    def _one_of(self, words: tuple[str, ...], name: str, value: str) -> str | None:
        if _is_none(value) and "none" in words:
            return None
        spellings = {fold(word): str(word) for word in words}
        if fold(value) not in spellings:
            value = self.word(value)
        if fold(value) not in spellings:
            cause = f"Unknown value {quoted(value)} for {quoted(name)}."
            raise fault(cause, suggest(value, spellings.values()), at=value)
        return spellings[fold(value)]


@mutable
class _Observer:
    """Reads one property of one subject. It holds their names, so that it can be pickled."""

    subjects: Subjects
    kind: str
    handle: str
    key: str
    expected: object

    def __call__(self, position: Any, decide: Decide) -> object:
        prop = self.subjects.tables[self.kind][self.key]
        find = partial(self.subjects.find, self.kind, self.handle)
        return self.subjects.observe(prop, find, self.expected, position, decide)


def _is_none(value: str) -> bool:
    return fold(value) in ("none", "")
