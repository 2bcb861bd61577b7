"""Reading a step's expectations."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from judge.faults import Faults, fault, quoted
from judge.games.decisions import Decide
from judge.games.protocol import Expectation, Missing
from judge.games.reader import Reader
from judge.games.riftbound import naming
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.objects import GameObject
from judge.games.riftbound.scenario import properties
from judge.games.riftbound.scenario.board import PLACES, Seat
from judge.games.riftbound.scenario.position import Position
from judge.games.riftbound.scenario.properties import Property, Value
from judge.games.riftbound.scenario.roster import Roster
from judge.names import Names, fold, suggest
from judge.values import read_number, read_truth

Written = str | tuple[str, ...]
Finder = Callable[[Position], object]
NUMBERS = range(-999, 1000)


def read_expectations(
    roster: Roster, subject: str, written: Mapping[str, Written], faults: Faults
) -> list[Expectation]:
    table, find = _subject(roster, subject)
    names = Names("property", ((name, name) for name in table))
    expectations = []
    for name, value in written.items():
        with faults.catching():
            if name not in names:
                cause = f"Unknown property {quoted(name)} for {quoted(subject)}."
                raise fault(cause, suggest(name, table), at=name)
            prop = table[names.find(name)]
            expected = _value(roster, prop, name, value)
            expectations.append(
                Expectation(subject, name, expected, _observer(prop, find, expected))
            )
    return expectations


def _subject(roster: Roster, subject: str) -> tuple[Mapping[str, Property], Finder]:
    key = fold(subject)
    if key == "game":
        return properties.OF_GAME, lambda position: position.game
    if key.upper() in list(Seat):
        return properties.OF_PLAYER, lambda position: position.game.players[key == "b"]
    name = _object(roster, subject, also=("game", "events"))
    if name in PLACES[1:]:
        return properties.OF_BATTLEFIELD, lambda at: at.game.battlefields[name == "right"]
    sharing = [slot.handle for slot in roster.slots if fold(name) in slot.keys]
    if len(sharing) > 1:
        hint = f'Give the one that you mean a label, as in "{name} as mine".'
        raise fault(f"{quoted(subject)} is ambiguous.", hint, at=subject)
    roster.mentioned.update(map(fold, sharing))
    return properties.OF_OBJECT, lambda position: position.find(name)


def _object(roster: Roster, text: str, also: tuple[str, ...] = ()) -> str:
    reader = Reader(text)
    if not reader.span(roster.objects) and not reader.span(roster.card_names):
        hint = suggest(text, [*also, *roster.objects]) or "Use a label or a card on the board."
        raise fault(f"Unknown label {quoted(text)}.", hint, at=text)
    name = roster.read(reader, roster.objects)
    reader.finish("one label or card name")
    return name


def _value(roster: Roster, prop: Property, name: str, value: Written) -> object:
    if prop.values is Value.NUMBER_OR_OBJECTS:
        if isinstance(value, str) and (fold(value).isdigit() or _is_none(value)):
            return 0 if _is_none(value) else read_number(value, NUMBERS)
        return tuple(_object(roster, one) for one in ([value] if isinstance(value, str) else value))
    if not isinstance(value, str):
        raise fault(f"Expected one value for {quoted(name)}.", "Remove the brackets.", at=name)
    if isinstance(prop.values, tuple):
        return _word(roster, prop.values, name, value)
    if _is_none(value) and prop.values in (Value.NUMBER_OR_NONE, Value.OBJECT_OR_NONE):
        return None
    if prop.values is Value.OBJECT_OR_NONE:
        return _object(roster, value)
    return read_truth(value) if prop.values is Value.TRUTH else read_number(value, NUMBERS)


def _is_none(value: str) -> bool:
    return fold(value) in ("none", "")


def _word(roster: Roster, words: tuple[str, ...], name: str, value: str) -> str | None:
    if _is_none(value) and "none" in words:
        return None
    spellings = {fold(word): str(word) for word in words}
    if fold(value) not in spellings and value in roster.objects:
        value = next((place for place in PLACES if roster.objects.find(value) == place), value)
    if fold(value) not in spellings:
        cause = f"Unknown value {quoted(value)} for {quoted(name)}."
        raise fault(cause, suggest(value, spellings.values()), at=value)
    return spellings[fold(value)]


def _observer(
    prop: Property, find: Finder, expected: object
) -> Callable[[Position, Decide], object]:
    def called(position: Position, obj: GameObject, hoped: object) -> str:
        """An object goes by the expected name if it answers to that."""
        answers = isinstance(hoped, str) and fold(hoped) in naming.keys(position.game, obj.piece)
        return str(hoped) if answers else _name(obj)

    def observe(position: Position, decide: Decide) -> object:
        try:
            actual = prop.read(position, find(position), decide)
        except Missing as missing:
            raise Missing(f"nothing, because {missing}") from None
        if isinstance(actual, GameObject):
            return called(position, actual, expected)
        if not isinstance(actual, tuple):
            return actual
        if not isinstance(expected, tuple):
            return len(actual)
        hopes = [*expected, *[None] * len(actual)]
        return tuple(
            called(position, obj, hoped) for obj, hoped in zip(actual, hopes, strict=False)
        )

    return observe


def _name(obj: GameObject) -> str:
    """A battlefield's handle is its place, but as the source of an ability it is its card."""
    return obj.piece.title if obj.is_a(CardType.BATTLEFIELD) else obj.piece.handle
