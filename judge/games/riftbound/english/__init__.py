"""The card language rendered back to English, so that a judge can see what the engine plays.

Definitions that play differently read differently. "Target" marks every target, and "of your
choice" marks what is picked without being targeted.
"""

from judge.games.riftbound.english.card import wording

__all__ = ["wording"]
