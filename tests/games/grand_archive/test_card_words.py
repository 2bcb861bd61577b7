"""Each general word of the card language, in the smallest combat that shows it."""

import pytest

from tests.games.grand_archive.scenes import holds

HIT = "A attacks y with x, B does not retaliate, settle"
TRADE = "A attacks y with x, B retaliates with y, settle"
FACE = "A attacks B's champion with x, settle"
CAST = "A plays q, settle"
AT_BOTH = "A plays q on x and y, settle"


def scene(steps, x="", y="", q="effects: wake", champion="", more=""):
    """A has the 2/2 x and the card q. B has the 1/3 y."""
    holds(f"""
board:
  A: {{field: [{{power: 2, life: 2, as: x, {x}}}], hand: [{{as: q, {q}}}], {more}}}
  B: {{field: [{{power: 1, life: 3, as: y, {y}}}], champion: {{{champion}}}}}
sequence: [{steps}]
""")


def test_a_dead_ally_is_read_as_it_last_was():
    scene(
        f"{{do: [{HIT}], expect: {{A's champion: {{damage: 4}}}}}}",
        x="buffs: 3",
        y="buffs: 1, on_death: deal 1 to enemy champions for each power plus 2 buffs plus 2",
    )
    scene(
        "{do: [A plays q on y, settle], expect: {A's champion: {damage: 1}}}",
        y="buffs: 1",
        q="effects: [destroy target ally, recover 1 for each life of targeted allies]",
        more="champion: {damage: 5}",
    )


def test_only_an_ability_set_off_by_a_death_follows_the_card():
    for ability, place in [("on_kill", "banishment"), ("on_hit", "graveyard")]:
        x = f"{ability}: banish the hit object"
        scene(f"{{do: [{HIT}], expect: {{y: {{at: {place}}}}}}}", x=x, y="damage: 1")


def test_allies_that_die_together_see_each_other():
    scene(
        f"{{do: [{TRADE}], expect: {{A: {{hand: 2}}}}}}",
        x='damage: 1, whenever: "on death of other allies: draw 1"',
        y="damage: 1",
    )


def test_destruction_can_be_replaced():
    x = 'damage: 1, always: "instead (on destroyed: banish it) to hit-by-this units"'
    expect = "{y: {at: banishment}, x: {at: graveyard}}"
    scene(f"{{do: [{TRADE}], expect: {expect}}}", x=x, y="damage: 1")


@pytest.mark.parametrize(
    ("always", "choice", "damage"),
    [
        ("[damage = 2] prevent all to this", "", 0),
        ("[damage >= 3] prevent all to this", "", 4),
        ("[some hit non-token allies] reduce 1 to this", "", 2),
        ("prevent all to this once a turn", "", 2),
        ("may prevent all (on done: destroy a your ally) to this", "B accepts", 2),
        ("may prevent all to this", "B declines, B declines", 4),
    ],
)
def test_a_narrower_prevention_meets_two_attacks(always, choice, damage):
    lines, expect = f"{FACE}, A plays q on x, resolve, {FACE}", f"{{damage: {damage}}}"
    steps = f"{{do: [{lines}], choices: [{choice}], expect: {{B's champion: {expect}}}}}"
    scene(steps, champion=f'always: "{always}"')


def test_a_condition_can_last_with_its_effect():
    steps = f"{{do: [A plays q on x, resolve], expect: {{x: {{power: 2}}}}}}, {{do: [{HIT}]"
    q = 'effects: "[while attacking an ally] power +1"'
    scene(steps + ", expect: {y: {at: graveyard}}}", q=q)


def test_the_later_of_a_gain_and_a_loss_stands():
    scene(
        f"{{do: [A plays q on y, resolve, {HIT}], expect: {{y: {{damage: 2}}}}}}",
        y="always: grant stealth to this",
        q="effects: lose stealth",
    )


def test_a_static_ability_can_take_abilities():
    x = "always: lose abilities to enemy allies"
    scene(f"{{do: [{HIT}], expect: {{y: {{damage: 2}}}}}}", x=x, y="keywords: stealth")


def test_damage_is_split():
    expect = "{x: {damage: 1}, y: {at: graveyard}}"
    steps = f"{{do: [{CAST}], choices: A assigns 1 to x and 3 to y, expect: {expect}}}"
    scene(steps, q="effects: split 4")


def test_an_imbued_card_has_two_modes_with_a_target_each():
    effects = '"[imbued] modes 2", "[mode 1] deal 1", "[mode 2] deal 2 to second target ally"'
    steps = (
        f"{{do: [{AT_BOTH}], choices: A accepts, expect: {{x: {{damage: 1}}, y: {{damage: 2}}}}}}"
    )
    scene(steps, q=f"keywords: imbue 1, effects: [{effects}]")


def test_a_copied_intent_adds_its_power():
    scene(
        "{do: [A plays q on B's champion, settle], expect: {B's champion: {damage: 5}}}",
        q="power: 2, on_attack: [copy this, power +1 to chosen intents]",
    )


def test_a_copied_activation_resolves_too():
    scene(
        "{do: [A plays q on y, settle], expect: {y: {damage: 2}, A: {graveyard: 1}}}",
        x='whenever: "on play of your actions: copy it"',
        q="effects: deal 1",
    )


def test_an_ability_is_set_off_and_repeated():
    scene(
        "{do: [A plays q on x, settle], expect: {y: {damage: 2}}}",
        x="on_hit: deal 1 to enemy allies, always: repeat as hit",
        q="effects: set off as hit to target ally",
    )


def test_some_attacks_are_forbidden():
    steps = f"{{refused: A attacks y with x, because: target, do: [{FACE}]}}"
    scene(steps, x="always: no attack against allies", y="keywords: taunt")
    steps = "{refused: A plays q on y wielding w, because: forbidden, do: A plays q on y}"
    holds(f"""
board:
  A:
    field: [{{power: 1, durability: 1, always: no attack using attack, as: w}}]
    hand: [{{power: 1, as: q}}]
  B: {{field: [{{power: 1, life: 3, as: y}}]}}
sequence: [{steps}]
""")


def test_an_ability_can_be_a_spell():
    x = 'activated: {effects: "[as a spell] deal 3"}'
    steps = "{refused: A activates x on y, because: target"
    steps += ", do: [A activates x on B's champion, settle], expect: {B's champion: {damage: 2}}}"
    scene(steps, x=x, y="keywords: spellshroud", champion="always: reduce 1 from spell to this")


def test_a_card_can_be_barred():
    q = 'effects: draw 1, always: "[not end phase] unplayable"'
    scene("{refused: A plays q, because: forbidden}", q=q)


def test_stats_are_swapped_after_other_changes():
    steps = "{do: [A plays q on y, settle], expect: {y: {power: 3, life: 2}}}"
    scene(steps, q="effects: [swap, power +1]")


def test_a_deleveled_champion_keeps_its_damage():
    scene(
        f"{{do: [{CAST}], expect: {{A's champion: {{level: 1, life_left: 15}}}}}}",
        q="effects: delevel",
        more="champion: {level: 2, life: 25, damage: 5}, lineage: [{level: 1}]",
    )


def test_nobody_responds_to_interdiction():
    scene(
        "{do: A plays q on y, expect: {y: {damage: 1}}}",
        q="keywords: interdiction, effects: deal 1",
    )
