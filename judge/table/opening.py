"""What a table starts from: nothing, a ruling, or a file with only a board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from judge.faults import Faults, Written
from judge.games import MAIN_GAME, engine
from judge.library.decode import Decoder
from judge.library.document import Keyed, parse
from judge.library.encode import encode
from judge.library.files import RULING, expect_kind, game_of, opened
from judge.library.model import Board, RulingFile, Step
from judge.library.rulings import Ruling
from judge.library.script import is_answer
from judge.names import fold
from judge.table.state import Cue
from judge.table.writing import as_yaml


@dataclass(frozen=True)
class Opening:
    game: str
    board: Keyed = field(default_factory=Keyed)
    cues: tuple[Cue, ...] = ()
    file: Path | None = None


def from_file(path: Path, game: str | None, text: str | None = None) -> Opening:
    """A ruling, however unfinished, or a board's own keys. `game` serves if the file names none."""
    with opened(path, text) as (document, faults):
        expect_kind(document, RULING)
        root = document.root
        assert isinstance(root, Keyed)
        game = game_of(document, faults) if root.value("game") else game or MAIN_GAME
        if not any(map(root.value, ("board", "sequence", "id", "answer"))):
            bare = Keyed({key: value for key, value in root.items() if fold(key) != "game"})
            return Opening(game, bare, file=path)
        decoder = Decoder(faults, {Board: engine(game).board})
        steps = decoder.fields(root, RulingFile, "the ruling").get("sequence", ())
    board = root.value("board")
    return Opening(game, board if isinstance(board, Keyed) else Keyed(), tuple(_cues(steps)), path)


def from_ruling(ruling: Ruling) -> Opening:
    """An imported ruling has no file to take its board from, so that is written out again."""
    if ruling.path.is_absolute() and ruling.path.is_file():
        return from_file(ruling.path, ruling.game)
    written = ruling.written
    board = parse(as_yaml(encode(written.board or {})), Faults()).root
    assert not isinstance(board, Written | list)
    return Opening(ruling.game, board, tuple(_cues(written.sequence)))


def _cues(steps: Iterable[Step]) -> Iterator[Cue]:
    choices: tuple[str, ...] = ()
    for step in steps:
        said = step.text
        choices += step.choices
        lines = [(text, True) for text in step.refused if not is_answer(text)]
        for text, is_refused in lines + [(text, False) for text in step.do]:
            yield Cue(str(text), choices, said, is_refused)
            choices, said = (), ""
