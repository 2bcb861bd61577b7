id: svellsongur-doubles-a-deathknell
game: riftbound
question: Watchful Sentry dies wearing Svellsongur. Do I draw twice?
asked_as:
  - does Svellsongur make a trigger happen twice
answer: Yes. It had two instances of its Deathknell as it died.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/4777
  authority: community
rules: {edition: "1.5", cites: [808.2, 808.1.d.3]}
board:
  A:
    hand: [Vengeance]
    base: [Watchful Sentry as sentry, Svellsongur]
sequence:
  - do: [A activates Svellsongur on sentry, resolve, A plays Vengeance on sentry, settle]
    expect:
      A: {hand: 2}
