"""Magic's combat questions."""

from functools import partial

from judge.ask.combat.reading import board, ideas, read_off, reader_for, situations
from judge.ask.magic.playing import GAME, play

__all__ = ["board", "ideas", "play", "read_off", "reader", "situations"]

reader = partial(reader_for, __name__, GAME)
