"""The site's size and speed in a browser, and whether it plays the whole library as `check` does.

    python bench/site.py [IMPORTED...] [--no-check]

For each number of generated rulings it builds the site, saves it in Chromium and goes offline.
Times are by the clock, and need an idle machine. Chromium slows only a page's own thread, so they
are also taken with each reply of Python held back to match.
"""

from __future__ import annotations

import argparse
import csv
import gzip
import html
import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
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
OPENINGS, CLOSING, BETWEEN_KEYS, ROOM_FOR, MEGABYTE = 5, 1000, 150, 3000, 1e6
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
SLOW_WORKERS = f"""Worker = class extends Worker {{
    waiting = 0;
    postMessage(...given) {{
        if (!this.waiting++) this.since = performance.now();
        super.postMessage(...given);
    }}
    set onmessage(handle) {{
        super.onmessage = (event) => {{
            this.waiting--;
            setTimeout(handle, {SLOWDOWN - 1} * (performance.now() - this.since), event);
        }};
    }}
}};"""
# For each key that is pressed, how long it is until its letter is painted, and then its rows.
KEYS = """window.keys = [];
{
    const note = (key, what) => requestAnimationFrame(() =>
        setTimeout(() => (key[what] ??= performance.now() - key.start)));
    addEventListener("keydown", ({ timeStamp }) => keys.push({ start: timeStamp }), true);
    addEventListener("input", ({ target }) =>
        note(Object.assign(keys.at(-1) ?? {}, { text: target.value }), "letter"), true);
    new MutationObserver((changes) => {
        for (const { target } of changes.filter((one) => one.target.id !== "answer")) {
            const last = keys.findLastIndex((key) => key.text === target.dataset.query);
            for (const key of keys.slice(0, last + 1)) if (!key.rows) note(key, "rows");
        }
    }).observe(document, { subtree: true, attributeFilter: ["data-query"] });
}"""
LOOK_UP = """async (texts) => {
    const main = document.querySelector("[type=module]").src;
    const { lookUp } = await import(new URL("word-index.js", main));
    const found = await Promise.all(texts.map((text) => lookUp({ text, limit: 10 })));
    return found.map(({ named, others }) => [...named, ...others].join());
}"""
CALL = """async ([job, requests]) => {
    const main = document.querySelector("[type=module]").src;
    const { engine, search } = await import(new URL("engine.js", main));
    const python = job === "search" ? search : engine;
    const replies = [];
    for (const values of requests) {
        const start = performance.now();
        replies.push([await python.call(job, values), performance.now() - start]);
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


def spread(times: Sequence[float]) -> str:
    high = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.0f} ms, 95th percentile {high:.0f}, at worst {max(times):.0f}"


def measure(page: Page, url: str) -> None:
    page.add_init_script(WATCH + KEYS)
    page.goto(f"{url}#/?q=hidden")
    print("First visit:", _moments([opened(page)]))
    expect(page.locator("#offline")).to_have_text("Saved for offline use", timeout=PATIENCE)
    page.context.set_offline(True)
    measure_search(page, url, "Not slowed")
    played = page.evaluate(CALL, ["ask", [{"text": one} for one in questions(PLAYED)]])
    print(f"  an answer to each of {PLAYED} questions:", spread([time for _, time in played]))

    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    measure_search(page, url, "Slowed by Chromium")
    page.add_init_script(SLOW_WORKERS)
    measure_search(page, url, "With Python held back too")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def measure_search(page: Page, url: str, how: str) -> None:
    starts = []
    for _ in range(OPENINGS):
        page.goto("about:blank")
        page.wait_for_timeout(CLOSING)
        page.goto(f"{url}#/?q=hidden")
        starts.append(opened(page))
    print(f"{how}, at a load of {os.getloadavg()[0]:.1f}:", _moments(starts))
    report_keys(page, "once it has started", questions(QUESTIONS))
    page.goto("about:blank")
    page.wait_for_timeout(CLOSING)
    page.goto(url)
    page.wait_for_selector("#front")
    report_keys(page, "from the opening", questions(1))
    page.wait_for_selector("[data-engine=ready]", timeout=PATIENCE)


def report_keys(page: Page, when: str, texts: list[str]) -> None:
    keys = []
    for text in texts:
        page.get_by_role("searchbox").select_text()
        page.keyboard.type(text, delay=BETWEEN_KEYS)
        page.wait_for_function("() => keys.at(-1).rows", polling=100, timeout=PATIENCE)
        keys += page.evaluate("keys.splice(0)")
    print(f"  {len(keys)} keys, {when}")
    for what in ("letter", "rows"):
        print(f"    until the {what} can be seen:", spread([key[what] for key in keys]), flush=True)


def _moments(starts: list[dict[str, float]]) -> str:
    names = {"rows": "first results", "hits": "the search's hits", "ready": "the engine"}
    times = {what: median(one[name] for one in starts) for name, what in names.items()}
    return ", ".join(f"{what} after {time:,.0f} ms" for what, time in times.items())


def compare(page: Page, judge: Judge) -> None:
    asked, same, listed = questions(), 0, 0
    replies = page.evaluate(CALL, ["search", [{"text": text} for text in asked]])
    for text, (reply, _), rows in zip(asked, replies, page.evaluate(LOOK_UP, asked), strict=True):
        top = judge.search(text).results[0]
        mark = f'data-hit="{top.kind} {top.game} {top.id}"'
        same += mark in html.unescape(reply["hits"][0])
        listed += mark in html.unescape(rows)
    print(f"Of {len(asked)} top hits, {same} are the site's, and its word index lists {listed}")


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
