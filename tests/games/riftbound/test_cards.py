"""Each card does what its latest wording says, and no ability goes untested.

The files in `cards/` map a card's name to its scenarios, each under the claim that it proves.
A scenario is a ruling's `sequence`, beside the keys of its `board`.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from judge.library.errata import Errata, Erratum
from judge.library.files import opened, yaml_files
from judge.library.timeline import Timeline, timeline
from judge.replay.verdicts import Runner
from tests.support import explain, ruling

GAME = "riftbound"
SHIPPED = timeline(GAME)
LATEST = SHIPPED.days[-1]
CARDS = SHIPPED.on(LATEST).cards


def read_scenarios():
    for path in yaml_files(Path(__file__).with_name("cards")):
        with opened(path) as (document, _):
            for name, claims in document.root.items():
                yield from (((name, claim), keys) for claim, keys in claims.items())


WRITTEN = list(read_scenarios())
SCENARIOS = dict(WRITTEN)
ABILITIES = [
    (name, text, index)
    for name, card in CARDS.items()
    for text in ("abilities", "effect_text")
    for index, ability in enumerate(getattr(card, text) or ())
    if getattr(ability, "keyword", None) != "unique"  # it limits a deck, and does nothing in play
]


@cache
def scenario(name, claim):
    board = dict(SCENARIOS[name, claim])
    sequence = board.pop("sequence")
    return ruling(f"board: {json.dumps(board)}\nsequence: {json.dumps(sequence)}")


def without(name, text, index):
    """The cards and rules as they would be if an erratum removed one ability."""
    abilities = getattr(CARDS[name], text)
    erratum = Erratum({text: abilities[:index] + abilities[index + 1 :]})
    return Timeline(GAME, [Errata(GAME, "Blanked", LATEST, {name: erratum}, {})]).on(LATEST)


@pytest.mark.parametrize(("name", "claim"), SCENARIOS)
def test_the_card_plays_as_worded(name, claim):
    finding = Runner().judge(scenario(name, claim), LATEST).answer
    assert finding.verdict == "confirmed", explain(finding)


def test_the_cards_with_scenarios_are_those_with_abilities():
    assert {name for name, _ in SCENARIOS} == {name for name, _, _ in ABILITIES}


def test_no_scenario_hides_another():
    assert len(SCENARIOS) == len(WRITTEN)


@pytest.mark.parametrize(("name", "text", "index"), ABILITIES)
def test_a_scenario_fails_without_the_ability(name, text, index):
    blanked = without(name, text, index)
    scripts = (scenario(*key).answer.script for key in SCENARIOS if key[0] == name)
    assert any(Runner().outcome(script, blanked).holds is False for script in scripts)
