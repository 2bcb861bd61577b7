id: any-unbuffed-unit-can-be-buffed
game: riftbound
question: Can a token be buffed, and can a unit be buffed again once its buff is spent?
asked_as:
  - can tokens get buffs
  - can I rebuff a unit
answer: Yes to both. Any unit without a buff can get one, for +1 Might.
source:
  name: Riftbound Core Rules, rule 702.2.b
  date: 2026-10-09
  authority: official
rules: {edition: "1.5", cites: [702.2, 702.2.b, 703, 427.1]}
board:
  A:
    legend: Blind Monk as monk
    hand: [Call to Glory as call, Pit Rookie]
    base: [Recruit, {might: 2, as: other}]
sequence:
  - do: [A activates monk on Recruit, resolve]
    expect:
      Recruit: {buffs: 1, might: 2}
  - do: [A plays call on other with buff, resolve]
    expect:
      Recruit: {buffs: 0, might: 1}
  - do: [A plays Pit Rookie on Recruit, settle]
    expect:
      Recruit: {buffs: 1, might: 2}
