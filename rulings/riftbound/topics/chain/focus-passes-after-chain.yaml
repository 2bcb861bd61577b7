id: focus-passes-after-chain
game: riftbound
question: It is my turn. Can I hold priority when the chain that my Action began ends in a showdown?
asked_as:
  - who has focus after the chain resolves
  - does focus pass after a spell resolves in a showdown
  - who acts next in a showdown once the stack is empty
  - can I keep focus after playing an action
  - after their reaction resolves who may play the next action
  - who gets priority when the chain empties during a showdown
answer: >-
  No. In a showdown, focus and priority go to the next player as soon as that chain ends, even on
  your own turn.
source: {name: RiftJudge FAQ, authority: community}
restates: [c77f5e260614aa24, 27f5ce2f888e951a]
rules: {edition: "1.4", cites: [346, 340.4, 335, 309.1.a]}
tags: [focus, hold priority, action, showdown, turn player]
board:
  A:
    hand: [Cleave as first, Cleave as second, Stupefy]
    base: [Vanguard Sergeant as sergeant]
  B:
    hand: [Discipline, En Garde]
    left: [Playful Phantom as phantom]
sequence:
  - text: The turn player starts a chain with an Action, and the opponent answers it.
    do:
      - A moves sergeant to left
      - A plays first on sergeant
      - A passes
      - B plays Discipline on phantom
  - text: The answer resolves. The Action is next, so its controller has priority.
    do: resolve
    expect:
      game: {chain: [first], priority: A, focus: A}
  - text: The Action resolves, and the opponent has focus and priority.
    do: resolve
    expect:
      game: {chain: 0, priority: B, focus: B, turn: A}
  - text: The turn player cannot keep going with another Action.
    refused: A plays second on sergeant
    because: priority
nuances:
  - text: >-
      You can keep adding Reactions as items resolve. Priority goes to whoever controls the next
      item, and not round in turn order.
    sequence:
      - do: [A moves sergeant to left, A plays first on sergeant, A passes]
      - text: One of the opponent's two spells resolves. The other is next, so they have priority.
        do: [B plays Discipline on phantom, B plays En Garde on phantom, resolve]
        expect:
          game: {chain: [Discipline, first], priority: B}
      - do: B passes
      - text: The turn player can then add a Reaction, but not an Action.
        refused: A plays second on sergeant
        because: timing
        do: A plays Stupefy on phantom
        expect:
          game: {chain: [Stupefy, Discipline, first]}
  - text: Focus moves by itself when the chain ends. Nobody has to pass it.
    sequence:
      - do: [A moves sergeant to left, A plays first on sergeant, resolve]
        expect:
          game: {focus: B}
          events: {focus_moved: 1, focus_passed: 0}
  - text: The turn player can never follow one Action's chain directly with another Action.
    sequence:
      - do: [A plays first on sergeant, resolve]
      - refused: A plays second on sergeant
        because: priority
    correction:
      answer: Outside a showdown they can. There is no focus there, and priority returns to them.
      sequence:
        - do: [A plays first on sergeant, resolve]
          expect:
            game: {focus: none, priority: A}
        - do: A plays second on sergeant
          expect:
            game: {chain: [second]}
