id: priority-between-resolutions
game: riftbound
question: Can we play something between two chain items resolving?
asked_as:
  - does the whole chain resolve at once
  - do players get priority between each spell on the stack
  - can I add to the chain after it has started resolving
  - can I still counter a spell after the response to it has resolved
  - can I react in the middle of a chain
  - can I play a new reaction after part of the chain has resolved
  - can I let one spell resolve and then respond to the next
  - can cards be played while the chain is resolving
answer: Yes. After each item resolves, every player gets priority before the next one does.
source: {name: RiftJudge FAQ, authority: community}
restates: 05234ccaec1beb72
rules: {edition: "1.4", cites: [339.1, 340.4, 346, 346.1, 313.5]}
tags: [priority, reaction, respond, focus, common mistake]
board:
  A:
    hand: [Hextech Ray, Stupefy as own stupefy]
  B:
    hand: [Discipline, Stupefy as enemy stupefy]
    left: [Vanguard Sergeant as sergeant]
    base: [{might: 3, as: bystander}]
sequence:
  - text: Two spells are on the chain, and only the newer one resolves.
    do: [A plays Hextech Ray on sergeant, A passes, B plays Discipline on sergeant, resolve]
    expect:
      sergeant: {might: 6, damage: 0}
      game: {chain: [Hextech Ray], priority: A}
  - text: One player responds before the older spell can resolve.
    do: A plays own stupefy on sergeant
    expect:
      game: {chain: [own stupefy, Hextech Ray]}
  - text: That resolves, and there is another window. This time the other player uses it.
    do: [resolve, A passes, B plays enemy stupefy on bystander]
    expect:
      sergeant: {might: 5, damage: 0}
      game: {chain: [enemy stupefy, Hextech Ray]}
  - text: So it goes for every item. Both players get priority once more before the last.
    do: [resolve, A passes]
    expect:
      game: {chain: [Hextech Ray], priority: B}
  - text: It resolves when they have both passed.
    do: B passes
    expect:
      sergeant: {at: left, damage: 3}
      game: {chain: 0}
nuances:
  - text: >-
      In a showdown, focus passes when the chain that your spell began is empty. You need it back
      before you can start another chain with an Action.
    board:
      A:
        hand: [Cleave as first, Cleave as second]
        base: [Vanguard Sergeant as sergeant]
      B:
        left: [Playful Phantom]
    sequence:
      - do: [A moves sergeant to left, A plays first on sergeant, resolve]
        expect:
          game: {chain: 0, focus: B}
      - refused: A plays second on sergeant
        because: priority
        do: [B passes, A plays second on sergeant]
        expect:
          game: {chain: [second], focus: A}
  - text: Focus passes to the next player whenever a chain empties.
    board:
      A:
        hand: [Cleave]
        base: [Crackshot Corsair as corsair]
      B:
        left: [Playful Phantom]
    sequence:
      - do: [A moves corsair to left, resolve]
        expect:
          game: {chain: 0, focus: B}
    correction:
      answer: >-
        Focus exists only in a showdown, and it stays put after a chain that began with a trigger or
        with an ability that adds resources.
      sequence:
        - do: [A plays Cleave on corsair, resolve]
          expect:
            game: {chain: 0, focus: none, priority: A}
        - do: [A moves corsair to left, resolve]
          expect:
            game: {chain: 0, focus: A}
