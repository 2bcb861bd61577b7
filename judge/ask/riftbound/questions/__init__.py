"""Riftbound's questions: how they are put, and how each shape of them is staged and played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from judge.ask.riftbound.questions.lexicon import ideas, reader
from judge.ask.riftbound.questions.printed import read_off

if TYPE_CHECKING:
    from judge.ask.reading import Question
    from judge.ask.scenarios import Shown
    from judge.ask.varying import Outcome
    from judge.library.timeline import InForce

__all__ = ["board", "ideas", "play", "read_off", "reader", "situations"]


def play(question: Question, setting: InForce) -> Outcome | None:
    from judge.ask.riftbound.questions import playing

    return playing.play(question, setting)


def board(text: str, setting: InForce) -> dict[str, Any]:
    from judge.ask.riftbound.questions import boards

    return boards.board(text, setting)


def situations(
    cards: Sequence[str], setting: InForce, words: str, limit: int = 5
) -> Sequence[Shown]:
    from judge.ask.riftbound import meetings

    return meetings.situations(cards, setting, words, limit)
