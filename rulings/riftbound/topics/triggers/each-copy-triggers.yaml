id: each-copy-triggers
game: riftbound
question: I control two copies of a card with a triggered or passive ability. Do both work?
asked_as:
  - do duplicate gear effects stack
  - do two of the same unit both trigger
  - can I have two copies of the same champion in play
  - is there a legend rule for units
  - can I control two copies of the same champion
  - with three copies of a unit do I get its trigger three times
answer: Yes. Each is its own object, and no rule limits copies on the board, even of a champion.
source:
  name: Riftbound Core Rules, rule 383.3
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [383.3, 365.1]}
board:
  A:
    hand: [Garen Commander as second]
    base: [Mask of Foresight, Mask of Foresight, {might: 2, as: scout}]
    right: [Garen Commander as first]
  B:
    left: [{might: 9}]
sequence:
  - do: A plays second to right
    expect:
      first: {might: 6}
      second: {might: 6}
  - do: [A moves scout to left, resolve, resolve]
    expect:
      scout: {might: 4}
