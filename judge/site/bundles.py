"""The files of the Python that runs on a phone: judge as a wheel lays it out, and its store.

Each bundle is a tar archive in xz. They are split by how often they change, so that an update
fetches little.
"""

from __future__ import annotations

import io
import json
import lzma
import tarfile
from collections.abc import Iterable
from contextlib import closing
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from judge.games import GAMES, engine
from judge.library import cards, errata, rulebook, shipped
from judge.library.questions import points
from judge.library.text import decode, plain_spacing
from judge.search.index import packing
from judge.search.text import slang
from judge.site import carried
from judge.site.rendering import FOLDER
from judge.site.replays import text_of
from judge.store import columns, engine_answers, sealed
from judge.store.home import CATALOGUE
from judge.store.library import Library
from judge.store.reading import Store
from judge.store.user import database

Files = Iterable[tuple[str, bytes]]

# These are pure Python, or can do without their parts in C. Each has its name as a distribution.
PACKAGES = {
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "segno": "segno",
    "whoosh": "whoosh",
    "yaml": "pyyaml",
}
# An imported card's text may be read only when a board names it.
FOR_IMPORTS = {"lark": "lark"}
NOT_FOR_PHONES = ("cli", "mcp", "shipped")
PICKLES = ("cards", "editions", "errata", "questions", "rules")
CODE, SHIPPED = "code", "code/judge/shipped"
HOME = f"{SHIPPED}/rulings/{carried.HOME.name}"
# The rulings' files repeat the store's prose, and so the window spans both.
XZ = [{"id": lzma.FILTER_LZMA2, "preset": 3, "dict_size": 1 << 24}]


def bundles(store: Store, library: Library) -> list[Files]:
    packages = PACKAGES | (FOR_IMPORTS if store.has_own else {})
    return [_packages(packages), _judge(), _cards(), _store(store, library)]


def archive(files: Files) -> bytes:
    with tarfile.open(fileobj=(written := io.BytesIO()), mode="w") as tar:
        for name, content in files:
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return lzma.compress(written.getvalue(), filters=XZ)


def _packages(packages: dict[str, str]) -> Files:
    for package, name in packages.items():
        spec = find_spec(package)
        assert spec
        assert spec.origin
        yield from _below(Path(spec.origin).parent, f"{CODE}/{package}", "*.py")
        for file in distribution(name).files or ():
            if file.name.upper().startswith("LICENSE"):
                yield f"{CODE}/{package}/{file.name}", file.read_binary()


def _judge() -> Files:
    yield from _below(Path(__file__).parents[1], f"{CODE}/judge", "*", *NOT_FOR_PHONES)
    yield from _below(FOLDER, f"{SHIPPED}/templates/site", "*.html", "pages")


def _cards() -> Files:
    """A checkout that could not keep what it had read gives the files themselves."""
    for game in GAMES:
        for read in (cards.pool, errata.shipped_errata, points, rulebook.periods, rulebook.rules):
            read(game)
        kept = [one for one in PICKLES if (shipped.COMPILED / f"{game}-{one}.pickle").is_file()]
        folder = f"{SHIPPED}/rulings/{game}"
        yield from _below(shipped.RULINGS / game, folder, "*", shipped.TOPICS, *kept)
    for kind in PICKLES:
        yield from _below(shipped.COMPILED, f"{SHIPPED}/compiled", f"*-{kind}.pickle")
    yield f"{SHIPPED}/compiled/{shipped.STAMPS}", " ".join(map(str, shipped.stamps())).encode()


def _store(store: Store, library: Library) -> Files:
    """A store with no home has nothing of the user's."""
    texts = {one.id: text_of(one, library) for one in library.rulings()}
    yield f"{HOME}/{carried.RULING_TEXTS}", json.dumps(texts).encode()
    titles = {game: engine(game).title for game in GAMES}
    yield f"{HOME}/{carried.TITLES}", json.dumps(titles).encode()
    with closing(sealed.in_memory()) as copy:
        copy.deserialize(store.connection.serialize())
        packing.lighten(copy)
        yield f"{HOME}/{carried.COLUMNS}", columns.dump(copy)
    if store.has_own:
        for schema, name in (("own", database.FILE_NAME), ("catalogue", CATALOGUE)):
            yield f"{HOME}/{name}", store.connection.serialize(name=schema)
    if store.home:
        for path in sorted(store.home.iterdir()):
            if slang.FILE_NAME.fullmatch(path.name) or path.name == engine_answers.FILE_NAME:
                yield f"{HOME}/{path.name}", plain_spacing(decode(path.read_bytes())).encode()


def _below(folder: Path, to: str, pattern: str, *left_out: str) -> Files:
    for path in sorted(folder.rglob(pattern)):
        name = path.relative_to(folder).as_posix()
        is_hidden = "__pycache__" in name or "/." in f"/{name}"
        if not is_hidden and name.partition("/")[0] not in left_out and path.is_file():
            yield f"{to}/{name}", path.read_bytes()
