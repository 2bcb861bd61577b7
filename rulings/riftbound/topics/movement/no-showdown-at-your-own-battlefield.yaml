id: no-showdown-at-your-own-battlefield
game: riftbound
question: I move a unit to a battlefield that I already control. Can my opponent play anything?
asked_as:
  - does moving to my own battlefield start a showdown
  - does moving back to base give my opponent priority
  - can my opponent react when I reinforce a battlefield
answer: >-
  No, unless the move triggers something. Nothing is contested, so no showdown opens and they get no
  priority.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [452, 448.3.c, 144]}
board:
  A:
    base: [{might: 2, as: scout}]
    left: [{might: 2}]
  B:
    hand: [Gust]
sequence:
  - do: A moves scout to left
    expect:
      scout: {at: left}
      game: {showdown: none, priority: A}
  - refused: B plays Gust on scout
    because: priority
nuances:
  - text: A move trigger makes a chain, on which they can play a Reaction.
    board:
      A:
        base: [Stellacorn Herder as herder]
        left: [{might: 2}]
      B:
        hand: [Gust]
    sequence:
      - do: [A moves herder to left, A passes, B plays Gust on herder, resolve]
        expect:
          herder: {at: hand}
