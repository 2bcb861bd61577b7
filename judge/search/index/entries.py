"""What the index is told about each of the store's records."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from judge.library.digests import digests
from judge.library.questions import points
from judge.search.index.schema import Entry, Fields, Kind
from judge.search.text.kinds import kinds
from judge.store.card_records import Card
from judge.store.penalties import Penalty
from judge.store.reading import Store
from judge.store.records import Rule, Ruling
from judge.store.rulebooks import heading
from judge.store.user.database import RecordKind
from judge.store.user.linking import LinkedRecord


def shipped_entries(store: Store) -> Iterator[Entry]:
    """All that is in the shipped library, with cards as they are worded on the store's day."""
    numbers = count(1)
    cards = {(one.game, one.name): store.bare_card(one.game, one.name) for one in store.cards()}
    for ruling in map(store.ruling, store.ruling_ids()):
        yield ruling_entry(
            next(numbers), ruling, [cards[ruling.game, name] for name in ruling.cards]
        )
    for card in cards.values():
        yield card_entry(next(numbers), card)
    for rule in store.rules():
        yield _rule(next(numbers), rule)
    for penalty in store.penalties():
        yield _penalty(next(numbers), penalty)


def own_entry(filed: LinkedRecord) -> Entry:
    """One of the user's records, or one rule of an imported rulebook."""
    number, kind, game, id, body, cards = filed
    if kind is RecordKind.RULING:
        fields = Fields(
            title=_text(body.get("question", ""), " ".join(body.get("tags", ()))),
            lead=body["answer"],
            names=_text(*cards),
            body=_text(*body.get("nuances", ()), *body.get("sequence", ())),
        )
        return Entry(
            number, Kind.RULING, game, id, fields, cards, body.get("source", {}).get("authority")
        )
    if kind is RecordKind.RULEBOOK:
        text, above = body["text"], map(heading, body["above"])
        fields = Fields(heading(text), text, body["number"], context=_text(*above))
        return Entry(number, Kind.RULE, game, id, fields, authority="official")
    fields = Fields(
        title=id,
        names=_text(*body.get("other_names", ()), *body.get("codes", ())),
        body=_text(body.get("type", ""), body.get("text") or body.get("new", "")),
    )
    return Entry(number, Kind.CARD, game, id, fields)


def _penalty(number: int, penalty: Penalty) -> Entry:
    clauses = (*penalty.cases, *penalty.upgrades, *penalty.remedy, *penalty.exceptions)
    fields = Fields(
        title=penalty.name,
        lead=_text(penalty.definition, *penalty.also),
        names=_text(*penalty.also, penalty.section),
        body=_text(*(clause.text for clause in clauses if not clause.general)),
        context=_text(penalty.category, penalty.penalty, "penalty infraction"),
    )
    return Entry(number, Kind.PENALTY, penalty.game, penalty.id, fields)


def ruling_entry(number: int, ruling: Ruling, cards: list[Card]) -> Entry:
    corrected = [ruling, ruling.correction] if ruling.correction else [ruling]
    nuances = [claim for one in ruling.nuances for claim in (one, one.correction) if claim]
    steps = [step.text for claim in (*corrected, *nuances) for step in claim.sequence]
    cited = (number for one in ruling.rules for number in (one.number, one.number_now) if number)
    fields = Fields(
        title=_text(ruling.question or "", " ".join((*ruling.id.split("-"), *ruling.tags))),
        lead=_text(*(claim.text for claim in corrected)),
        names=_text(*(name for card in cards for name in (card.name, *_nicknames(card)))),
        body=_text(*(one.text for one in nuances), *steps, *dict.fromkeys(cited)),
        context=_text(
            *(line for card in cards for line in (*card.facts.values(), *card.abilities)),
            *(one.note for one in ruling.errata),
            *("errata erratum" for _ in ruling.errata),
        ),
        wordings=_text(*ruling.asked_as),
        situations=_text(*_situations(ruling)),
    )
    authority = ruling.source.authority if ruling.source else None
    return Entry(number, Kind.RULING, ruling.game, ruling.id, fields, ruling.cards, authority)


def card_entry(number: int, card: Card) -> Entry:
    fields = Fields(
        title=card.name,
        names=_text(*card.other_names),
        body=_text(card.type, *card.facts.values(), *card.abilities),
        context=_text(card.set, *(one.note for one in card.errata)),
    )
    its_kinds = tuple(kinds(card.game, card.type, card.abilities))
    return Entry(number, Kind.CARD, card.game, card.name, fields, kinds=its_kinds)


def _rule(number: int, rule: Rule) -> Entry:
    numbers = dict.fromkeys(rule.numbers.values())
    fields = Fields(
        title=_text(rule.name.replace("-", " "), ""),
        lead=rule.digest,
        names=_text(*numbers),
        wordings=_text(*digests(rule.game)[rule.name].asked_as),
    )
    return Entry(number, Kind.RULE, rule.game, rule.name, fields)


def _situations(ruling: Ruling) -> Iterator[str]:
    for point in () if ruling.imported else points(ruling.game).get(ruling.id, ()):
        yield from (point.reason, *(one.text for one in point.wordings))


def _nicknames(card: Card) -> list[str]:
    """A card's other names, without the codes of its printings."""
    return [name for name in card.other_names if not any(map(str.isdigit, name))]


def _text(*parts: str) -> str:
    return "\n".join(parts)
