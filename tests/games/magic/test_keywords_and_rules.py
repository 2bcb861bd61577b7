"""Evasion, the triggered keywords, prevention, and what binds a declaration."""

import pytest

from tests.games.magic.matches import OLD, creature, holds, judged, spell


def sides(ours, theirs):
    return f"battlefield: [{ours}]", f"battlefield: [{theirs}]"


@pytest.mark.parametrize(
    ("attacker", "unable", "able"),
    [
        ("2/2 with fear", "1/1 red", "1/1 black"),
        ("2/2 with fear", "1/1", "1/1 artifact"),
        ("2/2 red with intimidate", "1/1 blue", "1/1 blue and red"),
        ("2/2 with skulk", "3/3", "2/5"),
        ("2/2 with horsemanship", "1/1 with flying", "1/1 with horsemanship"),
        ("2/2", "1/1 with shadow", "1/1"),
        ("2/2 with protection from red and from artifacts", "1/1 artifact", "1/1 white"),
        ("2/2 with protection from Elves", "1/1 with changeling", "1/1"),
    ],
)
def test_evasion(attacker, unable, able):
    step = "refused: B blocks with no, because: forbidden, do: B blocks with yes"
    board = sides(f"{attacker} as x", f"{unable} as no, {able} as yes")
    holds(*board, "do: A attacks with x", f"{step}, expect: {{x: {{blocked: true}}}}")


@pytest.mark.parametrize(
    ("attacker", "blocker", "expected"),
    [
        ("2/2 with flanking", "5/1", "x: {damage: 0}, y: {at: graveyard}"),
        ("2/2 with flanking", "1/3 with flanking", "x: {damage: 1}, y: {damage: 2}"),
        ("1/1 with bushido 2", "2/3", "x: {damage: 2}, y: {at: graveyard}"),
        ("1/1 with afflict 3", "0/3", "B: {life: 17}"),
        ("1/1 with exalted and exalted", "0/4", "y: {damage: 3}"),
        ("2/2 with infect", "2/2 with indestructible", "y: {at: graveyard}"),
        ("2/2 with persist", "2/3", "x: {at: battlefield, counters: -1, tapped: false}"),
        ("2/2 with persist", "2/3 with wither", "x: {at: graveyard}"),
        ("2/2 with undying", "2/3", "x: {power: 3}"),
        ("2/2 red with lifelink", "0/1 with protection from red", "A: {life: 20}"),
    ],
)
def test_one_block(attacker, blocker, expected):
    step = (
        f"do: [A attacks with x, go to blockers, B blocks with y, settle], expect: {{{expected}}}"
    )
    holds(*sides(f"{attacker} as x", f"{blocker} as y"), step)


@pytest.mark.parametrize(
    "keyword", ["evolve", "cycling 2", "goad", "wizardcycling 3", "toxic", "hexproof from black"]
)
def test_a_real_keyword_that_is_not_played_is_unverified(keyword):
    step = "do: A attacks with x, expect: {x: {attacking: true}}"
    assert judged(*sides(f"2/2 with {keyword} as x", ""), step).verdict == "unverified"


LURE = creature("x", "0/9", "must: block, who: {each: creature}, what: self")


def test_a_refusal_gives_the_declaration_that_obeys_more():
    step = "do: [A attacks with x and z, B blocks x with y and z with w], expect: {B: {life: 20}}"
    finding = judged(*sides(f"{LURE}, 2/2 as z", "1/1 as y, 1/1 as w"), step)
    assert '"B blocks x with y and w" would obey 2' in finding.outcome.failure.message


def test_passing_makes_the_declarations_that_are_required():
    ours = f"{LURE}, {creature('z', '2/2', 'must: attack')}"
    holds(
        *sides(ours, "1/1 as y"), "do: [A attacks with x and z, settle], expect: {x: {damage: 1}}"
    )
    holds(
        *sides(creature("z", "2/2", "must: attack"), ""),
        "do: A ends the turn, expect: {B: {life: 18}}",
    )


def test_provoke_untaps_and_requires():
    board = sides("2/2 with provoke as x", "{power: 1, toughness: 1, tapped: true, as: y}")
    refusal = "refused: B blocks nothing, because: forbidden"
    holds(*board, "choices: A accepts, do: [A attacks with x, resolve]", refusal)


def test_an_effect_blocks_an_attacker_that_no_creature_could():
    theirs = f"hand: [{spell('net', 'make_blocked: target creature')}]"
    lines = "A attacks with x, B blocks nothing, A passes, B casts net on x, settle"
    holds(
        "battlefield: [2/2 with flying as x]", theirs, f"do: [{lines}], expect: {{B: {{life: 20}}}}"
    )


def test_damage_by_toughness():
    board = sides(creature("x", "0/5", "assigns: toughness"), "")
    holds(*board, "do: [A attacks with x, settle], expect: {B: {life: 15}}")


@pytest.mark.parametrize(("order", "life"), [("salve then x", 18), ("x then salve", 16)])
def test_the_damaged_player_orders_doubling_and_prevention(order, life):
    ours = f"battlefield: [{creature('x', '3/3', 'double: all damage, by: self')}]"
    theirs = f"hand: [{spell('salve', 'prevent: all damage, next: 2, to: you')}]"
    lines = "A attacks with x, A passes, B casts salve, settle"
    holds(
        ours, theirs, f"choices: B orders {order}, do: [{lines}], expect: {{B: {{life: {life}}}}}"
    )


def test_regeneration_takes_a_blocker_out_of_combat_before_it_strikes():
    board = sides(
        "2/2 with first strike as x", creature("y", "2/1", "pay: 0, do: {regenerate: self}")
    )
    lines = "A attacks with x, B blocks with y, A passes, B activates y, settle"
    holds(*board, f"do: [{lines}], expect: {{y: {{tapped: true, damage: 0}}, x: {{damage: 0}}}}")


def test_two_ordered_attackers_share_the_lethal_damage_of_one_blocker():
    shared = creature("y", "0/4", "can: block an additional creature")
    board = sides("6/6 as x, 4/4 as z", f"{shared}, 0/5 as ape, 0/1 as rat")
    orders = "A orders y then ape, A orders y then rat, B orders x then z"
    splits = "A assigns 1 to y and 5 to ape, A assigns 3 to y and 1 to rat"
    lines = "A attacks with x and z, B blocks x with y and ape and z with y and rat, settle"
    step = f"choices: [{orders}, {splits}], do: [{lines}], expect: {{B: {{creatures: 0}}}}"
    holds(*board, step, on=OLD)


def test_that_much_is_all_the_damage_of_one_moment():
    spite = creature("x", "0/9", "when: is dealt damage, do: {damage: that much, to: opponent}")
    lines = "A attacks with x, B blocks with y and w, settle"
    holds(*sides(spite, "2/2 as y, 3/3 as w"), f"do: [{lines}], expect: {{B: {{life: 15}}}}")
