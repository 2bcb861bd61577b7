import random
import zlib

import pytest

from judge import Judge
from judge.faults import InputError
from judge.games import GAMES
from judge.library import shipped
from judge.library.rulings import read_ruling, ruling_files
from judge.table import saving
from judge.table.opening import from_file
from tests.table.support import RAY, saved, say, seated

PLAYED = (*RAY, "A plays Hextech Ray on skulker", "settle")


def some_rulings(game):
    files = sorted(ruling_files(shipped.RULINGS / game), key=lambda f: zlib.crc32(f.stem.encode()))
    return [file for file in files[:12] if from_file(file, None).cues]


@pytest.mark.parametrize("game", GAMES)
def test_random_play_saves_a_ruling_that_check_confirms(game):
    for file in some_rulings(game)[:6]:
        table, dice = seated(opening=from_file(file, None)), random.Random(file.stem)
        for _ in range(12):
            if options := table.view().options:
                assert say(table, dice.choice(options)).refusal is None, file
        assert len(saved(table)["sequence"]) == len(table.state.moves) > 0


@pytest.mark.parametrize("game", GAMES)
def test_a_ruling_that_is_stepped_through_is_saved_with_its_lines(game):
    for file in some_rulings(game)[:5]:
        table = seated(opening=from_file(file, None))
        while table.state.cues or table.state.halted:
            say(table, "1" if table.state.halted else "next all")
        lines = [line for step in read_ruling(file).written.sequence for line in step.do]
        steps = saved(table)["sequence"]
        if Judge().check(file).results[0].verdict == "confirmed":
            assert [step["do"] for step in steps if "do" in step] == lines


def test_the_file_has_what_changed_and_what_was_refused():
    file = saved(seated(*PLAYED, "B passes", "question Does it die: yes?", "answer null"))
    assert (file["id"], file["question"], file["answer"]) == ("saved", "Does it die: yes?", "null")
    _, settling, refusal = file["sequence"]
    assert settling["expect"]["skulker"]["at"] == "trash"
    assert "ogre" not in settling["expect"]
    assert (refusal["refused"], refusal["because"]) == ("B passes", "priority")


def test_a_choice_between_like_objects_is_not_asked_but_is_saved():
    table = seated(RAY[0], "B left: Shipyard Skulker, Shipyard Skulker")
    assert say(table, "A plays Hextech Ray").decision is None
    say(table, "settle")
    choices = saved(table)["sequence"][0]["choices"]
    assert choices == ["A chooses Shipyard Skulker 1 for Hextech Ray"]


def test_what_is_still_waiting_is_left_out_and_said_to_be():
    table = seated(*RAY, "B passes", "B accepts", "A plays Hextech Ray")
    notes = say(table, "save first").notes
    assert sum("left out" in note for note in notes) == 2
    assert len(saved(table)["sequence"]) == 1


def test_a_board_alone_is_saved_and_loaded(desk):
    table = seated(*RAY)
    assert not table.is_saved
    say(table, "save board")
    assert table.is_saved
    assert Judge().check("board.yaml").ok
    assert seated(opening=from_file(desk / "board.yaml", None)).view() == table.view()


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("mine.yaml", "exists already"),
        ("./ --force", "not a regular file"),
        ("absent/ruling.yaml", "Cannot write"),
        ("", "name is missing"),
    ],
)
def test_a_file_that_cannot_be_written_is_explained(desk, name, message):
    (desk / "mine.yaml").write_text("mine")
    table = seated(*PLAYED)
    with pytest.raises(InputError, match=message):
        say(table, f"save {name}")
    assert [(file.name, file.read_text()) for file in desk.iterdir()] == [("mine.yaml", "mine")]
    assert not table.is_saved


def test_a_file_that_a_replay_does_not_confirm_is_not_written(desk, monkeypatch):
    monkeypatch.setattr(saving, "changes", lambda *_: [{}, {"skulker": {"at": "hand"}}])
    with pytest.raises(InputError, match="expected hand, actual trash"):
        say(seated(*PLAYED), "save wrong.yaml")
    assert not list(desk.iterdir())
