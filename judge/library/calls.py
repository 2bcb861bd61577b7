"""Judge calls as they are typed, each under the infraction that it reports."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import field

from judge.frozen import frozen_keyed
from judge.library import shipped
from judge.library.files import read_data


@frozen_keyed
class CallFile:
    """`words` has lists of phrases that mean much the same, and `calls` those of each outcome."""

    words: Mapping[str, str] = field(default_factory=dict)
    calls: Mapping[str, str] = field(default_factory=dict)

    def labelled(self) -> Iterator[tuple[str, str]]:
        for outcome, written in self.calls.items():
            yield from ((call, outcome) for call in written.split("; "))


def calls(game: str) -> CallFile:
    path = shipped.RULINGS / game / "calls.yaml"
    found: CallFile = read_data(path, CallFile) if path.exists() else CallFile()
    return found
