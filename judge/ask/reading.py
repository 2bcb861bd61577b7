"""Reading a question into the clauses of its story and the one thing that it asks.

A game's grammar has these rules:

    clause      something told, or with the feature `asks` something asked; one that stands `apart`
                needs a mark or a link after the last, unless that one `leads` into it
    link        gives its features to the next clause: an `aside` is part of the story even if it
                follows the question, as is any that does not `go_on` with the last
    filler      words that say nothing
    slight      the only words that may be left out, since they cannot change an answer
    retelling   words that go with any retelling of what a card does
    term        words that may have a capital beside another, and still be no name
    opening     how a question starts; with `open`, one that no yes or no answers
    follow-up   how a second question starts that only follows up on the first
    inclusive   words with an "or" that offers no choice of answers
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from typing import NamedTuple

from judge.ask.grammar import Features, Grammar, Parser
from judge.ask.naming import SMALL_WORDS, CardNames, Plain, Traits
from judge.ask.words import GERUND, ONLY_A_NAME, PAST, Vocabulary, Word, respelt, split

# A reading is the better for having fewer clauses, and much the worse for a word left out.
COST_OF_A_CLAUSE, COST_OF_A_FILLER, COST_OF_A_WORD_LEFT_OUT = 1, 3, 10
MOST_WORDS = 160
LONGEST_SKIPPED = 4
JOINING = ("and", "with", "against", "interaction", "how", "does", "do", "work", "interact")
ARTICLES = ("a", "the")
STOPS = (".", "?", "!")
OPENING = {"aside": True, "opens": True}
PAUSES = (*STOPS, ",")
RELATIVES = ([",", "which"], [",", "who"])
EXPLAINING = ("though", "although", "despite", "since", "because")


@dataclass(frozen=True)
class Question:
    """A clause that is `asked` is the one that asks, or goes on with it, as in "and draw".

    The asking starts at the word `start`, and is `polar` if one yes or no answers it. Of the words
    in no clause, the `unread` could change the answer and the `skipped` could not. `unknown` are
    those that we have never met.
    """

    words: tuple[Word, ...]
    clauses: tuple[Features, ...] = ()
    unread: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    start: int | None = None
    polar: bool = False
    offers_a_choice: bool = False
    # Why the game is not judged on this, if it is not.
    out_of_scope: str | None = None
    # How an unknown card can be made known.
    more_cards: str = ""

    @property
    def asked(self) -> list[Features]:
        return [one for one in self.clauses if "asked" in one]

    @property
    def is_only_names(self) -> bool:
        rest = (word for word in self.words if not (word.cards or word.is_mark))
        return bool(self.names) and all(word.text in JOINING for word in rest)

    @property
    def names(self) -> list[tuple[str, ...]]:
        """For each name in it, the cards that it may mean."""
        return list(dict.fromkeys(word.cards["card"] for word in self.words if word.cards))


class _Way(NamedTuple):
    """One reading of the words so far, and the places of those that it leaves out."""

    cost: int
    clauses: tuple[Features, ...]
    link: Features
    left_out: tuple[int, ...]


class Reader:
    """`effects` says what a card does. `common` words are known, but mean nothing to us."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        grammar: Grammar,
        names: CardNames,
        traits: Traits,
        effects: Callable[[str], str],
        common: Collection[str],
    ) -> None:
        self.vocabulary, self.grammar, self.names, self.traits = vocabulary, grammar, names, traits
        self.effects = effects
        self.ordinary = vocabulary.words | grammar.words
        self.known = self.ordinary.union(common)
        self._plain = Plain(self.ordinary, self.known)

    def words(self, text: str) -> list[Word]:
        typed = split(text)
        marked = self.names.mark(typed, self._plain, self.traits)
        if doubted := {word.text for word in marked if self._is_unknown(word)} - self.names.words:
            known = self.ordinary | self.names.words
            typed = [respelt(word, known) if word.text in doubted else word for word in typed]
            marked = self.names.mark(self.names.respelt(typed, doubted), self._plain, self.traits)
        lasts = [None, *marked]
        said = (
            word for word, last in zip(marked, lasts, strict=False) if not _ends_a_name(word, last)
        )
        return self.vocabulary.plain([_as_a_verb(word, self.known) for word in said])

    def skim(self, text: str) -> Question:
        """Only the words of the first question and its story, and where the asking starts."""
        words = self.words(text)
        start, end, polar = self._asking(words)
        has_choice = self._offers_a_choice(words[start:end])
        return Question(tuple(words[:end]), start=start, polar=polar, offers_a_choice=has_choice)

    def read(self, text: str) -> Question:
        words = self._without_retellings(self.words(text))
        question = Question(tuple(words), unknown=tuple(self._unknown(words)))
        if len(words) > MOST_WORDS:
            return question
        start, end, polar = self._asking(words)
        way = self._cheapest(words[:end])
        clauses = tuple(_marked(way.clauses))
        runs: dict[bool, list[str]] = {True: [], False: []}
        for _, run in groupby(enumerate(way.left_out), lambda pair: pair[1] - pair[0]):
            places = [place for _, place in run]
            matters = self._matters(words, places, clauses)
            runs[matters].append(" ".join(words[place].typed for place in places))
        return replace(
            question,
            clauses=clauses,
            unread=tuple(runs[True]),
            skipped=tuple(runs[False]),
            start=start,
            polar=polar,
            offers_a_choice=self._offers_a_choice(words[start:]),
        )

    def _offers_a_choice(self, words: Sequence[Word]) -> bool:
        parser = Parser(self.grammar, words)
        return any(
            word.text == "or"
            and not any(
                end > place for n in range(place + 1) for end, _ in parser.matches("inclusive", n)
            )
            for place, word in enumerate(words)
        )

    def _matters(
        self, words: Sequence[Word], places: Sequence[int], clauses: Sequence[Features]
    ) -> bool:
        """Whether words that are in no clause could change the answer."""
        parser = Parser(self.grammar, words)
        last = [one for one in clauses if one["end"] <= places[0]][-1:]
        between = words[last[0]["end"] : places[0]] if last else ()
        is_asking = last and "asked" in last[0] and not any(word.text in STOPS for word in between)
        is_story = any("asked" in one and one["end"] > places[-1] for one in clauses)
        if (is_story and not is_asking) or any(word.text in EXPLAINING for word in between):
            # Only the card that was last named in the sentence, and that has a part to play.
            sentence = takewhile(lambda word: word.text not in STOPS, words[places[0] :: -1])
            name = next((word.cards["card"] for word in sentence if word.cards), ())
            cards = {card for one in clauses for card in _cards_in(one)}.intersection(name)
            if cards and self._is_retold([words[place] for place in places], cards):
                return False
        if is_asking:
            return not all(words[place].in_brackets for place in places)
        if sum(not words[place].in_brackets for place in places) > LONGEST_SKIPPED:
            return True
        named = {name for one in clauses if not places[1:] for name in _cards_in(one)}
        return any(
            named.isdisjoint(words[place].cards["card"])
            if words[place].cards
            else not parser.matches("slight", place)
            for place in places
            if not words[place].in_brackets
        )

    def _is_retold(self, said: Sequence[Word], cards: Collection[str]) -> bool:
        """Whether some words say only what those cards do."""
        parser = Parser(self.grammar, said)
        rest = [word for place, word in enumerate(said) if not parser.matches("retelling", place)]
        rest = [word for word in rest if set(word.cards.get("card", ())).isdisjoint(cards)]
        texts = (self.vocabulary.plain(split(self.effects(card))) for card in cards)
        known = {form for text in texts for word in text for form in word.forms} - {PAST, GERUND}
        return bool(rest) and not any(word.forms.isdisjoint(known) for word in rest)

    def _without_retellings(self, words: list[Word]) -> list[Word]:
        """A name may be followed by ", which" and what its card does."""
        for place, word in enumerate(words):
            if word.cards and [one.text for one in words[place + 1 : place + 3]] in RELATIVES:
                said = list(takewhile(lambda one: one.text not in PAUSES, words[place + 3 :]))
                rest = words[place + 3 + len(said) :]
                if self._is_retold(said, word.cards["card"]):
                    rest = rest[1:] if rest and rest[0].text == "," else rest
                    return words[: place + 1] + self._without_retellings(rest)
        return words

    def _is_unknown(self, word: Word) -> bool:
        is_known = word.cards or word.is_mark or word.text[0].isdecimal()
        return not is_known and word.forms.isdisjoint(self.known)

    def _unknown(self, words: Sequence[Word]) -> Iterator[str]:
        """Known words with capitals are the name of something unknown, unless they are a `term`."""
        yield from (word.typed for word in words if self._is_unknown(word))
        parser = Parser(self.grammar, words)

        def has_capital(place: int) -> bool:
            word, is_opening = words[place], not place or words[place - 1].text in (*STOPS, ":")
            is_plain = is_opening or word.cards or word.text in SMALL_WORDS
            return word.typed.istitle() and len(word.typed) > 1 and not is_plain

        for is_name, run in groupby(range(len(words)), has_capital):
            first, *rest = places = list(run)
            is_ordinary = not words[first].forms.isdisjoint(self.ordinary)
            beside = (*words[max(first - 2, 0) : first], *words[places[-1] + 1 : places[-1] + 2])
            is_alone = not rest and not any(word.cards for word in beside)
            is_term = parser.matches("term", places[-1])
            if is_name and not (is_ordinary and (is_alone or is_term)):
                yield " ".join(words[place].typed for place in places)

    def _asking(self, words: Sequence[Word]) -> tuple[int | None, int, bool]:
        """Where the first question starts, where a second does, and if one yes or no will do."""
        parser = Parser(self.grammar, words)
        start, polar, place = None, False, 0
        while place < len(words):
            if words[place].in_brackets:
                place += 1
                continue
            if start is not None and (follows := parser.matches("follow-up", place)):
                return start, place, polar and "alternative" not in follows[0][1]
            before = words[place - 1] if place else None
            openings = parser.matches("opening", place)
            if before and before.text == "," and any("relative" in one for _, one in openings):
                openings = []
            if before and before.text not in STOPS and _is_told(parser, place):
                openings = []
            is_clause_start = before is None or before.is_mark or before.text == "and"
            for end, opening in openings:
                if is_clause_start or (start is None and "anywhere" in opening):
                    if start is not None:
                        return start, place - (not (before and before.is_mark)), False
                    start, polar, place = (
                        place,
                        opening.keys().isdisjoint(("open", "relative")),
                        end - 1,
                    )
                    break
            place += 1
        return start, len(words), polar or start is None

    def _cheapest(self, words: Sequence[Word]) -> _Way:
        parser = Parser(self.grammar, words)
        best = {0: _Way(0, (), {"opens": True}, ())}

        def reach(end: int, way: _Way, cost: int = 0) -> None:
            if end not in best or way.cost + cost < best[end].cost:
                best[end] = way._replace(cost=way.cost + cost)

        for place, word in enumerate(words):
            way = best[place]
            is_run_on = any(_runs_on(one, words[:place]) for one in way.clauses[-1:])
            for end, clause in parser.matches("clause", place):
                if is_run_on and "apart" in clause:
                    continue
                told = way._replace(
                    clauses=(*way.clauses, {**way.link, **clause, "end": end}), link={}
                )
                reach(end, told, COST_OF_A_CLAUSE + clause.get("cost", 0))
            for end, link in parser.matches("link", place):
                reach(end, way._replace(link={**way.link, **link}))
            for end, _ in parser.matches("filler", place):
                reach(end, way, COST_OF_A_FILLER)
            if word.is_mark:
                reach(place + 1, way._replace(link=OPENING) if word.text in STOPS else way)
            cost = COST_OF_A_CLAUSE if word.in_brackets else COST_OF_A_WORD_LEFT_OUT
            reach(place + 1, way._replace(left_out=(*way.left_out, place)), cost)
        return best[len(words)]


