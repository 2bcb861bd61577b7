"""A static host of our own, the system's Chromium, and a way to read a built site."""

import json
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

SUB_PATH = "/events/city-open/"
PHONE = {"width": 360, "height": 740}
PATIENCE = 30_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
ASK = """async (questions) => {
    const app = document.querySelector("[type=module]").src;
    const { ask } = await import(new URL("searcher.js", app));
    const answers = [];
    for (const question of questions) answers.push(await ask(question));
    return answers;
}"""


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path. `spoil` may change a file, or drop it by giving None."""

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


def search(page, query):
    """Type a query, and give the rows that it finds."""
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("#hits")).to_have_attribute("data-query", query)
    return page.locator("#hits .row")


def ask(page, queries, day, *, game=None, kind=None, limit=10):
    """What the site's search answers to each query, without the wait for it to be drawn."""
    common = {"game": game, "kind": kind, "limit": limit, "day": day.isoformat()}
    return page.evaluate(ASK, [{"text": query, **common} for query in queries])


def pages_in(folder):
    """Each address with the versions of its page: a first day, and a title, tab, rules and HTML."""
    shell = (folder / "index.html").read_text("utf-8")
    contents = json.loads(shell.partition('id="contents">')[2].partition("</script>")[0])
    packs = (json.loads((folder / name).read_bytes()) for _, name in contents["packs"])
    return {address: versions for pack in packs for address, versions in pack.items()}


def everything_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }
