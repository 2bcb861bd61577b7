"""Phases, costs, the effects stack and the end of the game."""

import pytest

from tests.games.grand_archive.scenes import holds, judged


def test_reserved_cards_come_back_in_recollection():
    holds("""
        board:
          A: {memory: [], hand: [Horned Knight, Reckless Slash, {card: blank, count: 3}]}
        sequence:
          - choices: A chooses blank and blank and blank
            do: [A plays Horned Knight, resolve]
            expect: {A: {hand: 1, memory: 3}}
          - refused: A plays Reckless Slash
            because: cost
            do: [A ends the turn, B ends the turn]
            expect: {A: {hand: 5, memory: 0, deck: 19}}
    """)


def test_a_champion_levels_up_once_and_one_level_at_a_time():
    holds("""
        board:
          turn: B
          A:
            champion: {as: novice, damage: 4, preparation: 1}
            material_deck: [{level: 2, life: 22, as: adept}, {level: 3, as: master}, Training Sword]
        sequence:
          - do: B ends the turn
            expect: {game: {phase: materialize, opportunity: none}}
          - refused: A materializes master
            because: forbidden
            do: [A materializes adept, resolve]
            expect: {A's champion: {life_left: 18, preparation: 1}, novice: {at: lineage}}
          - refused: A materializes Training Sword
            because: timing
    """)


def test_a_first_turn_has_a_draw_but_no_waking():
    holds("""
        board:
          first_turn: true
          B: {field: [{power: 1, life: 1, rested: true, as: ally}], material_deck: [Training Sword]}
        sequence:
          - do: A ends the turn
            expect: {game: {phase: main}, ally: {rested: true}, B: {hand: 1}}
    """)


def test_damage_and_a_life_bonus_end_together():
    holds("""
        board:
          A:
            field: [{power: 1, life: 1, as: ally}]
            hand: [{effects: [life +2, deal 2]}]
        sequence:
          - do: [A plays action on ally, resolve, A ends the turn]
            expect: {ally: {at: field, life: 1, damage: 0}}
    """)


def test_a_champion_dies_when_its_immortality_ends():
    holds("""
        board:
          A: {field: [{power: 25, life: 1, as: giant}]}
          B: {hand: [{effects: grant immortality to your champion}]}
        sequence:
          - do: [A attacks with giant, A passes, B plays action, settle]
            expect: {game: {winner: none}}
          - do: A ends the turn
            expect: {game: {winner: A, turn: A}}
          - refused: A passes
            because: priority
    """)


def test_drawing_from_an_empty_deck_loses():
    holds("""
        board: {B: {deck: 0}}
        sequence:
          - do: A ends the turn
            expect: {game: {winner: A}}
    """)


def test_a_turn_player_who_loses_gives_back_allies_and_the_turn():
    holds("""
        board:
          players: 3
          A: {champion: {power: 1, damage: 19}, hand: [{effects: take control}]}
          B: {champion: {power: 1}, field: [Horned Knight as knight]}
        sequence:
          - do: [A plays action on knight, resolve, A attacks B's champion with A's champion]
          - do: [B retaliates with B's champion, A passes, B passes, C passes]
            expect: {A: {lost: true}, knight: {controller: B}, game: {phase: end, opportunity: B}}
          - do: settle
            expect: {game: {turn: B, winner: none}}
    """)


def test_a_card_that_left_and_came_back_is_no_longer_the_target():
    holds("""
        board:
          A: {hand: [{effects: destroy, as: doom}]}
          B: {field: [{life: 1, speed: fast, as: imp}], hand: [{effects: return, as: hop}]}
        sequence:
          - do: [A plays doom on imp, A passes, B plays hop on imp, resolve, A passes, B plays imp]
          - do: settle
            expect: {imp: {at: field}, doom: {at: graveyard}}
    """)


@pytest.mark.parametrize(
    ("side", "line", "reason"),
    [
        ("field: [{power: 1, life: 1, keywords: brew}]", "settle", '"brew"'),
        ("hand: [{effects: grant brew}]", "settle", '"brew"'),
        ("hand: [{effects: gather 1}]", "A plays action", "Gathering"),
        ("hand: [{effects: wake this}]", "A plays action", "no meaning"),
        (
            "field: [{power: 1, durability: 1, count: 2}]",
            "A attacks with weapon 1 and weapon 2",
            "more than one weapon",
        ),
    ],
)
def test_what_is_out_of_scope_is_unverified(side, line, reason):
    finding = judged(f"""
        board: {{A: {{{side}}}}}
        sequence:
          - do: [{line}, settle]
            expect: {{game: {{turn: A}}}}
    """)
    assert finding.verdict == "unverified"
    assert reason in finding.outcome.reason
