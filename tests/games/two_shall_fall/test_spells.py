import pytest

from tests.games.two_shall_fall.playing import holds, judged

MAGE = "{as: mage, at: a1, damage: 1, traits: [caster arcane 3, caster divine 1]}"


@pytest.mark.parametrize(
    ("spell", "is_legal"),
    [("arcane 3", True), ("Divine 1", True), ("divine 2", False), ("dark fire 0", False)],
)
def test_each_magic_type_has_its_own_level(spell, is_legal):
    legal = "do: mage casts s, expect: {s: {at: discard}, A: {discard: 1}}"
    step = legal if is_legal else "refused: mage casts s, because: forbidden"
    holds(MAGE, "", step, hand=f"{{as: s, traits: spell {spell}}}")


def test_healing_stops_at_the_printed_hp():
    step = "do: mage casts Sample Blessing, expect: {mage: {hp: 5}, events: {unit_healed: 1}}"
    holds(MAGE, "", step, hand="Sample Blessing")


def test_a_spell_is_used_once_and_needs_a_target_on_the_board():
    holds(
        f"{MAGE}, Sample Mage as other at a2",
        "{as: y, at: i9, hp: 2}",
        "do: mage casts s on y, expect: {y: {at: discard}}",
        "refused: other casts s on mage, because: place",
        "refused: other casts spark on y, because: target",
        hand="{as: s, traits: spell arcane 1, deals: 2}, Sample Spark as spark",
    )


@pytest.mark.parametrize(
    ("state", "because"),
    [
        ("moved: true, traits: [slow, caster arcane 1]", "forbidden"),
        ("placed_this_turn: true, traits: caster arcane 1", "timing"),
    ],
)
def test_casting_is_an_action_like_any_other(state, because):
    step = f"refused: x casts Sample Spark, because: {because}"
    holds(f"{{as: x, at: a1, {state}}}", "", step, hand="Sample Spark")


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("do: A activates trap, expect: {trap: {at: discard}}", "trap is not a Spell"),
        ("refused: A draws a card, because: timing", "drawing are out of scope"),
        ("expect: {game: {winner: A}}", "Winning is out of scope"),
    ],
)
def test_what_the_trait_list_leaves_out_is_unverified(step, reason):
    finding = judged(MAGE, "", step, hand="{as: trap, type: effect}")
    assert finding.verdict == "unverified"
    assert reason in finding.outcome.reason
