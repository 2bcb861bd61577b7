"""A judge team's floor rulings: correcting them, withdrawing them and passing them on."""

import json
import re
import shutil
from pathlib import Path

import pytest

from judge import InputError, Judge
from tests.cli.test_import import counts, found
from tests.store import samples

pytestmark = pytest.mark.usefixtures("stocked_home")

RELEASED = Path(__file__).parents[1] / "store" / "released" / "own-1.db"


@pytest.fixture
def id(run):
    flags = ["-q", "Does a quince ripen?", "-a", "Yes.", "-c", "Gust", "--event", "City Open"]
    return run("add", *flags, "--by", "First Judge", "--json").json["id"]


@pytest.fixture
def send(tmp_path_factory):
    def send(sender, receiver, **options):
        file = tmp_path_factory.mktemp("post") / "rulings.json"
        sender.share(file, **options)
        return receiver.import_files(file)

    return send


@pytest.fixture
def other(id, send, tmp_path_factory):
    """A second judge's store, which has the ruling too."""
    judge = Judge(samples.home(tmp_path_factory))
    send(Judge(), judge)
    return judge


def test_an_edit_keeps_the_id_and_the_history(run, id):
    edited = run("edit", id, "--answer", "No, in Lapland.", "--by", "Second Judge", "--json").json
    assert (edited["id"], edited["answer"], edited["cards"]) == (id, "No, in Lapland.", ["Gust"])
    assert edited["floor"]["made_by"] == "First Judge"
    assert [hit["id"] for hit in found(run, "lapland")] == [id]
    for command in ("show", "history"):
        said = run(command, id).prose
        assert re.search("Made by First Judge.*Answer: Yes.*Edited by Second Judge", said)
    assert "Yes." in run("edit", id, "--choose", "1").out


def test_a_ruling_is_the_answer_to_its_own_question_with_a_cards_code(other):
    question = "May I hide OGN-057 OR a proxy of it?"
    added = other.add(question, "Yes.")
    found = other.search(question)
    assert (found.results[0].id, found.covered) == (added.id, True)


def test_an_approval_lasts_as_long_as_the_words(run, id):
    assert "Approved by Head Judge." in run("edit", id, "--approved-by", "Head Judge").out
    assert Judge().edit(id, event="Town Open").floor.approved_by == "Head Judge"
    assert Judge().edit(id, answer="No.").floor.approved_by is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["edit", "{id}"], "Nothing is to be changed"),
        (["edit", "{id}", "-a", " "], "no answer"),
        (["edit", "{id}", "--date", "2999-01-01"], "still to come"),
        (["edit", "{id}", "--choose", "2"], "no version 2"),
        (["edit", "refusals", "-a", "No."], "No floor ruling is called"),
        (["remove", "{id}", "--superseded-by", "{id}"], "cannot supersede itself"),
        (["add", "-a", "No.", "--supersedes", "nonesuch"], "No floor ruling is called"),
        (["share", "{tmp}/a.json", "--event", "Cty Open"], 'Did you mean "City Open"'),
        (["share", "{tmp}/mine.txt"], '"share" did not write it'),
        (["share", "{tmp}"], '"share" did not write it'),
    ],
)
def test_a_bad_request_changes_nothing(run, id, write, tmp_path, arguments, message):
    before, mine = Judge().imported(), write("mine.txt", "mine")
    result = run(*(one.format(id=id, tmp=tmp_path) for one in arguments))
    assert (result.status, message in result.err) == (2, True)
    assert (Judge().imported(), len(Judge().show(id).floor.versions)) == (before, 1)
    assert mine.read_text() == "mine"


@pytest.mark.parametrize("way", ["share", "export"])
def test_a_withdrawal_travels_and_can_be_undone(run, id, other, tmp_path, way):
    copy = other.remove(id, by="Second Judge", note="It was wrong.").copy
    right = other.add("Does a quince ripen?", "No.").id
    getattr(other, way)(tmp_path / "out")
    report = run("import", tmp_path / "out", "--json").json
    assert (counts(report), f"{id} is withdrawn" in report["notes"][0]) == ((1, 1, 0), True)
    assert [hit["id"] for hit in found(run, "quince")] == [right]
    assert 'by Second Judge: "It was wrong."' in run("show", id).err
    assert "Answer: Yes." in run("history", id).prose
    assert [one.id for one in Judge().imported().withdrawn] == [id]
    other.import_files(copy)
    getattr(other, way)(tmp_path / "out")
    assert set(run("import", tmp_path / "out", "--json").json["conflicts"]) == {id, right}
    assert 'answers this question with "No."' in run("search", "quince").prose


def test_an_old_file_does_not_bring_a_withdrawn_ruling_back(run, id, other, send):
    run("remove", id)
    assert (send(other, Judge()).unchanged, found(run, "quince")) == (1, [])


def test_a_superseded_ruling_leads_to_its_successor(run, id, other, send):
    new = Judge().add("Does a quince ripen?", "No.", event="Town Open", supersedes=id).id
    send(Judge(), other, event="city open")
    with pytest.raises(InputError, match=f"judge show {new}"):
        other.show(id)
    assert other.show(new).warnings == ()


def test_both_successors_of_one_ruling_are_named_and_travel(id, other, send):
    ours = Judge().add("Is a quince ripe?", "No.", supersedes=id).id
    theirs = other.add("May a quince ripen?", "Seldom.", supersedes=id).id
    send(other, Judge())
    assert {ours, theirs} < {*send(Judge(), other, event="City Open").ids}
    with pytest.raises(InputError, match=f"judge show {theirs} and judge show {ours}"):
        other.show(id)


