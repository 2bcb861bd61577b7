"""How often the right thing comes first, and how far a claim to have answered can be trusted.

The questions, the calls and their labels are model-written. Each floor is a few below what is
reached, which leaves room for new rulings. Run with -s to see the figures.
"""

import csv
from pathlib import Path

import pytest

from judge import Judge
from tests.search.support import TODAY

QUESTIONS = Path(__file__).with_name("floor-questions.tsv")
REPORTS = Path(__file__).with_name("floor-reports.tsv")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Judge(tmp_path_factory.mktemp("library"), today=TODAY)


def read(path):
    with path.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def share(name, outcomes):
    outcomes = list(outcomes)
    print(f"{name}: {sum(outcomes)} of {len(outcomes)}")
    return sum(outcomes) / len(outcomes)


@pytest.fixture(scope="module")
def searches(library):
    """For each question, what was found and whether each hit is a right one."""
    found = []
    for question in read(QUESTIONS):
        right = question["right_answers"].split()
        assert set(library.ruling_ids()).issuperset(right)
        results = library.search(question["query"], kind="ruling", limit=5)
        found.append((results, [hit.id in right for hit in results.results]))
    return found


def test_the_right_ruling_comes_first(searches):
    assert share("First", (right[0] for _, right in searches)) >= 0.72
    assert share("In five", (any(right) for _, right in searches)) >= 0.9


def test_a_hit_that_is_said_to_answer_mostly_does(searches):
    assert share("Said to answer", (found.covered for found, _ in searches)) >= 0.13
    assert share("Rightly", (right[0] for found, right in searches if found.covered)) >= 0.78


def test_a_question_that_fits_any_game_gets_the_main_games_rule(library):
    assert library.search("what are the steps of combat").results[0].id == "overview.combat"
    assert library.search("when am I allowed to attack").results[0].id == "overview.attacking"
    assert library.search("what are the steps of combat", game="magic").covered


def test_no_question_is_taken_for_a_call(library):
    firsts = ((one["query"], library.search(one["query"]).results[0]) for one in read(QUESTIONS))
    assert [query for query, hit in firsts if hit.kind == "penalty"] == []


def test_a_call_finds_its_infraction_and_is_seldom_sure_of_another(library):
    calls = [(library.penalty(one["query"]), one["right_answers"]) for one in read(REPORTS)]
    firsts = [([one.id for one in found.results], found, right) for found, right in calls]
    assert share("Infraction first", (ids[:1] == [right] for ids, _, right in firsts)) >= 0.88
    sure = (right in ids[: 1 + bool(it.tells_apart)] for ids, it, right in firsts if it.sure)
    assert share("Rightly sure", sure) >= 0.96


def test_a_search_knows_a_call_from_its_words(library):
    calls = read(REPORTS)
    firsts = ((library.search(one["query"], limit=1).results, one) for one in calls)
    outcomes = (any(hit.id == one["right_answers"] for hit in hits) for hits, one in firsts)
    assert share("Found by a search", outcomes) >= 0.78
