id: deflect-applies-to-abilities
game: riftbound
question: Do I pay Deflect when my unit's triggered ability chooses the enemy?
asked_as:
  - does deflect apply to abilities
  - do attack triggers pay deflect
  - does a battlefield or legend ability pay deflect
  - what if I cannot pay deflect for a mandatory trigger
  - is deflect paid per damage
  - do I pay deflect for an attack trigger or a play effect
  - does a battlefield or legend ability have to pay deflect
  - does a deathknell pay deflect for its target
answer: >-
  Yes, once for each time that it is chosen, whatever the effect does. If you cannot pay or will
  not, the trigger leaves the chain.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/7036
  authority: community
rules: {edition: "1.5", cites: [809, 405.2]}
tags: [common mistake]
board:
  A:
    runes: [order]
    base: [Leona Determined as leona]
  B:
    left: [Pouty Poro as poro]
sequence:
  - do: [A moves leona to left, resolve]
    expect:
      A: {runes: 0}
      poro: {stunned: true}
nuances:
  - text: With no Power, nothing is stunned.
    board:
      A:
        runes: []
        base: [Leona Determined as leona]
      B:
        left: [Pouty Poro as poro]
    sequence:
      - do: A moves leona to left
        expect:
          game: {chain: 0}
          poro: {stunned: false}
  - text: A battlefield's ability owes it too, paid by the player who controls the ability.
    board:
      turn: B
      battlefields: {left: Amateur Recital as recital}
      A:
        runes: [calm]
        left: [{might: 2}]
      B:
        right: [Pouty Poro as poro]
    sequence:
      - choices: [A chooses poro for recital]
        do: B ends the turn
        expect:
          A: {runes: 0}
          game: {chain: [recital]}
