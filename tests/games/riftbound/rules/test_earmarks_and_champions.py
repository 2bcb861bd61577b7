"""Resources with a limit on their use, and facts that a board must give before play can go on."""

import pytest

from judge.faults import InputError
from tests.support import explain, holds, judged, ruling


def test_power_for_spells_does_not_pay_as_a_spell_resolves():
    holds("""
        board:
          A: {legend: Daughter of the Void as kaisa, hand: [Bullet Time], runes: [body, body]}
          B: {left: [{might: 9, as: foe}]}
        sequence:
          - do: [A plays Bullet Time on left, A activates kaisa]
          - choices: [A chooses 2 for Bullet Time]
            do: resolve
            expect: {A: {power: 1, runes: 0}, foe: {damage: 2}}
    """)


def test_the_limit_goes_when_the_rune_pool_empties():
    holds("""
        board:
          A:
            base: [Lux Crownguard as lux]
            hand: [Pouty Poro]
            runes: []
            rune_deck: [fury, fury]
        sequence:
          - do: [A activates lux, A ends the turn, B ends the turn, A plays Pouty Poro]
            expect: {A: {energy: 0, ready_runes: 0}}
    """)


def test_a_revealed_rune_needs_a_rune_deck():
    finding = judged("""
        board:
          A: {base: [Twisted Fate Gambler as gambler]}
          B: {left: [{might: 5}]}
        sequence:
          - do: [A moves gambler to left, resolve]
            expect: {A: {hand: 0}}
    """)
    assert finding.verdict == "unverified", explain(finding)


@pytest.mark.parametrize(
    ("legend", "verdict"), [("Loose Cannon", "unverified"), ("Blind Monk", "confirmed")]
)
def test_only_the_legend_can_rule_out_an_unmarked_champion(legend, verdict):
    finding = judged(f"""
        board:
          turn: B
          battlefields: {{left: Hallowed Tomb}}
          A: {{legend: {legend}, left: [{{might: 2}}], trash: [Jinx Rebel as jinx]}}
        sequence:
          - do: [B ends the turn, settle]
            expect: {{jinx: {{at: trash}}}}
    """)
    assert finding.verdict == verdict, explain(finding)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("A: {trash: [{card: Cleave, chosen: true}]}", "is not a champion unit"),
        (
            "A: {champion: Jinx Rebel, trash: [{card: Teemo Scout, chosen: true}]}",
            "is a second Chosen Champion",
        ),
        (
            "battlefields: {left: Bandle Tree}, "
            "A: {left: [Recruit, {card: Pakaa Cub, facedown: true, count: 3}]}",
            "one facedown card too many",
        ),
    ],
)
def test_a_board_that_could_not_arise_is_a_fault(board, cause):
    with pytest.raises(InputError, match=cause):
        ruling(f"board: {{{board}}}\nsequence: [do: settle]")
