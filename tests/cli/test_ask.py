from datetime import date

import pytest

from judge import Judge
from judge.ask.answers import Answer, PlayedSituation, Related
from judge.cli import asking, terminal


def test_the_question_and_its_answer_lead(run):
    lines = run("ask", "can", "defy", "counter", "time", "warp").prose
    assert lines.startswith("B plays Time Warp. In response, A wants to play Defy on Time Warp.")
    assert "? No. " in lines
    assert "Rules 355.9" in lines


def test_the_scenario_is_saved_and_confirmed(run, tmp_path):
    path = tmp_path / "asked.yaml"
    answer = run("ask", "Does Hextech Ray kill a 3 might unit?", "--save", path, "--json").json
    assert (answer["says"], answer["basis"], answer["cards"]) == ("yes", "played", ["Hextech Ray"])
    assert path.read_text() == answer["scenario"]
    assert run("check", path, "--json").json["results"][0]["verdict"] == "confirmed"
    again = run("ask", "Does Gust kill a 3 might unit?", "--save", path)
    assert (again.status, path.read_text()) == (2, answer["scenario"])


def test_an_unknown_card_is_said_to_be_so(run, tmp_path):
    result = run("ask", "Can Defy counter Frobnicate?", "--json", "--save", tmp_path / "none.yaml")
    answer = result.json
    assert result.status == 0
    assert (answer["says"], answer["understood"], answer["basis"]) == (None, None, None)
    assert "Frobnicate" in answer["answer"]
    assert answer["situations"]


def test_what_was_not_understood_is_quoted_as_it_was_typed(run):
    said = run("ask", "Can I play Gust beneath my opponent's lampshade?").prose
    assert " 's" not in said
    assert "lampshade" in said.partition("Rulings and rules")[0]


def test_a_question_with_no_cards_has_one_list_of_rulings(run):
    assert run("ask", "why is priority lost in a showdown").prose.count("nearby questions") == 1


@pytest.mark.parametrize(
    ("text", "game", "says"),
    [
        ("can a 2/2 with reach block a 3/3 with flying and menace", "magic", "no"),
        ("does a 2/2 die when blocked by a 3/3", "magic", "yes"),
        ("can an ally with stealth be attacked", "grand-archive", "no"),
        ("can I attack my ally", "riftbound", None),
    ],
)
def test_a_question_that_is_plainly_of_another_game_is_taken_for_it(run, text, game, says):
    answer = run("ask", text, "--json").json
    assert answer["game"] == game
    assert answer["says"] == says or not says
    assert bool(answer["notes"]) == (game != "riftbound")
    assert run("ask", text, "--game", "riftbound", "--json").json["game"] == "riftbound"


def test_cards_that_do_not_touch(run):
    assert run("ask", "Mobilize + Progress Day").prose.startswith("We found no way")


def test_nothing_is_said_of_a_card_before_its_release(run):
    answer = run("ask", "Can Defy counter Star-Crossed?", "--as-of", "2025-11-01", "--json").json
    assert answer["says"] is None
    assert "not released" in answer["answer"]


def test_adopted_errata_are_played(run, own_home, errata):
    question = ("ask", "Does Hextech Ray kill Shipyard Skulker?", "--json")
    assert run(*question).json["says"] == "yes"
    run("import", errata())
    assert run(*question).json["says"] == "no"


def test_a_wording_does_not_answer_for_a_card_that_errata_have_changed(run, own_home, errata):
    question = ("ask", "Can I hide Pyke from the champion zone?", "--json")
    assert run(*question).json["says"] == "yes"
    run(
        "import",
        errata('cards: {"Pyke, Returned": {might: 9}, "Pyke, Dockside Butcher": {might: 9}}'),
    )
    assert run(*question).json["basis"] != "ruling"


def test_another_game_is_not_guessed_at(run):
    answer = run("ask", "Does damage reduce might?", "--game", "magic", "--json").json
    assert (answer["says"], answer["game"]) == (None, "magic")


def test_an_empty_or_endless_question_is_refused(run):
    assert run("ask", " ").status == 2
    assert run("ask", "why " * 600).status == 2


def test_an_answer_under_rules_that_have_been_replaced_says_so():
    answer = Judge(today=date(2027, 1, 29)).ask("Does Hextech Ray kill Shipyard Skulker?")
    assert (answer.says, "A newer one came out" in answer.notes[0]) == ("yes", True)


def test_what_is_not_answered_gets_the_nearest_rulings_and_rules(run):
    question = "Is Hextech Ray wasted against Zhonya's Hourglass, or would you still bother?"
    answer = run("ask", question, "--json").json
    assert answer["says"] is None
    assert "ray-and-hourglass" in [one["id"] for one in answer["related"]]


@pytest.mark.parametrize(
    ("question", "says", "words"),
    [
        ("what does stun do", None, "no combat damage"),
        ("How many cards can a sideboard have?", None, "sideboard has up to"),
        ("What is the penalty for drawing an extra card?", None, "Warning"),
        ("Is Called Shot banned?", "yes", "banned in Standard"),
        ("what cards are banned", None, "Banned in Standard: "),
        ("is gust banned", "no", "not banned"),
        ("is draven banned", None, "Draven, Vanquisher is banned"),
        ("Is Called Shot not banned?", None, "banned in Standard"),
    ],
)
def test_a_rule_or_a_ban_list_answers_what_no_play_could(run, question, says, words):
    answer = run("ask", question, "--json").json
    assert (answer["says"], answer["basis"]) == (says, "rule")
    assert words in answer["answer"]


def test_a_yes_to_a_part_of_the_question_does_not_lead(run):
    question = "Does Hextech Ray kill a 3 might unit, or does it only wound it?"
    answer = run("ask", question, "--json").json
    assert (answer["says"], answer["understood"], answer["basis"]) == (None, None, None)
    assert answer["situations"][0]["answer"].startswith("Yes.")
    assert run("ask", question).prose.startswith("We have no answer to that as a whole.")


def test_the_first_screen_has_whole_rulings_and_a_situation(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    long = "No. " + "This sentence goes on for some time, as a ruling may. " * 12
    related = [Related("ruling", f"id-{n}", f"Ruling {n}?", long, None, ()) for n in range(4)]
    played = PlayedSituation("A plays Gust. What happens?", "It resolves.", (), "", ("A", "B"))
    answer = Answer(
        question="?", game="riftbound", answer="No idea.", related=related, situations=[played]
    )
    screen = "\n".join(terminal.plain(asking.view(answer)).splitlines()[:24])
    assert all(one in screen for one in ("[id-0]", "[id-1]", "[id-2]", "It resolves."))
