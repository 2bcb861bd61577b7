"""Rules 7 to 13, and how the cards' effects meet."""

import pytest

from tests.games.monster_duel.scenes import assumed, holds

ROUND = "A ends the turn, B ends the turn"
TWO_ATTACKS = "{as: bear, attacks: [{name: Claw, damage: 1}, {name: Bite, bolts: 3, damage: 4}]}"


def facing(ours, theirs="", more=""):
    return f"A: {{energy: 9, battlefield: [{ours}], {more}}}, B: {{battlefield: [{theirs}]}}"


@pytest.mark.parametrize(
    "step",
    [
        "do: A attacks ogre with bear using Bite",
        "do: A uses bear with bite on ogre",
        "do: A attacks with bear on ogre using Bite",
        "choices: [A chooses Bite for bear, A chooses ogre], do: A attacks with bear",
    ],
)
def test_an_attack_and_its_target_can_be_named_or_chosen(step):
    holds(facing(TWO_ATTACKS, "{hp: 9, as: ogre}, 1"), f"{step}, expect: {{ogre: {{hp: 5}}}}")


def test_an_open_attack_branches_over_what_is_legal_and_unalike():
    board = facing(TWO_ATTACKS, "{hp: 9, count: 3}, {hp: 8}")
    finding = holds(board, "do: A uses bear, expect: {B: {hp: 10}}")
    assert finding.outcome.branches == 4


def test_an_attack_that_cannot_be_paid_for_is_no_option():
    holds(
        f"A: {{energy: 2, battlefield: [{TWO_ATTACKS}]}}", "do: A uses bear, expect: {B: {hp: 9}}"
    )


def test_a_wall_that_forces_the_target_is_an_assumption():
    finding = holds(
        facing("{attack: 1, as: wolf}", "{hp: 2, keywords: wall, as: fence}, {as: imp}"),
        "refused: A chooses imp, because: choice, do: A uses wolf, expect: {fence: {hp: 1}}",
    )
    assert "no-positions" in assumed(finding)


@pytest.mark.parametrize(
    ("attack", "target"),
    [
        ("damage: 1", "ally"),
        ("damage: 1", "A"),
        ("damage: 1", "held"),
        ("damage: 1", "fence and ogre"),
        ("damage: 1, over_the_top: true", "ogre"),
        ("damage: 1, hits: all opponents", "B"),
        ("damage: 1, hits: all monsters", "B"),
        ("heal: 1", "fence"),
        ("heal: 1", "user"),
        ("heal: 1", "A"),
        ("heal: 1, only: fire", "ally"),
        ("seduces: true", "ogre"),
        ("seduces: true", "ally"),
        ("seduces: true", "B"),
        ("revives: true", "ally"),
        ("heal: 1, hits: all allies, only: fire, or_kills: 2", "ogre"),
        ("heal: 1, hits: all allies, only: fire, or_kills: 1", "B"),
    ],
)
def test_a_wrong_target_is_refused(attack, target):
    ours = f"{{as: user, attacks: {{{attack}}}}}, {{as: ally}}"
    board = facing(ours, "{keywords: wall, as: fence}, {as: ogre}", "hand: [{as: held}]")
    holds(board, f"refused: A uses user on {target}, because: target")


@pytest.mark.parametrize("attack", ["heal: 1", "seduces: true", "revives: true"])
def test_an_aimed_attack_needs_something_to_aim_at(attack):
    holds(facing(f"{{as: user, attacks: {{{attack}}}}}"), "refused: A uses user, because: target")


def test_a_sweep_is_doubled_for_every_victim_though_the_partner_dies_in_it():
    blast = "{as: bomb, hp: 9, attacks: {damage: 2, hits: all monsters, doubled_with: Fuse}}"
    holds(
        facing(f"{{name: Fuse}}, {blast}", "{hp: 9, as: ogre}"),
        "do: A uses bomb, expect: {Fuse: {at: destroyed}, bomb: {hp: 5}, ogre: {hp: 5}}",
    )


def test_growth_comes_before_doubling_and_two_partners_are_as_one():
    bear = "{as: bear, growth: 1, attacks: {damage: 2, grows: 1, doubled_with: Cub}}"
    finding = holds(
        facing(f"{bear}, {{name: Cub, count: 2}}", "{hp: 9, as: ogre}"),
        "do: A uses bear, expect: {ogre: {damage: 6}, bear: {growth: 2}}",
    )
    assert "doubling" in assumed(finding)


def test_the_undrownable_escape_the_damage_too_but_not_infinity():
    holds(
        facing(
            "{as: tide, attacks: {damage: 3, drowns: true}}, Infinite Slayer",
            "{hp: 2, keywords: undrownable, as: eel}",
        ),
        "do: A uses tide, expect: {eel: {hp: 2}, events: {no_effect: 1}}",
        "do: A uses Infinite Slayer, expect: {eel: {at: destroyed, hp: 0}}",
    )


def test_the_stronger_poison_stays():
    spider = "{as: spider, attacks: [{name: Nip, poison: 1}, {name: Fang, poison: 3}]}"
    holds(
        facing(spider, "{hp: 9, poison: 2, as: ogre}"),
        "do: A uses spider with Nip, expect: {ogre: {poison: 2}}",
        "do: A uses spider with Fang, expect: {ogre: {poison: 3}}",
    )


