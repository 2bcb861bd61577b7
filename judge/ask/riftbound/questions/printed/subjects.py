"""What a question is about: a card, or the one of its abilities that the words point at."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from judge.ask.grammar import Features
from judge.ask.riftbound.questions import lexicon
from judge.games.riftbound.english import nouns
from judge.games.riftbound.english.grammar import indefinite
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities import kinds, on_costs, passives
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.instructions.on_players import GainPoints
from judge.games.riftbound.language.instructions.on_units import Move
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Filter
from judge.games.riftbound.language.terms import KeywordName, Person, Place, Reference, Word
from judge.games.riftbound.model.switches import Switch
from judge.library.timeline import InForce

W = TypeVar("W", bound=Word)

# Each sort of ability, as a trait and in words. Any other is passive.
SORTS: dict[type[Word], tuple[str, str]] = {
    kinds.Spell: ("is_spell", "spell"),
    kinds.Triggered: ("is_triggered", "trigger"),
    kinds.Activated: ("is_activated", "ability"),
    kinds.Equip: ("is_activated", "Equip ability"),
    kinds.EmpowerCost: ("is_activated", "Empower ability"),
    kinds.Replacement: ("is_replacement", "replacement effect"),
}
PASSIVE = ("is_passive", "ability")
# "Its ability" means none of these, if it has another.
MINOR = (kinds.Equip, kinds.EmpowerCost, on_costs.AdditionalCost, passives.EnterExhausted)
BASES = (Place.BASE, Place.ANYWHERE, Place.TO_OR_FROM_BASE)


@dataclass(frozen=True)
class Subject:
    """With no `ability` it is the whole card. `said` has the features of the question."""

    card: Card
    ability: Word | None
    said: Features
    setting: InForce

    @property
    def sort(self) -> tuple[str, str]:
        return SORTS.get(type(self.ability), PASSIVE) if self.ability else ("is_card", "card")

    @property
    def name(self) -> str:
        is_card = self.ability is None or self.card.type is CardType.SPELL
        return self.card.name if is_card else f"{self.card.name}'s {self.sort[1]}"

    @property
    def is_named(self) -> bool:
        """Whether the question speaks of an ability, and not just of the card."""
        return "part" in self.said or bool(pointers(self.said))

    @property
    def quoted(self) -> str:
        texts = lexicon.text_of(self.card)
        if self.ability and self.card.type is not CardType.SPELL:
            texts = [texts[_texts(self.card).index(self.ability)]]
        name = self.card.name
        return f'{name} reads: "{" ".join(texts)}"' if texts else f"{name} has no text."

    @cached_property
    def traits(self) -> frozenset[str]:
        words = self.ability.walk() if self.ability else self.card.words()
        return frozenset({self.sort[0], self.card.type, *traits_in(words)})

    def has(self, traits: str) -> bool:
        """Whether it has traits such as "a/b c", which is a or b, and c as well."""
        return not any(self.traits.isdisjoint(any_of.split("/")) for any_of in traits.split())

    def follows(self, switch: Switch) -> bool:
        return self.setting.follows(switch.label)

    @property
    def costs(self) -> tuple[Word, ...]:
        """Those that are paid in actions or resources, a card's additional ones among them."""
        if self.ability is None or isinstance(self.ability, kinds.Spell):
            own = (one for one in _texts(self.card) if isinstance(one, on_costs.AdditionalCost))
            return tuple(one for one in own if one.of is Reference.ME)
        keys = ("cost", "activate", "equip", "empower_cost", "additional_cost")
        return tuple(cost for key in keys for cost in getattr(self.ability, key, ()))

    def in_cost(self, kind: type[W]) -> list[W]:
        return within(self.costs, kind)

    def in_effect(self, kind: type[W]) -> list[W]:
        paid = self.in_cost(kind)
        whole = within([self.ability] if self.ability else [], kind)
        return [one for one in whole if one not in paid]

    def is_pointed_at(self, word: Word) -> bool:
        """Whether the question names what an instruction does."""
        return not set(lexicon.traits(word)).isdisjoint("/".join(pointers(self.said)).split("/"))

    def described(self, wanted: Filter) -> str:
        noun = nouns.described(wanted, Voice("it", self.card.domains), many=False)
        return f"an{noun}" if noun.startswith("other ") else indefinite(noun)


def subjects_of(card: Card, said: Features, of: str, setting: InForce) -> list[Subject]:
    """Empty if the words do not fit this namesake. `of` may offer traits "or else" others."""
    if "domain" in said and said["domain"] not in card.domains:
        return []
    if said.get("how") == "from_facedown" and KeywordName.HIDDEN not in card.keywords:
        return []
    if said.get("how") == "with_Repeat" and card.type is not CardType.SPELL:
        return []
    texts: list[Word | None] = [one for one in _texts(card) if not isinstance(one, Keyword)]
    if of.split()[:1] == ["is_card"] or ("whole" in said and card.type is not CardType.SPELL):
        texts = [None]
    elif card.type is CardType.SPELL:
        texts = [one for one in texts if isinstance(one, kinds.Spell)]
    every = (Subject(card, text, said, setting) for text in texts)
    named = [one for one in every if all(map(one.has, pointers(said)))]
    choices = ([one for one in named if one.has(traits)] for traits in of.split(" or else "))
    fitting = next(filter(None, choices), [])
    return [one for one in fitting if not _is_minor(one.ability)] or fitting


def pointers(said: Features) -> list[str]:
    """The traits that the words say it has. Their features start with a dot."""
    occasion = [f"when_{said['occasion']}"] if "occasion" in said else []
    return [*occasion, *(key[1:] for key in said if key.startswith("."))]


def within(words: Iterable[Word], kind: type[W]) -> list[W]:
    return [part for word in words for part in word.walk() if isinstance(part, kind)]


def traits_in(words: Iterable[Word]) -> Iterator[str]:
    for word in words:
        yield from lexicon.traits(word)
        yield from ["scores"] * (isinstance(word, GainPoints) and word.player is Person.YOU)
        yield from ["to_base"] * (isinstance(word, Move) and word.to in BASES)


def _texts(card: Card) -> tuple[Word, ...]:
    return (*(card.abilities or ()), *card.effect_text)


def _is_minor(text: Word | None) -> bool:
    return isinstance(text, MINOR) or getattr(text, "enter_ready", None) is Reference.ME
