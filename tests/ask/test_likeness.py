from datetime import date

import pytest

from judge import Judge
from judge.ask import asking
from judge.ask.answers import Precedent
from judge.ask.gist import Gist
from judge.ask.likeness import Comparison
from judge.ask.riftbound import questions
from judge.library.questions import points, read_points
from judge.library.rulings import shipped_files
from judge.library.timeline import timeline

BANK = """
= saved The draw does not depend on the kill.
yes Zhonya's saves my unit from Hidden Blade. Do I still draw?
yes Do I draw off Hidden Blade if Zhonya's saves the unit?
no Does Zhonya's stop Hidden Blade's draw?
also Guardian Angel; combat
= order The defender's trigger goes on the chain last.
yes Does the defend trigger resolve before the attack trigger?
open Which resolves first, the attack trigger or the defend trigger?
= roles Whoever contested the battlefield first attacks.
no I move to an empty battlefield and they Ride the Wind in. Am I the defender?
= counter Defy targets a spell, and no unit.
no Can Not So Fast counter Defy?
= heal Units heal only after a combat.
no Do units heal after a showdown at an empty battlefield?
= lethal Three damage is lethal to it.
no Does a 3 might unit shrug off Hextech Ray?
= buffs A unit has one buff at most.
no Can a unit have more than one buff?
= tokens A killed token dies.
yes Do tokens die?
yes Does a token enter ready if the effect says to play a ready token?
= stun It deals none.
no Does a stunned unit deal combat damage?
= control Control changes only when the combat ends.
yes Does the battlefield's holder keep it while attacked?
no Does the battlefield's holder keep it while attacked and beaten?
also Teemo
= speed An Action cannot join a chain.
no Can I respond to an action with an action?
no Can I respond to a reaction with an action?
"""


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    return Judge(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="module")
def compare():
    reader = questions.reader(timeline("riftbound").on(date(2026, 12, 1)))

    def gist(text):
        return Gist.of(reader.skim(text), questions.ideas())

    return lambda text: Comparison(text, gist(text), list(read_points(BANK)), gist)


@pytest.fixture
def same(compare):
    def same(text):
        found = compare(text).same()
        return found and (found[0].ruling, found[1].holds)

    return same


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("my guy is protected from hidden blade by zhonyas, will I draw anyway?", ("saved", True)),
        ("Does Zhonya's prevent the Hidden Blade draw?", ("saved", False)),
        ("In combat Zhonya's saves my unit from Hidden Blade. Do I draw?", ("saved", True)),
        ("Do creatures heal after a showdown on an open bf?", ("heal", False)),
        (
            "They move to an open bf and I Ride the Wind in. Are they the defender?",
            ("roles", False),
        ),
        ("what resolves first, an attack trigger or a defend trigger?", ("order", None)),
    ],
)
def test_other_words_for_the_same_question_get_its_answer(same, text, found):
    assert same(text) == found


@pytest.mark.parametrize(
    "text",
    [
        "Retreat saves my unit from Hidden Blade. Do I still draw?",
        "Zhonya's saves my token from Hidden Blade. Do I still draw?",
        "Hidden Blade is countered and Zhonya's saves my unit. Do I still draw?",
        "Zhonya's saves my unit from Hidden Blade. Can I draw?",
        "Zhonya's saves my unit. Do I still draw?",
        "Does the attack trigger resolve before the defend trigger?",
        "Do units heal after a showdown?",
        "Do units heal after a showdown at an empty battlefield, or at the end of the turn?",
        "Do I draw?",
        "They move to an empty battlefield and I Ride the Wind in. Am I the defender?",
        "Can Defy counter Not So Fast?",
        "Is it true that Not So Fast cannot counter Defy?",
        "Is it wrong that a stunned unit deals combat damage?",
        "Does a stunned unit take combat damage?",
        "Can two units have a buff?",
        "Does the token die?",
        "Do tokens enter ready?",
        "Can I respond to an action with a spell?",
    ],
)
def test_a_question_that_is_only_similar_gets_none(same, text):
    assert same(text) is None


def test_my_opponent_is_not_the_asker(compare):
    mine, theirs = map(compare, ("Do I get priority?", "Does my opponent get priority?"))
    assert (mine.question.whose[""], theirs.question.whose[""]) == (True, False)


def test_a_wording_with_a_close_rival_answers_only_its_very_question(same):
    assert same("Does the battlefield's holder keep it while attacked?") == ("control", True)
    assert same("Does the battlefield's holder keep it while attacked by Teemo?") is None


def test_only_wordings_with_the_askers_cards_and_question_cast_doubt_on_a_play(compare):
    assert compare("Zhonya's saves my token from Hidden Blade. Do I still draw?").leaning() is True
    assert compare("Retreat saves my unit from Hidden Blade. Do I still draw?").leaning() is None
    assert compare("Does Hextech Ray kill a 3 might unit?").leaning() is None


def test_a_play_that_the_library_leans_against_is_shown_as_another_situation():
    setting = timeline("riftbound").on(date(2026, 12, 1))
    question = questions.reader(setting).read("Can Defy counter Time Warp?")
    found = [
        asking.find(questions, question, setting, Precedent(leaning=one)) for one in (False, True)
    ]
    assert [(one.holds, one.is_partial) for one in found] == [(False, False), (None, True)]


def test_every_point_is_of_a_shipped_ruling_and_no_wording_comes_twice():
    bank = points("riftbound")
    assert set(bank) <= set(shipped_files())
    every = [point for ruling in bank for point in bank[ruling]]
    texts = [one.text.lower() for point in every for one in point.wordings]
    assert len(set(texts)) == len(texts)
    assert all(one.wordings and not one.reason.startswith(("Yes", "No.", "No,")) for one in every)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("does damage reduce might", "no"),
        ("Do units come in tapped?", "yes"),
        ("Do units come in untapped?", "no"),
        ("can i score the same bf two times in a turn", "no"),
    ],
)
def test_a_principle_is_answered_in_the_polarity_that_it_was_asked(judge, text, says):
    answer = judge.ask(text)
    assert answer.says == says
    assert answer.answer.startswith(says.title())


@pytest.mark.parametrize(
    "text",
    [
        "does it die?",
        "can I react?",
        "do I score?",
        "does it heal",
        "is it optional?",
        "does it use the chain",
        "do I draw?",
        "does that count?",
        "Can I counter his spell?",
        "Can I move there?",
        "Does my champion enter ready?",
        "Can Defy counter this spell?",
        "Does the token come in ready?",
        "Can I play my unit to that battlefield?",
        "can defy counter last rebuke",
        "With Glimmerwick Sage out, does damage reduce might?",
    ],
)
def test_no_ruling_answers_a_vague_question(judge, text):
    assert judge.ask(text).says is None


def test_the_wordings_do_not_answer_for_another_day(judge):
    text = "can i score the same bf two times in a turn"
    assert judge.ask(text).ruling
    assert judge.ask(text, as_of="2025-12-01").ruling is None


def test_a_wording_does_not_answer_without_the_card_that_it_turns_on(judge):
    text = "My lone unit dies in combat, can I still flip my hidden zhonyas afterwards to keep it"
    assert judge.ask(text).says != "yes"


@pytest.mark.parametrize(
    "text", ["Can my unit move?", "Can I play my spell?", "Can my spell target it?"]
)
def test_a_vague_question_is_not_played(judge, text):
    assert judge.ask(text).says is None
