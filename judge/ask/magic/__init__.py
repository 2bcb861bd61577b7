"""Magic's combat questions."""

from judge.ask.combat.reading import board, ideas, read_off, situations
from judge.ask.magic.playing import play, reader

__all__ = ["board", "ideas", "play", "read_off", "reader", "situations"]
