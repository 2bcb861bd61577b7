"""Reading a text file however it was saved."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from judge.faults import fault
from judge.library import shipped

MAX_BYTES = 1_000_000

LINE_END = re.compile("\r{1,9}\n|[\r\x85\u2028\u2029]")
INVISIBLE = re.compile("[\ufeff\u200b\u2060]|\x1a\\s*\\Z")
ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(path: Path) -> str:
    """The file's text with plain line ends and plain spaces."""
    if path.is_relative_to(shipped.RULINGS) and path.is_file():
        return path.read_text("utf-8")
    try:
        if path.exists() and not path.is_file():
            raise fault("This is not a regular file.", "Name a YAML file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise fault(f"Cannot read the file: {error.strerror}.", "Check the path.") from None
    return library_text(data)


def library_text(data: bytes) -> str:
    """The text of a ruling, card or errata file, which is small and has no control characters."""
    if len(data) > MAX_BYTES:
        raise fault(f"The file is over the size limit of {MAX_BYTES:,} bytes.", "Split it.")
    text = plain_spacing(decode(data))
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        cause = f"The control character U+{ord(control[0]):04X} is not text."
        raise fault(cause, "Save the file as plain text.", at=line)
    return text


def plain_spacing(text: str) -> str:
    """Text with plain line ends and plain spaces, and without invisible marks."""
    return ODD_SPACE.sub(" ", INVISIBLE.sub("", LINE_END.sub("\n", text)))


def decode(data: bytes) -> str:
    """The characters that the bytes stand for."""
    # UTF-16 and the encodings that shift with an escape can pass for UTF-8.
    if b"\0" not in data and b"\x1b" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # Slow to load.

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )
    return data.decode(found["encoding"] or "utf-8", "replace")
