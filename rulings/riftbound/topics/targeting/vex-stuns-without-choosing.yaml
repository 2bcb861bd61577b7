id: vex-stuns-without-choosing
game: riftbound
question: Does Vex, Apathetic stun a unit that can't be chosen, or that has Deflect?
asked_as:
  - does the stun of Vex target the unit
  - does Vex stun an untargetable unit
answer: Yes, and at no cost. The unit is simply the one that was played, so it is not a target.
source:
  name: Riftbound FAQ by Christian Ivicevic
  url: https://www.riftboundfaq.com/cards/vex-apathetic#stun-targeting
  date: 2026-04-15
  authority: community
restates: 5ce33249cfd2d223
rules: {edition: "1.4", cites: [355.10.d, 356.2.a.2]}
tags: [can't be chosen, Deflect]
board:
  A:
    hand: [Ruin Runner as runner, Pouty Poro as poro]
  B:
    left: [Vex Apathetic]
    runes: []
sequence:
  - do: [A plays runner, settle, A plays poro, settle]
    expect:
      runner: {stunned: true}
      poro: {stunned: true}
nuances:
  - text: A spell that chooses the same Poro does owe Deflect.
    board:
      A:
        runes: [calm, calm]
        hand: [Stupefy]
      B:
        left: [Pouty Poro as poro]
    sequence:
      - do: A plays Stupefy on poro
        expect:
          A: {runes: 1}
