"""The `judge` command: arguments in, text out, with `judge.api` doing the work."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Sequence

import typer

from judge.cli import terminal
from judge.cli.commands import application
from judge.faults import InputError

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Nothing ends in a traceback."""
    # Nearly all that a command allocates lives until it ends, so collecting early finds nothing,
    # and collecting on the way out is wasted.
    gc.set_threshold(2_000_000)
    atexit.register(gc.freeze)
    # We multiply no matrices, and NumPy's threads would spin on every processor as it loads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app = application(sys.argv[1:] if arguments is None else arguments)
        return int(app(arguments, prog_name="judge", standalone_mode=False) or 0)
    except InputError as error:
        terminal.complain(*map(str, error.faults))
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "judge"
        message = error.format_message()
        stop = "" if message.endswith((".", "?", ")")) else "."
        terminal.complain(f'{message}{stop} See "{command} --help".')
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        terminal.complain(
            f"judge could not go on: {type(error).__name__}: {error}",
            "If that looks like a fault in judge, set JUDGE_DEBUG=1 to see where, and report it.",
        )
    return BAD_INPUT
