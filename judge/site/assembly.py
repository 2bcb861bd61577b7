"""From the store to the files of a site.

Data and code are named after their contents, so a browser can never take a file of one build for
that of another. Only the shell and the service worker keep their names, and they are written last.
"""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256

from judge.games import GAMES, engine
from judge.site import dated, pages
from judge.site.bundles import Files, archive, bundles
from judge.site.packs import as_json, packed
from judge.site.pages import Page
from judge.site.rendering import FOLDER, render
from judge.site.views import Game, View
from judge.site.word_index import WordIndex
from judge.store.library import Library
from judge.store.reading import Store

SHELL, WORKER, MANIFEST = "index.html", "service-worker.js", "manifest.webmanifest"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
DIGITS = 16


@dataclass(frozen=True)
class Assembled:
    files: dict[str, bytes]
    pages: int


def assemble(
    store: Store, library: Library, runtime: Mapping[str, bytes], *, own_text_only: bool
) -> Assembled:
    """With no files in `runtime`, the site lacks all that runs Python."""
    games = [Game(id, engine(id).title, store, library, has_engine=bool(runtime)) for id in GAMES]
    written, index = dated.Dated[str, Page](), WordIndex(store)
    for changed, views in _days(games, store):
        day = changed[0].day
        for view in changed:
            index.add_rows(view)
            for address, page in pages.of_game(view):
                written.add(address, day, page)
        for address, page in pages.of_site(views, own_text_only=own_text_only):
            written.add(address, day, page)

    app, files = _app()
    contents = {
        "built": store.day.isoformat(),
        "packs": [(first, _add_json(files, pack)) for first, pack in packed(written.versions)],
        "words": _add_json(files, as_json(index.contents())),
        "cards": _add_json(files, as_json(index.cards())),
        "engine": _add_engine(files, runtime, bundles(store, library)) if runtime else None,
    }
    files[MANIFEST] = render(MANIFEST, app=app).encode()
    values = {"app": app, "contents": contents, "games": games, "built": store.day}
    unversioned = render(SHELL, **values, policy=POLICY, version="")
    version = _digest((unversioned + render(WORKER, version="", files={})).encode())
    sums = {name: _integrity(content) for name, content in files.items()}
    files[SHELL] = render(SHELL, **values, policy=POLICY, version=version).encode()
    files[WORKER] = render(WORKER, version=version, files=sums).encode()
    return Assembled(files, len(written.versions))


def is_versioned(name: str) -> bool:
    """Whether a file's name changes whenever its contents do."""
    return bool(re.match(rf"(app|data|runtime)/[0-9a-f]{{{DIGITS}}}\b", name))


def _days(games: list[Game], store: Store) -> Iterator[tuple[list[View], list[View]]]:
    """For today and each coming day that matters: the views that are new, and every game's."""
    latest: dict[Game, View] = {}
    for day in sorted({day for game in games for day in game.days}):
        changed = {game: View(game, game.on(day)) for game in games if day in game.days}
        latest |= changed
        yield list(changed.values()), list(latest.values())


def _app() -> tuple[str, dict[str, bytes]]:
    """The folder for the scripts, styles and icons, and each of them by its name on the site."""
    source = FOLDER / "app"
    paths = sorted(path for path in source.rglob("[!.]*") if path.is_file())
    found = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    app = f"app/{_digest(b''.join(name.encode() + one for name, one in found.items()))}"
    return app, {f"{app}/{name}": content for name, content in found.items()}


def _add_engine(
    files: dict[str, bytes], runtime: Mapping[str, bytes], python: Iterable[Files]
) -> dict[str, object]:
    folder = f"runtime/{_digest(b''.join(runtime.values()))}/"
    # Some hosts do not know that an .mjs file is a script.
    files.update({folder + name.replace(".mjs", ".js"): one for name, one in runtime.items()})
    return {"runtime": folder, "bundles": [_add(files, archive(it), "bin") for it in python]}


def _add_json(files: dict[str, bytes], json: str) -> str:
    # Half of a surrogate pair, which imported JSON may hold, becomes its JSON escape again.
    return _add(files, json.encode(errors="backslashreplace"), "json")


def _add(files: dict[str, bytes], content: bytes, suffix: str) -> str:
    name = f"data/{_digest(content)}.{suffix}"
    files[name] = content
    return name


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:DIGITS]


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
