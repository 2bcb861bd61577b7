"""Carrying a small change of words into a definition that the grammar cannot read whole.

A phrase's place is certain if the text has it once and the definition has what it means once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from difflib import SequenceMatcher
from itertools import groupby, product
from typing import Any

from judge.compiler.reading import NotUnderstood, Passage, Token
from judge.compiler.riftbound.abilities import Draft
from judge.compiler.riftbound.descriptions import choice
from judge.compiler.riftbound.facts import Facts
from judge.compiler.riftbound.mentions import Mentions
from judge.compiler.riftbound.normal_form import is_same
from judge.compiler.riftbound.passives import AS_PLAYED
from judge.compiler.riftbound.sentences import Sentence
from judge.compiler.riftbound.things import Data, holds, records, things_in, without
from judge.compiler.riftbound.vocabulary import parser

Tokens = Sequence[Token]
MOST_CHANGES = 4
HEADS = ("target", "pick", "all", "a")
NO_OBJECT = (["1", ">"], ["1", "you"], ["1", "that"], ["a", "opponent"], ["a", "player"])
# After these, "here" or "at a battlefield" may say where an object goes, and not where it is.
TRAVELLING = {"move", "moves", "play", "plays", "return", "put"}


def carried(old: Passage, new: Passage, abilities: list[Any], facts: Facts) -> list[Any] | None:
    """The abilities with each small change made to them, if the place of each is certain."""
    found = deepcopy(abilities)
    before, after = _sentences(old), _sentences(new)
    try:
        if len(after) == len(before) + 1:
            _last_steps(found).extend(_steps_of(after.pop(), facts))
        elif len(before) == len(after) + 1:
            _drop(_steps_of(before.pop(), facts), _last_steps(found))
        changed = [
            (one, other)
            for one, other in zip(before, after, strict=True)
            if _words(one) != _words(other) and not _mean_the_same(one, other)
        ]
    except (NotUnderstood, ValueError):
        return None
    changes = [(one, other, *span) for one, other in changed for span in _differences(one, other)]
    carrier = _Carrier(old, abilities, found, facts)
    return found if len(changes) <= MOST_CHANGES and all(map(carrier.carry, changes)) else None


def _sentences(passage: Passage) -> list[list[Token]]:
    runs = groupby(passage.tokens, lambda token: token.word == ".")
    return [list(run) for is_stop, run in runs if not is_stop]


def _words(tokens: Tokens) -> list[str]:
    return [token.word for token in tokens]


def _meanings(tokens: Tokens, name: str) -> list[Any]:
    try:
        return parser().meanings(tokens, name)
    except NotUnderstood:
        return []


def _mean_the_same(one: Tokens, other: Tokens) -> bool:
    meanings = _meanings(one, "SENTENCE")
    return bool(meanings) and meanings == _meanings(other, "SENTENCE")


def _differences(one: Tokens, other: Tokens) -> Iterator[tuple[int, int, int, int]]:
    matcher = SequenceMatcher(None, _words(one), _words(other), autojunk=False)
    for kind, i, end, j, other_end in matcher.get_opcodes():
        is_plural = {word.removesuffix("s") for word in _words([*one[i:end], *other[j:other_end]])}
        if kind != "equal" and is_plural not in ({"rune"}, {"point"}):
            yield i, end, j, other_end


def _last_steps(abilities: list[Any]) -> list[Data]:
    """The instructions that a last sentence belongs to, if no branch could claim it."""
    if len(abilities) != 1 or not isinstance(abilities[0], dict) or "instead_of" in abilities[0]:
        raise NotUnderstood
    steps: list[Data] = abilities[0].get("spell") or abilities[0].get("do") or []
    if not steps or any(holds(steps, key) for key in ("do_this", "choose_one", "choose_player")):
        raise NotUnderstood
    return steps


def _steps_of(tokens: Tokens, facts: Facts) -> list[Data]:
    """The instructions of a sentence that needs nothing from the others, and has no target."""
    (meaning,) = _meanings(tokens, "SENTENCE")
    if meaning.keys() != {"steps"} or _words(tokens)[0] == "if":
        raise NotUnderstood
    draft = Draft(Facts(facts.name, "spell", facts.domains))
    draft.add(meaning, Sentence("", tuple(tokens), opens_line=True), None)
    steps: list[Data] = draft.abilities()[0]["spell"]
    if any(holds(steps, word) for word in ("target", "me")):
        raise NotUnderstood
    return steps


def _drop(steps: list[Data], home: list[Data]) -> None:
    if len(home) <= len(steps) or not is_same([{"do": steps}], [{"do": home[-len(steps) :]}]):
        raise NotUnderstood
    del home[-len(steps) :]


class _Carrier:
    """Looks for each place in `ours`, as it was, and makes the change in its copy."""

    def __init__(self, old: Passage, ours: list[Any], copy: list[Any], facts: Facts) -> None:
        self._old, self._facts = old, facts
        self._records = [
            list(zip(records(one), records(other), strict=False))
            for one, other in zip(ours, copy, strict=True)
        ]

    def carry(self, change: tuple[Tokens, Tokens, int, int, int, int]) -> bool:
        one, other, i, end, j, other_end = change
        words = _words(one[i:end]), _words(other[j:other_end])
        if words in ((["choose"], ["pick"]), (["chooses"], ["picks"])):
            return self._is_no_target(_words(one[: i + 1]), _words(one[end:]))
        if words == ([], ["this", "turn"]):
            return self._ends_with_the_turn(_words(one))
        # "+2 instead" may be held as the difference that it makes.
        if "instead" in self._old.words and "would" not in self._old.words:
            return False

        def windows(most: int) -> Iterator[tuple[Tokens, Tokens]]:
            for left, right in sorted(product(range(most), repeat=2), key=sum):
                if left <= min(i, j) and end + right <= len(one):
                    before, after = one[i - left : end + right], other[j - left : other_end + right]
                    if before and after and self._is_said_once(before):
                        yield before, after

        is_travelling = not TRAVELLING.isdisjoint(_words(one))
        return any(self._fragment(*pair) for pair in windows(4)) or any(
            self._selection(*pair, is_travelling=is_travelling) for pair in windows(7)
        )

    def _is_no_target(self, before: list[str], after: list[str]) -> bool:
        """A pick is never a target, so only what was none stays as it was."""
        targets = [one for some in self._records for one, _ in some if "target" in one]
        is_an_order = before[-2:-1] != ["you"] and {"when", "that", "if"}.isdisjoint(before[-3:])
        is_of_cards = any("card" in _listed(one["target"]) for one in targets)
        is_other = after[:2] in NO_OBJECT or (after[:2] == ["a", "card"] and not is_of_cards)
        return is_an_order and (not targets or is_other)

    def _ends_with_the_turn(self, words: list[str]) -> bool:
        places = self._place(lambda one: one.get("for") == "indefinitely")
        is_said = "temporary" not in self._old.words and not {"give", "next"}.isdisjoint(words)
        for record in places if is_said else ():
            del record["for"]
        return is_said and bool(places)

    def _is_said_once(self, tokens: Tokens) -> bool:
        words, wanted = self._old.words, tuple(_words(tokens))
        return sum(words[at : at + len(wanted)] == wanted for at in range(len(words))) == 1

    def _place(self, fits: Callable[[Data], bool]) -> list[Data]:
        """The copy of each record that fits. One text can make several abilities, each with one."""
        found = [[copy for one, copy in some if fits(one)] for some in self._records]
        return (
            [] if any(len(some) > 1 for some in found) else [one for some in found for one in some]
        )

    def _fragment(self, before: Tokens, after: Tokens) -> bool:
        olds = _meanings(before, "FRAGMENT")
        news = _meanings(after, "FRAGMENT") if len(olds) == 1 else []
        if len(news) != 1 or [list(one) for one in olds[0]] != [list(one) for one in news[0]]:
            return False
        if any(holds(news, word) for word in ("pronoun", "this", "quick_draw", *AS_PLAYED)):
            return False
        found = [
            (places, new)
            for old, new in zip(olds[0], news[0], strict=True)
            if (places := self._place(lambda one, old=old: _has(one, old)))  # type: ignore[misc]
        ]
        for record in found[0][0] if len(found) == 1 else ():
            record |= found[0][1]
        return len(found) == 1

    def _selection(self, before: Tokens, after: Tokens, *, is_travelling: bool) -> bool:
        old = self._criteria(before)
        new = old and self._criteria(after)
        if not old or not new or (old["take"], old["kind"]) != (new["take"], new["kind"]):
            return False
        if is_travelling and any(old.get(key) != new.get(key) for key in ("at", "in")):
            return False
        selectors = [one for some in self._records for one, _ in some if _head(one)]
        if old.get("other_than") != new.get("other_than") and len(selectors) > 1:
            return False
        if not self._has_a_selector_to_a_noun(old["kind"]):
            return False
        places = self._place(lambda one: _described(one) == without(old, "take"))
        for record in places:
            head = _head(record)
            record.clear()
            record |= {head: new["kind"]} | without(new, "take", "kind")
        return bool(places)

    def _has_a_selector_to_a_noun(self, kinds: list[str]) -> bool:
        """Whether no phrase for such objects stands behind two selectors of one ability."""
        nouns = {*kinds, *(f"{kind}s" for kind in kinds), *("equipment",) * ("gear" in kinds)}
        senses = nouns | ({"TAG", "TAGS"} if "unit" in kinds else set())
        said = sum(not senses.isdisjoint(token.senses) for token in self._old.tokens)
        described = ([_described(one) for one, _ in some] for some in self._records)
        return all(
            sum(bool(one and one["kind"] == kinds) for one in some) <= said for some in described
        )

    def _criteria(self, tokens: Tokens) -> Data | None:
        """What a phrase selects, if it needs nothing from the rest of its text."""
        meanings = _meanings(tokens, "SELECTION")
        try:
            thing = choice(Mentions(self._facts, []), meanings[0]) if len(meanings) == 1 else None
        except NotUnderstood:
            return None
        if thing is None or any(things_in(thing.criteria)):
            return None
        return {"take": (thing.role, thing.several), "kind": thing.kinds, **thing.criteria}


def _has(record: Data, keys: Data) -> bool:
    is_exact = "at_least" in record and "at_most" in record
    return not is_exact and all(record.get(key) == value for key, value in keys.items())


def _head(record: Data) -> str:
    return next((key for key in HEADS if key in record), "")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _described(record: Data) -> Data | None:
    if not (head := _head(record)):
        return None
    found = {"kind" if key == head else key: value for key, value in record.items()}
    return found | {key: _listed(found[key]) for key in ("kind", "is") if key in found}
