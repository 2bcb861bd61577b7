"""The passage that shows why a hit was found."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Snippet:
    """Plain text. Each span gives the start and the end of a match, in characters."""

    text: str
    spans: tuple[tuple[int, int], ...]
