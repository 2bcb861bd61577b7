"""What the index is told about each of the store's records."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from judge.search.index import Entry, Fields, Kind
from judge.store.reading import Store
from judge.store.records import Card, Rule, Ruling


def shipped_entries(store: Store) -> Iterator[Entry]:
    """All that is in the shipped library, with cards as they are worded on the store's day."""
    numbers = count(1)
    cards = {(one.game, one.name): store.card(one.game, one.name) for one in store.cards()}
    for ruling in map(store.ruling, store.ruling_ids()):
        yield _ruling(next(numbers), ruling, [cards[ruling.game, name] for name in ruling.cards])
    for card in cards.values():
        yield _card(next(numbers), card)
    for rule in store.rules():
        yield _rule(next(numbers), rule)


def _ruling(number: int, ruling: Ruling, cards: list[Card]) -> Entry:
    corrected = [ruling, ruling.correction] if ruling.correction else [ruling]
    nuances = [claim for one in ruling.nuances for claim in (one, one.correction) if claim]
    steps = [step.text for claim in (*corrected, *nuances) for step in claim.sequence]
    fields = Fields(
        title=_text(ruling.question or "", ruling.id.replace("-", " "), *ruling.tags),
        lead=_text(*(claim.text for claim in corrected)),
        names=_text(*(name for card in cards for name in (card.name, *_nicknames(card)))),
        body=_text(*(one.text for one in nuances), *steps, *(one.number for one in ruling.rules)),
        context=_text(
            *(line for card in cards for line in (*card.facts.values(), *card.abilities)),
            *(one.note for one in ruling.errata),
            *("errata erratum" for _ in ruling.errata),
        ),
    )
    authority = ruling.source.authority if ruling.source else None
    return Entry(number, Kind.RULING, ruling.game, ruling.id, fields, ruling.cards, authority)


def _card(number: int, card: Card) -> Entry:
    fields = Fields(
        title=card.name,
        names=_text(*card.other_names),
        body=_text(card.type, *card.facts.values(), *card.abilities),
        context=_text(card.set, *(one.note for one in card.errata)),
    )
    return Entry(number, Kind.CARD, card.game, card.name, fields)


def _rule(number: int, rule: Rule) -> Entry:
    numbers = dict.fromkeys(rule.numbers.values())
    fields = Fields(title=rule.name.replace("-", " "), lead=rule.digest, names=_text(*numbers))
    return Entry(number, Kind.RULE, rule.game, rule.name, fields)


def _nicknames(card: Card) -> list[str]:
    """A card's other names, without the codes of its printings."""
    return [name for name in card.other_names if not any(map(str.isdigit, name))]


def _text(*parts: str) -> str:
    return "\n".join(parts)
