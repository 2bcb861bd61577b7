"""How long the main jobs take, as ratios within one run.

    python bench/speed.py [ROUNDS]

Each command runs as a whole process. The rounds interleave the commands, so that a busy moment
slows them all alike, and the median is reported.
"""

from __future__ import annotations

import csv
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median

from judge.library.rulings import shipped_rulings
from judge.library.timeline import timeline
from judge.replay.branch import Branch

FLOOR_QUESTIONS = Path(__file__).parents[1] / "tests/search/floor-questions.tsv"
# These cards and this switch are consulted by much of the library, so little can be skipped.
WIDE_ERRATA = """
game: riftbound
name: A wide change
effective: 2027-01-15
cards:
  Vanguard Sergeant: {might: 5}
  Zhonya's Hourglass: {energy: 3}
  Hextech Ray: {energy: 2}
rules:
  designations-before-deaths: false
"""


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def python(*arguments: str, home: Path | None = None) -> None:
    environment = {**os.environ, "JUDGE_HOME": str(home)}
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True)
    if done.returncode > 1:
        sys.exit(done.stderr.decode())


def commands(folder: Path, rounds: int) -> dict[str, float]:
    errata = folder / "errata.yaml"
    errata.write_text(WIDE_ERRATA)
    search = ("-m", "judge", "search", "zhonya", "keep", "buff")
    with FLOOR_QUESTIONS.open(encoding="utf-8") as lines:
        labels = (row["right_answers"].split() for row in csv.DictReader(lines, delimiter="\t"))
        faq = sorted({id for ids in labels for id in ids})
    jobs = {
        "python -c pass": ("-c", "pass"),
        "first search": search,
        "search": search,
        "check": ("-m", "judge", "check"),
        f"check, {len(faq)} ids": ("-m", "judge", "check", *faq),
        "check --errata": ("-m", "judge", "check", "--errata", str(errata)),
    }
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for number in range(rounds):
        for name, arguments in jobs.items():
            times[name].append(seconds(partial(python, *arguments, home=folder / str(number))))
    return {name: median(samples) for name, samples in times.items()}


def branches(rounds: int) -> list[float]:
    """The time to set up and play one branch of each scenario in the library."""
    times = []
    for ruling in shipped_rulings():
        setting = timeline(ruling.game).on(date.today())
        for script in (claim.script for _, claim in ruling.claims() if claim.script):
            play = partial(lambda *parts: Branch(*parts).play(), script, setting, ())
            times.append(median(seconds(play) for _ in range(rounds)))
    return sorted(times)


def main(rounds: int = 7) -> None:
    with tempfile.TemporaryDirectory() as folder:
        took = commands(Path(folder), rounds)
    for name, value in took.items():
        print(f"{name:16}{value:7.2f} s {value / took['python -c pass']:7.1f} x python -c pass")
    print(f"A what-if costs {took['check --errata'] / took['check']:.2f} x a plain check.")
    times = [1000 * value for value in branches(rounds)]
    print(
        f"One branch, over {len(times)} scenarios: median {median(times):.2f} ms, "
        f"95th percentile {times[len(times) * 95 // 100]:.2f} ms, slowest {times[-1]:.2f} ms."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
