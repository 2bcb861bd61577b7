"""The board, lines and properties of a Magic ruling."""
