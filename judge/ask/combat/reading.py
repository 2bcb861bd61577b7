"""Reading a combat question."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from judge.ask.grammar import Alternative, Grammar, Item
from judge.ask.naming import CardNames
from judge.ask.reading import Question, Reader
from judge.ask.words import Vocabulary, Word, entries, split
from judge.faults import quoted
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

    def __init__(
        self, package: str, game: str, unplayed: Collection[str], setting: InForce
    ) -> None:
        vocabulary, grammar, common = _language(package)
        super().__init__(vocabulary, grammar, CardNames({}), self._traits, lambda _: "", common)
        self._game, self._setting, self._pool = game, setting, setting.pool
        self._unplayed = re.compile(rf"\b(?:with|has|have|and) ({'|'.join(unplayed)})\b", re.I)

    def words(self, text: str) -> list[Word]:
        self.names = CardNames(dict(self._named(split(text))))
        return super().words(text)

    def _traits(self, name: str) -> Collection[str]:
        try:
            return [one for one in _types(self._setting.card(name)) if one in TRAITS]
        except CannotTell:
            return ()

    def _named(self, words: Sequence[Word]) -> Iterator[tuple[str, list[str]]]:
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
            is_any = start > 0 and words[start - 1].text in ("a", "an")
            for card in self._pool.names.meanings("".join(texts[start : start + span])):
                if said and self._is_name(card, said, is_any=is_any):
                    yield card, [*self._pool.other_names(card), card.partition(",")[0]]

    def _is_name(self, card: str, said: Sequence[Word], *, is_any: bool) -> bool:
        """Many a card is named with everyday words, and "a white knight" may be any such."""
        is_ordinary = all(not word.forms.isdisjoint(self.ordinary) for word in said)
        if len(said) == 1:
            return not (is_ordinary or (said[0].typed.islower() and said[0].forms & self.known))
        if not is_ordinary or (said[0].typed.istitle() and said[-1].typed.istitle()):
            return True
        return not is_any and _is_unit(self._pool.cards[card])

    def read(self, text: str) -> Question:
        question = super().read(text)
        game = engine(self._game)
        is_read = question.asked and not question.unread
        if not (is_read or any(word.forms & OF_COMBAT for word in question.words)):
            cause = f"That is out of scope: for {game.title} we judge combat."
            return replace(question, out_of_scope=cause)
        if not is_read and (keyword := self._unplayed.search(text)):
            cause = f"We cannot tell. We do not play the keyword {quoted(keyword[1])} in questions."
            return replace(question, out_of_scope=cause)
        return replace(question, more_cards=game.stage.more_cards)


def _is_unit(card: Any) -> bool:
    return not {"creature", "ally"}.isdisjoint(_types(card))


def _types(card: Any) -> list[str]:
    types = card.type if isinstance(card.type, tuple) else (card.type,)
    return [str(one).lower() for one in (*types, *card.subtypes)]


def reader_for(
    package: str, game: str, unplayed: Collection[str], setting: InForce | None = None
) -> Reader:
    """`unplayed` are the game's real keywords that its engine lacks."""
    return CombatReader(package, game, unplayed, setting or newest(game))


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
