"""Effects and abilities, and how each is read from and written as a line of text."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated

from judge.faults import Written, fault, line_of, quoted
from judge.games.grand_archive.conditions import Condition, Direction, If
from judge.games.grand_archive.descriptions import THIS, YOUR_CHAMPION, Noun, Pick, State, Whom
from judge.games.grand_archive.instructions import (
    ACTS_ON,
    FOLLOWED_BY,
    LASTING,
    OCCASIONED,
    OF_PLAYERS,
    PREVENTIONS,
    SIGNED,
    STATIC,
    Do,
    Kind,
    On,
    Place,
    Span,
)
from judge.games.grand_archive.keywords import WORDS, Keyword
from judge.games.grand_archive.measures import Measure, Stat
from judge.names import suggest
from judge.values import read_number

AMOUNTS = range(-999, 1000)
MAX_LENGTH = 300
PREPOSITIONS = {Do.NO_ATTACK: "using", **dict.fromkeys((Do.ADD_TYPE, Do.SHIFT, *OCCASIONED), "as")}
KEYWORDS = "|".join(sorted(WORDS, key=len, reverse=True))
FORM = re.compile(
    rf"(?P<may>may )?(?P<do>{'|'.join(sorted(Do, key=len, reverse=True))})\b ?"
    rf"(?:(?P<keyword>(?:{KEYWORDS})\b(?: [0-9]+)?)|(?P<amount>[^\w(]?[0-9]+))?"
    rf"(?:/(?P<life>[0-9]{{1,3}}))? ?(?P<kind>{'|'.join(Kind)})?"
    r" ?(?:(?:from|as|using) (?P<source>[a-z/-]+))?"
    r" ?(?:\((?P<ability>.*)\))?"
    r" ?(?:(?:to |of |by |into )?(?P<to>.+?))??"
    r"(?: dealt by (?P<by>.+?))??(?: ?against (?P<against>.+?))??"
    r" ?(?:(?P<once>once )?for each (?P<per>.+?)"
    r"(?: (?P<sign>plus|minus) (?P<plus>[0-9]{1,3}))?)??"
    rf" ?(?P<span>{'|'.join(Span)})?",
    re.IGNORECASE,
)


@dataclass(frozen=True, kw_only=True)
class Trigger:
    """A triggered ability. As text: "on hit: draw 1; recover 2"."""

    on: On
    who: Annotated[Whom | None, "Left out, this card, or for a phase your champion."] = None
    nth: Annotated[int | None, range(1, 10), "Only that time in each turn."] = None
    where: Annotated[Place | None, "Where it works, if not on the field."] = None
    effects: tuple[Effect, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Trigger:
        places = "|".join(one.replace("_", " ") for one in Place)
        form = rf"on ({'|'.join(On)})(?: ([1-9]))?(?: of (.+?))?(?: while in ({places}))?: (.+)"
        if not (found := re.fullmatch(form, text.strip(), re.IGNORECASE)):
            hint = f'Write "on hit: draw 1", with any of: {", ".join(On)}.'
            raise fault(f"{quoted(text)} is not a triggered ability.", hint, at=text)
        line = line_of(text)
        who = Whom.from_text(Written.on(line, found[3])) if found[3] else None
        effects = (Effect.from_text(Written.on(line, one)) for one in found[5].split(";"))
        nth = int(found[2]) if found[2] else None
        where = Place(found[4].lower().replace(" ", "_")) if found[4] else None
        return cls(on=On(found[1].lower()), who=who, nth=nth, where=where, effects=tuple(effects))

    def to_text(self) -> str:
        effects = "; ".join(one.to_text() for one in self.effects)
        return f"on {self.on}{self.narrowing}: {effects}"

    @property
    def narrowing(self) -> str:
        where = f" while in {self.where}".replace("_", " ") * bool(self.where)
        return f" {self.nth}" * bool(self.nth) + f" of {self.who}" * bool(self.who) + where

    @property
    def subject(self) -> Whom:
        return self.who or (YOUR_CHAMPION if self.on in OF_PLAYERS else THIS)


@dataclass(frozen=True, kw_only=True)
class Effect:
    """One instruction, such as "wake", "deal 2 to target ally" or "grant stealth"."""

    do: Do
    amount: Annotated[int | None, AMOUNTS] = None
    life: Annotated[int | None, range(1000), "Of a token, whose power is the amount."] = None
    keyword: Keyword | None = None
    ability: Annotated[Trigger | None, "What is granted, or follows a prevention."] = None
    to: Whom | None = None
    by: Annotated[Whom | None, "What deals the damage, if not this."] = None
    kind: Annotated[Kind | None, "The kind of damage."] = None
    element: Annotated[str | None, "An element, class, subtype or type of the source."] = None
    against: Annotated[Whom | None, "What cannot be attacked, if not everything."] = None
    per: Annotated[Measure | None, "What the amount is multiplied by."] = None
    plus: Annotated[int, AMOUNTS, "What is added after that."] = 0
    once_for_each: Annotated[bool, "It is repeated, and not multiplied."] = False
    span: Span | None = None
    may: bool = False
    conditions: tuple[Condition, ...] = ()

    @classmethod
    def from_text(cls, text: str) -> Effect:
        def part(words: str) -> Written:
            return Written.on(line_of(text), words)

        words, conditions = " ".join(text.split()), []
        while bracket := re.match(r"\[(.*?)\] ?", words):
            conditions.append(Condition.from_text(part(bracket[1])))
            words = words[bracket.end() :]
        if len(words) > MAX_LENGTH or not (found := FORM.fullmatch(words)):
            raise fault(f"Unknown effect {quoted(text)}.", suggest(text, map(str, Do)), at=text)
        said = {key: value.lower() for key, value in found.groupdict("").items()}
        if (
            said["do"] in (Do.GRANT, Do.LOSE)
            and said["to"]
            and not (said["keyword"] or said["ability"])
        ):
            Keyword.from_text(part(said["to"].partition(" to ")[0]))  # to report a misspelt one
        return cls(
            do=Do(said["do"]),
            amount=read_number(part(said["amount"]), AMOUNTS) if said["amount"] else None,
            life=int(said["life"]) if said["life"] else None,
            keyword=Keyword.from_text(part(said["keyword"])) if said["keyword"] else None,
            ability=Trigger.from_text(part(found["ability"])) if said["ability"] else None,
            to=Whom.from_text(part(found["to"])) if said["to"] else None,
            by=Whom.from_text(part(found["by"])) if said["by"] else None,
            kind=Kind(said["kind"]) if said["kind"] else None,
            element=said["source"] or None,
            against=Whom.from_text(part(found["against"])) if said["against"] else None,
            per=Measure.from_text(part(found["per"])) if said["per"] else None,
            plus=int(said["plus"] or 0) * (-1 if said["sign"] == "minus" else 1),
            once_for_each=bool(said["once"]),
            span=Span(said["span"]) if said["span"] else None,
            may=bool(said["may"]),
            conditions=tuple(conditions),
        )

    def to_text(self) -> str:
        is_signed = self.do in (Do.POWER, Do.LIFE, Do.LEVEL, Do.BUFF)
        amount = "" if self.amount is None else f"{self.amount:{'+' * is_signed}}"
        details = (
            amount + f"/{self.life}" * (self.life is not None),
            self.keyword and self.keyword.to_text(),
            self.kind,
            self.element and f"{PREPOSITIONS.get(self.do, 'from')} {self.element}",
            self.ability and f"({self.ability.to_text()})",
        )
        parts = (
            *(f"[{one.to_text()}]" for one in self.conditions),
            "may" * self.may,
            self.do,
            *details,
            self.to and f"{'to ' * any(details)}{self.to}",
            self.by and f"dealt by {self.by}",
            self.against and f"against {self.against}",
            self.for_each,
            self.span,
        )
        return " ".join(str(part) for part in parts if part)

    @property
    def for_each(self) -> str:
        plus = f" {'plus' if self.plus > 0 else 'minus'} {abs(self.plus)}" * bool(self.plus)
        return f"{'once ' * self.once_for_each}for each {self.per}{plus}" if self.per else ""

    @property
    def recipient(self) -> Whom | None:
        return self.to or self.do.default

    @property
    def is_targeted(self) -> bool:
        return bool(self.recipient and self.recipient.is_target)

    @property
    def is_spell(self) -> bool:
        return any(one.test is If.AS_A_SPELL for one in self.conditions)

    @property
    def is_open_ended(self) -> bool:
        """Whether it also applies to what comes to fit its words later."""
        return self.do is Do.TAX or bool(self.to and State.PRESENT_OR_FUTURE in self.to.states)

    @property
    def repeats(self) -> bool:
        """Where cards are chosen, "for each" means choosing again, and not a larger number."""
        is_chosen = self.to and self.to.pick is Pick.CHOSEN and self.do is not Do.SPLIT
        is_each = self.once_for_each or is_chosen
        return bool(self.per and (is_each or self.do is Do.TRIGGER or self.per.stat is Stat.TIMES))

    @property
    def flaw(self) -> str | None:
        do, on = self.do, FOLLOWED_BY.get(self.do, ())
        kinds = (Kind.COMBAT, Kind.NON_COMBAT) if do in LASTING else (Kind.UNPREVENTABLE,)
        is_suited = self.to and (self.to.named or self.to.noun in ACTS_ON.get(do, Noun))
        # Each part: whether it is there, whether it may be, and whether it must be.
        parts = {
            "a number": (self.amount is not None, do.takes("part"), do.takes("n", "tokens")),
            "a number below 0": ((self.amount or 0) < 0, do in SIGNED, False),
            "a life": (self.life is not None, do is Do.SUMMON, do is Do.BECOME_ALLY),
            "a keyword": (self.keyword, do is Do.GRANT, do is Do.LOSE),
            "a keyword or an ability": (self.keyword or self.ability, True, do is Do.GRANT),
            f'an ability, as in "(on {(*on, On.HIT)[0]}: draw 1)"': (
                self.ability,
                do in (Do.GRANT, *PREVENTIONS),
                do in (Do.INSTEAD, Do.TRIGGER),
            ),
            "that ability": (on and self.ability and self.ability.on not in on, False, False),
            f'"{self.to}"': (self.to, do.default and is_suited, False),
            f'"{self.kind}"': (self.kind, do.takes("damage") and self.kind in kinds, False),
            'a word after "as" or "from"': (
                self.element,
                do.takes("source", "using") or (do.takes("damage") and do in LASTING),
                do in (Do.ADD_TYPE, *OCCASIONED),
            ),
            f'"{self.element}"': (self.element, self._is_element_suited, False),
            '"dealt by"': (
                self.by,
                self.by and self.by.pick is not Pick.CHOSEN and do.takes("by"),
                False,
            ),
            '"against"': (self.against, do.takes("against"), False),
            '"present-or-future"': (self.is_open_ended, do in STATIC, False),
            f'"{self.span}"': (
                self.span,
                do.takes("damage" if self.span is Span.ONCE else "span") and do in LASTING,
                False,
            ),
            '"while"': (any(one.lasts for one in self.conditions), do.takes("span"), False),
            '"for each"': (self.per, self.amount is not None or self.repeats, False),
        }
        for part, (is_there, may, must) in parts.items():
            if not (may or must) if is_there else must:
                return f'"{do}" {"cannot take" if is_there else "needs"} {part}.'
        return self.keyword.flaw if self.keyword and do is Do.GRANT else None

    @property
    def _is_element_suited(self) -> bool:
        if self.do is Do.ADD_TYPE:
            return self.element not in tuple(Noun)
        known = Direction if self.do is Do.SHIFT else On if self.do in OCCASIONED else None
        return known is None or self.element in tuple(known)


@dataclass(frozen=True, kw_only=True)
class Activated:
    """An activated ability."""

    cost: tuple[Effect, ...] = ()
    effects: tuple[Effect, ...] = ()
    slow: bool = False
    where: Annotated[Place | None, "Where it works, if not on the field."] = None
    once: Annotated[bool, "Each object can activate it only once."] = False
    once_a_turn: bool = False
