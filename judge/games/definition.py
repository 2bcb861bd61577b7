"""A game as the runner sees it, put together from its parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from judge.faults import Faults
from judge.games.events import Kind
from judge.games.properties import described
from judge.games.protocol import Wording
from judge.games.stage import AnyStage
from judge.names import Names


@dataclass(frozen=True, kw_only=True)
class Engine:
    """`board` and `card` are the dataclasses that its files are read into.

    `check_card` reports what is wrong with a definition beyond its shape. `switches` has the
    behaviours that differ between editions: what is true with each on, and off.
    """

    title: str
    board: type
    card: type
    stage: type[AnyStage]
    kinds_of_event: Iterable[Kind]
    check_card: Callable[[Any, Names[str], Faults], None]
    wording: Callable[[Any], Wording]
    switches: Mapping[str, tuple[str, str]] = field(default_factory=dict)

    @cached_property
    def properties(self) -> Mapping[str, tuple[str, tuple[str, ...]]]:
        """What an expectation can assert: each one's description, and the words it takes."""
        return described(*self.stage.tables.values())

    @cached_property
    def events(self) -> Mapping[str, str]:
        return {kind.label: kind.value for kind in self.kinds_of_event}
