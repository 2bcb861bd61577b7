"""The command that opens a table. Its machinery is imported only when it runs."""

from typing import Annotated

import typer

from judge.cli import completion
from judge.cli.options import AsJson, AsOf, GameIfUnsaid

BAD_LINE = 2


def table(
    target: Annotated[
        str | None,
        typer.Argument(
            metavar="[ID|FILE]",
            help="A ruling or a board to start from: an empty board by default.",
            autocompletion=completion.rulings,
        ),
    ] = None,
    game: GameIfUnsaid = None,
    as_of: AsOf = None,
    as_json: AsJson = False,
) -> None:
    """Play out a situation line by line, then save it as a ruling."""
    from judge.cli.table.screen import sit

    if not sit(target, game, as_of, as_json=as_json):
        raise typer.Exit(BAD_LINE)
