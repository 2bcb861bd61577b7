import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from judge import Judge
from judge.store.user import database

RAY = "ray-and-hourglass"
RESTS = 'This verdict rests on adopted errata: "Bigger".'

pytestmark = pytest.mark.usefixtures("own_home")


def counts(result):
    return [result.json[key] for key in ("added", "updated", "unchanged", "ids")]


def names(run):
    return [one["name"] for one in run("imported", "--json").json["errata"]]


def test_importing_adds_once_and_updates_by_name(run, errata):
    assert counts(run("import", errata(), "--json")) == [1, 0, 0, []]
    assert counts(run("import", errata(), errata(), "--json")) == [0, 0, 2, []]
    newer = errata("cards: {Cleave: {energy: 2}}", name="BIGGER")
    assert counts(run("import", newer, "--json")) == [0, 1, 0, []]
    [listed] = run("imported", "--json").json["errata"]
    assert (listed["name"], listed["cards"], listed["in_force"]) == ("BIGGER", ["Cleave"], True)


def test_an_unsupported_card_says_why_until_it_is_scripted(run, errata):
    run("import", errata("cards: {Cleave: {unsupported: It rolls a die.}}", effective="2026-01-01"))
    assert "does not know its abilities. It rolls a die." in run("card", "Cleave").prose
    assert "Cleave (Spell): It rolls a die." in run("cards").prose
    scripted = "cards: {Cleave: {abilities: [spell: [draw: 1]]}}"
    run("import", errata(scripted, name="Later", effective="2026-02-01"))
    card = run("card", "Cleave", "--json").json
    assert (card["supported"], card["why_unsupported"]) == (True, None)


def test_import_takes_a_game(run, errata):
    refused = run("import", errata(), "--game", "riftbond")
    assert (refused.status, names(run)) == (2, [])
    assert 'Did you mean "riftbound"?' in refused.err
    assert counts(run("import", errata(), "--game", "Riftbound", "--json")) == [1, 0, 0, []]


def test_a_folder_is_imported_whole(run, errata, tmp_path):
    errata(name="One"), errata(name="Two")
    assert counts(run("import", tmp_path, "--json")) == [2, 0, 0, []]


def test_any_name_is_kept_apart_and_inside_the_folder(run, errata, tmp_path):
    odd = ["Might +1", "Might -1", "../../up", "審判", "x" * 500]
    assert run("import", *(errata(name=name) for name in odd)).status == 0
    assert run("export", tmp_path / "out").status == 0
    assert len(list((tmp_path / "out" / "errata").glob("*.yaml"))) == len(odd)
    assert "ambiguous" in run("remove", "might 1").err
    assert [run("remove", name).status for name in odd] == [0] * len(odd)
    assert names(run) == []


def test_every_command_follows_and_says_so(run, errata, own_home):
    file = errata()
    run("import", file)
    file.unlink()
    for command in ("search", "show", "check", "replay", "history"):
        assert RESTS in run(command, RAY).prose, command
    assert RESTS in run("changes", "1.5").prose
    card = run("card", "Shipyard Skulker", "--json").json
    assert (card["facts"]["Might"], card["errata"][0]["adopted"]) == ("4", True)
    assert "might: 4" in run("card", "Shipyard Skulker", "--yaml").out
    shown = run("show", RAY, "--json").json
    assert (shown["verdict"], shown["rests_on"][0]["name"]) == ("outdated", "Shipyard Skulker")
    assert run("show", "refusals", "--json").json["rests_on"] == []

    (own_home / "library.db").write_text("damaged")
    assert run("show", RAY, "--json").json["verdict"] == "outdated"


