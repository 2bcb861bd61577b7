id: showdown-ends-on-two-passes
game: riftbound
question: Is the showdown over once its first chain has resolved?
asked_as:
  - when does a showdown end
  - how many spells can be played in a showdown
  - if I pass and my opponent plays something can I act again
  - does combat damage happen right after the chain resolves
  - do both players have to pass
  - I passed focus and my opponent played a spell, can I play an action after it resolves
  - can I play another action in the same showdown
  - does the attacker get another chance after the defender's chain resolves
answer: >-
  No. Players keep getting chances to play Actions. The showdown ends only when both of them pass in
  a row without starting a chain.
source: {name: RiftJudge FAQ, authority: community}
restates: 95f21deb619ae994
rules: {edition: "1.4", cites: [346, 346.1, 348, 464.2.d]}
tags: [showdown, focus, pass, action]
board:
  A:
    hand: [Cleave, Hextech Ray]
    base: [Crackshot Corsair as corsair]
  B:
    hand: [Discipline]
    left: [Playful Phantom as phantom]
sequence:
  - text: The showdown begins, and any attack or defend triggers go on the chain.
    do: A moves corsair to left
    expect:
      game: {showdown: left, chain: [corsair]}
  - text: When they have resolved, the attacker has focus.
    do: resolve
    expect:
      phantom: {damage: 1}
      game: {chain: 0, focus: A, priority: A}
  - text: The attacker starts a chain with an Action. It resolves, and focus goes to the defender.
    do: [A plays Cleave on corsair, resolve]
    expect:
      corsair: {might: 6}
      game: {showdown: left, chain: 0, focus: B}
  - text: The defender starts nothing, so focus comes back to the attacker.
    do: B passes
    expect:
      game: {showdown: left, focus: A}
  - text: The attacker can start another chain.
    do: [A plays Hextech Ray on phantom, resolve]
    expect:
      phantom: {damage: 4}
      game: {showdown: left, focus: B}
  - text: So can the defender, although they passed earlier.
    do: [B plays Discipline on phantom, resolve]
    expect:
      phantom: {might: 7}
      game: {showdown: left, focus: A}
  - text: One pass does not end the showdown.
    do: A passes
    expect:
      corsair: {at: left, damage: 0}
      game: {showdown: left, focus: B}
  - text: A second pass in a row does, and combat damage follows.
    do: B passes
    expect:
      corsair: {at: trash}
      phantom: {at: trash}
      game: {showdown: none}
      events: {showdown_ended: 1}
nuances:
  - text: Focus moving on by itself after a chain does not count as a pass.
    sequence:
      - do: [A moves corsair to left, resolve]
      - do: [A plays Cleave on corsair, resolve, B passes]
        expect:
          game: {showdown: left, focus: A}
          events: {focus_moved: 1, focus_passed: 1, showdown_ended: 0}
  - text: The two passes must be consecutive. A chain between them starts the count again.
    sequence:
      - do: [A moves corsair to left, resolve, A passes, B plays Discipline on phantom, resolve]
      - do: A passes
        expect:
          game: {showdown: left, focus: B}
      - do: B passes
        expect:
          game: {showdown: none}
  - text: The attacker gets focus only after the opening triggers have resolved.
    sequence:
      - do: A moves corsair to left
        expect:
          game: {chain: [corsair], focus: none}
    correction:
      answer: The attacker has focus from the start, and keeps it when those triggers are done.
      sequence:
        - do: A moves corsair to left
          expect:
            game: {chain: [corsair], focus: A}
        - do: resolve
          expect:
            game: {chain: 0, focus: A}
            events: {focus_moved: 0}
