id: actions-only-start-chains
game: riftbound
question: In a showdown, can I play an Action from my hand on top of another spell?
asked_as:
  - can I respond to a spell with an action
  - can an action be played in response
  - can I chain an action to their action
  - my opponent cast a spell in the showdown, can I save my unit with an action first
  - what is the difference between action and reaction
  - can I play an action in response to a reaction
  - can an action spell be used as a reaction once a chain has started
  - can I react to a damage spell with an action to save my unit
  - can an action be added to an existing chain
  - can I respond to a trigger with an action
answer: >-
  No. By itself, an Action in your hand can only start a chain. Once that chain has fully resolved,
  focus passes, and the next player may start one with an Action of their own.
source: {name: RiftJudge FAQ, authority: community}
restates: [e5daa226aa64e14d, 144a29ae4947b3c8, b15db4ff471ef209]
rules: {edition: "1.4", cites: [309.1.a, 338.1.a, 340.1, 346, 313.2, 811.6, 419.3]}
tags: [action, focus, showdown, timing, closed state, common mistake]
board:
  A:
    hand: [Cleave as first, Cleave as second]
    base: [Vanguard Sergeant as sergeant]
  B:
    hand: [Rune Prison, Discipline]
    left: [Playful Phantom as phantom]
sequence:
  - text: The attacker starts a chain with an Action.
    do: [A moves sergeant to left, A plays first on sergeant]
    expect:
      game: {chain: [first], focus: A, priority: A}
  - text: They cannot add a second Action to it.
    refused: A plays second on sergeant
    because: timing
    do: A passes
  - text: Nor can the defender add one, though a Reaction is fine.
    refused: B plays Rune Prison on sergeant
    because: timing
    do: B plays Discipline on phantom
    expect:
      game: {chain: [Discipline, first]}
  - text: The newest item resolves first. Focus stays put while anything is left.
    do: resolve
    expect:
      phantom: {might: 7}
      sergeant: {might: 4}
      game: {chain: [first], focus: A}
  - text: The last item resolves, and the next player gets both focus and priority unasked.
    do: resolve
    expect:
      sergeant: {might: 7}
      game: {chain: 0, focus: B, priority: B}
      events: {focus_moved: 1, focus_passed: 0}
  - text: That player can now start a new chain with an Action.
    do: B plays Rune Prison on sergeant
    expect:
      game: {chain: [Rune Prison]}
nuances:
  - text: >-
      You cannot play two Actions on one turn of focus, because it leaves you as your chain ends.
    sequence:
      - do: [A moves sergeant to left, A plays first on sergeant, resolve]
        expect:
          game: {focus: B}
      - refused: A plays second on sergeant
        because: priority
  - text: A trigger set off during resolution becomes the last item, and focus waits for it.
    board:
      A:
        hand: [Cleave]
        base: [Vanguard Sergeant as sergeant, Ravenbloom Student as student]
      B:
        left: [Playful Phantom]
    sequence:
      - do: [A moves sergeant to left, A plays Cleave on sergeant, resolve]
        expect:
          game: {chain: [student], focus: A}
      - do: resolve
        expect:
          game: {chain: 0, focus: B}
  - text: An Action can never be played while there is a chain.
    board:
      A:
        hand: [Cleave]
        base: [Vanguard Sergeant as sergeant]
      B:
        left: [Playful Phantom, {card: Hidden Blade, facedown: true}]
    sequence:
      - do: [A moves sergeant to left, A plays Cleave on sergeant, A passes]
      - refused: B plays Hidden Blade on sergeant
        because: timing
    correction:
      answer: A facedown Action has Reaction, so it can. An effect can also play one onto a chain.
      sequence:
        - do: [A moves sergeant to left, A plays Cleave on sergeant, A passes]
        - do: B plays Hidden Blade on sergeant
          expect:
            game: {chain: [Hidden Blade, Cleave]}
