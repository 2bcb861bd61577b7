"""The keywords that a card can have."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from judge.faults import Written, line_of
from judge.games.keywords import KeywordNames
from judge.values import read_number

AMOUNTS = range(1000)


class Word(StrEnum):
    AMBUSH = "ambush"
    CLEAVE = "cleave"
    COMMAND = "command"
    HINDERED = "hindered"
    IMMORTALITY = "immortality"
    INTERCEPT = "intercept"
    PRIDE = "pride"
    RETORT = "retort"
    SIEGEABLE = "siegeable"
    STEADFAST = "steadfast"
    STEALTH = "stealth"
    TAUNT = "taunt"
    TRUE_SIGHT = "true sight"
    UNBLOCKABLE = "unblockable"
    VIGOR = "vigor"
    BULWARK = "bulwark"
    CRITICAL = "critical"
    FAST_ACTIVATION = "fast activation"
    FLOATING_MEMORY = "floating memory"
    OMNISHROUD = "omnishroud"
    RANGED = "ranged"
    SPELLSHROUD = "spellshroud"
    FOSTER = "foster"
    RESERVABLE = "reservable"
    RENEWABLE = "renewable"
    PREPARE = "prepare"
    MULTISTRIKE = "multistrike"
    KINDLE = "kindle"
    IMBUE = "imbue"
    EFFICIENCY = "efficiency"
    DIVINE_RELIC = "divine relic"
    EPHEMERATE = "ephemerate"
    COMMANDED_WILL = "commanded will"
    AGILITY = "agility"
    LINK_SHIELD = "link shield"
    ELYSIAN_AURA = "elysian aura"
    STARCALLING = "starcalling"
    AETHERCALLING = "aethercalling"
    INTERDICTION = "interdiction"

    BREW = "brew"
    AENEAN_PROGRESSION = "aenean progression"
    CASCADE = "cascade"
    CLASS_LOCKED = "class locked"
    EMPOWER = "empower"
    FIRST_BOON = "first boon"
    INHERITED_EFFECT = "inherited effect"
    LEVEL_LOCKED = "level locked"
    LINEAGE_RELEASE = "lineage release"
    LINK = "link"
    PRESERVE = "preserve"


# Known by name, so that a scenario with one is unverified rather than misspelt.
OUT_OF_SCOPE = tuple(Word)[tuple(Word).index(Word.BREW) :]
NUMBERED = (
    *(Word.PRIDE, Word.RETORT, Word.CRITICAL, Word.RANGED, Word.COMMANDED_WILL),
    *(Word.EPHEMERATE, Word.IMBUE, Word.KINDLE, Word.MULTISTRIKE, Word.PREPARE, Word.AGILITY),
    Word.STARCALLING,
)
_ELSEWHERE = {
    r"on \w+": '"on_attack", "on_hit" and the like, or "whenever"',
    r"\w+ bonus|level|memory": 'a condition, as in "[class bonus] [level 2+] power +1 to this"',
    r"(\w+ )?lineage": '"leveled_from" in a card file',
}
WORDS = KeywordNames(((word.value, word) for word in Word), _ELSEWHERE)


@dataclass(frozen=True, kw_only=True)
class Keyword:
    """A keyword, such as "taunt" or "pride 3"."""

    word: Word
    amount: Annotated[int | None, AMOUNTS] = None

    @classmethod
    def from_text(cls, text: str) -> Keyword:
        line = line_of(text)
        name, *number = re.split(r"\s+(?=[0-9]+$)", text.strip())
        amount = read_number(Written.on(line, number[0]), AMOUNTS) if number else None
        return cls(word=WORDS.find(Written.on(line, name)), amount=amount)

    def to_text(self) -> str:
        return self.word.value if self.amount is None else f"{self.word} {self.amount}"

    @property
    def flaw(self) -> str | None:
        if self.word not in OUT_OF_SCOPE and (self.amount is None) == (self.word in NUMBERED):
            return f'"{self.word}" {"needs a" if self.amount is None else "takes no"} number.'
        return None
