"""What a query asks about in one game, once its slang and its cards are understood."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.search.index.reader import Index
from judge.search.index.schema import ANYTHING
from judge.search.query.mentions import Mention, Spans
from judge.search.query.spelling import Word
from judge.search.text.analysis import UNRANKED, term, terms
from judge.search.text.nicknames import Form, card_term
from judge.search.text.slang import Meaning, Phrase, Slang

# What a match is worth, where one on the word as it was typed is worth 1.
SLANG = 0.7
NAME_IN_WORDS, NAME_IN_PART = 0.9, 0.6
LESS_LIKELY_CARD = 0.6

# In topics. A query this short has no story: each of its words was chosen.
LONGEST_JOTTING = 4
# A line of a card with no more terms than this is a fact, such as "Legend" or "Calm, Mind".
LONGEST_FACT = 3

# Words that frame a question, and say nothing of its matter.
FRAMING = frozenset(
    terms("""can could may vs versus against work mean meaning rule ruling explain definition
    define keyword exactly question possible allowed able use like riftbound already even too thing
    something way kind anyway go goes""")
)
FRAMING_EMPHASIS = 0.4
PLAYERS = frozenset(("opp", "opponent", "opponents", "player", "players", "somebody", "someone"))

Senses = dict[Phrase, float]


class Topic(NamedTuple):
    """One thing that is asked about. An entry has a sense of it by holding all the sense's terms.

    `said` are the words as read, and `cards` those that they most likely name. `form` is the way in
    which they do. `describes` says that the topic is a fact of a card named beside it. One that
    `is_implied` was not said: it is a kind that a named card is of.
    """

    said: Phrase
    senses: Senses
    cards: tuple[str, ...] = ()
    form: Form | None = None
    describes: bool = False
    emphasis: float = 1
    is_implied: bool = False

    @property
    def own(self) -> Phrase:
        return tuple(map(term, self.said))

    @property
    def terms(self) -> set[str]:
        return {one for sense in self.senses for one in sense}

    @property
    def is_framing(self) -> bool:
        return not self.cards and FRAMING.issuperset(self.own)

    @property
    def naming(self) -> list[Phrase]:
        """The senses by which a text is about one of `cards`. A first name alone is enough."""
        senses: list[Phrase] = [(card_term(card),) for card in self.cards]
        if self.form in (Form.CHAMPION, Form.PERSON):
            senses.append(self.own)
        return senses

    def holders(self, counts: dict[str, int]) -> int:
        """About how many entries have the topic: as many as have its likeliest sense."""
        best = (0.0, 0)
        for sense, worth in self.senses.items():
            if (entries := counts.get(sense[0])) and len(sense) > 1:
                entries = min([counts.get(one, 0) for one in sense])
            if entries and (worth, entries) > best:
                best = (worth, entries)
        return best[1]


def topics_by_game(read: list[Word], index: Index, slang: Slang) -> dict[str, list[Topic]]:
    asked = [word.text for word in read]
    spans = Spans(asked, index)
    found = {}
    for game in index.games:
        meanings = slang.meanings(game, asked)
        mentions = {one.start: one for one in spans.mentions(game, meanings)}
        topics = list(_topics(read, meanings, mentions, index))
        found[game] = _narrowed(topics or _fillers(asked), game, index)
    return found


def card_topic(cards: Sequence[str]) -> Topic:
    return Topic((), {(card_term(card),): 1 for card in cards}, tuple(cards))


def deed(topics: list[Topic]) -> list[Topic]:
    """In "opponent forgot to draw", who did it fits any infraction, and is part of no name."""
    if topics[1:] and " ".join(topics[0].said) in PLAYERS:
        return [topics[0]._replace(senses={(ANYTHING,): 1}), *topics[1:]]
    return topics


def _topics(
    read: list[Word], meanings: dict[int, Meaning], mentions: dict[int, Mention], index: Index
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
        said = tuple(word.text for word in words if word.counts)
        senses = dict.fromkeys(meaning.phrases if meaning else (), SLANG)
        own = tuple(map(term, said))
        if mention and len(own) > 1:
            senses[(min(own, key=index.total.__getitem__),)] = NAME_IN_PART
        if own:
            senses |= {(one,): 1 for word in words for one in word.also}
            senses[own] = NAME_IN_WORDS if mention else 1
        if mention:
            senses |= card_topic(mention.cards).senses
            yield Topic(said, senses, tuple(mention.cards), mention.form)
        elif senses:
            topic = Topic(said, senses)
            yield topic._replace(emphasis=FRAMING_EMPHASIS) if said and topic.is_framing else topic


def _fillers(asked: list[str]) -> list[Topic]:
    """Where a query has nothing else, as in "when", its small words are what it asks about."""
    return [Topic((word,), {(term(word),): 1}) for word in asked if term(word) not in UNRANKED]


def _narrowed(topics: list[Topic], game: str, index: Index) -> list[Topic]:
    """Of a name's several cards, prefer those that a word beside it describes: "green lee"."""
    found = list(topics)
    for place, topic in enumerate(topics):
        beside = [n for n in (place - 1, place + 1) if 0 <= n < len(topics) and not topics[n].cards]
        if len(topic.cards) < 2 or not beside:
            continue
        facts = {
            card: {one for line in lines if len(line) <= LONGEST_FACT for one in line}
            for card, lines in index.card_lines(game, topic.cards).items()
        }
        likely = topic.cards
        for other in beside:
            senses = topics[other].senses
            if fit := tuple(card for card in likely if any(map(facts[card].issuperset, senses))):
                found[other], likely = topics[other]._replace(describes=len(fit) < len(likely)), fit
        others = {(card_term(one),): LESS_LIKELY_CARD for one in topic.cards if one not in likely}
        found[place] = topic._replace(senses=topic.senses | others, cards=likely)
    return found
