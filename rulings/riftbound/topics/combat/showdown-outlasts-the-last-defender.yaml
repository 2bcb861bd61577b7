id: showdown-outlasts-the-last-defender
game: riftbound
question: >-
  Hextech Ray kills my only defender in the showdown. Can I still play an Action before they
  conquer?
asked_as:
  - does the showdown end when the only defender dies
  - do I conquer immediately when I kill the last unit with a spell
  - can I still play cards after my only unit in the combat is gone
  - I kill the only enemy unit with an action, does the showdown end immediately
  - can I keep playing spells when all my units have left the showdown
  - does the showdown continue with no units on one side
answer: >-
  Yes. The showdown runs until both players pass in a row. Kill the attacker, and nobody conquers.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1046/if-my-opponent-uses-hextech-ray-to-kill-my-only-defending-unit-during-a-showdown
  authority: community
restates: [f916c2f68750f9d0, 7a9c7bdce74d9a9c]
rules: {edition: "1.4", cites: [347, 348, 466.5.b]}
tags: [retaliate, no units left, Action, focus, common mistake]
board:
  A:
    hand: [Hextech Ray as first]
    base: [{might: 3, as: attacker}]
  B:
    hand: [Hextech Ray as second]
    left: [{might: 3, as: defender}]
sequence:
  - do: [A moves attacker to left, A plays first on defender, resolve]
    expect:
      defender: {at: trash}
      game: {focus: B}
  - do: [B plays second on attacker, settle]
    expect:
      A: {points: 0}
      left: {controller: none}
