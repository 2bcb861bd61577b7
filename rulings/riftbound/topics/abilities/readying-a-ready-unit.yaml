id: readying-a-ready-unit
game: riftbound
question: Can I choose a unit that is already ready for an effect that readies it?
asked_as:
  - does readying a ready unit trigger anything
  - can I target a ready unit with a ready effect
  - does the awaken phase trigger when you ready
  - does when you ready trigger if the unit was already ready
  - can I play a spell that readies on a unit that is not exhausted
answer: Yes, but it is not readied, so nothing triggers for that.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10283
  authority: community
rules: {edition: "1.5", cites: [416.1, 355.9.b]}
board:
  A:
    hand: [Upstage Comedy as comedy]
    base: [Pirates Haven, {might: 2, as: fresh}, {might: 2, as: tired, exhausted: true}]
sequence:
  - do: [A plays comedy on fresh then tired with repeat, settle]
    expect:
      fresh: {might: 2}
      tired: {might: 3, exhausted: false}
