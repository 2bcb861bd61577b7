"""What the table's own sentences cannot say goes to the reader of questions.

That reader fills gaps as a question's story needs, so it hears of one player at a time, and is
believed only as far as the words bear it out.
"""

from __future__ import annotations

from judge.faults import fault
from judge.library.document import Keyed
from judge.table.clauses import CONTRACTED, Clauses
from judge.table.pieces import Draft, Facts
from judge.table.vocabulary import EVERY_ONE, NOUNS
from judge.table.words import JOINERS


class FreeSpeech(Clauses):
    def by_player(self) -> list[str]:
        """The line, cut where it turns to a player. A "both" further on may be of them all."""
        words, start, parts = self.words, 0, []
        while words.next:
            end = words.at
            is_joined = words.take(*JOINERS, "but", "while") or words.after_stop
            begun = words.at
            if is_joined and end > start and self._player():
                parts.append(words.text(start, end))
                start = begun
            words.at = max(words.at, end + 1)
        is_shared = parts and {*EVERY_ONE} & {*words.keys[len(parts[0].split()) :]}
        return [words.text(0)] if is_shared else [*parts, words.text(start)]

    def carry_out(self) -> None:
        board = self.conditions.listener.board(self.words.text(0), self.conditions.setting)
        if not (board and self._bears_out(board)):
            raise fault("That was not understood.")
        self.draft.merge(board)

    def _bears_out(self, board: Facts) -> bool:
        """It is of the one player named, with no unit made up and none that is there already."""
        words, named = self.words, set()
        while words.next:
            if seat := self._player():
                named.add(seat)
            else:
                words.at += 1
        heard = Draft(Keyed({}), self.draft.record)
        heard.merge(board)
        cards = {one.card for one in heard.pieces()}
        is_made_up = None in cards and {*NOUNS}.isdisjoint(words.keys)
        is_repeated = not named and any(one.card in cards for one in self.draft.pieces())
        is_one_side = len(named) < 2 and board.keys() & self.sides.keys() <= (named or {"A"})
        return is_one_side and not (is_made_up or is_repeated)

    def _player(self) -> str | None:
        words = self.words
        if not words.next or words.typed[words.at] == "a":
            return None
        return words.meaning(CONTRACTED | self.persons | self.owners)
