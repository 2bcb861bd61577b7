"""How often the right ruling comes first, or in the first five.

The floor questions and their labels are model-written. Run with -s to see the figures.
"""

import csv
from pathlib import Path

import pytest

from judge import Judge
from judge.importers import detect, sources
from judge.importers.fingerprints import fingerprint
from judge.library.rulings import shipped_rulings

QUESTIONS = Path(__file__).with_name("floor-questions.tsv")
REPORTS = Path(__file__).with_name("floor-reports.tsv")
DEPTH = 100


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Judge(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def faq():
    """The 50 rulings that the floor questions are about."""
    ids = {id for one in read(QUESTIONS) for id in one["right_answers"].split()}
    assert len(ids) == 50
    return ids


def read(path):
    with path.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def recall(judge, questions, game=None, among=None):
    """With `among`, other rulings are passed over: the questions were not labelled for those."""
    first, among_five, known = 0, 0, set(judge.ruling_ids())
    for question in questions:
        right = question["right_answers"].split()
        assert known.issuperset(right)
        hits = judge.search(question["query"], kind="ruling", game=game, limit=DEPTH).results
        ids = [hit.id for hit in hits if hit.id in (among or known)]
        first += not set(ids[:1]).isdisjoint(right)
        among_five += not set(ids[:5]).isdisjoint(right)
    print(f"{first} and {among_five} of {len(questions)}, among {len(among or known)}, game {game}")
    return first / len(questions), among_five / len(questions)


@pytest.mark.parametrize("game", [None, "riftbound"])
@pytest.mark.parametrize(("half", "least"), [("tuning", 0.82), ("held-out", 0.88)])
def test_our_floor_questions(library, faq, half, least, game):
    questions = [one for one in read(QUESTIONS) if one["set"] == half]
    at_one, at_five = recall(library, questions, game, faq)
    assert at_one >= least
    assert at_five >= 0.96


@pytest.mark.parametrize("game", [None, "riftbound"])
def test_the_outside_floor_questions(outside, library, faq, game):
    at_one, at_five = recall(library, read(outside / "queries/floor-queries.tsv"), game, faq)
    assert at_one >= 0.92
    assert at_five >= 0.98


def test_our_floor_questions_in_the_whole_library(library):
    at_one, at_five = recall(library, read(QUESTIONS))
    assert at_one >= 0.68
    assert at_five >= 0.9


def test_real_questions_find_the_rulings_that_restate_their_answers(outside, library):
    restating = {mark: one.id for one in shipped_rulings() for mark in one.written.restates}
    files = sources.gather(str(outside / "data/riftbound/community"))
    questions = [
        {"query": one.question, "right_answers": restating[mark]}
        for file in files
        for one in detect.read(file).records
        if one.question and (mark := fingerprint(one.answer)) in restating
    ]
    at_one, at_five = recall(library, questions)
    assert at_one >= 0.64
    assert at_five >= 0.88


@pytest.mark.parametrize(
    ("half", "kind", "least"),
    [
        ("tuning", "penalty", 0.9),
        ("tuning", None, 0.65),
        ("held-out", "penalty", 0.75),
        ("held-out", None, 0.28),
    ],
)
def test_reports_from_the_floor_find_their_infraction(library, half, kind, least):
    places = [
        [hit.id == one["right_answers"] for hit in library.search(one["query"], kind=kind).results]
        for one in read(REPORTS)
        if one["set"] == half
    ]
    first, among_five = (sum(any(found[:depth]) for found in places) for depth in (1, 5))
    print(f"{first} and {among_five} of {len(places)}, {half}, kind {kind}")
    assert first / len(places) >= least
