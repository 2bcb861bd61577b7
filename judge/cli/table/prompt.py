"""The table's prompt: completion, history, and asking before anything is lost."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from judge.cli import terminal
from judge.cli.table.screen import TableSession
from judge.table.completing import completions
from judge.table.session import Session

HISTORY = "table-history"


def converse(session: TableSession, home: Path) -> None:
    table = session.table
    prompts: PromptSession[str] = PromptSession(
        history=_history(home), completer=_Completer(table), complete_while_typing=False
    )
    session.greet()
    while True:
        try:
            typed = prompts.prompt("answer> " if table.state.halted else "table> ")
        except EOFError:
            typed = "quit"
        except KeyboardInterrupt:
            # As in a shell, it first abandons what is being typed.
            typed = "" if prompts.default_buffer.text else "undo" if table.state.halted else "quit"
        if not _take(session, typed) and (
            table.is_saved or _agrees("This is not saved. Leave anyway?")
        ):
            return


def _take(session: TableSession, typed: str) -> bool:
    """A paste may hold several lines."""
    try:
        lines = typed.encode(errors="replace").splitlines()
        return all(session.take(line, may_replace=_may_replace) for line in lines)
    except KeyboardInterrupt:
        terminal.show('Interrupted. Type "board" to see where play stands.')
    except Exception as error:
        # A fault of our own must not take the unsaved lines with it.
        if os.environ.get("JUDGE_DEBUG"):
            raise
        terminal.complain(f"judge could not do that: {type(error).__name__}: {error}")
    return True


def _may_replace(file: str) -> bool:
    return _agrees(f"{terminal.harmless(file)} exists. Replace it?")


def _agrees(question: str) -> bool:
    with suppress(EOFError, KeyboardInterrupt):
        reply: str = PromptSession[str]().prompt(f"{question} [y/N] ")
        return reply.strip().lower() in ("y", "yes")
    return False


class _History(FileHistory):
    """A full disk costs the history, and not the session."""

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            super().store_string(string)


def _history(home: Path) -> History:
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        (home / HISTORY).open("a+b").close()
        return _History(home / HISTORY)
    return InMemoryHistory()


class _Completer(Completer):
    def __init__(self, table: Session) -> None:
        self.table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        command, space, rest = typed.partition(" ")
        if space and command.lower() == "save":
            yield from PathCompleter(expanduser=True).get_completions(Document(rest), event)
        else:
            yield from (Completion(text, -size) for size, text in completions(self.table, typed))
