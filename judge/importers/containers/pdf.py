"""The text of a PDF."""

from __future__ import annotations

import io
import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from judge.faults import InputError, fault
from judge.importers import limits
from judge.importers.limits import MAX_DOCUMENT
from judge.importers.text.plain import plain
from judge.importers.text.printed import without_running_heads

# The longest real document, Magic's Comprehensive Rules, has 300 pages and a million characters.
MAX_BYTES = 100_000_000
MAX_PAGES = 2_000

ENCRYPTED = ("The PDF is encrypted.", "Open it, and save a copy without a password.")
DAMAGED = ("The PDF is damaged or incomplete, and cannot be read.", "Download it again.")
NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def pdf_text(data: bytes) -> str:
    """The text of every page in order, without running heads and page numbers."""
    if len(data) > MAX_BYTES:
        raise fault(f"The PDF is over the size limit of {MAX_BYTES:,} bytes.", "Split it.")
    with _pypdf_faults():
        pages = list(_pages(data))
    if not any(character.isalpha() for page in pages for character in page):
        raise fault(
            "The PDF has no text: it may be a scan or a picture.",
            "Import the publisher's own PDF, or run this one through text recognition (OCR).",
        )
    return "\n".join(without_running_heads(pages)) + "\n"


def _pages(data: bytes) -> Iterator[str]:
    from pypdf import PdfReader

    reader = PdfReader(io.BytesIO(data))
    # A PDF that only restricts printing or editing opens with the empty password.
    if reader.is_encrypted and not reader.decrypt(""):
        raise fault(*ENCRYPTED)
    limits.check(len(reader.pages), MAX_PAGES, "The PDF", "pages")
    size = 0
    for page in reader.pages:
        if any(
            note.get_object().get("/Subtype") == "/StrikeOut" for note in page.annotations or ()
        ):
            cause = f"Page {page.page_number + 1 if page.page_number else 1} has struck-out text."
            raise fault(cause, "Delete that text, or import the document as .docx.")
        text = page.extract_text()
        size += len(text)
        limits.check(size, MAX_DOCUMENT, "The PDF", "characters")
        lines = plain(text).splitlines()
        yield "\n".join(NOT_TEXT.sub("", line).rstrip() for line in lines)


class _Losses(logging.Handler):
    """pypdf logs, and reads on, both where it mends a file and where it loses a page's text."""

    LOSS = re.compile(r"decompress|not defined|stream|invalid pages?\b", re.I)
    found = False

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == "pypdf.filters" or self.LOSS.search(record.getMessage()):
            self.found = True


@contextmanager
def _pypdf_faults() -> Iterator[None]:
    """Keep pypdf quiet, and turn whatever goes wrong in it into a fault."""
    from pypdf.errors import DependencyError

    logger, losses = logging.getLogger("pypdf"), _Losses()
    level, propagate = logger.level, logger.propagate
    logger.addHandler(losses)
    logger.setLevel(logging.WARNING)
    logger.propagate = False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except DependencyError:
        raise fault(*ENCRYPTED) from None
    except Exception as error:  # A broken file makes pypdf raise errors of every built-in kind.
        raise fault(*DAMAGED) from error
    finally:
        logger.removeHandler(losses)
        logger.setLevel(level)
        logger.propagate = propagate
    if losses.found:
        raise fault(*DAMAGED)
