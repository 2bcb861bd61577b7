"""The site's size, and how soon results follow a keystroke on a slow phone.

    python bench/site.py [IMPORTED...] [--cpu]

For each number of generated rulings it builds the site, saves it in Chromium, goes offline, slows
the CPU four times and types floor questions. Chromium slows only a page's own thread, and the
search runs in a worker. So each search is also run on the slowed thread, and that time is added to
the time from the keystroke to the painted results. The sum counts the search once too often.

Other work on the machine stretches those times, so with --cpu nothing is slowed and no clock is
read: each figure is four times the CPU time of the page's thread, for the same two parts.
"""

from __future__ import annotations

import argparse
import csv
import gzip
import json
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from threading import Thread

from corpus import Writer
from playwright.sync_api import Browser, Page, expect, sync_playwright

from judge import Judge

FLOOR_QUESTIONS = Path(__file__).parents[1] / "tests/search/floor-questions.tsv"
QUESTIONS, SLOWDOWN, PATIENCE = 4, 4, 300_000
MEGABYTE = 1e6

TYPE = """async (texts) => {
    const [box, hits] = [document.querySelector("#query"), document.querySelector("#hits")];
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (const text of texts) {
        const start = performance.now();
        await new Promise((done) => {
            const observer = new MutationObserver(() => done(observer.disconnect()));
            observer.observe(hits, { attributeFilter: ["data-query"] });
            box.value = text;
            box.dispatchEvent(new Event("input"));
        });
        await painted();
        times.push(performance.now() - start);
    }
    return times;
}"""
LOAD = """async (day) => {
    const main = document.querySelector("[type=module]").src;
    const { start } = await import(new URL("search/starting.js", main));
    const search = await start(JSON.parse(document.querySelector("#contents").textContent).search);
    window.searchHere = (text) => search({ text, game: null, kind: null, limit: 10, day });
}"""
SEARCH = """(texts) => texts.map((text) => {
    const start = performance.now();
    searchHere(text);
    return performance.now() - start;
})"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def keystrokes() -> list[str]:
    with FLOOR_QUESTIONS.open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    questions = [row["query"] for row in rows[:: len(rows) // QUESTIONS][:QUESTIONS]]
    return [question[:end] for question in questions for end in range(1, len(question) + 1)]


def build(root: Path, imported: int) -> tuple[Path, float]:
    """The site's folder, and the CPU time that it took with the store already built."""
    judge, file = Judge(root / "home"), root / "rulings.jsonl"
    judge.ruling_ids()
    if imported:
        writer = Writer(judge)
        file.write_text("".join(json.dumps(writer.ruling()) + "\n" for _ in range(imported)))
        judge.import_files(file)
        judge.search("unit")
    start = time.process_time()
    judge.site(root / "site")
    return root / "site", time.process_time() - start


def by_the_clock(page: Page) -> list[float]:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    shown = page.evaluate(TYPE, keystrokes())
    searched = page.evaluate(SEARCH, keystrokes())
    return [sum(both) for both in zip(shown, searched, strict=True)]


def by_cpu_time(page: Page) -> list[float]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "ThreadTime")

    readings = [used()]
    for text in keystrokes():
        page.evaluate(TYPE, [text])
        page.evaluate(SEARCH, [text])
        readings.append(used())
    return [1000 * SLOWDOWN * (after - before) for before, after in pairwise(readings)]


def type_offline(browser: Browser, url: str, timed: Callable[[Page], list[float]]) -> list[float]:
    """The milliseconds that each keystroke takes."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(url)
        expect(page.locator("#offline")).to_have_text("Saved for offline use", timeout=PATIENCE)
        context.set_offline(True)
        page.reload()
        page.get_by_role("searchbox").fill("unit")
        expect(page.locator("#hits .row")).to_have_count(10, timeout=PATIENCE)
        page.evaluate(LOAD, time.strftime("%Y-%m-%d"))
        return timed(page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("imported", nargs="*", type=int, default=[0, 15_000])
    parser.add_argument("--cpu", action="store_true")
    options = parser.parse_args()
    print(f"{len(keystrokes())} keystrokes, with the CPU slowed {SLOWDOWN} times.\n")
    print("| Imported | Build | Files | On the phone | Gzipped | Median | 95th | Slowest |")
    print("| --- " * 8 + "|")
    with sync_playwright() as playwright:
        path, quiet = shutil.which("chromium"), ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=path, args=quiet)
        for imported in options.imported:
            with tempfile.TemporaryDirectory() as root:
                folder, built = build(Path(root), imported)
                files = [one.read_bytes() for one in folder.rglob("*") if one.is_file()]
                with hosting(folder) as url:
                    times = type_offline(browser, url, by_cpu_time if options.cpu else by_the_clock)
            size, packed = sum(map(len, files)), sum(len(gzip.compress(one, 6)) for one in files)
            print(
                f"| {imported:,} | {built:.0f} s | {len(files)} | {size / MEGABYTE:.0f} MB "
                f"| {packed / MEGABYTE:.1f} MB | {median(times):.0f} ms "
                f"| {quantiles(times, n=20)[-1]:.0f} ms | {max(times):.0f} ms |",
                flush=True,
            )


if __name__ == "__main__":
    main()
