"""How often the right ruling comes first, or in the first five.

The floor questions and their labels are model-written. Run with -s to see the figures.
"""

import csv
from pathlib import Path

import pytest

from judge import Judge
from judge.importers import detect, sources
from tests.cli.samples import rows

QUESTIONS = Path(__file__).with_name("floor-questions.tsv")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Judge(tmp_path_factory.mktemp("library"))


def read(path):
    with path.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def recall(judge, questions, game):
    first, among_five, known = 0, 0, set(judge.ruling_ids())
    for question in questions:
        right = question["right_answers"].split()
        assert known.issuperset(right)
        hits = judge.search(question["query"], kind="ruling", game=game).results
        first += any(hit.id in right for hit in hits[:1])
        among_five += any(hit.id in right for hit in hits[:5])
    print(f"{first} and {among_five} of {len(questions)}, with game {game}")
    return first / len(questions), among_five / len(questions)


@pytest.mark.parametrize("game", [None, "riftbound"])
@pytest.mark.parametrize(("half", "least"), [("tuning", 0.82), ("held-out", 0.88)])
def test_our_floor_questions(library, half, least, game):
    at_one, at_five = recall(library, [one for one in read(QUESTIONS) if one["set"] == half], game)
    assert at_one >= least
    assert at_five >= 0.96


@pytest.mark.parametrize("game", [None, "riftbound"])
def test_the_outside_floor_questions(outside, library, game):
    at_one, at_five = recall(library, read(outside / "queries/floor-queries.tsv"), game)
    assert at_one >= 0.92
    assert at_five >= 0.98


def test_real_questions_find_their_answers_without_the_questions(outside, library, tmp_path):
    answers, questions = [], {"riftjudge-sample.jsonl": [], "riftboundfaq": []}
    for name, asked in questions.items():
        files = sources.gather(str(outside / "data/riftbound/community" / name))
        for one in (record for file in files for record in detect.read(file).records):
            id = f"real-{len(answers)}"
            parts = {"answer": one.answer, "sequence": one.sequence, "nuances": one.nuances}
            answers.append({"id": id, **parts})
            asked += [{"query": one.question, "right_answers": id}] if one.question else []
    (tmp_path / "answers.jsonl").write_text(rows(*answers))
    library.import_files(tmp_path / "answers.jsonl")
    try:
        for asked, least in zip(questions.values(), (0.74, 0.6), strict=True):
            at_one, at_five = recall(library, asked, None)
            assert at_one >= least
            assert at_five >= 0.88
    finally:
        library.remove(str(tmp_path / "answers.jsonl"))
