import pytest

from judge.faults import InputError
from judge.games import GAMES
from judge.table.completing import completions
from tests.table.support import RAY, saved, say, seated


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_from_nothing(game):
    table = seated("board turn: B", game=game)
    assert table.view().to_act == "B"
    say(table, "B ends the turn")
    assert saved(table)["board"] == {"turn": "B"}


@pytest.mark.parametrize(
    ("lines", "board"),
    [
        (["a HAND: Hextech Ray"], {"A": {"hand": ["Hextech Ray"]}}),
        (
            ["A hand: Sett, Brawler as sett, Hextech Ray"],
            {"A": {"hand": ["Sett, Brawler as sett", "Hextech Ray"]}},
        ),
        (
            ["A base: Shipyard Skulker as one, {might: 2, as: two}"],
            {"A": {"base": ["Shipyard Skulker as one", {"might": "2", "as": "two"}]}},
        ),
        (["A runes: [fury]", "add A runes: calm"], {"A": {"runes": ["fury", "calm"]}}),
        (["A runes: fury", "A runes: []"], {"A": {"runes": []}}),
        (["A rune deck: fury"], {"A": {"rune_deck": ["fury"]}}),
        (["A: {points: 3}", "turn: B"], {"A": {"points": "3"}, "turn": "B"}),
        (["A points: 3", "A points:"], {}),
    ],
)
def test_a_line_sets_a_key(lines, board):
    assert seated(*lines).state.board == board


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("A hnd: Hextech Ray", 'Did you mean "hand"?'),
        ("hand: Hextech Ray", '"A hand"'),
        ("A hand: Hextek Ray", 'Did you mean "Hextech Ray"?'),
        ("A hand: [Hextech Ray", "Broken YAML"),
        ("A points: many", "not a whole number"),
        ("add A points: 1", "Nothing can be added"),
        ("board turn", "not a key with a value"),
        ("A base: {might: 1, as: ogre}", "Duplicate label"),
    ],
)
def test_a_fault_is_explained_and_changes_nothing(line, message):
    table = seated(*RAY)
    before = table.state
    with pytest.raises(InputError) as raised:
        say(table, line)
    assert message in str(raised.value)
    assert table.state is before


def test_lines_can_be_played_again_on_a_changed_board():
    table = seated(*RAY, "B passes", "A plays Hextech Ray", "ogre", "settle", "A points: 2")
    assert (table.state.record, table.view().upcoming) == ((), "B passes")
    say(table, "skip", "next all")
    assert saved(table)["sequence"][-1]["expect"]["ogre"] == {"damage": 3}


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("a pl", "A plays Hextech Ray"),
        ("A plays Hextech Ray on sk", "A plays Hextech Ray on skulker"),
        ("B acc", "B accepts "),
        ("und", "undo"),
        ("add B tra", "add B trash: "),
        ("B base: Hextech Ray, zhonyas h", "B base: Hextech Ray, Zhonya's Hourglass"),
    ],
)
def test_completion(typed, completed):
    found = completions(seated(*RAY), typed)
    assert [typed[: len(typed) - size] + text for size, text in found] == [completed]


def test_completion_at_a_decision_offers_its_answers():
    table = seated(*RAY, "A plays Hextech Ray")
    assert tuple(text for _, text in completions(table, "")) == table.view().decision.options
