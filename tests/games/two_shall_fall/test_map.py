from judge import Judge


def test_a_hex_board_has_a_map(tmp_path):
    [game, *_] = Judge(tmp_path).replay("fall-two-defenders").board
    occupied = {cell.name: (cell.player, cell.occupant) for cell in game.map if cell.player}
    assert (occupied["a2"], occupied["e1"], len(occupied)) == (("A", "slinger"), ("B", "first"), 5)
    assert (game.map[0].name, game.map[-1].name) == ("a1", "f3")
