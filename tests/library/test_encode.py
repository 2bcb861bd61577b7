from dataclasses import fields, is_dataclass, replace
from datetime import date
from pathlib import Path

import pytest

from judge.library.cards import pool
from judge.library.encode import errata_draft
from judge.library.errata import read_errata
from judge.library.timeline import timeline

DAY = date(2027, 1, 15)
PRINTED = pool("riftbound").cards


def shape(value):
    """The words of the card language compare by identity, so they are taken apart."""
    if is_dataclass(value):
        return type(value), [shape(getattr(value, field.name)) for field in fields(value)]
    return list(map(shape, value)) if isinstance(value, tuple) else value


def corrected():
    time = timeline("riftbound")
    errata = (change for change in time.changes if change.kind == "card")
    return [time.on(change.effective).cards[change.name] for change in errata]


@pytest.mark.parametrize("cards", [PRINTED.values, corrected], ids=["printed", "corrected"])
def test_every_card_s_draft_reads_back_as_the_same_card(cards):
    assert any(card.supported for card in cards())
    for card in cards():
        text = errata_draft("riftbound", card, DAY)
        errata = read_errata(Path("draft.yaml"), text)
        assert (errata.effective, list(errata.cards), text.isascii()) == (DAY, [card.name], True)
        blank = type(card)(name=card.name, set=card.set, type=card.type)
        assert shape(replace(blank, **errata.cards[card.name].fields)) == shape(card), text
