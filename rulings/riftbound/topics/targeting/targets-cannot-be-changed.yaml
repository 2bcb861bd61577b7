id: targets-cannot-be-changed
game: riftbound
question: The target of my spell leaves in response. Can I pick a new one?
asked_as:
  - can I retarget a spell
  - can I change targets after my opponent reacts
  - do I choose targets when I play the spell or when it resolves
  - can I take the spell back if the target is gone
  - can I wait to see my opponent's response before choosing the target
  - when are the targets of a spell declared
answer: >-
  No. Targets are fixed as the spell is played. It resolves, does nothing to that unit, and is
  spent.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/6959
  authority: community
rules: {edition: "1.5", cites: [355.5, 355.15, 359.3.e.5]}
board:
  A:
    hand: [Hextech Ray]
  B:
    hand: [Flash]
    left: [{might: 3, as: named}, {might: 3, as: other}]
sequence:
  - do: [A plays Hextech Ray on named, A passes, B plays Flash on named, settle]
    expect:
      named: {at: base, damage: 0}
      other: {damage: 0}
      Hextech Ray: {at: trash}
