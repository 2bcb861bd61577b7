"""A grammar held as text, and the matching of words against it.

A rule is `name = pattern > features`, with further alternatives after `||`. In a pattern:

    play          a word, in any of its forms; play+ed or play+ing for just that form
    a/b           either word
    (a b | c)     either run of items
    <rule>        what that rule matches, with its features
    <role:rule>   the same, with its features kept apart under `role`, or left out if that is _
    @unit         the name of a card with that trait, such as a type; sets `cards`
    ^a/b          what comes next is such a word, or for a full stop nothing; ^+ing is any such form
    ...           any words of one sentence, or none, so long as none denies or offers a choice
    #role         a number; sets `role`
    ? *           after an item: it may be left out; it may come any number of times

A feature is `key=value`, or just `key` for one that is true. Where two parts of a match give one
key different values, there is no match. Only each `cost` adds up, and the cheaper reading is
preferred.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from judge.ask.words import Word, entries, with_forms

Features = Mapping[str, Any]
Match = tuple[int, Features]  # where it ends, and what it says

TOKEN = re.compile(r"\)[?*]?|[(|]|[^\s()|]+")
# Readings of the same words beyond this many are forgotten. Earlier alternatives come first.
MOST_READINGS = 3
ANYTHING, COST = "...", "cost"
A_WORD, A_NAME, A_NUMBER = "any word", "any name", "any number"
NOT_ANYTHING = frozenset({"not", "never", "or", ".", "?", "!"})


class Item(NamedTuple):
    """One of: some `words`, each as the forms it needs; a `rule`; a name; a number."""

    words: tuple[frozenset[str], ...] = ()
    rule: str = ""
    card: str = ""
    role: str = ""
    repeat: str = ""


class Alternative(NamedTuple):
    items: tuple[Item, ...]
    features: Features


class Grammar:
    def __init__(self, text: str) -> None:
        self.rules: dict[str, list[Alternative]] = {}
        self.words: set[str] = set()
        self._items: dict[str, Item] = {}
        self._brackets: dict[tuple[tuple[Item, ...], ...], str] = {}
        self._starts: dict[str, list[frozenset[str]]] = {}
        for line in entries(text):
            name, _, alternatives = line.partition(" = ")
            for alternative in alternatives.split(" || "):
                pattern, _, features = alternative.partition(" > ")
                self.add(name, pattern, dict(map(_feature, features.split())))

    def add(self, name: str, pattern: str, features: Features) -> None:
        items, _ = self._runs(iter(TOKEN.findall(pattern)))
        self.rules.setdefault(name, []).extend(Alternative(run, features) for run in items)

    def rule_for(self, pattern: str) -> str:
        """The name of a rule that has only this pattern."""
        if (name := f"[{pattern}]") not in self.rules:
            self.add(name, pattern, {})
        return name

    def starts(self, rule: str) -> list[frozenset[str]]:
        """For each alternative, the `keys` of which its first word must have one."""
        if rule not in self._starts:
            self._starts[rule] = [self._first(one.items) for one in self.rules[rule]]
        return self._starts[rule]

    def _first(self, items: Sequence[Item]) -> frozenset[str]:
        found: set[str] = set()
        for item in (one for one in items if one.repeat != "^"):
            if item.rule:
                found.update(*self.starts(item.rule))
            elif item.words:
                found.update(*item.words)
            else:
                found.add(A_NAME if item.card else A_NUMBER if item.role else A_WORD)
            if not item.repeat:
                return frozenset(found)
        return frozenset({A_WORD})

    def _runs(self, tokens: Iterator[str]) -> tuple[list[tuple[Item, ...]], str]:
        """The runs of items up to a closing bracket, and how often the bracket may come."""
        runs: list[tuple[Item, ...]] = [()]
        for token in tokens:
            if token in self._items:
                runs[-1] += (self._items[token],)
            elif token == "|":
                runs.append(())
            elif token == "(":
                inner, repeat = self._runs(tokens)
                runs[-1] += (Item(rule=self._bracket(inner), repeat=repeat),)
            elif token.startswith(")"):
                return runs, token[1:]
            else:
                runs[-1] += (self._item(token),)
        return runs, ""

    def _bracket(self, runs: Sequence[tuple[Item, ...]]) -> str:
        """Brackets that are alike share a rule, so that it is matched only once at a place."""
        name = self._brackets.setdefault(tuple(runs), f"({len(self.rules)})")
        if name not in self.rules:
            self.rules[name] = [Alternative(run, {}) for run in runs]
        return name

    def _item(self, token: str) -> Item:
        body = token if token.startswith("^") else token.rstrip("?*") or token
        repeat = token[len(body) :]
        if body == ANYTHING:
            item = Item(repeat=ANYTHING)
        elif body.startswith("^"):
            words = [word.replace("+", " -").split() for word in token[1:].split("/")]
            item = Item(words=tuple(map(frozenset, words)), repeat="^")
        elif body.startswith("<"):
            role, _, rule = body[1:-1].rpartition(":")
            item = Item(rule=rule, role=role, repeat=repeat)
        elif body.startswith("@"):
            item = Item(card=body[1:], repeat=repeat)
        elif body.startswith("#"):
            item = Item(role=body[1:], repeat=repeat)
        else:
            words = [with_forms(word) for word in body.split("/")]
            self.words.update(word[0] for word in words)
            item = Item(words=tuple(map(frozenset, words)), repeat=repeat)
        return self._items.setdefault(token, item)


def _feature(text: str) -> tuple[str, object]:
    key, _, value = text.partition("=")
    return key, int(value) if value.isdigit() else value or True


def _as(role: str, features: Features) -> Features:
    said = {key: features[key] for key in features if key != COST}
    found: dict[str, Any] = {} if role == "_" else {role: said}
    return found | {COST: features[COST]} if COST in features else found


def _joined(features: Features, more: Features) -> Features | None:
    if any(features[key] != more[key] for key in features.keys() & more.keys() - {COST}):
        return None
    if COST in features and COST in more:
        return {**features, **more, COST: features[COST] + more[COST]}
    return {**features, **more}


def _keys(word: Word) -> set[str]:
    keys = {A_WORD, *word.forms, *[A_NAME] * bool(word.cards)}
    return keys | {A_NUMBER for one in word.forms if one.isdecimal()}


class Parser:
    """Finds every way in which a rule matches from a place. No rule may start with itself."""

    def __init__(self, grammar: Grammar, words: Sequence[Word]) -> None:
        self.rules, self.starts = grammar.rules, grammar.starts
        self.words = words
        self._keys = [*map(_keys, words), {A_WORD}]
        self._known: dict[tuple[str, int], list[Match]] = {}

    def matches(self, rule: str, start: int) -> list[Match]:
        if (rule, start) not in self._known:
            readings: dict[int, list[Features]] = {}
            keys = self._keys[start]
            for alternative, first in zip(self.rules[rule], self.starts(rule), strict=True):
                for end, features in (
                    () if first.isdisjoint(keys) else self._run(alternative, start)
                ):
                    kept = readings.setdefault(end, [])
                    kept += [features] if features not in kept else []
            self._known[rule, start] = [
                (end, one)
                for end in sorted(readings, reverse=True)
                for one in sorted(readings[end], key=lambda one: one.get(COST, 0))[:MOST_READINGS]
            ]
        return self._known[rule, start]

    def _run(self, alternative: Alternative, start: int) -> list[Match]:
        found: list[Match] = [(start, alternative.features)]
        for item in alternative.items:
            if item.repeat == ANYTHING:
                found = self._skipping(found)
                continue
            if item.repeat == "^":
                found = [one for one in found if self._is_next(item, one[0])]
                continue
            longer = self._extended(found, item)
            further = longer
            while item.repeat == "*" and (further := self._extended(further, item)):
                longer = further + longer
            found = longer + found if item.repeat else longer
            if not found:
                break
        return found

    def _is_next(self, item: Item, place: int) -> bool:
        forms = self.words[place].forms if place < len(self.words) else {"."}
        return any(one <= forms for one in item.words)

    def _skipping(self, matches: list[Match]) -> list[Match]:
        found: dict[int, Features] = {}
        for start, features in matches:
            for place in range(start, len(self.words) + 1):
                found.setdefault(place, features)
                if place < len(self.words) and self.words[place].text in NOT_ANYTHING:
                    break
        return list(found.items())

    def _extended(self, matches: list[Match], item: Item) -> list[Match]:
        found: list[Match] = []
        for place, features in matches:
            for end, more in self._step(item, place) if place < len(self.words) else ():
                joined = _joined(features, more) if more else features
                if joined is not None and (end, joined) not in found:
                    found.append((end, joined))
        return found

    def _step(self, item: Item, place: int) -> Sequence[Match]:
        word = self.words[place]
        if item.words:
            return [(place + 1, {})] if any(one <= word.forms for one in item.words) else ()
        if item.rule:
            found = self.matches(item.rule, place)
            return [(end, _as(item.role, one)) for end, one in found] if item.role else found
        if item.card:
            cards = word.cards.get(item.card)
            return [(place + 1, {"cards": cards})] if cards else ()
        digits = next((one for one in word.forms if one.isdecimal() and len(one) < 3), None)
        return [(place + 1, {item.role: int(digits)})] if digits else ()
