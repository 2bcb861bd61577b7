from judge.games.protocol import Area, Cell
from judge.site import hexes
from judge.site.boards import panels


def marks(thing):
    return [(note.text, note.mark) for note in thing.notes]


def drawn(before, after):
    return {
        (panel.title, row): [(one.name, one.mark, marks(one)) for one in tiles]
        for panel in panels(before, after)
        for row, tiles in panel.rows.items()
    }


def test_of_two_namesakes_the_one_that_changed_is_marked():
    before = [Area("left", (), ("A: Sett, Brawler [4 Might]", "A: Sett, Brawler [4 Might]"))]
    after = [Area("left", (), ("A: Sett, Brawler [5 Might]", "A: Sett, Brawler [4 Might]"))]
    assert drawn(before, after) == {
        ("left", "A"): [
            ("Sett, Brawler", "changed", [("5 Might", "new"), ("4 Might", "gone")]),
            ("Sett, Brawler", "", [("4 Might", "")]),
        ]
    }


def test_an_emptied_zone_stays_with_its_player_when_a_stack_appears():
    before = [Area("Game"), Area("A"), Area("A's hand", (), ("Bolt",))]
    after = [Area("Game"), Area("Stack", (), ("Bolt",)), Area("A")]
    assert [panel.title for panel in panels(before, after)] == ["Game", "Stack", "A"]


def test_a_players_zone_is_a_row_of_that_players_panel():
    before = [Area("A", ("20 life",), ("bear 2/2 (tapped, blocked)", "ox 3/3"))]
    after = [Area("A", ("17 life",), ("ox 3/3",)), Area("A's graveyard", (), ("bear",))]
    assert drawn(before, after) == {
        ("A", ""): [("ox", "", [("3/3", "")])],
        ("A", "graveyard"): [("bear", "moved", [])],
    }
    assert marks(panels(before, after)[0]) == [("17 life", "new")]


def test_an_area_that_vanishes_shows_what_left_it():
    before = [Area("Chain", (), ("Cleave (A)",)), Area("A", (), ("hand: Rebuke; Gust x2",))]
    assert drawn(before, before[1:]) == {
        ("Chain", ""): [("Cleave", "gone", [])],
        ("A", "hand"): [("Rebuke", "", []), ("Gust x2", "", [])],
    }


def test_a_unit_that_changes_hex_has_moved_and_both_hexes_are_marked():
    def picture(place, hp):
        cells = (Cell(f"{c}1", n, 0, *("A", "imp") * (c == place)) for n, c in enumerate("abc"))
        return [Area("Game", map=tuple(cells)), Area("A", contents=(f"{place}1: imp [{hp} HP]",))]

    before, after = picture("a", 2), picture("b", 1)
    assert drawn(before, after) == {
        ("A", "b1"): [("imp", "moved", [("1 HP", "new"), ("2 HP", "gone")])]
    }
    assert [spot.is_changed for spot in hexes.drawn(before, after).spots] == [True, True, False]
