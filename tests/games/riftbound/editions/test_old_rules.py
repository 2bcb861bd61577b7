"""Corners of the older rules that the situation for each switch does not reach."""

from datetime import date

import pytest

from judge.library.errata import Errata
from judge.library.timeline import Timeline
from judge.replay.verdicts import Runner
from tests.games.riftbound.editions.contrasts import SHIPPED
from tests.support import explain, holds, judged, ruling

EDITION_1_2 = date(2026, 2, 1)
EDITION_1_3 = date(2026, 4, 1)
EDITION_1_4 = date(2026, 8, 1)


@pytest.mark.parametrize("day", SHIPPED.days, ids=str)
def test_an_add_ability_never_gave_focus_away(day):
    body = """
        board:
          A: {base: [Daring Poro as poro, Seal of Rage]}
        sequence:
          - do: [A moves poro to left, A activates Seal of Rage]
            expect: {A: {power: 1}, game: {focus: A}}
    """
    holds(body, day)


@pytest.mark.parametrize("day", SHIPPED.days, ids=str)
def test_focus_always_stayed_after_the_chain_that_opens_a_combat(day):
    body = """
        board:
          A: {base: [Crackshot Corsair as corsair]}
          B: {left: [Mountain Drake]}
        sequence:
          - do: [A moves corsair to left, resolve]
            expect: {game: {focus: A}}
    """
    holds(body, day)


@pytest.mark.parametrize("day", SHIPPED.days, ids=str)
def test_one_unit_played_between_passes_always_left_its_player_a_pass(day):
    body = """
        board:
          A: {base: [Daring Poro as poro]}
          B: {hand: ["Shen, Kinkou as shen"]}
        sequence:
          - do: [A moves poro to left, A passes, B plays shen, A passes]
            expect: {game: {showdown: left, focus: B}}
    """
    holds(body, day)


@pytest.mark.parametrize(("day", "chain"), [(EDITION_1_2, 1), (EDITION_1_3, 0)])
def test_a_trigger_with_a_false_condition_once_used_the_chain(day, chain):
    body = f"""
        board:
          A: {{hand: [Poro Herder]}}
        sequence:
          - do: A plays Poro Herder
            expect: {{game: {{chain: {chain}}}}}
          - do: settle
            expect: {{A: {{hand: 0}}}}
    """
    holds(body, day)


@pytest.mark.parametrize(("day", "first"), [(EDITION_1_3, "choice"), (EDITION_1_4, "target")])
def test_whether_the_defender_decides_before_the_attacker_aims(day, first):
    body = """
        board:
          battlefields: {left: Reaver's Row}
          A: {base: ["Yasuo, Remorseful as yasuo"]}
          B: {left: [Shipyard Skulker]}
        sequence:
          - choices: [B accepts for Reaver's Row]
            do: A moves yasuo to left
            expect: {game: {chain: [Reaver's Row, yasuo]}}
    """
    kinds = [event.kind for event in holds(body, day).outcome.shown.events]
    order = sorted(["choice_made", "target_chosen"], key=kinds.index)
    assert order[0].startswith(first)


def test_an_unbuffed_sett_could_feed_the_monastery_until_its_cost_moved():
    finding = judged("""
        board:
          battlefields: {left: Monastery of Hirana}
          A: {base: ["Sett, Brawler as sett"]}
        sequence:
          - choices: [A orders sett then Monastery of Hirana, A accepts for Monastery of Hirana]
            do: [A moves sett to left, settle]
            expect: {sett: {buffs: 0}, A: {hand: 1}}
    """)
    assert (finding.verdict, finding.changed_on) == ("outdated", date(2026, 3, 30))
    assert [cause.name for cause in finding.causes] == ["trigger-cost-paid-up-front"]


@pytest.mark.parametrize("cost_up_front", [False, True])
@pytest.mark.parametrize("decided_up_front", [False, True])
def test_a_trigger_is_paid_for_once_under_any_mix_of_switches(cost_up_front, decided_up_front):
    rules = {
        "trigger-cost-paid-up-front": cost_up_front,
        "optional-trigger-decided-up-front": decided_up_front,
    }
    time = Timeline("riftbound", [Errata("riftbound", "What if", EDITION_1_3, {}, rules)])
    paid_once = ruling("""
        board:
          battlefields: {left: Monastery of Hirana}
          A: {base: [{card: "Lee Sin, Ascetic", as: lee, buffs: 3}]}
        sequence:
          - choices: [A accepts for Monastery of Hirana]
            do: [A moves lee to left, settle]
            expect: {lee: {buffs: 2}, A: {hand: 1}}
    """)
    finding = Runner().judge(paid_once, EDITION_1_3, time).answer
    assert finding.verdict == "confirmed", explain(finding)
