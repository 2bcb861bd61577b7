"""The board, lines and properties of a Monster Duel ruling."""
