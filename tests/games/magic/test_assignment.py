"""Dividing combat damage, with and without a damage assignment order."""

from itertools import permutations, product

import pytest

from tests.games.magic.matches import NEW, OLD, holds, judged, spell

GIANT = "battlefield: [6/6 as giant]"
THREE = "battlefield: [4/4 as x, 1/1 as y, 2/2 as z]"
BLOCKS = "A attacks with giant, B blocks giant with x and y and z"
EVERY_SPLIT = [split for split in product(range(7), repeat=3) if sum(split) == 6]


def is_legal(split, day):
    answers = ["A orders x then y then z"] * (day == OLD)
    answers.append("A assigns {} to x and {} to y and {} to z".format(*split))
    step = f"choices: [{', '.join(answers)}], do: [{BLOCKS}, settle], expect: {{B: {{life: 20}}}}"
    return judged(GIANT, THREE, step, on=day).outcome.holds


def test_an_order_leaves_four_splits():
    legal = [split for split in EVERY_SPLIT if is_legal(split, OLD)]
    assert legal == [(4, 1, 1), (4, 2, 0), (5, 1, 0), (6, 0, 0)]


def test_without_an_order_there_are_28_and_the_runner_plays_each():
    assert sum(is_legal(split, NEW) for split in EVERY_SPLIT) == 28
    finding = holds(GIANT, THREE, f"do: [{BLOCKS}, settle], expect: {{giant: {{at: graveyard}}}}")
    assert finding.outcome.branches == 28


@pytest.mark.parametrize("split", [(3, 1, 1), (4, 1, 2), (7, 0, 0)])
@pytest.mark.parametrize("day", [OLD, NEW])
def test_the_total_must_be_the_power(split, day):
    assert not is_legal(split, day)


@pytest.mark.parametrize("order", list(permutations("xyz")), ids="".join)
def test_any_order_may_be_announced(order):
    step = f"choices: A orders {' then '.join(order)}, do: [{BLOCKS}]"
    holds(GIANT, THREE, f"{step}, expect: {{giant: {{blockers: [{', '.join(order)}]}}}}", on=OLD)


def test_the_defender_does_not_order():
    step = f"choices: B orders x then y then z, do: [{BLOCKS}], expect: {{giant: {{blockers: 3}}}}"
    assert judged(GIANT, THREE, step, on=OLD).outcome.failure.kind == "unused-choice"


def test_a_trick_after_the_order_protects_the_blockers_behind():
    holds(
        GIANT,
        f"{THREE}, hand: [Giant Growth]",
        f"choices: A orders x then y then z, do: [{BLOCKS}, A passes, B casts Giant Growth on x]",
        "do: settle, expect: {x: {damage: 6}, B: {creatures: 3}}",
        on=OLD,
    )


def test_the_order_closes_up_when_a_blocker_leaves():
    holds(
        f"{GIANT}, hand: [Unsummon]",
        THREE,
        f"choices: A orders z then x then y, do: [{BLOCKS}, A casts Unsummon on x, resolve]",
        "expect: {giant: {blockers: [z, y], splits: 5}}",
        on=OLD,
    )


@pytest.mark.parametrize(
    ("attacker", "blockers", "old", "new"),
    [
        ("3/3 with deathtouch", "4/4 as x, 5/5 as y", 3, 4),
        ("6/6 with trample", "1/1 as x, 2/2 as y", 12, 13),
        ("2/2 with trample", "1/1 as x, 2/2 as y", 2, 3),
        ("4/4", "3/3 as x, 3/3 with banding as y", 5, 5),
        ("0/4", "3/3 as x, 3/3 as y", 0, 0),
    ],
)
def test_how_many_splits(attacker, blockers, old, new):
    sides = f"battlefield: [{attacker} as it]", f"battlefield: [{blockers}]"
    step = "do: [A attacks with it, B blocks with x and y], expect: {it: {splits: %d}}"
    holds(*sides, "choices: A orders x then y", step % old, on=OLD)
    holds(*sides, step % new)


def test_an_indestructible_blocker_is_already_lethally_damaged_for_the_second_strike():
    holds(
        "battlefield: [4/4 with double strike and trample as it]",
        "battlefield: [0/4 with indestructible as wall]",
        "choices: [A assigns 4 to wall, A assigns 4 to B]",
        "do: [A attacks with it, B blocks with wall, settle], expect: {B: {life: 16}}",
    )


def test_a_trampler_whose_planeswalker_is_gone_gives_the_blocker_everything():
    holds(
        f"battlefield: [6/6 with trample as it], hand: [{spell('ban', 'exile: target permanent')}]",
        "battlefield: [0/7 as wall, {loyalty: 3, as: walker}, 0/1 as elf]",
        "do: [A attacks walker with it, A casts ban on walker, resolve, B blocks with elf]",
        "expect: {it: {splits: 1}}",
        "do: settle, expect: {B: {life: 20}, elf: {at: graveyard}}",
    )


def test_a_blocker_does_not_trample():
    holds(
        "battlefield: [1/1 as elf]",
        "battlefield: [6/6 with trample as wurm]",
        "do: [A attacks with elf, B blocks with wurm, settle], expect: {A: {life: 20}}",
    )


def test_an_answer_that_fits_several_splits_is_never_taken_for_a_refused_one():
    step = f"refused: A assigns 3 to x, because: choice, do: [{BLOCKS}, settle]"
    finding = judged(GIANT, THREE, step)
    assert finding.verdict == "unverified"
    assert "several legal splits" in finding.outcome.reason


def test_a_share_of_nothing_may_go_anywhere():
    step = f"choices: A assigns 6 to x and 0 to B, do: [{BLOCKS}, settle]"
    holds(GIANT, THREE, f"{step}, expect: {{B: {{creatures: 2}}}}")


def test_a_vast_assignment_needs_its_answer():
    sides = "battlefield: [900/900 as it]", "battlefield: [{power: 1, toughness: 1, count: 8}]"
    team = " and ".join(f"creature {n}" for n in range(2, 10))
    step = f"do: [A attacks with it, B blocks with {team}, settle], expect: {{B: {{creatures: 7}}}}"
    assert "too many ways" in judged(*sides, step).outcome.reason
    holds(*sides, "choices: A assigns 900 to creature 2", step)
