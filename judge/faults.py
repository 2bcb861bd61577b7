"""Bad input: what is wrong, where, and what to try."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

MAX_FAULTS = 100


class Written(str):
    """Text that remembers the line of the file on which it was written."""

    line: int | None = None

    @classmethod
    def on(cls, line: int | None, text: str) -> Written:
        written = cls(text)
        written.line = line
        return written


def line_of(value: object) -> int | None:
    """The line on which a piece of text or a record read from a file was written."""
    return getattr(value, "line", None)


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with the input."""

    cause: str
    suggestion: str | None = None
    file: str | None = None
    line: int | None = None
    text: str | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        message = " ".join(part for part in (self.cause, self.suggestion) if part)
        return f"{place}: {message}" if place else message


class InputError(Exception):
    """The input cannot be used. `faults` holds everything that was found wrong with it."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def fault(
    cause: str, suggestion: str | None = None, *, at: object = None, file: object = None
) -> InputError:
    """An error with one fault, placed on the line `at`, or on that of the text or record `at`."""
    line, text = at if isinstance(at, int) else line_of(at), at if isinstance(at, str) else None
    return InputError(Fault(cause, suggestion, None if file is None else str(file), line, text))


def quoted(text: str, limit: int = 80) -> str:
    """Input as a message shows it: on one line, and cut short if it is long."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= limit else f'"{text[:limit]}..."'


class Faults:
    """Collects faults, so that one reading reports them all.

    `unread` is the text that they left unread, and `spoiled` the first line of each record that
    lost a part that way. Both tell a later fault from the mere echo of an earlier one.
    """

    def __init__(self) -> None:
        self.found: list[Fault] = []
        self.unread: list[str] = []
        self.spoiled: set[int | None] = set()

    def add(self, cause: str, suggestion: str | None = None, *, at: object = None) -> None:
        self.extend(fault(cause, suggestion, at=at).faults)

    def extend(self, faults: Iterable[Fault]) -> None:
        for one in faults:
            if len(self.found) >= MAX_FAULTS:
                cause = f"Stopped reading after {MAX_FAULTS} faults."
                raise InputError(Fault(cause, "Mend these, and try again."))
            if one not in self.found:
                self.found.append(one)

    @contextmanager
    def catching(self, line: int | None = None) -> Iterator[None]:
        """Note an `InputError` from the block, on a line if it has none, and go on after it."""
        try:
            yield
        except InputError as error:
            self.extend(replace(one, line=one.line or line) for one in error.faults)


@contextmanager
def reading(file: str) -> Iterator[Faults]:
    """Collect the faults of one file, and raise them together, in line order, at the end."""
    faults = Faults()
    try:
        yield faults
    except InputError as error:
        faults.found += [one for one in error.faults if one not in faults.found]
    if faults.found:
        ordered = sorted(faults.found, key=lambda one: (one.line is None, one.line))
        raise InputError(*(replace(one, file=one.file or file) for one in ordered))


@contextmanager
def gathering(found: list[Fault]) -> Iterator[None]:
    """Add the faults of one of several files to the others', and go on after the block."""
    try:
        yield
    except InputError as error:
        found += error.faults
