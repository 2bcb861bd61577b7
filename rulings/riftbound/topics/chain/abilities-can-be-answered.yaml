id: abilities-can-be-answered
game: riftbound
question: Can I react to an activated or triggered ability as I can to a spell?
asked_as:
  - do abilities use the chain
  - can I respond to a legend ability
  - can I respond to a gear being activated
  - can a counterspell counter an ability
  - can I react to equip
  - can I react to a conquer trigger
  - can my opponent respond to an activated ability before it resolves
  - does a battlefield trigger start a chain
  - can I react to a hold trigger
  - does activating an ability give my opponent priority
  - can I kill or bounce the unit in response to its ability
answer: >-
  Yes, unless it only adds resources. It is not a spell, though, so "counter a spell" cannot stop
  it.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [377.3.b.2, 383.3, 355.9.a.2]}
board:
  A:
    base: [Iron Ballista as ballista]
  B:
    hand: [Discipline, Wind Wall]
    left: [{might: 2, as: guard}]
sequence:
  - do: [A activates ballista on guard, A passes]
  - refused: B plays Wind Wall on ballista
    because: target
    do: [B plays Discipline on guard, settle]
    expect:
      guard: {at: left, damage: 2}
