"""Rulings and queries in any number, made from the words of the shipped library.

Sentences come from a chain of the library's own word pairs, with cards of the whole pool in place
of those that it names. Some cards are far more popular than others, and one word in a hundred is
misspelt, so that the vocabulary keeps growing as that of real rulings does.
"""

from __future__ import annotations

import random
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise

from judge import Judge

GAME = "riftbound"
CARD, STOP = "<card>", ""
SLIPS = 0.01


class Writer:
    def __init__(self, judge: Judge, seed: int = 1) -> None:
        self.random = random.Random(seed)
        self.cards = [card.name for card in judge.cards(game=GAME)]
        self.random.shuffle(self.cards)
        self.popularity = list(accumulate(1 / (rank + 10) for rank in range(len(self.cards))))
        rulings = [one for one in map(judge.show, judge.ruling_ids()) if one.game == GAME]
        claims = [claim for one in rulings for claim in (one, *one.nuances)]
        prose = [claim.text for claim in claims]
        prose += [step.text for claim in claims for step in claim.sequence]
        prose += {rule.digest for one in rulings for rule in one.rules if rule.digest}
        prose += [line for name in self.cards for line in judge.card(name, game=GAME).abilities]
        named = {name for one in rulings for name in one.cards}
        named |= {name.partition(",")[0] for name in named}
        self.names = re.compile("|".join(map(re.escape, sorted(named, key=len, reverse=True))))
        questions = [one.question for one in rulings if one.question]
        self.statements = self._chain(sorted(prose))
        self.questions = self.statements | self._chain(questions)

    def ruling(self) -> dict[str, str]:
        """A question, an answer, steps and nuances: about 150 words, as on rulings sites."""
        pick = self.random.randint
        cards = self.random.choices(self.cards, cum_weights=self.popularity, k=pick(1, 3))
        question = f"With {' and '.join(cards)}: {self._text(self.questions, cards, pick(5, 20))}"
        lines = [f"Ruling: {self._text(self.statements, cards, pick(10, 40))}"]
        for heading, most in (("Sequence:", 6), ("Nuances:", 4)):
            points = [f"- {self._text(self.statements, cards, 8)}" for _ in range(pick(0, most))]
            lines += [heading, *points] if points else []
        return {"question": question, "answer": "\n".join(lines)}

    def queries(self, questions: list[str]) -> Iterator[str]:
        """Each question in turn as a whole, or as three to six of its longer words."""
        for number, question in enumerate(questions):
            words = re.findall(r"[\w']+", question.lower())[1:]
            if number % 2:
                words = [word for word in words if len(word) > 3]
                kept = self.random.sample(words, min(len(words), self.random.randint(3, 6)))
                words = sorted(kept, key=words.index)
            yield " ".join(words)

    def _chain(self, texts: list[str]) -> dict[str, list[str]]:
        following: dict[str, list[str]] = {}
        for text in texts:
            for word, after in pairwise([STOP, *self.names.sub(CARD, text).split(), STOP]):
                following.setdefault(word, []).append(after)
        return following

    def _text(self, following: dict[str, list[str]], cards: list[str], least: int) -> str:
        words: list[str] = []
        word = STOP
        while len(words) < least or (word != STOP and not word.endswith((".", "?"))):
            if word := self.random.choice(following[word]):
                slips = word.isalpha() and len(word) > 3 and self.random.random() < 2 * SLIPS
                words.append(self._misspelt(word) if slips else word)
        return re.sub(CARD, lambda _: self.random.choice(cards), " ".join(words))

    def _misspelt(self, word: str) -> str:
        place = self.random.randrange(1, len(word))
        return word[:place] + self.random.choice("aeioulnrst") + word[place + 1 :]
