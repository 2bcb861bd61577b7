"""How much an import may hold. Each limit is far above real use, and is checked early."""

from __future__ import annotations

from judge.faults import InputError, fault

# One file or all the pages of one address, both as it comes and once it is unpacked.
MAX_BYTES = 500_000_000
# A document that is read as prose. Magic's Comprehensive Rules are about one million characters.
MAX_DOCUMENT = 20_000_000
MAX_NESTING = 2_000
# The text of a Word document or a spreadsheet, unpacked, and the area of one sheet.
MAX_OFFICE_BYTES = 200_000_000
MAX_CELLS = 20_000_000
MAX_FAQ_LINES = 50_000
# How much of a document is looked at to tell its format.
HEAD = 200_000
HEAD_LINES = 2_000
# One question or one answer, in characters.
MAX_FIELD = 100_000
MAX_RECORDS = 1_000_000
MAX_FILES = 200_000
MAX_PAGES = 2_000
MAX_REDIRECTS = 10
# To connect, and between one piece of a reply and the next.
SILENCE_SECONDS = 20.0
# For one address, with all its pages.
TOTAL_SECONDS = 900.0


def too_large(what: str = "The file") -> InputError:
    return fault(f"{what} is over the size limit of {MAX_BYTES:,} bytes.", "Import it in parts.")


def check(amount: int, most: int, what: str, unit: str, hint: str = "Split it.") -> None:
    if amount > most:
        raise fault(f"{what} is over the limit of {most:,} {unit}.", hint)


def check_faq_lines(lines: int) -> None:
    check(lines, MAX_FAQ_LINES, "The FAQ", "lines")


def check_count(records: int) -> None:
    check(records, MAX_RECORDS, "The file", "records")
