"""Looking up a keyword, where a real one may be written in some other way."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from judge.faults import InputError, fault, quoted
from judge.names import Names

T = TypeVar("T")


class KeywordNames(Names[T]):
    """`elsewhere` has a pattern for each keyword that files say otherwise, with how they do."""

    def __init__(self, named: Iterable[tuple[str, T]], elsewhere: Mapping[str, str]) -> None:
        super().__init__("keyword", named)
        self._elsewhere = elsewhere

    def unknown(self, name: str) -> InputError:
        for pattern, way in self._elsewhere.items():
            if re.match(rf"(?:{pattern})\b", name, re.IGNORECASE):
                return fault(f"{quoted(name)} is not written as a keyword.", f"Use {way}.", at=name)
        return super().unknown(name)
