"""Three and four players, beyond what the shipped rulings show."""

from datetime import date

import pytest

from judge.faults import InputError
from judge.games.riftbound.language.terms import Person, persons_in
from judge.library.errata import read_errata
from judge.library.timeline import Timeline, timeline
from judge.replay.verdicts import Runner
from tests.support import EDITION_1_5, holds, judged, ruling

OLD_WORDING = """
game: riftbound
name: Stored
effective: 2026-10-20
cards:
  Sabotage:
    abilities:
      - spell: [reveal_hand: opponent, {discard: {pick: card, among: seen}, player: opponent}]
"""


def test_no_shipped_card_leaves_open_which_opponent_it_means():
    time = timeline("riftbound")
    words = (
        (card.name, word)
        for day in (date.min, *time.days)
        for card in time.on(day).cards.values()
        for word in card.words()
    )
    assert {name for name, word in words if Person.OPPONENT in persons_in(word)} == set()


@pytest.mark.parametrize(("mode", "verdict"), [("1v1", "confirmed"), ("ffa3", "unverified")])
def test_a_stored_opponent_is_played_only_where_there_is_one(tmp_path, mode, verdict):
    path = tmp_path / "errata.yaml"
    path.write_text(OLD_WORDING, "utf-8")
    scenario = ruling(f"""
        board: {{mode: {mode}, A: {{hand: [Sabotage]}}, B: {{hand: [Gust]}}}}
        sequence:
          - {{do: [A plays Sabotage on B, settle], expect: {{Gust: {{at: trash}}}}}}
    """)
    time = Timeline("riftbound", [read_errata(path)])
    assert Runner().judge(scenario, EDITION_1_5, time).answer.verdict == verdict


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("{C: {hand: [Gust]}}", "A 1v1 game has no player C."),
        ("{mode: ffa3, turn: D}", "A ffa3 game has no player D."),
        ("{A: {fourth: [{might: 1}]}}", "There is no fourth battlefield."),
        ("{mode: 2v2, A: {points: 2}, C: {points: 3}}", "A and C share their points."),
        ("{mode: 2v2, B: {legend: Gloomist}, D: {legend: Gloomist}}", "the same legend"),
        ("{mode: 2v2, A: {points: 11}}", "A has already won"),
        ("{mode: ffa4, B: {left: [{might: 1}]}, D: {left: [{might: 1}]}}", "B and D have units"),
    ],
)
def test_a_board_must_fit_its_mode(board, cause):
    with pytest.raises(InputError, match=cause):
        ruling(f"board: {board}\nsequence: [{{do: settle}}]")


def test_a_duel_knows_no_third_player_and_may_use_any_label():
    with pytest.raises(InputError, match='Unknown value "C"'):
        ruling("board: {}\nsequence: [{do: A ends the turn, expect: {game: {turn: C}}}]")
    holds("""
        board: {A: {base: [{might: 1, as: fourth}]}}
        sequence: [{do: A moves fourth to left, expect: {fourth: {at: left}}}]
    """)


def test_a_token_adds_a_fourth_battlefield():
    holds("""
        board: {mode: ffa3, A: {hand: [Baron Nashor]}}
        sequence:
          - do: [A plays Baron Nashor, settle]
            expect: {Baron Nashor: {at: fourth}, fourth: {token: true, controller: A}}
    """)


def test_an_invitation_can_be_declined_and_is_only_for_a_teammate():
    holds("""
        board: {mode: 2v2}
        sequence:
          - {refused: A invites B, because: choice, do: A invites C}
          - {refused: C ends the turn, because: timing, do: C passes}
          - expect: {game: {priority: A, turn: A}}
    """)


def test_only_those_in_a_combat_are_its_attacker_and_defender():
    holds("""
        board:
          mode: ffa4
          battlefields: {left: Threshold of the Gray}
          A: {base: [Atakhan]}
          B: {base: [{might: 1}]}
          C: {left: [{might: 1}]}
        sequence:
          - do: A moves Atakhan to left
            expect: {A: {energy: 1}, B: {energy: 0}, C: {energy: 1}, D: {energy: 0}}
          - do: resolve
            expect: {B: {units: 1}, C: {units: 0}}
    """)


def test_that_opponent_is_remembered_by_a_delayed_trigger():
    holds("""
        board:
          mode: ffa3
          A: {hand: [Ashe Focused]}
          B: {left: [{might: 1}]}
          C: {right: [{might: 1}], hand: [Gust]}
        sequence:
          - do: [A plays Ashe Focused on C, settle, A ends the turn, settle]
            expect: {B: {points: 1}, Gust: {at: banishment}}
          - do: [B ends the turn, settle]
            expect: {Gust: {at: hand}}
    """)


def test_that_opponent_is_remembered_by_a_reflexive_trigger():
    holds("""
        board:
          mode: ffa3
          A: {base: [Kharox]}
          B: {trash: [Playful Phantom as phantom]}
          C: {trash: [Vanguard Sergeant as sergeant]}
        sequence:
          - choices: [A chooses C, A accepts]
            do: [A empowers Kharox, settle]
            expect: {sergeant: {controller: A}, phantom: {at: trash}, C: {trash: 3}}
    """)


