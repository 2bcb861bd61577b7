"""Every rule switch changes how some situation ends, on its dates and by itself."""

from datetime import date, timedelta

import pytest

from judge.games.riftbound.model.switches import Switch
from judge.library.errata import Errata, shipped_errata
from judge.library.timeline import Timeline
from tests.games.riftbound.editions.contrasts import SHIPPED, assert_ends, situations

SITUATIONS = situations("switches.yaml")
OPPOSITE = {"on": "off", "off": "on"}
TURNS = [
    pytest.param(switch, date.fromisoformat(day), side, id=f"{switch}-{side}-{day}")
    for switch, situation in SITUATIONS.items()
    for day, side in situation["turned"].items()
]


def turning(switches, day):
    rules = {switch: side == "on" for switch, side in switches.items()}
    return Errata("riftbound", "What if", day, {}, rules)


def premises(situation):
    """Errata that make a situation playable from the start, where it needs any."""
    cards = {
        name: erratum
        for errata in shipped_errata("riftbound")
        for name, erratum in errata.cards.items()
        if name in situation.get("corrected", ())
    }
    early = Errata("riftbound", "Early", date.min, cards, {})
    return [early, turning(situation.get("given", {}), date.min)]


def test_no_switch_lacks_a_situation():
    assert set(SITUATIONS) == {switch.label for switch in Switch}


@pytest.mark.parametrize("switch", SITUATIONS)
def test_a_switch_turns_on_no_other_day(switch):
    days = [str(change.effective) for change in SHIPPED.changes if change.name == switch]
    assert days == list(SITUATIONS[switch]["turned"])


@pytest.mark.parametrize(("switch", "day", "side"), TURNS)
def test_the_ending_changes_on_the_day(switch, day, side):
    situation = SITUATIONS[switch]
    time = Timeline("riftbound", premises(situation))
    assert_ends(situation, OPPOSITE[side], side, day - timedelta(1), time)
    assert_ends(situation, side, OPPOSITE[side], day, time)


@pytest.mark.parametrize(("switch", "day", "side"), TURNS)
def test_the_switch_alone_brings_the_new_ending_early(switch, day, side):
    situation, eve = SITUATIONS[switch], day - timedelta(1)
    time = Timeline("riftbound", [*premises(situation), turning({switch: side}, eve)])
    assert_ends(situation, side, OPPOSITE[side], eve, time)


@pytest.mark.parametrize(("switch", "day", "side"), TURNS)
def test_the_switch_alone_brings_the_old_ending_back(switch, day, side):
    situation = SITUATIONS[switch]
    time = Timeline("riftbound", [*premises(situation), turning({switch: OPPOSITE[side]}, day)])
    assert_ends(situation, OPPOSITE[side], side, day, time)
