"""Indexing and searching many rulings, beside a plain Whoosh index and tantivy, in one run.

    python bench/search.py [SIZE...] [--rivals-up-to SIZE] [--cpu]

Each engine gets the same generated JSON Lines file and the same queries, in a process of its own.
`judge` does its whole job: it imports the file, and gives ten described hits with snippets. The
others index the question and the answer, and give the ten best as stored, without highlighting.
"""

from __future__ import annotations

import argparse
import compileall
import csv
import json
import multiprocessing
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from statistics import mean, median

from corpus import Writer

import judge
from judge import Judge

FLOOR_QUESTIONS = Path(__file__).parents[1] / "tests/search/floor-questions.tsv"
SOUGHT, COLD_ROUNDS, SHORT_QUERY, TURNS = 100, 21, 5, 10
# A short import is repeated until so many rulings have gone in, and its median time is taken.
ENOUGH = 45_000
MEGABYTE = 1e6

# A search gives the question of each hit.
Search = Callable[[str], list[str]]
Clock = Callable[[], float]


def rulings(file: Path) -> Iterator[dict[str, str]]:
    with file.open(encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def with_judge(file: Path, folder: Path) -> Search:
    store = Judge(folder)
    store.import_files(file)
    return lambda query: [hit.title for hit in store.search(query).results]


def with_whoosh(file: Path, folder: Path) -> Search:
    warnings.simplefilter("ignore")
    from whoosh import analysis, fields, index, qparser

    text = fields.TEXT(analyzer=analysis.StemmingAnalyzer())
    schema = fields.Schema(question=fields.STORED, answer=fields.STORED, text=text)
    made = index.create_in(folder, schema)
    with made.writer() as writer:
        for one in rulings(file):
            writer.add_document(**one, text=f"{one['question']}\n{one['answer']}")
    searcher = made.searcher()
    parser = qparser.QueryParser("text", schema, plugins=[], group=qparser.OrGroup)
    return lambda query: [hit["question"] for hit in searcher.search(parser.parse(query))]


def with_tantivy(file: Path, folder: Path) -> Search:
    import tantivy

    schema = tantivy.SchemaBuilder()
    for field in ("question", "answer"):
        schema.add_text_field(field, stored=True, tokenizer_name="en_stem")
    made = tantivy.Index(schema.build(), path=str(folder))
    writer = made.writer(num_threads=1)
    for one in rulings(file):
        writer.add_document(tantivy.Document(**one))
    writer.commit()
    writer.wait_merging_threads()
    made.reload()
    searcher = made.searcher()

    def search(query: str) -> list[str]:
        plain = "".join(letter if letter.isalnum() else " " for letter in query.lower())
        hits = searcher.search(made.parse_query(plain, ["question", "answer"]), count=False).hits
        return [searcher.doc(address)["question"][0] for _, address in hits]

    return search


ENGINES = {"judge": with_judge, "Whoosh": with_whoosh, "tantivy": with_tantivy}


@dataclass(frozen=True)
class Measure:
    """Times in seconds and sizes in bytes. `found` is the share of sought rulings in the top 5."""

    indexing: float
    query: float
    short_query: float
    found: float
    memory: float
    disk: float


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def peak_memory() -> int:
    """On Linux, `ru_maxrss` is never below the parent's, so it is only the fallback."""
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


# In an engine's own process, its search.
BUILT: list[Search] = []


def build(name: str, file: Path, folder: Path, sought: dict[str, str], clock: Clock) -> Measure:
    start = clock()
    BUILT.append(search := ENGINES[name](file, folder))
    indexing = clock() - start
    # These also warm the engine up, with other queries than those that are timed.
    found = mean(question in search(query)[:5] for query, question in sought.items())
    disk = sum(path.stat().st_size for path in folder.rglob("*"))
    return Measure(indexing, 0, 0, found, peak_memory(), disk)


def ask(queries: list[str], clock: Clock) -> dict[str, float]:
    took = {}
    for query in queries:
        start = clock()
        BUILT[0](query)
        took[query] = clock() - start
    return took


def measure(
    names: list[str], file: Path, sought: dict[str, str], rounds: int, clock: Clock
) -> dict[str, Measure]:
    """The engines take turns at each job, since a shared machine's speed drifts."""
    with FLOOR_QUESTIONS.open(encoding="utf-8") as lines:
        queries = [row["query"] for row in csv.DictReader(lines, delimiter="\t")]
    with ExitStack() as stack:
        spawn, processes, built = multiprocessing.get_context("spawn"), {}, {}
        indexing: dict[str, list[float]] = {name: [] for name in names}
        for _, name in product(range(rounds), names):
            shutil.rmtree(folder := file.parent / name, ignore_errors=True)
            folder.mkdir()
            if name == "judge":
                # The shipped library is there already, so that the import is timed alone.
                shutil.copy(file.with_name("library.db"), folder)
            processes[name] = stack.enter_context(ProcessPoolExecutor(1, spawn))
            built[name] = processes[name].submit(build, name, file, folder, sought, clock).result()
            indexing[name].append(built[name].indexing)
        took: dict[str, dict[str, float]] = {name: {} for name in names}
        for turn, name in product(range(TURNS), names):
            took[name] |= processes[name].submit(ask, queries[turn::TURNS], clock).result()
    short = [query for query in queries if len(query.split()) <= SHORT_QUERY]
    return {
        name: replace(
            built[name],
            indexing=median(indexing[name]),
            query=median(its.values()),
            short_query=median(map(its.get, short)),
        )
        for name, its in took.items()
    }


def cold_start(home: Path, clock: Clock) -> float:
    """A whole `judge search` process, as a multiple of one that does nothing."""
    jobs = (("-c", "pass"), ("-m", "judge", "search", "zhonya", "keep", "buff"))
    environment = {**os.environ, "JUDGE_HOME": str(home)}
    took: dict[tuple[str, ...], list[float]] = {job: [] for job in jobs}
    for job in jobs * COLD_ROUNDS:
        start = clock()
        subprocess.run([sys.executable, *job], env=environment, capture_output=True, check=True)
        took[job].append(clock() - start)
    idle, search = map(median, took.values())
    return search / idle


def reindexing(home: Path, clock: Clock) -> float:
    """Linking and indexing alone, without the reading, matching and storing of an import."""
    (home / "catalogue.db").unlink()
    start = clock()
    Judge(home).search("buff")
    return clock() - start


def generate(library: Judge, size: int, file: Path) -> dict[str, str]:
    """Write the rulings, and return queries for some of them, each with the ruling's question."""
    writer, questions = Writer(library), []
    with file.open("w", encoding="utf-8") as lines:
        for number in range(size):
            ruling = writer.ruling()
            print(json.dumps(ruling), file=lines)
            if number % max(size // SOUGHT, 1) == 0:
                questions.append(ruling["question"])
    return dict(zip(writer.queries(questions), questions, strict=True))


def run(size: int, names: list[str], clock: Clock) -> Measure:
    print(f"\n{size:,} rulings")
    print(f"{'':8}   import      query  short one  found     memory       disk")
    with tempfile.TemporaryDirectory() as temporary:
        top = Path(temporary)
        file = top / "rulings.jsonl"
        sought = generate(Judge(top), size, file)
        measures = measure(names, file, sought, max(1, min(ENOUGH // size, 3)), clock)
        for name, one in measures.items():
            print(
                f"{name:8}{one.indexing:7.1f} s{one.query * 1000:8.1f} ms"
                f"{one.short_query * 1000:8.1f} ms{one.found:7.2f}"
                f"{one.memory / MEGABYTE:8.0f} MB{one.disk / MEGABYTE:8.0f} MB",
                flush=True,
            )
        again = reindexing(top / "judge", clock)
        print(f"Of judge's import, linking and indexing alone take {again:.1f} s.")
        print(f"A cold search takes {cold_start(top / 'judge', clock):.1f} x python -c pass.")
    ours = measures["judge"]
    if whoosh := measures.get("Whoosh"):
        print(
            f"Against Whoosh, importing is {whoosh.indexing / ours.indexing:.1f} x as fast, "
            f"indexing alone {whoosh.indexing / again:.1f} x, "
            f"a query {whoosh.query / ours.query:.1f} x, "
            f"and a short one {whoosh.short_query / ours.short_query:.1f} x."
        )
    return ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sizes", nargs="*", type=int, default=[15_000, 150_000])
    parser.add_argument("--rivals-up-to", type=int, default=sys.maxsize, metavar="SIZE")
    parser.add_argument("--cpu", action="store_true", help="use CPU time, on a busy machine")
    asked = parser.parse_args()
    clock = cpu_time if asked.cpu else time.perf_counter
    # An installed package has its bytecode, even where Python is told not to write any.
    compileall.compile_dir(Path(judge.__file__).parent, quiet=1)
    sizes = sorted(asked.sizes)
    first, *rest = (
        run(size, list(ENGINES) if size <= asked.rivals_up_to else ["judge"], clock)
        for size in sizes
    )
    for size, one in zip(sizes[1:], rest, strict=True):
        print(
            f"\nFor {size / sizes[0]:.0f} x the rulings, importing takes "
            f"{one.indexing / first.indexing:.1f} x as long, and a query "
            f"{one.query / first.query:.1f} x."
        )


if __name__ == "__main__":
    main()
