"""Objects in a judge's words: "a buffed Shipyard Skulker with 2 damage, wearing Long Sword"."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from judge.faults import Fault, Faults, InputError, fault, quoted
from judge.games.short_names import short_names
from judge.games.stage import BLANK, Entry
from judge.library.cards import Pool
from judge.library.document import Node, parse
from judge.library.encode import encode
from judge.names import Names, fold, series
from judge.table.conditions import Conditions
from judge.table.pieces import Facts, plain
from judge.table.vocabulary import (
    AFTER_NAME,
    ARTICLES,
    BEING,
    LINKS,
    NOUNS,
    PLAIN,
    WEARING,
    vocabulary,
)
from judge.table.words import JOINERS, Words

# A card of a type that has a key of its own is not meant anywhere else.
KEPT_APART = ("legend", "rune", "battlefield")
# The numbers that are put on an object. The others, such as Might, describe one with no card.
MARKS = {"damage", "buffs", "poison", "burn"}
GIVEN = {"assault", "backline", "deflect", "ganking", "tank", "temporary"}
LONGEST_NAME = 9
MOST_OFFERED = 6
# What a board calls a card, or a rune, of which nothing more is known.
UNKNOWN = {BLANK: BLANK, "blankcard": BLANK, "card": BLANK, "rune": "rune"}
HINT = 'The form is: "buffed Shipyard Skulker with 2 damage, Hextech Ray as ray".'


@dataclass
class Described:
    """An entry of the board, in which None clears a key, and the Equipment that it `wears`."""

    facts: Facts = field(default_factory=dict)
    wears: list[str] = field(default_factory=list)
    # Whether it is no more than a part of a name, which could as well be a slip for a command.
    is_vague: bool = False
    # The copies that differ from the rest, as in "6 runes, 2 of them exhausted".
    parts: list[Described] = field(default_factory=list)

    @property
    def undivided(self) -> int:
        """How many copies are in none of the parts."""
        return int(self.facts.get("count", 1) - sum(part.facts["count"] for part in self.parts))

    def entries(self) -> list[Facts]:
        if self.parts:
            # Where some are said to be ready, the rest are not.
            denied = (name for part in self.parts for name, one in part.facts.items() if not one)
            rest = Described({name: True for name in denied if name not in MARKS})
            rest.facts["count"] = self.undivided
            return entries_of(
                Described(self.facts | part.facts, self.wears + part.wears)
                for part in (rest, *self.parts)
                if part.facts["count"]
            )
        facts = {name: value for name, value in self.facts.items() if value is not None}
        if not self.wears:
            return [facts]
        copies = int(facts.pop("count", 1))
        wearer = facts.get("as") or facts.get("card", "")
        worn = [{"card": card, "attached_to": wearer} for card in self.wears]
        return [dict(one) for _ in range(min(copies, 60)) for one in (facts, *worn)]


def entries_of(described: Iterable[Described]) -> list[Facts]:
    return [entry for one in described for entry in one.entries()]


@lru_cache(8)
def _short_names(pool: Pool) -> Names[str]:
    named = ((name, card) for card in pool.cards for name in (card, *pool.other_names(card)))
    return short_names((name, card) for name, card in named if name == card or "," in name)


def _is_word_of_title(text: str, name: str) -> bool:
    """Such words, as in "Seraphine, Not Alone", are more often meant as plain English."""
    champion, _, title = name.partition(", ")
    return (
        " " in title
        and text.islower()
        and text in title.lower().split()
        and text not in champion.lower()
    )


class Describer:
    """Reads objects of the class `entry`, for the key of the board that has the words `where`."""

    def __init__(
        self, words: Words, entry: type[Entry], conditions: Conditions, where: Sequence[str] = ()
    ) -> None:
        self.words, self.entry, self.conditions = words, entry, conditions
        self.pool, self.known = conditions.setting.pool, vocabulary(entry)
        self.where = {word.removesuffix("s") for key in where for word in key.split("_")}

    def several(self) -> list[Described]:
        """All the rest of the line."""
        found = [self.one()]
        while self.words.take(*JOINERS, "with"):
            found += [self.one()] if self.words.next else []
        if self.words.next:
            raise self.words.left_over(HINT)
        return found

    def one(self) -> Described:
        words, found = self.words, Described()
        start, written = words.at, None
        while not (card := self._card(self._whole_name)) and (written := self._written()) is None:
            if not (words.take(*ARTICLES) or self._adjective(found) or self._amount(found)):
                break
        is_stand_in = (found.facts.keys() & self.known.counted.values()) - MARKS
        if written is not None:
            found.facts = written | found.facts
        elif card or not (is_stand_in and self._is_boundary(words.at)):
            found.is_vague = not card and words.at == start
            found.facts = {"card": card or self.card(), **found.facts}
        words.take(*NOUNS)
        self.rest(found)
        return found

    def _written(self) -> Facts | None:
        """An object with no name, as a file writes it: in braces, or in a short form like "2/2"."""
        words = self.words
        if words.next.startswith("{"):
            words.at += 1
            facts = dict(plain(bracketed(words.typed[words.at - 1])))
            return facts | {"count": _copies(facts["count"])} if "count" in facts else facts
        for end, text in words.runs(LONGEST_NAME):
            with suppress(InputError):
                entry = self.entry.from_text(text)
                is_whole = "," not in text and self._is_boundary(end, adjectives=False)
                if is_whole and entry.card in (None, BLANK) and not entry.as_:
                    words.at = end
                    return dict(encode(entry))
        return None

    def rest(self, found: Described) -> None:
        """What follows a name. A comma or an "and" is left if another object follows it."""
        words = self.words
        while not words.after_stop:
            start = words.at
            is_joined = words.take(", and", ",", "and")
            words.take(*BEING)
            if not (self._some_of_them(found) or self._detail(found, is_joined=bool(is_joined))):
                words.at = start
                return
            found.is_vague = False

    def card(self) -> str:
        """The card whose name, or a part of it, comes next."""
        words = self.words
        if card := self._card(self._whole_name) or self._card(self._part_name):
            return card
        if not words.next:
            raise words.left_over(HINT)
        start, end = words.at, words.at + 1
        while not self._is_boundary(end):
            end += 1
        text, words.at = words.text(start, end), end
        if fold(text).removesuffix("s") in PLAIN:
            raise fault(f"{quoted(text)} names no card.", HINT)
        if meant := self.conditions.listener.cards(text, self.conditions.setting):
            return self._only(text, meant)
        raise self.pool.names.unknown(text)

    def of_type(self, kind: str) -> str | None:
        """The one card of a type whose name, or a part of it, comes next."""

        def meanings(text: str) -> Sequence[str]:
            meant = self.pool.names.meanings(text) or self._part_name(text)
            return [name for name in meant if self._type(name) == kind]

        return self._card(meanings)

    def _type(self, card: str) -> str:
        return str(getattr(self.pool.cards.get(card), "type", ""))

    def _some_of_them(self, found: Described) -> bool:
        """As in "two Recruits, one with a buff" and "6 runes, 3 fury and 3 calm"."""
        words, start = self.words, self.words.at
        words.take("with")
        number = found.undivided if words.take("the other", "the rest") else words.number()
        words.take("of them", "of which")
        words.take("are", "is")
        part = Described({"count": number})
        if number and number <= found.undivided and "count" in found.facts:
            if found.facts.get("card") == "rune" and (rune := self._rune(words.next)):
                part.facts["card"], words.at = rune[0], words.at + 1
            elif words.next in ("with", "has", "equipped", *WEARING) or self._is_adjective(
                words.at
            ):
                self._detail(part, is_joined=False)
        if part == Described({"count": number}) or not self._ends_a_part():
            words.at = start
            return False
        found.parts.append(part)
        return True

    def _ends_a_part(self) -> bool:
        """Not "two Recruits and one buffed unit"."""
        return self._is_boundary(self.words.at, adjectives=False) and self.words.next not in NOUNS

    def _detail(self, found: Described, *, is_joined: bool) -> bool:
        words = self.words
        if is_joined and any(self._whole_name(text) for _, text in words.runs(LONGEST_NAME)):
            return self._more_worn(found)
        if self._adjective(found, alone=is_joined):
            return True
        if link := words.meaning(self.known.links):
            found.facts[link] = self.card() if link in ("copy_of", "named") else self._label()
            return True
        if not is_joined and words.take("as"):
            found.facts["as"] = self._label()
            return True
        if "attached to" in self.known.links and words.take(*WEARING):
            return self._worn(found)
        if not is_joined and words.next[:1] == "x" and (copies := words.number()):
            found.facts["count"] = copies
            return True
        is_with = words.take("with", "has", "have", "having")
        if self._counted(found, alone=not is_with):
            return True
        if is_with and "attached to" in self.known.links:
            return self._with_equipment(found)
        return is_joined and self._more_worn(found)

    def _adjective(self, found: Described, *, alone: bool = False) -> bool:
        """One that is to be `alone` does not begin the next object."""
        words, start = self.words, self.words.at
        is_denied = words.take("not", "no longer")
        facts = words.meaning(self.known.adjectives)
        if not facts or (alone and not self._is_boundary(words.at, adjectives=False)):
            words.at = start
            return False
        if is_denied:
            facts = {name: None if value else True for name, value in facts.items()}
        found.facts.update(facts)
        if words.next in (",", "and") and "card" not in found.facts and not alone:
            words.at += self._is_adjective(words.at + 1)
        return True

    def _is_adjective(self, place: int) -> bool:
        key = self.words.keys[place : place + 1]
        return any(phrase.split()[:1] == key for phrase in self.known.adjectives)

    def _amount(self, found: Described) -> bool:
        """A number before a name: "3 Might", or else how many copies there are."""
        if self._counted(found, alone=False):
            return True
        if (copies := self.words.number()) is not None and copies != 1:
            found.facts["count"] = copies
        return copies is not None

    def _counted(self, found: Described, *, alone: bool) -> bool:
        words, start = self.words, self.words.at
        number = 1 if words.take("a", "an") else words.number()
        name = None if number is None else words.meaning(self.known.counted)
        is_next_object = alone and name not in MARKS
        if name is None or is_next_object:
            words.at = start
            return False
        words.take("counters", "counter")
        words.take("marked")
        words.take("on it", "on him", "on her")
        found.facts[name] = number or (None if name in MARKS else 0)
        return True

    def _with_equipment(self, found: Described) -> bool:
        """Any other card after "with" is another object."""
        words, start = self.words, self.words.at
        said = words.text(start, start + 2).split()
        if any(word[:1] in "+-" or fold(word) in GIVEN for word in said):
            cause = "A board cannot start with Might or a keyword that an effect has given."
            raise fault(cause, "Play the card that gives it, or buff or equip the unit.")
        words.take(*ARTICLES)
        words.number()
        is_worn = not words.meaning(self.known.adjectives) and self._is_equipment(self.card())
        words.at = start
        return is_worn and self._worn(found)

    def _is_equipment(self, card: str | None) -> bool:
        return "Equipment" in getattr(self.pool.cards.get(card or ""), "tags", ())

    def _worn(self, found: Described) -> bool:
        self.words.take(*ARTICLES)
        copies = self.words.number() or 1
        found.wears += [self.card()] * min(copies, 60)
        if not self.words.take("attached to it", "equipped to it", "on it"):
            self.words.take("attached", "equipped")
        return True

    def _more_worn(self, found: Described) -> bool:
        """After "and", more Equipment is worn too. After a comma, it is another object."""
        words, start = self.words, self.words.at
        is_with = found.wears or words.keys[start - 2].removesuffix("s") in ("damage", "buff")
        if not (is_with and words.keys[start - 1] == "and"):
            return False
        words.take(*ARTICLES)
        card = self._card(self._whole_name) or self._card(self._part_name)
        is_own = words.take(*LINKS, "as") or (
            words.take("in") and "base" not in words.keys[words.at :][:2]
        )
        words.at = start
        return self._is_equipment(card) and not is_own and self._worn(found)

    def _label(self) -> str:
        """A label, or a name that is a card's, and so may hold a comma."""
        words, start = self.words, self.words.at
        if not words.next:
            raise words.left_over(HINT)
        whole = (end for end, text in words.runs(LONGEST_NAME) if text in self.pool.names)
        words.at = next(whole, start + 1)
        while not self._is_boundary(words.at) or words.next in NOUNS:
            words.at += 1
        return words.text(start, words.at)

    def _card(self, meanings: Callable[[str], Sequence[str]]) -> str | None:
        """The longest name from here that ends where a name can."""
        for end, text in self.words.runs(LONGEST_NAME):
            singular = text[:-1] if text[-1:] in "sS" else text
            if (meant := meanings(text) or meanings(singular)) and self._is_boundary(end):
                self.words.at = end
                return self._only(text, meant)
        return None

    def _whole_name(self, text: str) -> Sequence[str]:
        # Under "runes", a file says "fury" for a Fury Rune.
        is_short = any(f"{text} {word}" in self.pool.names for word in self.where)
        if unknown := UNKNOWN.get(fold(text)):
            return [unknown]
        return [text] if is_short else self.pool.names.meanings(text) or self._rune(text)

    def _rune(self, domain: str) -> Sequence[str]:
        return self.pool.names.meanings(f"{domain} rune")

    def _part_name(self, text: str) -> Sequence[str]:
        """A comma parts two cards, unless it is in one's name."""
        is_plain = fold(text).removesuffix("s") in PLAIN or fold(text) in PLAIN
        meant = () if is_plain else _short_names(self.pool).meanings(text)
        named = (name for name in meant if "," not in text or "," in name)
        return [name for name in named if not _is_word_of_title(text, name)]

    def _only(self, text: str, meant: Sequence[str]) -> str:
        if len(meant) > 1:
            usual = [name for name in meant if self._type(name) not in KEPT_APART]
            meant = [name for name in meant if self._type(name) in self.where] or usual or meant
        if len(meant) == 1:
            return str(meant[0])
        offered = [quoted(name) for name in sorted(meant)[:MOST_OFFERED]]
        raise ambiguous(text, [*offered, "..."] if len(meant) > MOST_OFFERED else offered)

    def _is_boundary(self, place: int, *, adjectives: bool = True) -> bool:
        words = self.words
        if place >= len(words.keys) or words.keys[place] in AFTER_NAME:
            return True
        key = words.keys[place]
        is_stop = words.typed[place - 1].endswith(".") and len(words.keys[place - 1]) > 2
        is_count = key[:1] == "x" and key[1:].isdecimal()
        return is_stop or is_count or (adjectives and self._is_adjective(place))


class Ambiguous(InputError):
    """The words were understood, but do not settle which card, player or mode is meant."""


def ambiguous(text: str, choices: Iterable[str]) -> Ambiguous:
    return Ambiguous(Fault(f"{quoted(text)} is ambiguous.", f"Say {series(choices, 'or')}."))


def _copies(written: object) -> int:
    if (number := Words(str(written)).number()) is None:
        raise fault(f"The count {quoted(str(written))} is not a number.", HINT)
    return number


def bracketed(text: str) -> Node:
    faults = Faults()
    node = parse(text, faults).root
    if faults.found:
        raise InputError(*faults.found)
    return node
