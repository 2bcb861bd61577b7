id: a-unit-counts-itself
game: riftbound
question: Does a buffed Sett, Kingpin count himself among the buffed friendly units with him?
asked_as:
  - does friendly units include the unit with the ability
  - does a unit count itself if its text does not say other
answer: Yes. He is a friendly unit, and only "other" or "another" would leave him out.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.4", cites: [740.1, 363]}
board:
  A:
    hand: [Pit Rookie as rookie]
    left: [Sett Kingpin as sett]
sequence:
  - text: He has 5 Might, 1 for the buff, and 1 for being a buffed unit there.
    do: [A plays rookie to base, settle]
    expect:
      sett: {might: 7}
