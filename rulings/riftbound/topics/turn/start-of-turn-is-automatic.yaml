id: start-of-turn-is-automatic
game: riftbound
question: What happens at the start of my turn, and can I skip any of it?
asked_as:
  - how many runes do I channel each turn
  - do runes enter ready
  - is channeling optional
  - can I skip my draw
answer: >-
  You ready everything, score your holds, channel the top two runes of your Rune Deck and draw 1, in
  that order. None of it is optional. The runes enter ready, and can be used at once.
source:
  name: Riftbound Core Rules, rule 315.3.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [315.1.b, 315.3.b, 315.4.b, 431.1, 431.2]}
board:
  turn: B
  A:
    legend: {card: Blind Monk, as: monk, exhausted: true}
    runes: [{card: calm, exhausted: true}]
    rune_deck: [fury, mind, order]
    base: [{card: Seal of Rage, as: seal, exhausted: true}]
    left: [{might: 2, as: guard, exhausted: true}]
sequence:
  - do: B ends the turn
    expect:
      monk: {exhausted: false}
      seal: {exhausted: false}
      guard: {exhausted: false}
      order: {at: deck}
      A: {points: 1, runes: 3, ready_runes: 3, hand: 1}
      events: {choice_made: 0, card_played: 0}
  - do: A activates fury for energy
    expect:
      A: {energy: 1}
