"""The board, lines and properties of a Grand Archive ruling."""
