id: mechs-lose-assault-with-rumble
game: riftbound
question: Rumble, Hotheaded is removed in the middle of my attack. Do my other Mechs keep Assault?
asked_as:
  - do my units keep a keyword after the passive that gives it leaves play
  - does a passive bonus end when its source dies
answer: No. It comes from his passive, which ends as he leaves the board.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/8984
  authority: community
rules: {edition: "1.5", cites: [365.1, 807.1.d.1]}
board:
  A:
    base: [Rumble Hotheaded as rumble, Mech as token]
  B:
    hand: [Rebuke]
    left: [{might: 3, as: guard}]
sequence:
  - do: A moves rumble and token to left
    expect:
      token: {might: 4}
  - do: [A passes, B plays Rebuke on rumble, resolve]
    expect:
      token: {might: 3}
