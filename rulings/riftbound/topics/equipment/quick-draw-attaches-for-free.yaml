id: quick-draw-attaches-for-free
game: riftbound
question: Do I pay the Equip cost when I play an Equipment with Quick-Draw?
asked_as:
  - how does quick-draw work
  - can I play quick draw gear in combat
  - can I equip a quick draw gear from base as a reaction
  - does quick draw let me attach equipment that is already in play as a reaction
answer: >-
  No. It is played as a Reaction, and attaches by a trigger. One that is already on the board needs
  Equip, at the usual cost and timing.
source:
  name: Riftbound Core Rules, rule 819.1.d
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [819, 818]}
board:
  A:
    runes: [{card: fury, count: 3}]
    hand: [Long Sword as held]
    base: [Long Sword as loose, {might: 2, as: attacker}]
  B:
    left: [{might: 3}]
sequence:
  - do: A moves attacker to left
  - refused: A activates loose on attacker
    because: timing
    do: [A plays held on attacker, resolve]
    expect:
      attacker: {might: 4}
      A: {runes: 2}
nuances:
  - text: In your Main Phase the loose one is equipped as usual.
    sequence:
      - do: [A activates loose on attacker, resolve]
        expect:
          attacker: {might: 4}
          A: {runes: 2}
