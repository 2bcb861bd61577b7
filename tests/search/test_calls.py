"""From the words of a judge call to its infraction."""

import pytest

from judge.cli import views


@pytest.mark.parametrize(
    ("call", "infraction"),
    [
        ("drew two cards in draw phase", "drawing-extra-cards"),
        ("drew one instead of two", "forgetting-to-draw"),
        ("played a unit without paying power", "mispayment"),
        ("tapped 5 for a 4 cost unit", "overpayment"),
        ("it cost 5 but he paid 4", "mispayment"),
        ("channeled 3 instead of 2", "channeling-too-many-runes"),
        ("should have channeled 3 but channeled 2", "channeling-too-few-runes"),
        ("I know I forgot to untap", "forgetting-to-ready"),
    ],
)
def test_the_direction_of_an_error_decides(judge, call, infraction):
    found = judge.penalty(call)
    assert (found.results[0].id, found.sure) == (infraction, True)
    assert judge.search(call).results[0].id == infraction


def test_each_infraction_is_found_by_its_name_its_number_and_its_other_phrases(judge):
    for one in judge.penalty().results:
        for query in (one.name, one.section, *one.also):
            assert judge.penalty(query).results[0].id == one.id, query


def test_close_infractions_are_both_shown_with_what_tells_them_apart(judge):
    found = judge.penalty("forgot the trigger that gives a point")
    assert [one.id for one in found.results[:2]] == ["missed-trigger", "forgetting-to-score"]
    text = " ".join(views.plain("penalty", found).split())
    assert text.startswith(f"Two infractions are close. {found.tells_apart}")


def test_words_that_settle_nothing_give_no_penalty_with_confidence(judge):
    found = judge.penalty("something about energy or power")
    assert not found.sure
    assert "Remedy" not in views.plain("penalty", found)


def test_a_word_of_a_cards_name_reports_nothing(judge):
    found = judge.search("Can Forgotten Monument be scored on my third turn?")
    assert not any(hit.kind == "penalty" and hit.answers for hit in found.results)


def test_a_rules_question_is_no_call(judge):
    assert judge.search("do I draw two cards?").results[0].kind != "penalty"
