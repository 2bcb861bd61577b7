"""What a query asks about in one game, once its slang and its cards are understood."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from judge.search.analysis import FILLER, term
from judge.search.index import ANYTHING, Kind
from judge.search.mentions import Mention, Spans
from judge.search.nicknames import card_term
from judge.search.shelves import Shelves
from judge.search.slang import Meaning, Phrase, Slang
from judge.search.spelling import Word

# What a match is worth, where one on the word as it was typed is worth 1.
SLANG = 0.7
NAME_IN_WORDS, NAME_IN_PART = 0.9, 0.6
LESS_LIKELY_CARD = 0.6

# A query of nothing but cards falls back on so many terms of their abilities, at this emphasis.
MECHANICS, MECHANIC_EMPHASIS = 3, 0.15


class Topic(NamedTuple):
    """One thing that is asked about. An entry has a sense of it by holding all the sense's terms.

    `said` are the words as read, and `cards` those that they most likely name. `spelt` is false for
    initials and nicknames.
    """

    said: Phrase
    senses: dict[Phrase, float]
    cards: tuple[str, ...] = ()
    spelt: bool = True
    emphasis: float = 1

    @property
    def terms(self) -> set[str]:
        return {one for sense in self.senses for one in sense}


def topics_by_game(read: list[Word], shelves: Shelves, slang: Slang) -> dict[str, list[Topic]]:
    asked = [word.text for word in read]
    spans = Spans(asked, shelves)
    found = {}
    for game in shelves.games:
        meanings = slang.meanings(game, asked)
        mentions = {one.start: one for one in spans.mentions(game, meanings)}
        topics = list(_topics(read, meanings, mentions, shelves))
        topics = topics or [Topic((word,), {(term(word),): 1}) for word in asked]
        found[game] = _narrowed(topics, game, shelves)
    return found


def card_topic(cards: list[str]) -> Topic:
    return Topic((), {(card_term(card),): 1 for card in cards}, tuple(cards))


def mechanics(topics: list[Topic], game: str, shelves: Shelves) -> Iterator[Topic]:
    """The rarest terms of each card's text that the game's rules and rulings use too."""
    cards = [topic.cards[0] for topic in topics if topic.cards]
    for card, terms in shelves.card_terms(game, cards).items():
        shelves.look_up(terms)
        rulings, rules, holders = (
            shelves.entries[game, kind] for kind in (Kind.RULING, Kind.RULE, Kind.CARD)
        )
        usual = rulings.get(ANYTHING, 0) / 2
        telling = [
            one
            for one in terms - FILLER
            if one.isalpha() and one in rules and 0 < rulings.get(one, 0) < usual
            if one not in card_term(card)
        ]
        for one in sorted(telling, key=lambda one: (holders[one], one))[:MECHANICS]:
            yield Topic((), {(one,): 1}, emphasis=MECHANIC_EMPHASIS)


def _topics(
    read: list[Word], meanings: dict[int, Meaning], mentions: dict[int, Mention], shelves: Shelves
) -> Iterator[Topic]:
    start = 0
    while start < len(read):
        mention, meaning = mentions.get(start), meanings.get(start)
        end = start + (meaning.length if meaning else 1)
        if mention and mention.end >= end:
            meaning = meaning if mention.end == end else None
            end = mention.end
        elif any(start < other < end <= mentions[other].end for other in mentions):
            mention, meaning, end = None, None, start + 1
        else:
            mention = None
        words, start = read[start:end], end
        said = tuple(word.text for word in words if word.text not in FILLER)
        senses = dict.fromkeys(meaning.phrases if meaning else (), SLANG)
        own = tuple(map(term, said))
        if mention and len(own) > 1:
            senses[(min(own, key=shelves.total.__getitem__),)] = NAME_IN_PART
        if own:
            senses |= {(one,): 1 for word in words for one in word.also}
            senses[own] = NAME_IN_WORDS if mention else 1
        if mention:
            senses |= card_topic(mention.cards).senses
            yield Topic(said, senses, tuple(mention.cards), mention.spelt)
        elif senses:
            yield Topic(said, senses)


def _narrowed(topics: list[Topic], game: str, shelves: Shelves) -> list[Topic]:
    """Of a name's several cards, prefer those that a word beside it fits, as in "green lee"."""
    found = list(topics)
    for place, topic in enumerate(topics):
        beside = [*topics[max(place - 1, 0) : place], *topics[place + 1 : place + 2]]
        if len(topic.cards) < 2 or not (beside := [one for one in beside if not one.cards]):
            continue
        fits = {
            card: sum(any(map(terms.issuperset, other.senses)) for other in beside)
            for card, terms in shelves.card_terms(game, topic.cards).items()
        }
        likely = [card for card in topic.cards if fits[card] == max(fits.values())]
        others = {(card_term(one),): LESS_LIKELY_CARD for one in topic.cards if one not in likely}
        found[place] = topic._replace(senses=topic.senses | others, cards=tuple(likely))
    return found
