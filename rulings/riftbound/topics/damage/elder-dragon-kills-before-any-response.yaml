id: elder-dragon-kills-before-any-response
game: riftbound
question: >-
  Enemy units are already damaged when I play Elder Dragon. Can my opponent save them by removing it
  in response to its trigger?
asked_as:
  - does a damaged unit still die if Elder Dragon is bounced or killed in response
answer: >-
  No. Its passive applies as it enters, and the cleanup kills them before anybody has priority.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/10956
  authority: community
rules: {edition: "1.5", cites: [319.6, 142.4.c]}
board:
  A:
    hand: [Flurry of Blades as flurry, Elder Dragon as dragon]
  B:
    left: [{might: 5, as: hurt}]
    base: [{might: 2, as: home}]
sequence:
  - do: [A plays flurry, resolve, A plays dragon on home]
    expect:
      hurt: {at: trash}
      game: {chain: [dragon], priority: A}
