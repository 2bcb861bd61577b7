"""JSON and JSON Lines with line numbers. Numbers stay text, so `355.10` is not `355.1`."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any

from judge.faults import Faults, InputError, fault, quoted
from judge.importers.containers.gzipped import PIECE
from judge.importers.text.dates import day_of
from judge.importers.text.plain import check_length, plain
from judge.names import fold

# A value and the line on which it starts.
Placed = tuple[int | None, Any]

DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)
OPENING = re.compile(r'\s*(?:\[\s*)*(?:\{\s*["“}]|\]\s*\Z)|\s*\[\s*\[\s*\[')
LINES = re.compile(rb'(?:\xef\xbb\xbf)?\{ ?"[^\n]*\}\r?\n')
GAP = re.compile(r"[\s,:\ufeff\x1e\x1a\x00]*")
# The escapes of a NUL and of half a surrogate pair. The others are matched to be passed over.
ESCAPE = re.compile(r"\\(?:\\|ud[89ab]..\\ud[c-f]..|(u0000|ud[89a-f][0-9a-f]{2}))", re.IGNORECASE)
# A comment line or a last comma, which hands leave in JSON. Strings are matched to be passed over.
SLIP = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(^[ \t]*//.*|,(?=\s*+[\]}]))', re.MULTILINE)
MAY_SLIP = re.compile(r",\s*+[\]}]|\n[ \t]*+//")
COMMENTS = re.compile(r"(?:\s*+//.*)*+")
SUSPECT = re.compile(r"\\u(?:0000|[dD])")


def is_json(text: str) -> bool:
    return bool(OPENING.match(COMMENTS.sub("", text[:10_000], count=1)))


def mended(text: str) -> str:
    """The JSON without slips of the hand, and with nothing in it that cannot be stored."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    if text[:100].lstrip().startswith("//") or MAY_SLIP.search(text):
        text = SLIP.sub(lambda found: " " * len(found[1]) if found[1] else found[0], text)
    if not SUSPECT.search(text):
        return text
    return ESCAPE.sub(lambda found: "\\ufffd" if found[1] else found[0], text)


def pieces(data: bytes) -> Iterator[bytes]:
    """JSON Lines in pieces, since their whole text would triple the memory. Other data is whole."""
    start = 0
    if LINES.match(data):
        while (end := data.find(b"\n{", start + PIECE) + 1) > 0:
            yield data[start:end]
            start = end
    yield data[start:]


def values(texts: Iterable[str], faults: Faults) -> Iterator[Placed]:
    """The one value of a JSON file, or each of JSON Lines, where a bad line spoils only itself."""
    above = 0
    for text in texts:
        yield from _values(text, above, faults)
        above += text.count("\n")


def _values(text: str, above: int, faults: Faults) -> Iterator[Placed]:
    line, counted, start = above + 1, 0, _skip(text, 0)
    while start < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            value, end = DECODER.raw_decode(text, start)
        except RecursionError:
            cause = "The JSON is past the limit of nesting."
            raise fault(cause, "Check its brackets.", at=line) from None
        except json.JSONDecodeError as error:
            end = text.find("\n", start) + 1
            if not (
                end and text.startswith("{", start) and text.startswith("{", _skip(text, end, 2))
            ):
                raise _damaged(error, above + error.lineno, error.colno) from None
            column = error.colno if error.pos < end else None
            faults.extend(_damaged(error, line, column).faults)
        else:
            yield line, value
        start = _skip(text, end)


def item_lines(text: str, key: str | None) -> Iterator[int]:
    """In sound JSON, the line of each item of the list that is the file, or is under `key`."""
    start = _skip(text, 0)
    if key is not None:
        name, start = None, _skip(text, start + 1)
        while True:
            name, end = DECODER.raw_decode(text, start)
            start = _skip(text, end)
            if name == key and text[start] == "[":
                break
            start = _skip(text, DECODER.raw_decode(text, start)[1])
    line, counted, start = 1, 0, _skip(text, start + 1)
    while text[start] != "]":
        line += text.count("\n", counted, start)
        yield line
        counted, start = start, _skip(text, DECODER.raw_decode(text, start)[1])


def folded(records: Iterable[Placed]) -> list[tuple[int | None, dict[str, Any]]]:
    """The records that have keys, with each key as `fold` leaves it."""
    keyed = ((line, one) for line, one in records if isinstance(one, dict))
    return [(line, {fold(key[:30]): one[key] for key in one}) for line, one in keyed]


def text_in(record: object, *keys: str) -> str:
    """The first text that a record has under one of `keys`. Anything else counts as none."""
    if isinstance(record, dict):
        for key in keys:
            if isinstance(value := record.get(key), str) and value:
                check_length(value, None)
                return plain(value).strip()
    return ""


def texts_in(record: object, *keys: str) -> list[str]:
    """The same for a list of texts, where one text may stand for the list."""
    if isinstance(record, dict):
        for key in keys:
            if isinstance(value := record.get(key), list):
                return [text for one in value if (text := text_in({key: one}, key))]
    return [text] if (text := text_in(record, *keys)) else []


def list_in(record: Mapping[str, Any], key: str) -> list[Any]:
    if not isinstance(value := record.get(key) or [], list):
        raise fault(f"{quoted(key)} is not a list.", "Download the file again.")
    return value


def day_in(record: object, *keys: str) -> date | None:
    return day_of(text) if (text := text_in(record, *keys)) else None


def _skip(text: str, start: int, most: int | None = None) -> int:
    gap = GAP.match(text, start, len(text) if most is None else start + most)
    return gap.end() if gap else start


def _damaged(error: json.JSONDecodeError, line: int, column: int | None) -> InputError:
    if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
        return fault("The JSON is cut short.", "Save or download it again.", at=line)
    what = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    where = f" at column {column}" if column else ""
    return fault(f"This is not valid JSON: {what}{where}.", "Check its quotes and commas.", at=line)
