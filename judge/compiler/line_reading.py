"""Reading a card a line at a time, for the games in which each line is one ability."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from judge.compiler.grammar import Grammar, read_grammar
from judge.compiler.parsing import TWO_WAYS, Parser
from judge.compiler.reading import NotUnderstood, Token
from judge.library import compiled

# A cost such as "(2)" is too short to be one.
REMINDER = re.compile(r" ?\((?:[^()]|\(\w\)){6,}\)")
SELF = "self"
_NUMBERS = "zero one two three four five six seven eight nine ten"
NUMBERS = {word: number for number, word in enumerate(_NUMBERS.split())}


def lines_of(name: str, text: str) -> list[str]:
    """Without reminders, and with one word for each way in which the card names itself."""
    text = REMINDER.sub("", text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    for said in filter(None, (name, name.partition(",")[0])):
        text = re.sub(rf"(?<!\w){re.escape(said)}(?!\w)", SELF, text)
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def token(written: str, **senses: Any) -> Token:
    word = written.lower()
    if word in NUMBERS or re.fullmatch("[0-9]{1,3}", word):
        senses["NUMBER"] = NUMBERS[word] if word in NUMBERS else int(word)
    return Token(written, word, {word: word, **senses})


def meaning(package: str, tokens: Sequence[Token], name: str, finish: Callable[[Any], Any]) -> Any:
    """What some tokens mean by a package's grammar, if every way to read them comes to that."""
    first, *others = map(finish, _parser(package).meanings(tokens, name))
    if any(one != first for one in others):
        raise NotUnderstood(TWO_WAYS)
    return first


@cache
def _parser(package: str) -> Parser:
    def read() -> Grammar:
        return read_grammar([files(package).joinpath("cards.grammar").read_text("utf-8")])

    return Parser(compiled.kept(f"{package.rpartition('.')[2]}-grammar", read))
