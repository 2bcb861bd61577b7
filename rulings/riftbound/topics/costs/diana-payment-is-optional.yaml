id: diana-payment-is-optional
game: riftbound
question: I have Energy floating when Diana, Lunari triggers. Must I pay it?
answer: >-
  No. Being told to pay always leaves you the choice. If you do not, you get none of the effect.
source:
  name: Riftbound Core Rules, example to rule 444.2
  url: https://riftbound.leagueoflegends.com/en-us/rules-hub/
  date: 2026-07-16
  authority: official
rules: {edition: "1.4", cites: [444.2, 404.2]}
tags: [pay, if you do, showdown, floating energy, rune pool]
board:
  A:
    runes: [mind]
    deck: [Stupefy, {card: blank, count: 3}]
    base: [Diana Lunari as diana]
sequence:
  - text: A floats 1 Energy, and keeps it.
    choices: [A declines for diana]
    do: [A activates mind for energy, A moves diana to left, settle]
    expect:
      A: {energy: 1, hand: 0}
      events: {card_revealed: 0}
nuances:
  - text: If you pay, you predict and reveal, and draw the card if it is a spell.
    sequence:
      - choices: [A accepts for diana, A declines for diana]
        do: [A activates mind for energy, A moves diana to left, settle]
        expect:
          A: {energy: 0}
          Stupefy: {at: hand}
