"""A sound ruling to spoil, and a way to see what is then said about it."""

from pathlib import Path

import pytest

from judge.faults import InputError
from judge.library.rulings import read_ruling

RULING = """\
id: sample
game: riftbound
question: Does a saved unit keep its damage?
answer: "No: it's healed."
source: {name: Café league, date: 2026-03-30}
rules: {edition: "1.4", cites: [355.10, 373]}
board:
  A:
    hand: [Hextech Ray]
  B:
    base: [Zhonya's Hourglass]
    left: [Shipyard Skulker as skulker]
sequence:
  - text: The spell is aimed.
    refused: B passes
    because: priority
    do: A plays Hextech Ray on skulker
  - do: settle
    expect:
      skulker: {at: base, damage: 0, exhausted: true}
      Zhonya's Hourglass: {at: trash}
      events: {unit_died: 0}
nuances:
  - Nobody can respond.
"""


def edited(*changes, text=RULING):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def faults_in(text, read=read_ruling):
    with pytest.raises(InputError) as raised:
        read(Path("sample.yaml"), text)
    for found in raised.value.faults:
        assert found.file == "sample.yaml"
        assert found.suggestion, found
    return raised.value.faults
