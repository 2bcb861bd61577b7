id: equip-is-main-phase-only
game: riftbound
question: Can I use Equip in a showdown, on my opponent's turn, or in response to something?
asked_as:
  - when can I equip
  - can I equip in combat
  - can I equip before a play effect resolves
  - is equip a reaction
  - what speed is equip
  - can I attach equipment during combat
answer: >-
  No. It is an activated ability with the usual timing: your own Main Phase, with no chain and no
  showdown.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/367
  authority: community
rules: {edition: "1.5", cites: [818, 381]}
board:
  A:
    hand: [Lecturing Yordle as yordle]
    base: [Dorans Blade as blade, {might: 2, as: own}]
sequence:
  - do: A plays yordle
  - refused: A activates blade on yordle
    because: timing
    do: [resolve, A moves own to left]
  - refused: A activates blade on own
    because: timing
    do: [settle, A activates blade on own, resolve]
    expect:
      own: {might: 4}
