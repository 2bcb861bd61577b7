"""Whether a hit answers a query, or only shares words with it.

Ranking counts a word wherever it stands. To answer, a ruling's question and answer must have every
card that was named and nearly all of the rest, and no other ruling may come near it. A card on its
board, or a word in a nuance, is not enough.
"""

from __future__ import annotations

from collections.abc import Set
from functools import lru_cache

from judge.search.index.reader import Index
from judge.search.index.schema import ANYTHING, Kind, Terms
from judge.search.query.topics import FRAMING, LONGEST_JOTTING, NAME_IN_PART, Topic
from judge.search.ranking.scoring import rarity_of
from judge.search.text.analysis import SMALL, term, terms
from judge.search.text.nicknames import card_term

# The share of the query's matter that a ruling's question and answer must have, and that one
# wording of the question must have alone; and the share of that wording that the query must have.
IN_CLAIM, IN_WORDING, OF_WORDING = 0.75, 0.3, 0.4
# How many times the score of the next ruling it must have. Near rivals differ in some detail.
AHEAD = 1.35
# A wording with every word of a jotting needs this lead, unless the jotting has this share of it.
JOTTED_AHEAD, OF_JOTTED_WORDING = 1.15, 0.6
# The power to which a rule's share of the whole query counts, beside its nearest wording.
STRAY = 2
RULES_KEPT = 1024
# A question that opens with one of these, after any "how", is not answered by a yes or a no.
ASKING = frozenset(("long", "many", "much", "when", "where", "which", "who", "why"))


class Coverage:
    def __init__(self, topics: list[Topic], index: Index, game: str) -> None:
        counts = {ANYTHING: 0} | index.entries[game, Kind.RULING]
        self.cards = list({topic.cards: topic for topic in topics if topic.cards}.values())
        self.matter = [
            (topic, rarity_of(topic, counts))
            for topic in topics
            if not (topic.cards or topic.describes or topic.is_framing)
        ]
        self._asked, self._is_one_word = asked_terms(topics), len(topics) == 1

    def is_answered_by(self, kind: Kind, text: Terms, lead: float, opening: str) -> bool:
        """`lead` is the entry's score over the next ruling's, and `opening` the first word."""
        if kind is not Kind.RULING or self._is_one_word:
            # It is enough to have every word, which for a card or a rule is seldom by chance.
            held = set(" ".join(text).split())
            return all(_has(held, one) for one in self.cards) and self.share(held) == 1
        question, labels, *wordings = (set(line.split()) for line in text.title.split("\n"))
        linked, answer = set(text.cards.split()), set(text.lead.split())
        # A question on other cards has another answer, unless it is also asked without them.
        if self.cards[1:] or not is_on_other_cards(text, self._asked):
            wordings.append(question)
        claim = question | answer | labels
        # A wording may ask about a nuance, so what is shown must have the matter by itself.
        return self.share(claim) >= IN_CLAIM and any(
            self._is_jotted(asked, linked, lead) or self._is_told(asked, lead)
            for asked in wordings
            if self._names(claim, linked) and (opening not in ASKING or term(opening) in asked)
        )

    def nearness(self, text: Terms) -> float:
        """How near the query is to a wording of a rule: the less of what each has of the other.

        It counts against all of them that the query has matter which the rule nowhere has.
        """
        held, wordings = _of_a_rule(text)
        if not all(held.issuperset(one.own) for one in self.cards):
            return 0
        had = ((one, self._had(matter)) for one, matter in wordings if matter & self._asked)
        near = (min(self.share(one), share) for one, share in had)
        return max(near, default=0) * self.share(held) ** STRAY

    def _is_jotted(self, wording: set[str], linked: Set[str], lead: float) -> bool:
        """A few words are answered by a question that has them all, and not much else."""
        if len(self.matter) + len(self.cards) > LONGEST_JOTTING or lead < 1:
            return False
        if not self.matter:
            return len(self.cards) > 1
        return (
            self.share(wording) == 1
            and self._names(wording, linked)
            and (lead >= JOTTED_AHEAD or self._had(wording) >= OF_JOTTED_WORDING)
        )

    def _is_told(self, wording: set[str], lead: float) -> bool:
        return (
            lead >= AHEAD and self.share(wording) >= IN_WORDING and self._had(wording) >= OF_WORDING
        )

    def _had(self, wording: Set[str]) -> float:
        """How much of a wording the query has."""
        return len((wording & self._asked) - SMALL) / max(len(wording - SMALL), 1)

    def share(self, held: set[str]) -> float:
        """How much of the matter some terms have."""
        total = sum(weight for _, weight in self.matter)
        found = sum(weight for topic, weight in self.matter if _has(held, topic))
        return found / total if total else 1

    def _names(self, claim: Set[str], linked: Set[str]) -> bool:
        """Whether a claim speaks of each card: by its name or, if it is linked, by a part."""
        return all(
            any(claim >= set(one) for one, worth in topic.senses.items() if worth > NAME_IN_PART)
            or any(
                card_term(card) in linked and not claim.isdisjoint(set(terms(card)) - SMALL)
                for card in topic.cards
            )
            for topic in self.cards
        )


def asked_terms(topics: list[Topic]) -> set[str]:
    """The terms of a query, with the whole name of each card that it may mean."""
    names = (one for topic in topics for card in topic.cards for one in terms(card))
    return {*names, *(one for topic in topics for one in topic.terms)}


def is_on_other_cards(text: Terms, asked: Set[str]) -> bool:
    """Whether a ruling's question names a card that was not asked about."""
    question = set(text.title.partition("\n")[0].split())
    names = (set(line.split()) - SMALL for line in text.names.split("\n"))
    return any(name <= question and not name <= asked for name in names)


@lru_cache(maxsize=RULES_KEPT)
def _of_a_rule(text: Terms) -> tuple[set[str], list[tuple[set[str], set[str]]]]:
    """All its terms, and those of each wording: whole, and without the words that only frame it."""
    wordings = (set(line.split()) for line in text.title.split("\n")[2:])
    return set(" ".join(text).split()), [(one, one - FRAMING - SMALL) for one in wordings]


def _has(held: set[str], topic: Topic) -> bool:
    return any(map(held.issuperset, topic.senses))