def test_a_stop_by_the_first_player_takes_the_turn_in_the_same_round():
    finding = holds(
        facing("{as: giant, hp: 5, attacks: {stops: true}}", "{attack: 1, as: ogre}"),
        "do: [A uses giant, A ends the turn]",
        "refused: B uses ogre, because: forbidden",
        "do: [B ends the turn, A ends the turn, B uses ogre], expect: {giant: {hp: 4}}",
    )
    assert "next-round" in assumed(finding)


def test_a_seduced_monster_fights_for_its_new_side_and_suffers_on_its_turn():
    holds(
        facing("Seduction", "{hp: 5, poison: 1, attack: 2, as: ogre}"),
        "do: [A uses Seduction, A attacks B with ogre, A ends the turn],"
        " expect: {B: {hp: 8}, ogre: {hp: 5, owner: B}}",
        "do: B ends the turn, expect: {ogre: {hp: 4}}",
    )


def test_seducing_the_last_card_wins():
    holds(
        "A: {energy: 3, battlefield: Seduction}, B: {battlefield: 1, pile: []}",
        "do: A uses Seduction, expect: {game: {winner: A}}",
    )


def test_a_convert_that_is_won_back_outlives_the_tyrant():
    holds(
        "turn: B, B: {energy: 3, battlefield: Seduction}, A: {battlefield:"
        " [{lifespan: 1, as: tyrant}, {seduced_by: tyrant, as: imp},"
        " {seduced_by: tyrant, as: rat}]}",
        "do: [B uses Seduction on imp, B ends the turn, A ends the turn],"
        " expect: {imp: {at: battlefield}, rat: {at: destroyed, controller: B}}",
    )


def test_a_revived_tyrant_starts_afresh_without_his_converts():
    holds(
        facing(
            "Necromancing, {lifespan: 2, turns: 1, as: tyrant},"
            " {hp: 2, seduced_by: tyrant, as: imp},"
            " {as: bomb, hp: 2, attacks: {damage: 1, hits: all monsters}}"
        ),
        f"do: [A uses bomb, A uses Necromancing, {ROUND}], expect: {{tyrant: {{turns: 1}}}}",
        "do: A ends the turn, expect: {tyrant: {at: destroyed}, imp: {at: battlefield}}",
    )


def test_a_rout_returns_a_seduced_monster_to_its_owner_and_misses_the_untouchable():
    theirs = "{owner: A, as: imp}, {untouchable_by: king, as: ghost}, {keywords: wall, as: fence}"
    holds(
        facing("", theirs, "hand: [{routs: 0, keywords: freezes, as: king}]"),
        "do: A summons king, expect: {imp: {at: hand, controller: A}, fence: {at: hand},"
        " ghost: {at: battlefield, frozen: false}}",
    )


def test_fire_works_on_and_after_a_revival_and_ends_with_its_bearer():
    holds(
        facing("Necromancing", "{keywords: fire-shy, as: yeti}", "destroyed: Fire Bearer"),
        "do: A uses Necromancing, expect: {yeti: {at: hand}}",
    )
    holds(
        facing(
            "Necromancing, Infinite Slayer",
            "Fire Bearer",
            "destroyed: [{keywords: fire-shy, as: ent}]",
        ),
        "do: A uses Necromancing, expect: {ent: {at: hand}}",
        "do: [A uses Infinite Slayer, A summons ent], expect: {ent: {at: battlefield}}",
    )


@pytest.mark.parametrize(("theirs", "left"), [("", 0), ("1", 0), ("Standing Wall, 1", 0), ("3", 1)])
def test_the_gates_take_as_many_lives_as_there_are_up_to_two(theirs, left):
    holds(
        facing("Fire Gates", theirs),
        f"do: A uses Fire Gates, expect: {{B: {{monsters: {left}, hp: 10}}, A: {{energy: 6}}}}",
    )


def test_a_killing_blow_wins_although_its_user_was_the_last_card():
    holds(
        "A: {energy: 1, pile: [], battlefield:"
        " [{as: moth, attacks: {damage: 12, over_the_top: true, then_falls: true}}]},"
        " B: {battlefield: 1}",
        "do: A attacks B with moth, expect: {game: {winner: A}, B: {hp: 0}}",
    )


def test_a_sample_card_assumes_only_the_facts_that_the_board_leaves_to_it():
    def play(card):
        return assumed(holds(facing(card), "do: A uses Maul, expect: {B: {hp: 6}}"))

    assert play("Mauling Beast") == {"sample-cards"}
    assert play("{card: Mauling Beast, attack: 4}") == set()


def test_a_refusal_that_turns_on_a_sample_cards_tag_says_so():
    board = facing("Fire Gates, Fire Bearer", "{as: imp}")
    finding = holds(board, "refused: A uses Fire Gates on imp, because: target")
    assert assumed(finding) == {"sample-cards"}


def test_a_plain_monster_with_a_sample_cards_alias_is_its_namesake():
    holds(
        facing("Paired Spearman, {name: Arwen}", "{hp: 9, as: ogre}"),
        "do: A uses Paired Spearman, expect: {ogre: {damage: 6}, Princess Arwen: {max_hp: 1}}",
    )
