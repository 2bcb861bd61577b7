"""What several commands share."""

from functools import partial
from typing import Annotated

import typer

from judge.api import Judge
from judge.cli import completion, terminal

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of text.")]
Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="Only this game.", autocompletion=completion.games),
]
GameIfUnsaid = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="GAME",
        help="The game, where no file names it: riftbound by default.",
        autocompletion=completion.games,
    ),
]
AsOf = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="Play the rules and cards of a date or an edition."),
]
Errata = Annotated[
    str | None,
    typer.Option(
        metavar="FILE", help="Try an errata file, an announcement or card data; - reads stdin."
    ),
]
AsYaml = Annotated[
    bool, typer.Option("--yaml", help="Print how the card text was read, as a file to correct.")
]
OneRuling = Annotated[
    str, typer.Argument(metavar="ID|FILE", help="The ruling.", autocompletion=completion.rulings)
]


def library() -> Judge:
    return Judge(on_build=partial(terminal.progress_bar, "Building the store"))
