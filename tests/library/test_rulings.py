"""Reading sound ruling files, however they were typed and saved."""

import re
from datetime import date

import pytest

from judge.library.rulings import read_ruling, ruling_files
from judge.replay.verdicts import Runner
from tests.library.samples import RULING, edited
from tests.support import EDITION_1_5, ruling

SAVED = {
    "plain": RULING.encode(),
    "BOM": RULING.encode("utf-8-sig"),
    "UTF-16": RULING.encode("utf-16"),
    "UTF-16 with no mark": RULING.encode("utf-16-be"),
    "UTF-32": RULING.encode("utf-32"),
    "Windows-1252": RULING.encode("cp1252"),
    "CRLF": RULING.replace("\n", "\r\n").encode(),
    "CR": RULING.replace("\n", "\r").encode(),
    "hard spaces": RULING.replace("  ", "\u00a0\u00a0").encode(),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", RULING).replace("'", "’").encode(),
    "upper case": RULING.upper().encode(),
    "lower case": RULING.lower().encode(),
    "code fence": f"```yaml\n{RULING}```\n".encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_ordinary_ways_to_save_a_file(tmp_path, how):
    path = tmp_path / "ruling.yaml"
    path.write_bytes(SAVED[how])
    found = read_ruling(path)
    assert found.game == "riftbound"
    assert found.written.answer.lower().replace("’", "'") == "no: it's healed."
    assert found.written.source.name.lower() == "café league"
    assert found.written.source.date == date(2026, 3, 30)
    finding = Runner().judge(found, EDITION_1_5).answer
    assert (finding.verdict, finding.assertions) == ("confirmed", 6)


def test_numbers_and_words_stay_text(tmp_path):
    written = read_ruling(tmp_path, edited('''"No: it's healed."''', "No")).written
    assert (written.answer, written.rules[0].cites) == ("No", ("355.10", "373"))


def test_anchors_and_merges_share_a_board():
    found = ruling("""
        board: &board {A: {hand: Cleave}, B: {hand: Gust}}
        nuances:
          - {text: More., board: {B: {hand: Defy}, <<: *board}, sequence: {do: settle}}
    """)
    assert found.nuances[0].script.stage.cards == ["Cleave", "Defy"]


def test_cards_are_linked_from_the_list_the_text_and_the_board():
    found = ruling("""
        question: Can Defy's counter stop a block or a gust?
        cards: ["Ahri, Nine-Tailed Fox"]
        board: {A: {hand: [hextech ray]}}
        sequence: {do: settle}
    """)
    assert found.cards == ("Nine-Tailed Fox", "Defy", "Hextech Ray")


def test_a_folder_yields_its_rulings_and_not_a_games_data(tmp_path):
    kept = ["a.YML", "cards/b.yaml", "game/topic/c.yaml"]
    for name in [*kept, ".git/d.yaml", "e.txt", "game/editions.yaml", "game/cards/f.yaml"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert ruling_files(tmp_path) == [tmp_path / name for name in kept]
