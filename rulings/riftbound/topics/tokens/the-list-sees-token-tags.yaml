id: the-list-sees-token-tags
game: riftbound
question: I name Mech for The List. Can it shrink a Mech token?
answer: >-
  Yes. A token has the tags that the rules give it, and The List can shrink it as it would a card.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/11201
  authority: community
rules: {edition: "1.5", cites: [179, 187.4]}
board:
  A:
    hand: [The List as list]
  B:
    base: [Mech as mech, {might: 3, as: plain}]
sequence:
  - choices: A chooses Mech for list
    do: [A plays list, settle]
  - refused: A activates list on plain
    because: target
    do: [A activates list on mech, resolve]
    expect:
      mech: {might: 1}
