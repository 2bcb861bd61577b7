"""A card: its facts and its abilities."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated

from judge.games.riftbound.language.abilities import Ability
from judge.games.riftbound.language.abilities.kinds import Dependent, Triggered
from judge.games.riftbound.language.abilities.one_offs import (
    AddBattlefield,
    Interchange,
    PlayInstead,
)
from judge.games.riftbound.language.instructions.on_the_chain import PlayToken
from judge.games.riftbound.language.instructions.on_tokens import ReplaceBattlefield
from judge.games.riftbound.language.instructions.structure import ChoosePlayer, Delay, DoThis
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Target
from judge.games.riftbound.language.terms import (
    Count,
    Domain,
    KeywordName,
    Occasion,
    Person,
    Reference,
    Word,
    per_word,
    persons_in,
)


class CardType(StrEnum):
    UNIT = auto()
    GEAR = auto()
    SPELL = auto()
    RUNE = auto()
    LEGEND = auto()
    BATTLEFIELD = auto()
    OTHER = auto()  # a blank card, or a printed reminder such as the buff marker


class Supertype(StrEnum):
    CHAMPION = auto()
    SIGNATURE = auto()
    TOKEN = auto()


@dataclass(frozen=True, kw_only=True)
class Card:
    """A Riftbound card. One without `abilities` is unsupported; one with no text has `[]`."""

    name: str = field(metadata={"written": False})
    set: str = field(default="", metadata={"written": False})
    codes: Annotated[tuple[str, ...], "The code of each printing, the first one first."] = ()
    aliases: Annotated[tuple[str, ...], "Other names that it goes by."] = ()
    type: CardType
    also: Annotated[CardType | None, "A second type, for a unit that is a gear too."] = None
    supertype: Supertype | None = None
    # A token that is a copy has the supertype of its original, and is a token all the same.
    on_a_token: bool = field(default=False, metadata={"written": False})
    domains: tuple[Domain, ...] = ()
    energy: Annotated[Count | None, "The Energy cost."] = None
    power: Annotated[Count | None, "The Power cost, in the card's own domains."] = None
    might: Count | None = None
    might_bonus: Annotated[int | None, "The Might that it adds while attached."] = None
    tags: tuple[str, ...] = ()
    any_copies: Annotated[bool, "Whether a deck can have any number of it."] = False
    extra_legends: Annotated[Count, "How many more legends a deck with it may bring."] = 0
    abilities: Annotated[tuple[Ability, ...] | None, "The rules text, in order."] = None
    effect_text: Annotated[tuple[Ability, ...], "The abilities that it lends while attached."] = ()
    unsupported: Annotated[str | None, "Why the engine cannot play it, in a sentence."] = None

    @property
    def supported(self) -> bool:
        return self.abilities is not None and self.unsupported is None

    @cached_property
    def is_unit(self) -> bool:
        return CardType.UNIT in self.types

    @cached_property
    def is_battlefield(self) -> bool:
        return self.type is CardType.BATTLEFIELD

    @cached_property
    def is_token(self) -> bool:
        return self.supertype is Supertype.TOKEN or self.on_a_token

    @property
    def other_names(self) -> tuple[str, ...]:
        """A legend is printed under its title, but spoken of by its champion too."""
        titled = self.type is CardType.LEGEND and self.tags
        champion = (f"{self.tags[-1]}, {self.name}",) if titled else ()
        return (*champion, *self.aliases, *self.codes)

    @cached_property
    def keywords(self) -> dict[KeywordName, int]:
        """The printed keywords, each with the sum of its values."""
        found: dict[KeywordName, int] = {}
        for ability in self.abilities or ():
            if isinstance(ability, Keyword):
                found[ability.keyword] = found.get(ability.keyword, 0) + ability.value
        return found

    @cached_property
    def types(self) -> frozenset[CardType]:
        return frozenset(filter(None, (self.type, self.also)))

    @cached_property
    def kinds_of_text(self) -> frozenset[object]:
        """The classes of its abilities, so that a search for one kind can pass over most cards."""
        return frozenset(kind for text in self.abilities or () for kind in type(text).__mro__)

    @cached_property
    def occasions(self) -> frozenset[Occasion]:
        """All that its triggers wait for."""
        return frozenset(
            one for word in self.words() if isinstance(word, Triggered) for one in word.when
        )

    @cached_property
    def references(self) -> frozenset[Reference]:
        return references_in(self.words())

    @cached_property
    def vocabulary(self) -> frozenset[object]:
        """Each class of word, keyword and occasion in its text, whatever that could give it to."""
        found: set[object] = set()
        for word in self.words():
            found.update(type(word).__mro__)
            if isinstance(word, Keyword | Triggered | Interchange):
                found.update(
                    one for one in word.values() if isinstance(one, KeywordName | Occasion)
                )
        return frozenset(found)

    def words(self) -> list[Word]:
        texts = (*(self.abilities or ()), *self.effect_text)
        return [word for ability in texts for word in ability.walk()]


def references_in(words: Iterable[Word]) -> frozenset[Reference]:
    values = (value for word in words for value in vars(word).values())
    return frozenset(value for value in values if isinstance(value, Reference))


def token_made_by(word: Word) -> str | None:
    match word:
        case (
            PlayToken(play_token=name)
            | PlayInstead(play_instead=name)
            | ReplaceBattlefield(with_=name)
            | AddBattlefield(add_battlefield=name)
        ):
            return name
    return None


@per_word
def targets_a_player(instruction: Word) -> bool:
    named = not persons_in(instruction).isdisjoint((Person.AN_OPPONENT, Person.OPPONENT))
    return named or isinstance(instruction, ChoosePlayer)


@per_word
def targets_in(part: Word) -> tuple[Target, ...]:
    """The targets that belong to this text itself, not to the abilities that it creates."""
    if isinstance(part, DoThis | Delay):
        return ()
    own = (inside for inside in part.parts() if not isinstance(inside, Dependent))
    inner = tuple(target for inside in own for target in targets_in(inside))
    return (*inner, part) if isinstance(part, Target) else inner
