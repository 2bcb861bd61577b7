"""No damage to a file gives anything but a result, or faults that say where and what to do."""

import os
import re
from pathlib import Path
from random import Random

import pytest

from judge.faults import InputError
from judge.games import engine
from judge.library import shipped
from judge.library.errata import read_errata
from judge.library.rulings import read_ruling, ruling_files
from judge.library.timeline import Timeline
from judge.replay.verdicts import Runner
from tests.library.samples import RULING
from tests.support import EDITION_1_5

# Raise it for a longer search: JUDGE_MUTANTS=5000 pytest tests/library/test_mutations.py
MUTANTS = int(os.environ.get("JUDGE_MUTANTS", "150"))
HOME = shipped.RULINGS / "riftbound"
TOKEN = re.compile(r"[\w'-]+|\s+|.")
ODD = [
    *"[]{}:,\"'“”#&*!|>-?%@`~\\\t\n",
    *("", "null", "none", "[]", "{}", ": ", "- ", "<<", "*x", "&x ", "---", " as ", " and "),
    *("0", "-1", "99", "1e9", "9" * 5000, "²", "٣", "ß", "İ", "👩", '"\\0"', "left", "A", "new"),
]


def mutated(text, random):
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        by_line = random.random() < 0.3
        parts = text.splitlines(keepends=True) if by_line else TOKEN.findall(text)
        if not parts:
            break
        spot, other = random.randrange(len(parts)), random.choice(parts)
        odd = " " + parts[spot] if by_line else random.choice(ODD)
        parts[spot] = random.choice(["", other, other, odd, parts[spot] + odd, parts[spot] * 2])
        text = "".join(parts)
    return text


def survives(text, use):
    """Whether the text was read. The only other way out is a well-formed `InputError`."""
    try:
        use(text)
    except InputError as error:
        found = error.faults
    except Exception as error:
        error.add_note(text)
        raise
    else:
        return True
    assert found, text
    for one in found:
        is_placed = one.line is not None or "Stopped reading" in one.cause
        assert (one.file, is_placed, bool(one.suggestion)) == ("f.yaml", True, True), (one, text)
    return False


@pytest.mark.parametrize("seed", range(3))
def test_rulings(seed):
    random = Random(seed)
    texts = [RULING, *(path.read_text("utf-8") for path in ruling_files(HOME))]

    def replay(text):
        Runner().judge(read_ruling(Path("f.yaml"), text), EDITION_1_5)

    read = {survives(mutated(random.choice(texts), random), replay) for _ in range(MUTANTS)}
    assert read == {True, False}


def test_errata():
    random = Random(0)
    head, cards = (HOME / "errata" / "origins.yaml").read_text("utf-8").split("cards:\n")
    entries = re.split(r"^(?=  \S)", cards, flags=re.MULTILINE)[1:]

    def render(text):
        errata = read_errata(Path("f.yaml"), text)
        in_force = Timeline("riftbound", [errata]).on(errata.effective)
        for name in errata.cards:
            engine("riftbound").wording(in_force.cards[name])

    texts = (f"{head}cards:\n{random.choice(entries)}" for _ in range(MUTANTS))
    assert {survives(mutated(text, random), render) for text in texts} == {True, False}
