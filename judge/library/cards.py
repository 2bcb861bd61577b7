"""Card files, and the pool that they make up."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Protocol

from judge.faults import Fault, Faults, InputError, gathering, quoted, reading
from judge.frozen import frozen_keyed
from judge.games import engine
from judge.games.protocol import Card, CardNames
from judge.library import compiled, shipped
from judge.library.decode import Decoder
from judge.library.document import Document
from judge.library.files import CARDS, already_used, expect_kind, game_of, opened, yaml_files
from judge.library.lazy import Lazy
from judge.mentions import Mentions
from judge.names import fold

LONGEST_NAME = 150


@frozen_keyed
class CardFile:
    """Cards of one set, as printed."""

    format: Annotated[int, range(1, 2), "The version of the file format."] = 1
    game: Annotated[str, "The game that the cards belong to."]
    set: Annotated[str, "The set in which they were first released."]
    cards: Annotated[Mapping[str, Any], "Each card's definition, under its name."]


class Catalogue(Protocol):
    """More cards than are worth listing. Each is looked up when it is named."""

    def __contains__(self, name: object) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...

    def called(self, key: str) -> str | None:
        """The card that has a folded name, or that short name."""


class _CataloguedNames(CardNames):
    def __init__(self, named: Iterable[tuple[str, str]], catalogue: Catalogue) -> None:
        super().__init__("card", named)
        self._catalogue, self._longest = catalogue, LONGEST_NAME

    def _under(self, key: str) -> Sequence[str]:
        return super()._under(key) or [*filter(None, [self._catalogue.called(key)])]

    def __iter__(self) -> Iterator[str]:
        return chain(super().__iter__(), self._catalogue)


class Pool:
    """Every card of a game as printed, found by any of its names."""

    catalogue: Catalogue | None = None

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards: Mapping[str, Card] = {card.name: card for card in cards}
        titles = set(map(fold, self.cards))
        self._other_names = {
            str(name): [str(one) for one in card.other_names if fold(one) not in titles]
            for name, card in self.cards.items()
        }
        self.names = CardNames("card", self._spellings())
        self.names.tokens = tuple(name for name, card in self.cards.items() if is_token(card))

    def other_names(self, name: str) -> list[str]:
        """One card's alias never takes the place of another's title."""
        return self._other_names.get(name, [])

    def extended(
        self,
        names: Mapping[str, Iterable[str]],
        define: Callable[[str], Card],
        tokens: Iterable[str] = (),
    ) -> Pool:
        """With more cards, each given with its other names, and defined when it is first wanted."""
        if not names:
            return self
        more = copy(self)
        vars(more).pop("_mentions", None)
        layers: list[Any] = [Lazy(names, define), self.cards]
        more.cards = ChainMap(*layers)
        # An alias of a new card never makes a known name ambiguous.
        others = {name: [one for one in names[name] if one not in self.names] for name in names}
        more._other_names = others | self._other_names
        more._index((*self.names.tokens, *tokens))
        return more

    def backed_by(self, catalogue: Catalogue, define: Callable[[str], Card]) -> Pool:
        """With more cards, for the names that it does not know."""
        more = copy(self)
        layers: list[Any] = [self.cards, Lazy(catalogue, define)]
        more.cards, more.catalogue = ChainMap(*layers), catalogue
        more._index(self.names.tokens)
        return more

    @property
    def listed(self) -> Iterable[str]:
        """Every card but the catalogue's."""
        return self._other_names

    def is_catalogued(self, name: str) -> bool:
        return name not in self._other_names and name in self.cards

    def _index(self, tokens: tuple[str, ...]) -> None:
        named, catalogue = self._spellings(), self.catalogue
        self.names = (
            _CataloguedNames(named, catalogue)
            if catalogue is not None
            else CardNames("card", named)
        )
        self.names.tokens = tokens

    def named_in(self, prose: str) -> list[str]:
        return self._mentions.cards_in(prose)

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self._spellings())

    def _spellings(self) -> Iterator[tuple[str, str]]:
        """Each name with its card."""
        yield from ((name, name) for name in self._other_names)
        yield from ((one, name) for name, others in self._other_names.items() for one in others)


def is_token(card: Card) -> bool:
    return getattr(card, "is_token", False)


def read_card_file(
    path: Path, text: str | None, pools: Callable[[str], Pool]
) -> tuple[str, list[Card]]:
    """The game and the cards of one file of a user's. They may name the cards of a pool."""
    with opened(path, text) as (document, faults):
        game, cards = game_of(document, faults), list[Card]()
        _read_cards(game, document, faults, cards)
        names = pools(game).extended({one.name: () for one in cards}, pool(game).cards.__getitem__)
        for card in cards:
            engine(game).check_card(card, names.names, faults)
    return game, cards


def read_cards(game: str, paths: Iterable[Path]) -> Pool:
    """The cards in several files, or an `InputError` with the faults of them all."""
    sound: dict[Path, list[Card]] = {}
    homes: dict[str, Path] = {}
    found: list[Fault] = []
    for path in paths:
        with gathering(found), opened(path) as (document, faults):
            for name in _read_cards(game, document, faults, sound.setdefault(path, [])):
                if (first := homes.setdefault(fold(name), path)) != path:
                    faults.add(already_used("card", name, first), "Remove one.", at=name)
    pool = Pool(card for cards in sound.values() for card in cards)
    for path, cards in sound.items():
        with gathering(found), reading(str(path)) as faults:
            for card in cards:
                engine(game).check_card(card, pool.names, faults)
    if found:
        raise InputError(*sorted(found, key=lambda one: (one.file, one.line or 0)))
    return pool


def _read_cards(game: str, document: Document, faults: Faults, sound: list[Card]) -> Iterable[str]:
    """Add to `sound` the cards that read without a fault, which alone are fit to check further.

    Returns the name of every card.
    """
    expect_kind(document, CARDS)
    decoder = Decoder(faults)
    file = decoder.record(document.root, CardFile, "the file")
    if file.game and fold(file.game) != fold(game):
        faults.add(f"Unknown game {quoted(file.game)} here.", f"Write {game}.", at=file.game)
    for name, node in file.cards.items():
        before, what = len(faults.found), f"the card {quoted(name)}"
        with faults.catching():
            card: Card = decoder.record(node, engine(game).card, what, name=name, set=file.set)
            sound += [card] if len(faults.found) == before else []
    return file.cards


@compiled.for_each_game("cards")
def pool(game: str) -> Pool:
    """The shipped cards of a game."""
    found = read_cards(game, yaml_files(shipped.RULINGS / game / "cards"))
    found.cards = compiled.Packed({str(name): card for name, card in found.cards.items()})
    return found
