import shutil
from datetime import date

import pytest

from judge import Judge
from judge.library.rulebook import rules
from tests.store.samples import FOLDER

RAY = FOLDER / "ray-and-hourglass.yaml"
OLD_SHOWDOWNS = "rules: {showdown-becomes-combat: false}"


def flips(report):
    return [
        (result["id"], flip["claim"], flip["before"], flip["after"])
        for result in report["results"]
        for flip in result["flips"]
    ]


def test_only_the_rulings_that_flip_are_reported(run, errata):
    result = run("check", "--errata", errata(effective="2999-01-15"), "--json")
    report = result.json
    assert (result.status, report["as_of"], report["ok"]) == (1, "2999-01-15", False)
    assert flips(report) == [("ray-and-hourglass", "answer", "confirmed", "outdated")]
    assert "uncorrected" in report["checked"]
    [ray] = report["results"]
    keys = ("game", "verdict", "ok", "assertions", "changed_on", "failed_by")
    expected = ["riftbound", "outdated", False, 4, "2999-01-15", "expectation"]
    assert [ray[key] for key in keys] == expected
    assert [(one["verdict"], one["ok"]) for one in ray["nuances"]] == [("unverified", True)]


def test_a_flip_has_its_cause_and_its_first_different_event(run, errata):
    file = errata("cards: {Shipyard Skulker: {might: 4}, Hextech Ray: {energy: 2}}")
    [flip] = run("check", RAY, "--errata", file, "--json").json["results"][0]["flips"]
    assert [(one["name"], one["source"]) for one in flip["causes"]] == [
        ("Shipyard Skulker", "Bigger")
    ]
    old, new = flip["parting"]["old"], flip["parting"]["new"]
    assert ("pays 1 Energy" in old["text"], "pays 2 Energy" in new["text"]) == (True, True)
    assert new["number"] == rules("riftbound")[new["rule"]].numbers["1.5"]
    assert f"With: {new['text']} [{new['number']}]" in run("check", RAY, "--errata", file).prose


def test_the_text_says_what_changes_and_where_the_replays_part(run, errata):
    text = run("check", RAY, "--errata", errata()).prose
    for part in (
        "New: Might 4. Before: Might 3.",
        "Answer: from confirmed to outdated.",
        'part in step 2, at "settle"',
        "Without: Zhonya's Hourglass replaces the death",
        "1 flipped, 0 to re-read.",
    ):
        assert part in text


def test_a_switch_flips_an_answer_and_its_correction(run, errata):
    report = run("check", "outdated", "--errata", errata(OLD_SHOWDOWNS), "--json").json
    assert flips(report) == [
        ("outdated", "answer", "outdated", "confirmed"),
        ("outdated", "correction", "confirmed", "outdated"),
    ]


def test_a_nuance_alone_is_enough(run, errata, tmp_path):
    ruling = tmp_path / "nuance.yaml"
    ruling.write_text(
        "id: nuance\ngame: riftbound\nanswer: Prose.\nnuances:\n  - text: It has 3 Might.\n"
        "    board: {A: {base: [Shipyard Skulker as it]}}\n"
        "    sequence: [{expect: {it: {might: 3}}}]\n"
    )
    report = run("check", ruling, "--errata", errata(), "--json").json
    assert flips(report) == [("nuance", "nuance 1", "confirmed", "outdated")]
    assert report["results"][0]["flips"][0]["parting"]["new"]["text"] == "it might is 4."


def test_a_flip_that_mends_a_ruling_is_a_flip(run, errata):
    recall = "{recall: {target: unit}}"
    file = errata(f"cards:\n  Singularity:\n    abilities: [spell: [{recall}, {recall}]]")
    result = run("check", "uncorrected", "--errata", file, "--json")
    assert flips(result.json) == [("uncorrected", "answer", "refuted", "confirmed")]
    assert result.status == 1


def test_prose_is_to_be_reread_but_does_not_fail(run, errata, prose):
    result = run("check", prose, "gain", "--errata", errata(), "--json")
    assert (result.status, result.json["results"]) == (0, [])
    assert [(one["id"], one["claims"], one["cards"]) for one in result.json["reread"]] == [
        ("prose", ["answer"], ["Shipyard Skulker"])
    ]
    assert "To re-read prose" in run("check", prose, "--errata", errata()).prose


def test_the_errata_file_may_lie_among_the_rulings(run, errata, tmp_path):
    shutil.copy(RAY, tmp_path)
    report = run("check", tmp_path, "--errata", errata(), "--json").json
    assert report["checked"] == ["ray-and-hourglass"]


def test_it_is_played_today_if_that_is_later(errata):
    report = Judge(today=date(2026, 12, 1)).what_if(errata(), RAY)
    assert report.as_of == date(2026, 12, 1)
    assert report.results[0].changed_on == date(2026, 11, 1)


def test_as_of_picks_the_day(run, errata):
    file = errata(effective="2026-01-01")
    result = run("check", RAY, "--errata", file, "--as-of", "1.3", "--json")
    assert (result.status, result.json["as_of"]) == (1, "2026-03-30")


def test_replay_plays_the_file(run, errata):
    text = run("replay", RAY, "--errata", errata()).prose
    assert 'This is a what-if: it plays "Bigger"' in text
    assert "FAILED skulker at: expected base, actual left" in text
    assert "adopted" not in text


def test_a_new_version_is_compared_with_the_adopted_one(run, errata, own_home):
    run("import", errata())
    same = run("check", RAY, "--errata", errata())
    assert (same.status, '"Bigger" is adopted' in same.prose) == (0, True)
    report = run("check", RAY, "--errata", errata(OLD_SHOWDOWNS), "--json").json
    assert flips(report) == [("ray-and-hourglass", "answer", "outdated", "confirmed")]
    assert report["results"][0]["flips"][0]["causes"][0]["name"] == "Shipyard Skulker"


def test_a_draft_changes_nothing_until_it_is_edited(run, tmp_path):
    draft, text = tmp_path / "draft.yaml", run("card", "shipyard", "skulker", "--yaml").out
    assert run("card", "OGN-175", "--yaml", "--json").json == {"yaml": text}
    draft.write_text(text)
    assert run("check", "--errata", draft).status == 0
    draft.write_text(text.replace("might: 3", "might: 4").replace("# note", "note"))
    assert run("check", "--errata", draft).status == 1


@pytest.mark.parametrize(
    "command", [("check", "--errata"), ("replay", RAY, "--errata"), ("import",)]
)
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"body": "cards: {Shipyard Skuler: {might: 4}}"}, 'Did you mean "Shipyard Skulker"'),
        ({"body": "rules: {deflect-per-choise: false}"}, 'Did you mean "deflect-per-choice"'),
        ({"body": "cards: {Shipyard Skulker: {mihgt: 4}}"}, 'Did you mean "might"'),
        ({"body": ""}, 'no "cards" and no "rules"'),
        ({"effective": "2027-02-30"}, ':3: "2027-02-30" is not a day'),
        ({"effective": "03/04/2027"}, "ambiguous"),
    ],
)
def test_a_bad_errata_file(run, errata, own_home, command, fields, message):
    file = errata(**fields)
    result = run(*command, file, "--json")
    assert (result.status, result.out, own_home.exists()) == (2, "", False)
    assert result.err.startswith(f"{file}:")
    assert message in result.err


def test_a_day_before_the_errata_is_refused(run, errata):
    result = run("check", "--errata", errata(), "--as-of", "1.4")
    assert result.status == 2
    assert "change nothing on 2026-07-24" in result.err
