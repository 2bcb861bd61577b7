id: reckoners-arena-is-no-conquer
game: riftbound
question: >-
  Red Brambleback holds Reckoner's Arena. Do the conquer effects that the Arena activates trigger
  twice?
answer: >-
  No. He doubles effects for conquering there, and the Arena activates them without any conquer.
source:
  name: Riftbound Core Rules, example to rule 383.4.g.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [383.4.g.1]}
tags: [additional time, hold]
board:
  turn: B
  battlefields: {left: Reckoners Arena}
  A:
    left: [Red Brambleback as brambleback, Kaisa Survivor]
sequence:
  - choices: [A chooses brambleback]
    do: [B ends the turn, settle]
    expect:
      A: {hand: 2}
      events: {unit_buffed: 1}
nuances:
  - text: On a real conquer they trigger twice.
    board:
      A:
        base: [Red Brambleback as brambleback, Kaisa Survivor as kaisa]
    sequence:
      - do: [A moves brambleback and kaisa to left, settle]
        expect:
          A: {hand: 2}
