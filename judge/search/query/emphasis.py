"""What counts for more, and for less, in ranking the rulings for a question."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.search.index.postings import FULL
from judge.search.index.reader import Index
from judge.search.index.schema import Kind
from judge.search.query.topics import LONGEST_JOTTING, Topic
from judge.search.text.analysis import FILLER, words
from judge.search.text.slang import Phrase

# People tell of the situation first, and ask last. Its amounts are seldom those of a ruling.
LAST_SENTENCE, AMOUNT = 1.3, 0.4
KIND = 0.3
# The strengths between which a word goes from part of the story to part of the matter.
IN_PASSING, DWELT_ON = 0.4 * FULL, 0.75 * FULL
SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


def for_rulings(topics: list[Topic], text: str, game: str, index: Index) -> list[Topic]:
    """Each topic once, with its emphasis, and then the kinds of the cards that are named."""
    *earlier, last = SENTENCE_END.split(text.strip())
    asked = set(words(last)) if earlier else set()
    topics = list(_distinct(topics)) or topics
    every = [*topics, *_kinds(topics, game, index)]
    index.look_up(one for topic in every for one in topic.terms)
    held = [index.best[one] for one in index.all if (one.game, one.kind) == (game, Kind.RULING)]

    def emphasis(topic: Topic) -> float:
        # "Even" and "onto" are as rare as "heal", but no ruling is about them.
        likeliest = max(topic.senses, key=topic.senses.__getitem__)
        strongest = DWELT_ON
        if len(topics) > LONGEST_JOTTING:
            strongest = max(min(its.get(one, 0) for one in likeliest) for its in held)
        return (
            (min(max(strongest, IN_PASSING), DWELT_ON) / DWELT_ON) ** 2
            * (1 if asked.isdisjoint(topic.said) else LAST_SENTENCE)
            * (AMOUNT if "".join(topic.said).isdigit() else 1)
        )

    return [topic._replace(emphasis=topic.emphasis * emphasis(topic)) for topic in every]


def _distinct(topics: list[Topic]) -> Iterator[Topic]:
    """After "Vi, Peacekeeper", "Vi" is that card again."""
    kept: list[Topic] = []
    for topic in sorted(topics, key=lambda one: len(one.cards)):
        is_again = any(
            one.senses == topic.senses or (one.cards and set(one.cards) <= set(topic.cards))
            for one in kept
        )
        if not (is_again or topic.describes or (topic.said and FILLER.issuperset(topic.said))):
            kept.append(topic)
    return (topic for topic in topics if any(topic is one for one in kept))


def _kinds(topics: list[Topic], game: str, index: Index) -> Iterator[Topic]:
    """A principle names no card, so it is found by what the cards do."""
    kinds = index.kinds(game, {card for topic in topics for card in topic.cards})
    likelihoods: dict[Phrase, float] = {}
    for topic in topics:
        for kind in (kind for card in topic.cards for kind in kinds.get(card, ())):
            likelihoods[kind] = min(likelihoods.get(kind, 0) + 1 / len(topic.cards), 1)
    said = {one for topic in topics if not topic.cards for one in topic.own}
    for kind, likelihood in likelihoods.items():
        if not said.issuperset(kind):
            yield Topic((), {kind: likelihood}, emphasis=KIND, is_implied=True)
