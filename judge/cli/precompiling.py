"""Making everything that a wheel carries ready. It runs as the wheel is built."""

import shutil
from pathlib import Path

from judge import compiler
from judge.api import Judge
from judge.api.building import LibraryWriter
from judge.ask.games import MODULES
from judge.cli import views
from judge.games import GAMES
from judge.library import shipped
from judge.library.questions import points
from judge.library.rulings import shipped_files
from judge.library.wordings import known_wordings
from judge.store import library_file


def precompile(folder: Path) -> None:
    # What the checkout has made already is used if it is still sound.
    for path in (*shipped.COMPILED.glob("*.pickle"), *shipped.COMPILED.glob("*.db")):
        shutil.copy(path, folder)
    shipped.COMPILED, shipped.LIBRARY = folder, folder / shipped.LIBRARY.name
    # Building the store reads nearly all that is kept.
    library_file.as_shipped(folder, LibraryWriter(folder, None)).close()
    shipped_files()
    for game in GAMES:
        known_wordings(game)
        points(game)
    for game in compiler.GAMES:
        compiler.read_card(game, "Any", "Spell", (), "Draw 1.")
    for game in MODULES:
        Judge(folder / "home").ask("Can it be countered?", game=game)
    shutil.rmtree(folder / "home")
    views.precompile(folder)
    (folder / shipped.STAMPS).write_text(" ".join(map(str, shipped.stamps())))