def _runs_on(clause: Features, before: Sequence[Word]) -> bool:
    """Whether nothing parts a clause from what follows these words."""
    return "leads" not in clause and all(one.text in ARTICLES for one in before[clause["end"] :])


def _ends_a_name(word: Word, last: Word | None) -> bool:
    """The mark in "Get Excited!" ends no sentence."""
    names = last.cards.get("card", ()) if last else ()
    return word.is_mark and any(name.endswith(word.text) for name in names)


def _as_a_verb(word: Word, known: Collection[str]) -> Word:
    """A name has the ending of a verb, as in "Gusted". In lower case, it may be just that verb."""
    if not word.cards:
        return word
    own = {form for one in split(word.cards["card"][0]) for form in one.forms}
    endings = {form for one in split(word.typed) for form in one.forms} & {PAST, GERUND}
    sure = [ONLY_A_NAME] if word.forms.isdisjoint(known) else []
    return replace(word, forms=word.forms.union(endings - own, sure))


def _is_told(parser: Parser, place: int) -> bool:
    """Whether a sentence has a full stop, and a later one ends or starts as a question does."""
    stops = {
        n: word.text for n, word in enumerate(parser.words[place:], place) if word.text in STOPS
    }
    marks = list(stops.values())
    return marks[:1] == ["."] and (
        "?" in marks or any(parser.matches("opening", n + 1) for n in stops)
    )


def _marked(clauses: Sequence[Features]) -> Iterator[Features]:
    is_asked = False
    for clause in clauses:
        is_asked = "asks" in clause or (is_asked and "go_on" in clause and "aside" not in clause)
        yield {**clause, "asked": True} if is_asked else clause


def _cards_in(features: Features) -> Iterator[str]:
    yield from features.get("cards", ())
    for value in features.values():
        yield from _cards_in(value) if isinstance(value, dict) else ()
