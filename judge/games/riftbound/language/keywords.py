"""A keyword as a card has it or gives it."""

from __future__ import annotations

import re

from judge.faults import Written, fault, line_of, quoted
from judge.games.riftbound.language.terms import VALUED_KEYWORDS, Count, KeywordName, Word, word
from judge.names import Names

NAMES = Names("keyword", ((name.value, name) for name in KeywordName))


@word
class Keyword(Word):
    """Usually written as plain text, such as "tank" or "assault 2"."""

    keyword: KeywordName
    value: Count = 1

    @classmethod
    def from_text(cls, text: str) -> Keyword:
        parts = re.fullmatch(r"(.*?)\s*([0-9]{1,2})?", text, re.DOTALL)
        assert parts
        name = NAMES.find(Written.on(line_of(text), parts[1]))
        if parts[2] and name not in VALUED_KEYWORDS:
            raise fault(f"The keyword {quoted(name)} takes no number.", "Remove it.", at=text)
        return cls(keyword=name, value=int(parts[2] or 1))

    @property
    def spelt(self) -> str:
        """As the rulebook writes it: "Tank", or "Assault 1"."""
        name = self.keyword.title()
        return f"{name} {self.value}" if self.keyword in VALUED_KEYWORDS else name

    def to_text(self) -> str:
        return self.keyword.value if self.value == 1 else f"{self.keyword} {self.value}"