def test_each_opponent_recycles_their_own_cards():
    holds("""
        board: {mode: 2v2, A: {hand: [Disposal Order as order]}, B: {trash: [Gust]},
                C: {trash: [Defy]}, D: {trash: [Cleave]}}
        sequence:
          - refused: A plays order on Defy with recycle
            because: target
            do: [A plays order on Gust and Cleave with recycle, settle]
            expect: {B: {deck: 21}, D: {deck: 21}}
    """)


def test_a_friendly_and_an_enemy_target_are_not_two_enemies():
    holds("""
        board:
          mode: ffa3
          A: {base: [{might: 1, as: raider}]}
          B: {left: [{might: 1, as: guard}]}
          C: {hand: [Facebreaker]}
        sequence:
          - do: [A moves raider to left, A passes, B passes]
          - {refused: C plays Facebreaker on raider and guard, because: target}
    """)


def test_a_line_can_name_a_player_among_its_targets():
    holds("""
        board: {mode: ffa3, A: {hand: [Bone Skewer]}, B: {hand: [Playful Phantom]},
                C: {hand: [Vanguard Sergeant as sergeant]}}
        sequence:
          - choices: [A accepts]
            do: [A plays Bone Skewer on left and C, resolve]
            expect: {sergeant: {at: left, controller: C}}
    """)


def test_a_unit_that_must_be_played_beside_a_teammate_is_not_played():
    holds("""
        board: {mode: 2v2, A: {hand: [Bone Skewer]}, B: {hand: [Vanguard Sergeant as sergeant]},
                D: {left: [{might: 1}]}}
        sequence:
          - choices: [A accepts]
            do: [A plays Bone Skewer on left and B, settle]
            expect: {sergeant: {at: hand}, left: {controller: D}}
    """)


def test_gear_beside_a_teammate_cannot_be_chosen_to_become_a_unit():
    holds("""
        board:
          mode: 2v2
          turn: D
          A: {legend: Lady of Clockwork, left: [Gravity Field as field], base: [Long Sword]}
          C: {left: [{might: 1}]}
        sequence:
          - choices: [A accepts]
            do: [D ends the turn, settle]
            expect: {field: {might: none}, Long Sword: {might: 2}}
    """)


def test_a_concession_leaves_the_passes_before_it_standing():
    holds("""
        board: {mode: ffa3, A: {hand: [Discipline], base: [{might: 1, as: unit}]}}
        sequence:
          - do: [A plays Discipline on unit, A passes, B passes, C concedes]
            expect: {unit: {might: 3}, game: {chain: 0, priority: A}}
    """)


def test_focus_passes_on_when_its_player_concedes():
    holds("""
        board: {mode: ffa4, A: {base: [{might: 1, as: raider}]}, B: {left: [{might: 5}]}}
        sequence:
          - do: [A moves raider to left, A passes, B concedes]
            expect: {game: {focus: C, combat: left}}
          - do: [C passes, D passes]
            expect: {left: {controller: A}, A: {points: 1}, game: {combat: none}}
    """)


def test_whoever_concedes_in_their_beginning_phase_has_no_more_of_the_turn():
    holds("""
        board: {mode: ffa3, B: {legend: Loose Cannon}}
        sequence:
          - do: [A ends the turn, B concedes]
            expect: {game: {turn: C}, events: {burned_out: 0, item_countered: 1, card_drawn: 1}}
    """)


def test_an_instruction_for_a_player_who_has_left_is_ignored():
    holds("""
        board: {mode: ffa3, A: {hand: [Suave Negotiator]}}
        sequence:
          - do: [A plays Suave Negotiator on B, B concedes, settle]
            expect: {A: {hand: 1, points: 0}, C: {hand: 0, points: 0}}
    """)


def test_a_friendly_deathknell_may_be_a_teammates():
    holds("""
        board:
          mode: 2v2
          A: {hand: [Hextech Ray], left: [Detonation Amplifier]}
          C: {left: [Watchful Sentry]}
        sequence:
          - {do: [A plays Hextech Ray on Watchful Sentry, settle], expect: {C: {hand: 2}}}
    """)


def test_the_turn_passes_on_when_its_player_concedes():
    holds("""
        board: {mode: ffa3, A: {hand: [Discipline]}, C: {base: [{might: 1, as: unit}]}}
        sequence:
          - do: [A plays Discipline on unit, settle, A concedes]
            expect: {game: {turn: B}, A: {in_game: false, deck: 0}, unit: {might: 1}}
          - do: [B ends the turn, C ends the turn]
            expect: {game: {turn: B}}
          - do: C concedes
            expect: {game: {winner: B}}
    """)


def test_conceding_needs_to_know_whose_battlefield_has_text():
    finding = judged("""
        board: {mode: ffa3, battlefields: {left: Trifarian War Camp}}
        sequence: [{do: B concedes, expect: {game: {winner: none}}}]
    """)
    assert "brought_by" in finding.outcome.reason
