"""What a game supplies so that its questions can be answered."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

if TYPE_CHECKING:
    from judge.ask.answers import Finding
    from judge.ask.reading import Question, Reader
    from judge.ask.scenarios import Shown
    from judge.ask.varying import Outcome
    from judge.ask.words import Vocabulary
    from judge.library.timeline import InForce

COMPARISONS = {"riftbound": "judge.ask.riftbound.meetings.comparing"}
MODULES = {
    "riftbound": "judge.ask.riftbound.questions",
    "magic": "judge.ask.magic",
    "grand-archive": "judge.ask.grand_archive",
}


class Questions(Protocol):
    """A module with these functions."""

    def reader(self, setting: InForce | None = None) -> Reader:
        """It knows the cards of a day, with any that were imported."""

    def ideas(self) -> Vocabulary:
        """The words that come to the same when two questions are compared."""

    def read_off(self, question: Question, setting: InForce) -> Finding | None:
        """The answer to a question that a card's own text settles."""

    def play(self, question: Question, setting: InForce) -> Outcome | None:
        """The answer to a question that was understood, if it can be staged."""

    def board(self, text: str, setting: InForce) -> dict[str, Any] | None:
        """The `board` of a ruling file from a sentence or two, or None if the game reads none."""

    def situations(
        self, cards: Sequence[str], setting: InForce, words: str, limit: int = 5
    ) -> Sequence[Shown]:
        """What happens with some cards. What is nearest to the words comes first."""


def questions(game: str) -> Questions | None:
    return cast(Questions, import_module(MODULES[game])) if game in MODULES else None