def test_an_open_judge_follows_from_the_effective_day_until_removed(errata):
    before, since = (Judge(today=date(2026, 11, day)) for day in (1, 2))
    body = "cards: {Shipyard Skulker: {might: 4}, Cleave: {unsupported: It now rolls a die.}}"
    Judge().import_files(errata(body, effective="2026-11-02"))
    assert [one.show(RAY).verdict for one in (before, since)] == ["confirmed", "outdated"]
    assert [one.check(RAY).ok for one in (before, since)] == [True, False]
    assert [card.supported for card in since.cards() if card.name == "Cleave"] == [False]
    removal = Judge().remove("bigger")
    assert "Skulker" in Path(removal.copy, "errata", "bigger.yaml").read_text()
    assert since.show(RAY).verdict == "confirmed"


def test_a_verdict_ceases_to_rest_on_errata_once_the_library_agrees(errata):
    Judge().import_files(errata("rules: {showdown-becomes-combat: true}", effective="2026-02-01"))
    early, late = (Judge(today=date(2026, month, 1)).show("outdated") for month in (3, 4))
    assert (early.verdict, late.verdict) == ("outdated", "outdated")
    assert (len(early.rests_on), len(late.rests_on)) == (1, 0)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cards.yaml", b"game: riftbound\nset: X\ncards: {}", 'no "cards"'),
        ("other.yaml", b"services: {}", "no format that judge imports"),
        ("sheet.csv", b"card,might\nCleave,2\n", "sheet.csv"),
        ("rules.pdf", b"%PDF-1.7\n\x00\x81\xff", "PDF"),
        ("broken.yaml", b"game: riftbound\ncards: [", "broken.yaml:2: Broken YAML"),
        ("undated.yaml", b"game: riftbound\nname: X\ncards: {}", '"effective"'),
        ("missing.csv", None, "No such file"),
    ],
)
def test_one_bad_file_stops_them_all(run, errata, tmp_path, name, content, message):
    if content:
        (tmp_path / name).write_bytes(content)
    result = run("import", errata(), tmp_path / name)
    assert (result.status, result.out, names(run)) == (2, "", [])
    assert message in result.err


def test_two_files_may_not_disagree(run, errata):
    five = "cards: {Shipyard Skulker: {might: 5}}"
    assert 'Duplicate name "Bigger"' in run("import", errata(), errata(five)).err
    run("import", errata())
    assert "differently on the same day" in run("import", errata(five, name="Other")).err
    assert run("import", errata(five, name="Other", effective="2026-11-02")).status == 0
    same = "cards: {Cleave: {abilities: [spell: [draw: 1]]}}"
    assert run("import", errata(same, name="One"), errata(same, name="Two")).status == 0


def test_processes_take_turns(run, errata, stocked_home):
    shared = errata(name="Shared")
    racers = [
        subprocess.Popen(
            [sys.executable, "-m", "judge", "import", shared, errata(name=name)],
            stdout=subprocess.PIPE,
        )
        for name in "ABC"
    ]
    said = sorted(racer.communicate()[0].decode().splitlines()[-1] for racer in racers)
    assert [line[:7] for line in said] == ["1 added", "1 added", "2 added"]
    assert names(run) == ["A", "B", "C", "Shared"]


@pytest.mark.parametrize("way_out", ["remove", "import"])
def test_errata_that_cannot_be_read_stop_verdicts_and_have_a_way_out(
    run, errata, own_home, way_out
):
    run("import", errata())
    with database.writing(own_home) as db:
        db.execute("UPDATE record SET file = replace(file, 'might', 'gone'), digest = ''")
    for command in ("show", "check"):
        result = run(command, RAY)
        assert (result.status, 'judge remove "Bigger"' in result.err) == (2, True)
    assert "It cannot be read." in run("imported").out
    assert run(way_out, "Bigger" if way_out == "remove" else errata()).status == 0
    assert run("check", "refusals").status == 0


def test_removing_an_unknown_name(run, errata):
    assert "Nothing imported or added" in run("remove", "Bigger").err
    run("import", errata())
    result = run("remove", "Biger")
    assert (result.status, 'Did you mean "Bigger"' in result.err) == (2, True)
