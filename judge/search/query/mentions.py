"""Finding the cards that a query names, in whole, in part, by initials or by a nickname."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from judge.faults import Fault, InputError, quoted
from judge.names import did_you_mean, nearest
from judge.search.index.reader import SHIPPED, Index
from judge.search.index.schema import Kind
from judge.search.text.analysis import FILLER, compound, term, words
from judge.search.text.nicknames import LONGEST_NAME, MOST_NAMESAKES, Form, card_term, name_key
from judge.search.text.slang import Meaning, Slang
from judge.store.reading import Store

# One word is a name only if this share of the rulings that use it concern such a card. So "watcher"
# is one, and "hidden" is not, although there is a Hidden Blade.
SHARE_ABOUT_THE_CARD = 0.5


class Mention(NamedTuple):
    """The words from `start` up to `end` mean one of `cards`. A nickname has no `form`."""

    start: int
    end: int
    cards: list[str]
    form: Form | None


class Spans:
    """The runs of a query's words that are a name in some game, longest first."""

    def __init__(self, asked: list[str], index: Index) -> None:
        self.asked = asked
        self.index = index
        runs = list(_runs(asked))
        self.names = index.names({key for *_, key in runs})
        self.runs = sorted(
            (run for run in runs if self.names[run[2]]), key=lambda run: run[0] - run[1]
        )
        index.look_up(
            card_term(card)
            for *_, key in self.runs
            for _, cards in self.names[key].values()
            if len(cards) <= MOST_NAMESAKES
            for card in cards
        )

    def mentions(self, game: str, slang: dict[int, Meaning]) -> list[Mention]:
        """Where two overlap, the longer wins, and then a nickname from a file."""
        found = [
            Mention(start, start + meaning.length, cards, None)
            for start, meaning in slang.items()
            if (cards := [one for name in meaning.cards for one in titles(name, game, self.index)])
        ]
        for start, end, key in self.runs:
            form, cards = self.names[key].get(game, (Form.PART, []))
            if 0 < len(cards) <= MOST_NAMESAKES and (
                end - start > 1 or self._is_name(start, form, cards, game, slang)
            ):
                found.append(Mention(start, end, cards, form))
        kept: list[Mention] = []
        for one in sorted(found, key=lambda one: one.start - one.end):
            if not any(one.start < other.end and other.start < one.end for other in kept):
                kept.append(one)
        return _joined(sorted(kept, key=lambda one: one.start))

    def _is_name(
        self, place: int, form: Form, cards: list[str], game: str, slang: dict[int, Meaning]
    ) -> bool:
        root, entries = term(self.asked[place]), self.index.entries
        if form is Form.CHAMPION:
            return True
        if form is not Form.WHOLE and (place in slang or self._is_rules_word(root, game)):
            return False
        if form is Form.PERSON:
            return True
        if form is Form.INITIALS and root in entries[game, Kind.CARD]:
            return False
        rulings = entries[game, Kind.RULING]
        about = sum(rulings.get(card_term(card), 0) for card in cards)
        most = int(about / SHARE_ABOUT_THE_CARD)
        return rulings.get(root, 0) <= most or not self.index.is_written_in_over(most, root, game)

    def _is_rules_word(self, root: str, game: str) -> bool:
        """Only our own digests tell, since official rules name cards in their examples."""
        return any(
            root in held and (partition.schema, partition.game) == (SHIPPED, game)
            for partition, held in self.index.best.items()
            if partition.kind in (Kind.RULE, Kind.PENALTY)
        )


def titles(name: str, game: str, index: Index) -> list[str]:
    """The cards of a game that have just this name, or this champion."""
    key = name_key(words(name))
    form, cards = index.names([key])[key].get(game, (Form.PART, []))
    return cards if form <= Form.CHAMPION else []


def cards_called(name: str, index: Index, slang: Slang) -> dict[str, list[str]]:
    """The cards of each game that a filter's value may mean."""
    asked = words(name)
    if asked[-1:] and asked[-1] in FILLER:
        asked = []
    found: dict[str, list[str]] = {}
    for game, card in index.store.cards_named(name):
        found.setdefault(game, []).append(card)
    keys = [name_key(asked), "".join(asked)]
    names = index.names(keys)
    for game in index.games:
        meaning = slang.meanings(game, asked).get(0)
        nicknamed = meaning.cards if meaning and meaning.length == len(asked) else []
        cards = [card for one in nicknamed for card in titles(one, game, index)]
        cards = cards or next((names[key][game][1] for key in keys if game in names[key]), [])
        if cards:
            found.setdefault(game, cards)
    return found


def check_nicknames(slang: Slang, store: Store) -> None:
    """Refuse a line of the judge's own that gives a nickname to no card."""
    named = [(game, one) for game, its in slang.own.items() for one in its.lines if one.card]
    if not named:
        return
    every = Index(store, None)
    every.names([name_key(words(line.card)) for _, line in named])
    faults = []
    for game, line in named:
        if not any(titles(line.card, one, every) for one in ([game] if game else every.games)):
            near = nearest(line.card, store.card_spellings(game))
            hint = did_you_mean(near) or "Check the spelling, or import the card."
            faults.append(Fault(f"Unknown card {quoted(line.card)}.", hint, line.file, line.number))
    if faults:
        raise InputError(*faults)


def _runs(asked: list[str]) -> Iterator[tuple[int, int, str]]:
    said = [(place, term(word)) for place, word in enumerate(asked) if word not in FILLER]
    for first, (start, _) in enumerate(said):
        key = ""
        for last, root in said[first : first + LONGEST_NAME]:
            key += root
            yield start, last + 1, key
        # Initials have no stem, and a name of one word may be typed as two.
        yield start, start + 1, asked[start]
        if asked[start + 1 :] and (whole := compound(asked[start], asked[start + 1])):
            yield start, start + 2, whole


def _joined(mentions: list[Mention]) -> list[Mention]:
    """Neighbours that can be one card are, as in "trifarian camp"."""
    found: list[Mention] = []
    for one in mentions:
        last = found[-1] if found and found[-1].end == one.start else None
        if last and (both := [card for card in last.cards if card in one.cards]):
            found[-1] = Mention(last.start, one.end, both, Form.PART)
        else:
            found.append(one)
    return found
