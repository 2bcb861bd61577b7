"""The site's size and speed in a browser, and whether it plays the whole library as `check` does.

    python bench/site.py [IMPORTED...] [--no-check]

For each number of generated rulings it builds the site, saves it in Chromium and goes offline.
Chromium can slow only a page's own thread, so each reply of the worker is held back to match.
Slowed times are by the clock, and need an idle machine. The others are the CPU time of the whole
browser, which other work on the machine stretches far less.
"""

from __future__ import annotations

import argparse
import csv
import gzip
import html
import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from threading import Thread
from typing import Any
from unittest.mock import patch

from corpus import Writer
from playwright.sync_api import Page, expect, sync_playwright

from judge import Judge
from judge.library.rulings import shipped_files, shipped_rulings

FLOOR_QUESTIONS = Path(__file__).parents[1] / "tests/search/floor-questions.tsv"
QUESTIONS, PLAYED, SLOWDOWN, PATIENCE = 3, 30, 4, 120_000
OPENINGS, ROOM_FOR, MEGABYTE = 3, 3000, 1e6
# Chromium's address bar is two pages of its own, whose cost is not ours.
QUIET = [
    "--disable-background-networking",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled",
]

# Notes when each of some things first stands on the page, counted from its opening.
WATCH = """window.seen = {};
new MutationObserver(() => {
    const signs = { rows: "#found .row", hits: "#hits .row", ready: "[data-engine=ready]" };
    for (const [name, sign] of Object.entries(signs))
        if (document.querySelector(sign)) seen[name] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
SLOW_WORKER = f"""Worker = class extends Worker {{
    postMessage(message) {{
        this.since = performance.now();
        super.postMessage(message);
    }}
    set onmessage(handle) {{
        const owed = () => {SLOWDOWN - 1} * (performance.now() - this.since);
        super.onmessage = (event) => setTimeout(handle, owed(), event);
    }}
}};"""
# For each text, how long the page is held, and how long it is until its rows have been painted.
TYPE = """async (texts) => {
    const [box, found] = [document.querySelector("#query"), document.querySelector("#found")];
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (const text of texts) {
        const shown = new Promise((done) => {
            const observer = new MutationObserver((changes) => {
                if (changes.some((one) => one.target.dataset.query === text))
                    done(observer.disconnect());
            });
            observer.observe(found, { subtree: true, attributeFilter: ["data-query"] });
        });
        const start = performance.now();
        box.value = text;
        box.dispatchEvent(new Event("input"));
        const held = performance.now() - start;
        await shown.then(painted);
        times.push([held, performance.now() - start]);
        await new Promise((done) => setTimeout(done, 80));
    }
    return times;
}"""
QUICK = """async (texts) => {
    const main = document.querySelector("[type=module]").src;
    const { quickRows } = await import(new URL("quick.js", main));
    return Promise.all(texts.map((text) => quickRows({ text, limit: 10 })));
}"""
CALL = """async ([job, requests]) => {
    const main = document.querySelector("[type=module]").src;
    const { call } = await import(new URL("engine.js", main));
    const replies = [];
    for (const values of requests) {
        const start = performance.now();
        replies.push([await call(job, values), performance.now() - start]);
    }
    return replies;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def questions(count: int | None = None) -> list[str]:
    with FLOOR_QUESTIONS.open(encoding="utf-8") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [row["query"] for row in rows[:: len(rows) // (count or len(rows))][:count]]


def build(judge: Judge, root: Path, imported: int) -> float:
    """The CPU time that it takes with the store already built."""
    if imported:
        writer, file = Writer(judge), root / "rulings.jsonl"
        file.write_text("".join(json.dumps(writer.ruling()) + "\n" for _ in range(imported)))
        judge.import_files(file)
    judge.search("unit")
    start = time.process_time()
    judge.site(root / "site", with_imports=bool(imported))
    return time.process_time() - start


def compressed(site: Path) -> int:
    return sum(len(gzip.compress(one.read_bytes(), 6)) for one in site.rglob("*") if one.is_file())


def project(size: int) -> None:
    """What a ruling adds is found by building the site with every second one."""
    every = [one.id for one in shipped_rulings()]
    half = set(every[::2])
    files = {id: path for id, path in shipped_files().items() if id in half}

    def rulings(game: str | None = None, ids: Any = None) -> Any:
        return tuple(one for one in shipped_rulings(game, ids) if one.id in half)

    with (
        tempfile.TemporaryDirectory() as folder,
        patch("judge.library.shipped.LIBRARY", Path(folder, "library.db")),
        patch("judge.store.library.shipped_rulings", rulings),
        patch("judge.store.library.shipped_files", lambda: files),
    ):
        Judge(Path(folder, "home")).site(site := Path(folder, "site"))
        each = (size - compressed(site)) / (len(every) - len(half))
    whole = (size + each * (ROOM_FOR - len(every))) / MEGABYTE
    print(f"A ruling adds {each:,.0f} bytes, so {ROOM_FOR:,} would make {whole:.1f} MB")


def opened(page: Page) -> dict[str, float]:
    page.wait_for_function("() => seen.hits && seen.ready", polling=500, timeout=PATIENCE)
    return page.evaluate("seen")


def used(page: Page) -> float:
    """The milliseconds of CPU time that all the browser's processes have had."""
    assert page.context.browser
    devtools = page.context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * sum(one["cpuTime"] for one in processes)


@contextmanager
def costing(page: Page, what: str, count: int = 1) -> Iterator[None]:
    before = used(page)
    yield
    print(f"{what}: {(used(page) - before) / count:,.0f} ms of CPU time", flush=True)


def timed(page: Page, job: str, requests: list[dict[str, Any]]) -> list[float]:
    return [time for _, time in page.evaluate(CALL, [job, requests])]


def spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, 95th percentile {quantiles(times, n=20)[-1]:.0f} ms"


def measure(page: Page, url: str) -> None:
    page.add_init_script(WATCH)
    with costing(page, "First visit, until the engine is ready"):
        page.goto(f"{url}#/?q=hidden")
        opened(page)
    expect(page.locator("#offline")).to_have_text("Saved for offline use", timeout=PATIENCE)
    page.context.set_offline(True)
    with costing(page, "Saved copy, until the engine is ready and its search has replied"):
        page.reload()
        opened(page)
    with costing(page, f"An answer, on average over {PLAYED} questions", PLAYED):
        timed(page, "ask", [{"text": one} for one in questions(PLAYED)])
    typed = [one[:end] for one in questions(QUESTIONS) for end in range(1, len(one) + 1)]
    filters = {"game": None, "kind": None, "limit": 10, "floor": ""}
    with costing(page, f"A full search, on average over {len(typed)} keystrokes", len(typed)):
        timed(page, "search", [{"text": text, **filters} for text in typed])

    measure_quick(page.context.new_page(), url, typed)

    page.add_init_script(SLOW_WORKER)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    starts = []
    for _ in range(OPENINGS):
        page.reload()
        starts.append(opened(page))
    for name, what in (("rows", "the first results"), ("hits", "those of the full search")):
        print(f"Slowed: {what} are shown after {median(one[name] for one in starts):.0f} ms")
    held, shown = zip(*page.evaluate(TYPE, typed), strict=True)
    print("Slowed: a keystroke holds the page for", spread(list(held)))
    print("Slowed: its results are painted after", spread(list(shown)))
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def measure_quick(page: Page, url: str, typed: list[str]) -> None:
    """The engine starts only once the first results are shown, so it is left out of their cost."""
    page.add_init_script(WATCH + "Worker = class { postMessage() {} };")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(one["value"] for one in metrics if one["name"] == "ThreadTime")

    costs = []
    for _ in range(OPENINGS):
        page.goto("about:blank")
        before = busy()
        page.goto(f"{url}#/?q=hidden")
        page.wait_for_function("() => seen.rows", polling=100)
        costs.append(busy() - before)
    print(f"Saved copy, until the first results: {median(costs):.0f} ms of the page's thread")
    before = busy()
    page.evaluate(TYPE, typed)
    cost = (busy() - before) / len(typed)
    print(f"A keystroke of the quick search, painted: {cost:.1f} ms of the page's thread")
    page.close()


def compare(page: Page, judge: Judge) -> None:
    asked, places = questions(), []
    for text, rows in zip(asked, page.evaluate(QUICK, asked), strict=True):
        for top in judge.search(text).results[:1]:
            mark = f'data-hit="{top.kind} {top.game} {top.id}"'
            places.append([mark in html.unescape(row) for row in rows])
    first, among = sum(any(one[:1]) for one in places), sum(map(any, places))
    print(f"Of {len(places)} top hits, the quick search has {first} first and {among} in its ten")


def check(page: Page, url: str, judge: Judge) -> None:
    page.goto(url)
    ours = {
        one.id: [claim.verdict for claim in (one, *one.nuances)] for one in judge.check().results
    }
    [(theirs, time)] = page.evaluate(CALL, ["check", [{"rulings": list(ours)}]])
    differing = [id for id in ours if theirs.get(id) != ours[id]]
    print(f"Played {len(ours):,} rulings in {time / 1000:.0f} s. Those that differ: {differing}")
    if differing:
        raise SystemExit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("imported", nargs="*", type=int, default=[0])
    parser.add_argument("--no-check", action="store_true")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        for imported in options.imported:
            with tempfile.TemporaryDirectory() as folder, hosting(Path(folder, "site")) as url:
                judge = Judge(Path(folder, "home"))
                built = build(judge, Path(folder), imported)
                site = Path(folder, "site")
                files = [one.stat().st_size for one in site.rglob("*") if one.is_file()]
                size, packed = sum(files), compressed(site)
                print(
                    f"{len(judge.ruling_ids()):,} rulings: built in {built:.0f} s, as {len(files)} "
                    f"files of {size / MEGABYTE:.0f} MB, or {packed / MEGABYTE:.1f} MB gzipped"
                )
                with browser.new_context(viewport={"width": 360, "height": 740}) as context:
                    measure(page := context.new_page(), url)
                    compare(page, judge)
                    if not (options.no_check or imported):
                        check(context.new_page(), url, judge)
                        project(packed)


if __name__ == "__main__":
    main()
