id: move-trigger-before-combat
game: riftbound
question: >-
  Traveling Merchant moves to a battlefield with an enemy unit. Does its move trigger resolve before
  the combat starts?
asked_as:
  - does a move trigger resolve before the showdown starts
  - when I move or when I attack, which is first
  - can I react to a move trigger before combat
  - does a move trigger happen before attack and defend triggers
  - can I react to a move trigger before the showdown
answer: Yes. The battlefield is contested at once, but the combat waits until the chain is empty.
source: {name: RiftJudge FAQ, authority: community}
restates: bbf99ae79e202020
rules: {edition: "1.4", cites: [450, 323.9, 323.10, 323.11, 323.12, 323.13, 460]}
tags: [movement, move trigger, staged combat, contested, showdown]
board:
  A:
    hand: [Gust as my gust]
    base: [Traveling Merchant as merchant]
  B:
    hand: [Gust as their gust]
    left: [{might: 3, as: guard}]
sequence:
  - text: >-
      The Merchant moves in and triggers. The battlefield is contested, but nobody is
      fighting yet.
    do: A moves merchant to left
    expect:
      left: {contested: true}
      merchant: {at: left, role: none}
      guard: {role: none}
      game: {chain: [merchant], showdown: none, combat: none}
  - text: >-
      The trigger resolves and the chain is empty. Only now do the combat and its showdown
      begin.
    do: resolve
    expect:
      merchant: {role: attacker}
      guard: {role: defender}
      game: {chain: 0, showdown: left, combat: left}
      events: {card_discarded: 1, card_drawn: 1, combat_began: 1}
nuances:
  - text: If the would-be attackers are gone before the trigger resolves, there is no combat.
    sequence:
      - do: [A moves merchant to left, A passes, B plays their gust on merchant, resolve]
        expect:
          merchant: {at: hand}
          events: {combat_began: 0}
      - do: settle
        expect:
          left: {controller: B}
          events: {combat_began: 0, showdown_began: 0}
  - text: >-
      Nor is there one if the would-be defenders are gone. The mover still has to get through a
      showdown before conquering.
    sequence:
      - do: [A moves merchant to left, A plays my gust on guard, resolve, resolve]
        expect:
          guard: {at: hand}
          merchant: {role: none}
          A: {points: 0}
          game: {showdown: left, combat: none}
          events: {combat_began: 0}
      - do: settle
        expect:
          A: {points: 1}
          events: {combat_began: 0}
  - text: The battlefield becomes contested only after the trigger has gone on the chain.
    correction:
      answer: >-
        The move itself contests the battlefield, before the trigger is added. Nobody can act in
        between.
