id: late-attacker-triggers-too
game: riftbound
question: >-
  A unit joins a combat after it has begun. Does it attack or defend, with the triggers that go with
  that?
asked_as:
  - does when I attack trigger for a unit that arrives late
  - does an ambushed unit get assault
  - does a unit moved into combat get its defend trigger
  - do attack penalties apply to reinforcements
  - is a unit that I move into an ongoing showdown an attacker or a defender
  - does a unit played as a reaction into combat get shield or assault
  - does a hidden unit flipped in combat count as defending
answer: >-
  Yes. It takes its controller's role in the next cleanup, and attack or defend triggers fire for it
  then.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4171
  authority: community
rules: {edition: "1.5", cites: [466.2.c.3.a, 323.2.a, 383.4.e]}
board:
  A:
    hand: [Vi Peacekeeper as vi]
    base: [{might: 1, as: scout}]
  B:
    legend: Nine-Tailed Fox
    left: [{might: 4, as: guard}]
sequence:
  - do: [A moves scout to left, resolve, A plays vi to left, resolve, resolve]
    expect:
      vi: {role: attacker, might: 4}
      guard: {stunned: true}
