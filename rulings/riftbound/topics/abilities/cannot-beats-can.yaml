id: cannot-beats-can
game: riftbound
question: One card lets me do something and another says that I can't. Which wins?
asked_as:
  - does can't beat can
  - can I ambush through an effect that says units only go to base
  - does a restriction override a permission
  - one effect prevents it and another allows it, which takes precedence
answer: The one that forbids it.
source:
  name: Riftbound Core Rules, rule 054.1
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [054.1, 054.2, 355.2.b]}
board:
  A:
    hand: [Sneaky Deckhand as deckhand]
  B:
    left: [Mageseeker Warden]
sequence:
  - refused: A plays deckhand to right
    because: forbidden
    do: A plays deckhand to base
    expect:
      deckhand: {at: base}
