id: mandatory-trigger-must-hit-your-own
game: riftbound
question: >-
  My unit's play effect has no "may", and the only legal target is my own unit. Must I choose it?
asked_as:
  - can I decline a mandatory trigger
  - do I have to use a when you play me effect
  - what if the only target is friendly
  - do I have to choose a target for a deathknell or an attack trigger
  - is a trigger without may optional
answer: Yes. A trigger must choose a target if it has a legal one.
source:
  name: Riftbound Core Rules, rule 403.4.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [355.5, 403.4, 355.8]}
tags: [common mistake]
board:
  A:
    hand: [Maddened Marauder as marauder]
    left: [{might: 2, as: own}]
sequence:
  - do: [A plays marauder to base, settle]
    expect:
      own: {at: base}
      left: {controller: none}
nuances:
  - text: If the target has Deflect, you may decline to pay, and the trigger then leaves the chain.
    board:
      A:
        hand: [Maddened Marauder as marauder]
      B:
        left: [Pouty Poro as poro]
    sequence:
      - choices: [A declines for marauder]
        do: A plays marauder to base
        expect:
          poro: {at: left}
          game: {chain: 0}
