import pytest

from judge.games.two_shall_fall.hexes import BY_NAME, Grid
from tests.games.two_shall_fall.playing import holds, judged


@pytest.mark.parametrize(
    ("name", "touching"), [("c3", "b3 b4 c2 c4 d2 d3"), ("a1", "a2 b1"), ("e1", "d1 d2 e2")]
)
def test_neighbours_are_the_hexes_at_distance_one(name, touching):
    grid, centre = Grid(5, 5), BY_NAME[name]
    assert sorted(map(str, grid.around(centre))) == touching.split()
    assert [str(one) for one in grid.hexes() if centre.distance(one) == 1] == touching.split()


@pytest.mark.parametrize(("move", "hexes"), [(1, 6), (2, 18), (3, 36)])
@pytest.mark.parametrize("traits", ["[]", "[flight]"])
def test_an_open_move_branches_over_every_hex_in_reach(move, hexes, traits):
    unit = f"{{as: x, at: e5, move: {move}, traits: {traits}}}"
    finding = judged(unit, "", "do: A moves x, expect: {x: {moved: true}}")
    assert (finding.verdict, finding.outcome.branches) == ("confirmed", hexes)


def test_a_walker_finds_its_own_way_round():
    holds("{as: x, at: c3, move: 3}", "{at: d3}", "do: x moves to e3, expect: {x: {at: e3}}")


@pytest.mark.parametrize("line", ["x moves to e3", "x moves to c3", "x moves to c4 via a3"])
def test_a_way_that_is_too_long_or_goes_nowhere_is_refused(line):
    holds("{as: x, at: c3, move: 2}", "{at: d3}", f"refused: {line}, because: place")


def test_only_a_flyer_gets_out_of_a_blocked_corridor():
    units = "{as: walker, at: a1, move: 9}, {as: flyer, at: b1, traits: flight}"
    holds(
        units,
        "{at: c1}",
        "refused: [A moves walker, A moves walker to d1, A moves flyer to b2], because: place",
        "do: A moves flyer, expect: {flyer: {at: d1}}",
        board="rows: 1",
    )


def test_a_unit_is_placed_from_its_owners_hand_on_an_empty_hex():
    holds(
        "{as: old, at: a1}",
        "",
        "refused: [A places new at a1, A places new at l12, A places old at b1], because: place",
        "refused: A moves new to b1, because: place",
        "refused: A places spark at b1, because: forbidden",
        "choices: A chooses d4, do: A places new, expect: {new: {at: d4}, A: {units: 2, hand: 1}}",
        hand="{as: new}, Sample Spark as spark",
    )


def test_a_label_may_look_like_a_hex():
    holds("{as: b1, at: a1}", "", "choices: A chooses b1, do: b1 moves, expect: {b1: {at: b1}}")


def test_each_player_uses_only_their_own_units_in_their_own_turn():
    holds(
        "{as: x, at: a1}",
        "{as: y, at: c1}",
        "refused: [x moves to b1, A ends the turn], because: priority",
        "refused: B moves x to b1, because: forbidden",
        "do: y moves to b1, expect: {y: {at: b1}}",
        board="turn: B",
    )


def test_what_a_board_says_was_done_counts_until_the_cleanup():
    holds(
        "{as: x, at: a1, moved: true}, {as: y, at: a3, placed_this_turn: true, traits: armoured 2}",
        "",
        "refused: x moves to b1, because: cost",
        "refused: y moves to b3, because: timing, expect: {y: {markers: 0}}",
        "do: A ends the turn, expect: {x: {moved: false}, y: {placed_this_turn: false}}",
    )
