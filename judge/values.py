"""Numbers and truth values as a file writes them."""

from __future__ import annotations

import re

from judge.faults import fault, quoted
from judge.names import fold

TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def read_truth(text: str) -> bool:
    if fold(text) not in TRUTH:
        raise fault(f"{quoted(text)} is not a truth value.", "Write true or false.", at=text)
    return TRUTH[fold(text)]


def read_number(text: str, allowed: range) -> int:
    if not re.fullmatch(r"[+\-−]?[0-9]{1,9}(\.0+)?", text):
        raise fault(f"{quoted(text)} is not a whole number.", "Write it in digits.", at=text)
    number = int(text.replace("−", "-").partition(".")[0])
    if number not in allowed:
        hint = f"Use a number from {allowed[0]} to {allowed[-1]}."
        raise fault(f"{number} is out of range.", hint, at=text)
    return number