def test_rulings_that_supersede_each_other_are_a_conflict(id, other, send):
    twin = Judge().add("Is a quince ripe?", "No.").id
    send(Judge(), other)
    Judge().remove(id, superseded_by=twin)
    other.remove(twin, superseded_by=id)
    assert {*send(Judge(), other).conflicts} == {id, twin}
    with pytest.raises(InputError, match="supersede each other"):
        other.show(id)
    other.edit(twin, choose=1)
    assert send(other, Judge()).conflicts == ()


def test_conflicting_edits_are_both_shown_until_one_is_chosen(run, id, other, send):
    Judge().edit(id, answer="Only in Lapland.")
    other.edit(id, answer="Only in Crete.")
    assert send(other, Judge()).conflicts == (id,)
    for command in (["show", id], ["search", "lapland"], ["search", "crete"], ["card", "Gust"]):
        assert re.search("Conflict.*Lapland.*Crete", run(*command).prose), command
    assert "conflicting versions" in run("edit", id, "--approved-by", "Head Judge").err
    assert run("edit", id, "--choose", "2").status == 0
    assert send(Judge(), other).conflicts == ()
    assert (other.show(id).answer, other.show(id).warnings) == ("Only in Lapland.", ())


def test_a_withdrawal_does_not_hide_an_edit_that_it_never_saw(id, other, send):
    Judge().edit(id, answer="No.")
    other.remove(id)
    send(Judge(), other)
    assert (other.show(id).answer, "withdraws it" in other.show(id).warnings[0]) == ("No.", True)


def test_a_shared_file_has_only_the_floor_rulings_asked_for(run, id, import_text, tmp_path):
    import_text("a.jsonl", '{"question": "Medlar?", "answer": "No."}\n')
    run("add", "-q", "Does a quince ripen?", "-a", "Yes.", "--event", "Town Open")
    assert "2 floor rulings" in run("share", tmp_path / "a.json").out
    run("share", tmp_path / "a.json", "--event", "City Open")
    assert [one["id"] for one in json.loads((tmp_path / "a.json").read_text())["rulings"]] == [id]


def test_writing_to_a_teams_file_keeps_what_only_it_has(run, id, other, tmp_path):
    other.edit(id, answer="No.")
    other.share(tmp_path / "team.json")
    assert "Import it too" in run("share", tmp_path / "team.json").prose
    run("import", tmp_path / "team.json")
    assert Judge().show(id).answer == "No."


def test_erasing_leaves_nothing_to_share(run, id, tmp_path):
    run("remove", id)
    assert [run("remove", id, *flags).status for flags in ([], ["--erase"])] == [2, 0]
    run("share", tmp_path / "a.json")
    assert "quince" not in (tmp_path / "a.json").read_text()


def test_the_file_in_the_docs_is_read(run, import_text):
    page = (Path(__file__).parents[2] / "docs" / "team.md").read_text("utf-8")
    [id] = import_text("phone.json", "\ufeff" + re.search("```json\n(.*?)```", page, re.S)[1])[
        "ids"
    ]
    assert run("show", id, "--json").json["floor"]["approved_by"] == "Head judge"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda text: text.replace('"judge_share": 1', '"judge_share": 2'), "Upgrade judge"),
        (lambda text: text.replace('"answer"', '"anwser"'), 'Ruling 1: Unknown key "anwser"'),
        (lambda text: re.sub('"time": "', '"time": "at ', text), "is not a time"),
        (lambda text: re.sub('"date": "2', '"date": "7', text), "still to come"),
    ],
)
def test_a_damaged_file_is_refused(run, id, write, tmp_path, change, message):
    run("share", tmp_path / "a.json")
    result = run("import", write("b.json", change((tmp_path / "a.json").read_text())))
    assert (result.status, "b.json" in result.err, message in result.err) == (2, True, True)


def test_two_stores_of_the_last_release_agree_on_the_ruling_that_both_have(send, tmp_path_factory):
    homes = [samples.home(tmp_path_factory) for _ in range(2)]
    first, second = (Judge(Path(shutil.copy(RELEASED, one / "own.db")).parent) for one in homes)
    id = first.search("damson", kind="ruling").results[0].id
    assert send(first, second).unchanged == 1
    first.edit(id, answer="Never.")
    assert send(first, second).conflicts == ()
    assert [one.answer for one in second.show(id).floor.versions][1:] == ["Never."]


def test_a_ruling_that_the_engine_answers_otherwise_says_so_everywhere(run, errata, send, tmp_path):
    flags = [
        "-q",
        "Does Hextech Ray kill Shipyard Skulker?",
        "-a",
        "No it survives, like a quince.",
    ]
    id = run("add", *flags, "--json").json["id"]
    for command in (["show", id], ["search", "quince"], ["check", id], ["check"]):
        assert "The rules engine disagrees" in run(*command).prose, command
    assert "disagrees" in send(Judge(), Judge(tmp_path / "other")).notes[0]
    run("import", errata(effective="2026-01-01"))
    assert "disagrees" not in run("search", "quince").prose
    assert "disagrees" in run("edit", id, "-a", "Yes.").prose


@pytest.mark.parametrize(
    ("question", "answer", "conflicts"),
    [
        ("Can quince move?", "Nope.", True),
        ("Can quince move?", "Yep, it can.", False),
        ("It is stunned. Can quince move?", "It can.", False),
        ("Must quince move?", "It can.", True),
    ],
)
def test_a_yes_is_known_in_other_words(question, answer, conflicts):
    judge = Judge()
    judge.add(question=question, answer="Yes.")
    assert bool(judge.add(question=question, answer=answer).conflicts_with) is conflicts
