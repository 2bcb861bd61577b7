"""What happens with some cards, with no question needed: one card's facts, or how several meet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice, permutations

from judge.ask.riftbound.meetings.facts import facts
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.pairs.together import MOST_PLAYED, of_three, of_two
from judge.ask.riftbound.meetings.ranking import ranked
from judge.ask.scenarios import Shown
from judge.games.protocol import CannotTell
from judge.games.riftbound.language.card import Card, token_made_by
from judge.library.timeline import InForce

__all__ = ["situations"]

MOST_CARDS = 4
# Asked about several cards, one card's facts come after any way in which they meet.
FOR_A_LONE_FACT = -8


def situations(
    cards: Sequence[str], setting: InForce, words: str = "", limit: int = 5
) -> list[Shown]:
    """Confirmed situations, with first those that a question's `words` are about.

    If none of them has more than one of the cards, we found no way in which the cards touch.
    """
    # It loads the whole reader of questions, which a comparison of two wordings does not need.
    from judge.ask.riftbound.meetings.namesakes import meant

    cards = meant(cards, words, setting)
    known = list(islice(_playable(cards, setting), MOST_CARDS))
    pairs = list(combinations(known, 2))
    met = [way for pair in pairs for way in of_two(*pair, setting, MOST_PLAYED // len(pairs) + 2)]
    findings = [finding for _, finding in met]
    findings += of_three(met, known, setting) if len(pairs) > 1 else ()
    findings += (one for pair in permutations(known, 2) for one in _making(*pair, setting))
    if not any(one.cards[1:] for one in findings):
        findings += (one for pair in permutations(known, 2) for one in _by_token(*pair, setting))
    if len({one.likeness for one in findings if len(one.cards) > 1}) < min(limit, 2):
        findings += _alone(known, setting, FOR_A_LONE_FACT if pairs else 0)
    confirmed = (one.confirmed() for one in ranked(findings, words, cards))
    return list(islice(filter(None, confirmed), limit))


def _playable(names: Sequence[str], setting: InForce) -> Iterator[Card]:
    for name in names:
        with suppress(CannotTell):
            card = setting.card(name)
            assert isinstance(card, Card)
            yield card


def _making(maker: Card, token: Card, setting: InForce) -> Iterator[Finding]:
    """A token is not there beforehand to be met: the card that makes it shows it."""
    if token.is_token and token.name in map(token_made_by, maker.words()):
        shown = (one for one in facts(maker, setting) if token.name in one.account)
        yield from (replace(one, cards=(maker.name, token.name)) for one in shown)


def _by_token(maker: Card, other: Card, setting: InForce) -> Iterator[Finding]:
    """A card may touch another only through the token that it makes."""
    names = dict.fromkeys(filter(None, map(token_made_by, maker.words())))
    for token in _playable(list(names)[:1], setting):
        for _, one in of_two(token, other, setting, MOST_PLAYED // 2):
            if one.cards[1:]:
                question = f"{maker.name} has made a {token.name} token. {one.question}"
                yield replace(one, question=question, cards=(maker.name, other.name))


def _alone(cards: Sequence[Card], setting: InForce, change: float) -> Iterator[Finding]:
    for card in cards:
        yield from (replace(one, weight=one.weight + change) for one in facts(card, setting))
