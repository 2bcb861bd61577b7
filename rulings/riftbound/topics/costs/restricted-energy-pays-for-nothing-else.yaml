id: restricted-energy-pays-for-nothing-else
game: riftbound
question: Can Lux, Crownguard's Energy, which is only for spells, pay for a unit or an ability?
answer: No. It can be spent only on playing a spell.
source:
  name: Riftbound Core Rules, rule 054.2
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [054.2, 430.1, 357.1]}
board:
  A:
    runes: []
    hand: [Daring Poro as poro, Dredge Up]
    base: [Lux Crownguard as lux, Kinkou Lifeblade as kinkou]
sequence:
  - do: A activates lux
    expect:
      A: {energy: 2}
  - refused: [A plays poro, A empowers kinkou]
    because: cost
    do: [A plays Dredge Up, resolve]
    expect:
      A: {energy: 0}
