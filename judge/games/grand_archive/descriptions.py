"""How an effect says which cards it is about."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from judge.faults import Written, fault, line_of, quoted
from judge.games.grand_archive.keywords import WORDS, Word
from judge.names import suggest


class Named(StrEnum):
    THIS = "this"
    YOUR_CHAMPION = "your champion"
    HIT = "the hit object"
    ATTACKER = "the attacker"
    LINKED = "the linked object"
    IT = "it"


class Pick(StrEnum):
    TARGET = "target"
    CHOSEN = "a"
    ALL = "all"


class Noun(StrEnum):
    UNIT = auto()
    ALLY = auto()
    CHAMPION = auto()
    WEAPON = auto()
    ITEM = auto()
    DOMAIN = auto()
    PHANTASIA = auto()
    OBJECT = auto()
    INTENT = auto()
    ATTACK = auto()
    ACTION = auto()
    CARD = auto()
    SOURCE = auto()

    @property
    def plural(self) -> str:
        return "allies" if self is Noun.ALLY else f"{self}s"


class State(StrEnum):
    YOUR = auto()
    ENEMY = auto()
    OTHER = auto()
    ATTACKING = auto()
    DEFENDING = auto()
    RETALIATING = auto()
    WIELDED = auto()
    RESTED = auto()
    AWAKE = auto()
    DISTANT = auto()
    DAMAGED = auto()
    BUFFED = auto()
    MARKED = auto()
    EPHEMERAL = auto()
    TOKEN = auto()
    FOSTERED = auto()
    LOADED = auto()
    UNLOADED = auto()
    REGALIA = auto()
    HIT = auto()
    TARGETED = auto()
    CHOSEN = auto()
    SELF = auto()
    LINKED = auto()
    TRIGGERING = auto()
    HELD = auto()
    # These three fit any card. They say who chooses, or that the set of cards stays open.
    RANDOM = auto()
    THEIR_CHOICE = "their-choice"
    PRESENT_OR_FUTURE = "present-or-future"
    # The rest mean this turn.
    ATTACKED = auto()
    HURT = auto()
    NEW = auto()
    PLAYED = auto()
    DEAD = auto()
    HAVING_ATTACKED = "having-attacked"
    HAVING_HIT = "having-hit"
    HIT_BY_THIS = "hit-by-this"
    HIT_BY_YOUR_CHAMPION = "hit-by-your-champion"


ANYWHERE = {
    *(State.CHOSEN, State.PLAYED, State.DEAD, State.HELD),
    *(State.SELF, State.TRIGGERING, State.HIT, State.TARGETED),
}
ORDINALS = (None, "second", "third")
COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NOUNS = {form: noun for noun in Noun for form in (noun.value, noun.plural)}
PLACES = ("hand", "memory", "graveyard", "banishment", "material deck", "lineage", "intent", "deck")
ANY_NUMBER = 999
STATS = "power|life|cost|level|damage|durability|counters|buffs"
FORM = re.compile(
    rf"(?:(?P<any>any number of )|(?P<optional>up to )?(?:(?P<count>{'|'.join(COUNTS)}|an?) )?)"
    r"(?:(?P<nth>second|third) (?=target))?(?:(?P<pick>target|all) )?"
    rf"(?P<words>(?:[\w/-]+ )*?)(?P<noun>{'|'.join(NOUNS)})(?: cards?)?"
    rf"(?: with (?P<stat>(?:{STATS}) (?:[0-9]{{1,3}}[+-]?|even|odd)))?"
    r"(?: with(?P<out>out)? (?P<keyword>[a-z ]+?))?"
    rf"(?: in (?P<yours>your )?(?P<place>{'|'.join(PLACES)}))?(?P<but> but your champion)?",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Whom:
    """Such as "this", "target attacking ally" or "two Fire cards in your graveyard"."""

    named: Named | None = None
    pick: Pick = Pick.ALL
    count: int = 1
    is_optional: bool = False
    # Which of an ability's targets it is, from 0.
    nth: int = 0
    states: tuple[State, ...] = ()
    non_states: tuple[State, ...] = ()
    # Elements, classes, subtypes or lineages. "Fire/Water" is either, and "non-Human" the opposite.
    tags: tuple[str, ...] = ()
    noun: Noun = Noun.OBJECT
    keyword: Word | None = None
    lacks_keyword: bool = False
    # Such as "power 3+", "life 2-" or "cost 1".
    stat: str | None = None
    place: str | None = None
    but_your_champion: bool = False

    @classmethod
    def from_text(cls, text: str) -> Whom:
        written = " ".join(text.split())
        if written.lower() in tuple(Named):
            return cls(named=Named(written.lower()))
        if not (found := FORM.fullmatch(written)):
            hint = 'Write this, your champion, "target ally", "your other allies" or the like.'
            raise fault(f"{quoted(written)} does not say which cards are meant.", hint, at=text)
        words = found["words"].split() + ["your"] * bool(found["yours"])
        tags = [word for word in words if word.lower().removeprefix("non-") not in tuple(State)]
        for tag in (one for one in tags if not one.removeprefix("non-")[:1].isupper()):
            hint = f"{suggest(tag, map(str, State))} An element, class or subtype takes a capital."
            raise fault(f"{quoted(tag)} does not describe a card.", hint, at=text)
        count = (found["count"] or found["any"] or "").lower()
        number = COUNTS.index(count) + 1 if count in COUNTS else 1
        keyword = found["keyword"] and WORDS.find(Written.on(line_of(text), found["keyword"]))
        return cls(
            pick=Pick((found["pick"] or (Pick.CHOSEN if count else Pick.ALL)).lower()),
            count=ANY_NUMBER if found["any"] else number,
            is_optional=bool(found["optional"] or found["any"]),
            nth=ORDINALS.index(found["nth"] and found["nth"].lower()),
            stat=found["stat"] and found["stat"].lower(),
            states=tuple(state for state in State if state in map(str.lower, words)),
            non_states=tuple(state for state in State if f"non-{state}" in map(str.lower, words)),
            lacks_keyword=bool(found["out"]),
            tags=tuple(tags),
            noun=NOUNS[found["noun"].lower()],
            keyword=keyword or None,
            place=found["place"] and found["place"].lower(),
            but_your_champion=bool(found["but"]),
        )

    def to_text(self) -> str:
        if self.named:
            return self.named
        is_counted = self.is_optional or self.count > 1
        is_plural = self.pick is Pick.ALL or self.count > 1
        is_sided = self.pick is Pick.ALL and {State.YOUR, State.ENEMY}.intersection(self.states)
        words = (
            "any number of" if self.count == ANY_NUMBER else "up to" * self.is_optional,
            COUNTS[self.count - 1] if is_counted and self.count != ANY_NUMBER else None,
            ORDINALS[self.nth],
            None if is_sided or (is_counted and self.pick is Pick.CHOSEN) else self.pick,
            *self.states,
            *(f"non-{state}" for state in self.non_states),
            *self.tags,
            self.noun.plural if is_plural else self.noun,
            self.stat and f"with {self.stat}",
            self.keyword and f"with{'out' * self.lacks_keyword} {self.keyword}",
            self.place and f"in {self.place}",
            "but your champion" * self.but_your_champion,
        )
        return " ".join(filter(None, words))

    def __str__(self) -> str:
        return self.to_text()

    @property
    def is_target(self) -> bool:
        return self.pick is Pick.TARGET

    @property
    def zone(self) -> str | None:
        """None for cards that may be anywhere by now."""
        if self.place:
            return self.place.replace(" ", "_")
        if self.noun is Noun.SOURCE or ANYWHERE.intersection(self.states):
            return None
        is_card = self.noun in (Noun.CARD, Noun.ATTACK, Noun.ACTION)
        return "stack" if is_card else "intent" if self.noun is Noun.INTENT else "field"


THIS = Whom(named=Named.THIS)
YOUR_CHAMPION = Whom(named=Named.YOUR_CHAMPION)
