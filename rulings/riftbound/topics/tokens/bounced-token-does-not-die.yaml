id: bounced-token-does-not-die
game: riftbound
question: What happens to a token that is returned to my hand, and does it count as dying?
asked_as:
  - can a token go to my hand
  - does bouncing a unit count as dying
  - can I replay a bounced token
  - do tokens go to the trash
  - does deathknell trigger on a bounce or a banish
  - does returning a token to hand trigger its deathknell
answer: It stops existing. That is not a death, so nothing that watches for deaths triggers.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/3186
  authority: community
rules: {edition: "1.5", cites: [186.1, 323.4, 429.1]}
board:
  A:
    hand: [Gust, Incinerate]
  B:
    base: [Vicious Snapjaws]
    left: [Sand Soldier as soldier]
sequence:
  - do: [A plays Gust on soldier, settle]
    expect:
      soldier: {at: gone}
      B: {hand: 0, xp: 0}
nuances:
  - text: A token that is killed does die, though it does not stay in the trash.
    sequence:
      - do: [A plays Incinerate on soldier, settle]
        expect:
          soldier: {at: gone}
          B: {xp: 1, trash: 0}
