"""A static host of our own, the system's Chromium, and a way to read a built site."""

import html
import io
import json
import re
import shutil
import tarfile
import threading
from contextlib import contextmanager
from datetime import date, datetime, time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from playwright.sync_api import expect

from judge.site.assembly import POLICY

SUB_PATH = "/events/city-open/"
PHONE = {"width": 360, "height": 740}
PATIENCE = 60_000
FAULT = re.compile("Security Policy|Traceback")
# Each new window would load two pages of Chromium's own for its address bar, at a second of CPU.
# This list takes the place of Playwright's.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,AimEnabled,HttpsUpgrades,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate"
)
QUIET = [f"--disable-features={UNWANTED}", "--disable-background-networking", "--disable-quic"]
# After every day on which the library knows of a change, since each adds a version of all pages.
TODAY = date(2027, 6, 1)
CALL = """async ([job, requests]) => {
    const main = document.querySelector("[type=module]").src;
    const { engine, search } = await import(new URL("engine.js", main));
    const python = job === "search" ? search : engine;
    return Promise.all(requests.map((values) => python.call(job, values)));
}"""


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path. `spoil` may change a file, or drop it by giving None."""

    # A page asks for all its scripts at once.
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, []
        self.spoil = lambda name, content: content
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def handle_error(self, request, client_address):
        """A browser that is closed hangs up on whatever it was fetching."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix(SUB_PATH).partition("?")[0] or "index.html"
        self.server.asked.append(name)
        path = self.server.folder / name
        if not (self.path.startswith(SUB_PATH) and path.is_file()):
            self.send_error(404)
        elif (content := self.server.spoil(name, path.read_bytes())) is not None:
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            # As GitHub Pages does. An update must get past it.
            self.send_header("Cache-Control", "max-age=600")
            self.send_header("Content-Security-Policy", POLICY)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        yield host
        host.shutdown()


@contextmanager
def visiting(browser):
    """Opens links, each on a new phone. No script may fail, and nothing may come from elsewhere."""
    contexts, faults = [], []

    def visit(url, *, saving=False, at=None, **options):
        workers = "allow" if saving else "block"
        context = browser.new_context(**{"viewport": PHONE, **options}, service_workers=workers)
        contexts.append(context)
        site = (url.partition("#")[0].removesuffix("index.html"), "blob:")
        context.on("request", lambda one: one.url.startswith(site) or faults.append(one.url))
        context.on("weberror", lambda one: faults.append(one.error))
        context.on("console", lambda one: FAULT.search(one.text) and faults.append(one.text))
        page = context.new_page()
        page.clock.set_fixed_time(at or datetime.combine(TODAY, time(12)))
        page.goto(url)
        expect(page.locator("main h1").first).to_be_attached()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def search(page, query, among="#provisional"):
    """Type a query, and give the rows of the word index, or else those of the "#results"."""
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(among)).to_have_attribute("data-query", query)
    return page.locator(f"{among} .row")


def call(page, job, requests):
    """What the Python in the browser replies to each request."""
    return page.evaluate(CALL, [job, requests])


def hits_in(rows):
    return [html.unescape(one) for one in re.findall(r'data-hit="(.*?)"', "".join(rows))]


def hits_of(found):
    return [f"{hit.kind} {hit.game} {hit.id}" for hit in found.results]


def unbundled(bundle):
    with tarfile.open(fileobj=io.BytesIO(bundle)) as archive:
        return {one.name: archive.extractfile(one).read() for one in archive}


@cache
def pages_in(folder):
    """Each address with the versions of its page: a first day, and a title, tab, rules and HTML."""
    shell = (folder / "index.html").read_text("utf-8")
    contents = json.loads(shell.partition('id="contents">')[2].partition("</script>")[0])
    packs = (json.loads((folder / name).read_bytes()) for _, name in contents["packs"])
    return {address: versions for pack in packs for address, versions in pack.items()}


@contextmanager
def only_the_frame():
    """A quick build: of no game's pages, with an empty word index, and compressing nothing."""
    parts = ("contents", "cards")
    with (
        patch("judge.site.pages.of_game", return_value=()),
        patch("judge.site.assembly.WordIndex", **{f"return_value.{one}": list for one in parts}),
        patch("lzma.compress", lambda content, filters: content),
    ):
        yield


def everything_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
