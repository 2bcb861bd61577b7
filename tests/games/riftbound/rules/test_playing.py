"""Playing cards and abilities (Core Rules 349 to 359, 376 to 381, 420)."""

from tests.support import holds, judged


def test_a_unit_enters_exhausted_and_gear_ready_with_no_chance_to_react():
    holds("""
        board:
          A: {hand: [Shipyard Skulker, Seal of Rage]}
        sequence:
          - do: [A plays Shipyard Skulker, A plays Seal of Rage]
            expect:
              Shipyard Skulker: {at: base, exhausted: true}
              Seal of Rage: {at: base, exhausted: false}
              game: {chain: 0, priority: A}
              events: {priority_passed: 0, card_played: 2}
    """)


def test_a_unit_is_played_to_base_or_to_a_controlled_battlefield():
    holds("""
        board:
          A: {hand: [Shipyard Skulker, Seal of Rage], left: [{might: 1}]}
        sequence:
          - refused: [A plays Shipyard Skulker to right, A plays Seal of Rage to left]
            because: place
          - do: A plays Shipyard Skulker to left
            expect: {Shipyard Skulker: {at: left}, left: {contested: false}}
    """)


def test_a_permission_adds_a_location():
    holds("""
        board:
          A: {hand: [Deadbloom Predator as predator]}
          B: {left: [{might: 1}]}
        sequence:
          - {refused: A plays predator to right, because: place}
          - do: A plays predator to left
            expect: {predator: {role: attacker}, game: {combat: left}}
    """)


def test_cards_are_played_from_the_hand_or_the_champion_zone():
    holds("""
        board:
          A: {champion: "Yasuo, Remorseful as yasuo", trash: [Mystic Poro], deck: [Daring Poro]}
          B: {hand: [Stalwart Poro]}
        sequence:
          - refused: [A plays Mystic Poro, A plays Daring Poro, A plays Stalwart Poro]
            because: place
          - do: A plays yasuo
            expect: {yasuo: {at: base}}
    """)


def test_a_spell_lingers_and_then_goes_to_the_trash():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {base: [{might: 9, as: foe}]}
        sequence:
          - do: A plays Vengeance on foe
            expect: {Vengeance: {at: chain}, foe: {at: base}, events: {card_played: 0}}
          - do: resolve
            expect: {Vengeance: {at: trash}, foe: {at: trash}, events: {card_played: 1}}
    """)


def test_a_forbidden_play_is_refused_even_from_facedown():
    holds("""
        board:
          A: {hand: [Brynhir Thundersong, Cleave]}
          B: {hand: [Gust], left: [{might: 1, as: foe}, {card: Block, facedown: true}]}
        sequence:
          - do: [A plays Brynhir Thundersong, resolve, A plays Cleave on foe, A passes]
          - refused: [B plays Gust on foe, B plays Block on foe]
            because: forbidden
    """)


def test_a_card_played_by_an_effect_waits_for_that_effect_to_finish():
    holds("""
        board:
          A: {hand: [The Harrowing], trash: [Pit Rookie], base: [{might: 2, as: grunt}]}
        sequence:
          - do: [A plays The Harrowing on Pit Rookie, resolve]
            expect:
              The Harrowing: {at: trash}
              Pit Rookie: {at: base, exhausted: true}
              game: {chain: [Pit Rookie]}
    """)


def test_a_card_that_cannot_be_paid_for_goes_back():
    holds("""
        board:
          A:
            hand: [The Harrowing]
            trash: ["Yasuo, Remorseful as yasuo"]
            runes: [{card: chaos, count: 6}]
        sequence:
          - do: [A plays The Harrowing on yasuo, settle]
            expect: {yasuo: {at: trash}, A: {runes: 4}}
    """)


def test_the_place_of_a_card_played_by_an_effect_is_a_decision():
    finding = judged("""
        board:
          A: {hand: [Sprite Call], left: [{might: 1}]}
        sequence:
          - do: [A plays Sprite Call, settle]
            expect: {new Sprite: {at: base}}
    """)
    assert finding.verdict == "refuted"


def test_an_activated_ability_pays_first_and_uses_the_chain():
    holds("""
        board:
          A: {base: [{card: "Sett, Brawler", as: sett, buffs: 1, exhausted: true}]}
        sequence:
          - do: A activates sett
            expect: {sett: {buffs: 0, might: 4}, game: {chain: [sett]}}
          - do: resolve
            expect: {sett: {might: 8}}
          - {refused: A activates sett, because: cost}
    """)


def test_an_ability_needs_a_neutral_open_state():
    holds("""
        board:
          A: {hand: [Cleave], base: [{card: "Sett, Brawler", as: sett, buffs: 1}]}
        sequence:
          - do: A plays Cleave on sett
          - {refused: A activates sett, because: timing}
          - do: [resolve, A moves sett to left]
          - {refused: A activates sett, because: timing}
    """)


def test_an_ability_needs_its_condition():
    holds("""
        board:
          A: {base: ["Caitlyn, Patrolling as caitlyn"]}
          B: {left: [{might: 5, as: foe}]}
        sequence:
          - {refused: A activates caitlyn on foe, because: forbidden}
    """)


def test_a_mode_is_chosen_as_the_ability_is_played():
    holds("""
        board:
          A: {base: [{card: "Udyr, Wildman", as: udyr, buffs: 1}]}
          B: {left: [{might: 5, as: foe}]}
        sequence:
          - do: [A activates udyr on foe with stun, resolve]
            expect: {foe: {stunned: true, damage: 0}}
    """)


def test_an_instruction_is_followed_as_far_as_possible():
    holds("""
        board:
          A: {hand: [Vengeance]}
          B: {hand: [Gust], base: [Undercover Agent]}
        sequence:
          - do: [A plays Vengeance on Undercover Agent, settle]
            expect: {Gust: {at: trash}, B: {hand: 2}}
    """)


def test_an_answer_may_name_the_effect_that_plays_a_card():
    holds("""
        board:
          A: {hand: [Sprite Call], left: [{might: 1}]}
        sequence:
          - choices: [A chooses left for Sprite Call]
            do: [A plays Sprite Call, settle]
            expect: {new Sprite: {at: left}}
    """)
