"""The store follows the user's records a change at a time, and ends as if it were built afresh."""

import sqlite3
from contextlib import closing
from datetime import date

from judge import Judge
from judge.replay import verdicts
from judge.store import updating
from tests.store import samples

TABLES = ("ruling", "claim", "verdict", "link", "card", "erratum", "unplayed")
ERRATA = "game: riftbound\nname: {}\neffective: {}\n{}\n"
FILES = {
    "a.yaml": ERRATA.format("A", "2026-11-01", "cards: {Shipyard Skulker: {might: 4}}"),
    "b.yaml": ERRATA.format("B", "2026-11-02", "rules: {showdown-becomes-combat: false}"),
    "c.yaml": (samples.FOLDER / "refuted.yaml").read_text().replace("id: ", "id: my-"),
    "d.csv": "card,old,new\nSingularity,Old.,When I attack hum a tune.\n",
    "f.yaml": ERRATA.format("F", "2026-02-01", "cards: {Vanguard Sergeant: {might: 1}}"),
    "g.yaml": ERRATA.format("F", "2026-05-01", "cards: {Vanguard Sergeant: {might: 9}}"),
    "e.yaml": ERRATA.format("A", "2026-11-03", "cards: {Hextech Ray: {energy: 2}}"),
}


def contents(home):
    with closing(sqlite3.connect(home / "library.db")) as db:
        rows = {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES}
    numbered = ("erratum", "unplayed")
    return {table: {row[table in numbered :] for row in rows[table]} for table in TABLES}


def test_each_change_gives_what_a_fresh_start_does(home, tmp_path, monkeypatch):
    judge = Judge(tmp_path, today=date(2026, 12, 1))
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
        judge.import_files(tmp_path / name)
    judge.remove("B")
    judge.ruling_ids()
    gradual = contents(tmp_path)
    (tmp_path / "library.db").unlink()
    # This time no verdict is kept for being earlier than a change.
    facts = updating._facts
    monkeypatch.setattr(updating, "_facts", lambda it: ((*one[:2], date.min) for one in facts(it)))
    Judge(tmp_path).ruling_ids()
    assert gradual == contents(tmp_path)


def test_an_erratum_replays_only_what_consulted_its_card(home, tmp_path, monkeypatch):
    explore, boards = verdicts.explore, []

    def noting(script, *arguments, **named):
        boards.append(script.stage.cards)
        return explore(script, *arguments, **named)

    monkeypatch.setattr(verdicts, "explore", noting)
    (tmp_path / "a.yaml").write_text(FILES["a.yaml"])
    judge = Judge(tmp_path, today=date(2026, 12, 1))
    judge.what_if(tmp_path / "a.yaml")
    judge.import_files(tmp_path / "a.yaml")
    assert boards
    assert all("Shipyard Skulker" in cards for cards in boards)
