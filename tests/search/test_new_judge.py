"""The briefing for a new judge, on the shipped library."""

from datetime import date

import pytest

from judge import InputError, Judge
from judge.cli import views

DAY = date(2026, 11, 22)


@pytest.fixture
def brief(tmp_path):
    return lambda day=DAY, **options: Judge(tmp_path, today=day).briefing(**options)


def ids(marked):
    return [one.ruling.id for one in marked]


def test_it_leads_with_a_few_of_each_kind_and_counts_the_rest(brief):
    some, every = brief(limit=3), brief(limit=None)
    assert (some.mistakes, some.changed) == (every.mistakes[:3], every.changed[:3])
    assert some.left_out == {"mistakes": len(every.mistakes) - 3, "changed": len(every.changed) - 3}
    assert set(ids(every.mistakes)).isdisjoint(ids(every.changed))
    assert "more, give --all" in views.plain("briefing", some)


def test_a_replay_bears_out_each_mark_of_change(brief):
    changed = brief(limit=None).changed
    assert [one.ruling.id for one in changed if not one.changed_on] == []
    days = [one.changed_on for one in changed]
    assert days == sorted(days, reverse=True)


def test_todays_answer_comes_before_the_one_that_it_replaced(brief):
    text = " ".join(views.plain("briefing", brief(limit=None)).split())
    assert text.index("Yes. His Vendetta erratum") < text.index('It used to be: "No. "You may pay.')


def test_an_answer_that_does_not_hold_yet_is_left_out(brief):
    assert "team-scores-a-battlefield-once" in ids(brief().changed)
    assert "team-scores-a-battlefield-once" not in ids(brief(date(2026, 9, 1), limit=None).changed)


def test_a_corrected_answer_needs_no_tag(brief):
    found = brief(game="magic")
    assert "magic-ordering-blockers" in ids(found.changed)
    assert "magic-trample-needs-dead-blockers" in ids(found.mistakes)


def test_a_limit_below_one_is_refused(brief):
    with pytest.raises(InputError, match="limit"):
        brief(limit=0)
