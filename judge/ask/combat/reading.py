"""Reading a combat question."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from judge.ask.grammar import Alternative, Grammar, Item
from judge.ask.naming import CardNames
from judge.ask.reading import Question, Reader
from judge.ask.words import Vocabulary, Word, entries, split
from judge.games import engine
from judge.games.protocol import CannotTell
from judge.library.timeline import InForce, newest

OF_COMBAT = frozenset(
    (
        *("attack", "attacker", "block", "blocker", "unblocked", "combat", "damage", "die"),
        *("kill", "survive", "retaliate", "intercept", "trample", "strike", "deathtouch"),
    )
)
LONGEST_PLURAL = 4
TRAITS = ("creature", "ally", "aura", "equipment", "instant", "sorcery", "weapon", "attack")


class CombatReader(Reader):
    """It indexes only the cards that a question names in full, for there may be 30,000."""

    def __init__(self, package: str, game: str, setting: InForce) -> None:
        vocabulary, grammar, common = _language(package)
        super().__init__(vocabulary, grammar, CardNames({}), self._traits, lambda _: "", common)
        self._game, self._setting, self._pool = game, setting, setting.pool

    def words(self, text: str) -> list[Word]:
        self.names = CardNames(dict(self._named(split(text))))
        return super().words(text)

    def _traits(self, name: str) -> Collection[str]:
        try:
            card: Any = self._setting.card(name)
        except CannotTell:
            return ()
        types = card.type if isinstance(card.type, tuple) else (card.type,)
        return [str(one).lower() for one in (*types, *card.subtypes) if str(one).lower() in TRAITS]

    def _named(self, words: Sequence[Word]) -> Iterator[tuple[str, list[str]]]:
        """Many a card is named with an everyday word, which then needs its capital."""
        typed = [word.typed for word in words]
        singular = [one.removesuffix("s") for one in typed]
        for start in range(len(words)):
            span = self._pool.names.span(typed, start)
            texts = typed
            for last in range(start + max(span, 1), min(start + LONGEST_PLURAL, len(words))):
                as_one = [*typed[:last], singular[last]]
                if self._pool.names.span(as_one, start) == last + 1 - start:
                    texts, span = as_one, last + 1 - start
            said = [word for word in words[start : start + span] if not word.is_mark]
            is_ordinary = all(not word.forms.isdisjoint(self.ordinary) for word in said)
            is_plain = len(said) == 1 and said[0].typed.islower() and said[0].forms & self.known
            if said and not (is_ordinary or is_plain):
                for card in self._pool.names.meanings("".join(texts[start : start + span])):
                    yield card, [*self._pool.other_names(card), card.partition(",")[0]]

    def read(self, text: str) -> Question:
        question = super().read(text)
        is_read = question.asked and not question.unread
        if is_read or any(word.forms & OF_COMBAT for word in question.words):
            return question
        title = engine(self._game).title
        return replace(question, out_of_scope=f"That is out of scope: for {title} we judge combat.")


def reader_for(package: str, game: str, setting: InForce | None = None) -> Reader:
    return CombatReader(package, game, setting or newest(game))


def read_off(question: Question, setting: InForce) -> None:
    """A card's own text settles no combat."""


def ideas() -> Vocabulary:
    """A ruling answers only its own words."""
    return Vocabulary("")


def situations(*_: object) -> tuple[()]:
    return ()


def board(*_: object) -> None:
    """A board is not read from a sentence."""


@cache
def _language(package: str) -> tuple[Vocabulary, Grammar, list[str]]:
    def text(name: str, *packages: str) -> str:
        return "".join(files(one).joinpath(name).read_text("utf-8") for one in packages)

    grammar = Grammar(text("asking.txt", "judge.ask") + text("grammar.txt", __package__, package))
    # A pattern cannot say this mark, which parts its own alternatives.
    grammar.rules["slash"] = [Alternative((Item(words=(frozenset("/"),)),), {})]
    vocabulary = text("english.txt", "judge.ask") + text("vocabulary.txt", __package__, package)
    return (
        Vocabulary(vocabulary),
        grammar,
        " ".join(entries(text("common.txt", "judge.ask"))).split(),
    )
