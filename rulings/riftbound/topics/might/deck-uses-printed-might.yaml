id: deck-uses-printed-might
game: riftbound
question: I have 5 points, and kill a 2-Might unit with Baited Hook. Can it play Draven, Showboat?
asked_as:
  - do might abilities work in the deck or the trash
  - what might does a unit have in the deck or trash
answer: Yes. In your deck he has his printed 3 Might. His bonus starts on the board.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/671
  authority: community
rules: {edition: "1.5", cites: [711, 365.1]}
board:
  A:
    points: 5
    base: [Baited Hook as hook, {might: 2, as: bait}]
    deck: [Draven Showboat as draven, blank, blank, blank, blank, blank]
sequence:
  - choices: [A chooses draven]
    do: [A activates hook on bait, settle]
    expect:
      draven: {at: base, might: 8}
