id: hourglass-after-the-deathknell
game: riftbound
question: >-
  My last unit at a battlefield dies outside combat. Can I play my facedown Zhonya's Hourglass in
  response to its Deathknell?
asked_as:
  - can I flip a hidden card after my last unit dies
  - can I flip a hidden card in response to deathknell
  - can I save a unit after it has died
  - can I flip a hidden card in response to the deathknell of my only unit there
  - can a hidden Zhonya's save the unit once its deathknell has triggered
answer: >-
  Yes, because you keep the battlefield while there is a chain. It is too late for that unit, but
  the Hourglass is kept for another.
source:
  name: RiftJudge FAQ
  url: https://app.riftjudge.com/rulings/1617
  authority: community
rules: {edition: "1.5", cites: [190.4.c, 323.6.a, 811.6]}
tags: [changed]
board:
  A:
    hand: [Vengeance, Hextech Ray]
  B:
    right: [{might: 3, as: other}]
    left: [Watchful Sentry as sentry, {card: Zhonyas Hourglass, as: hourglass, facedown: true}]
sequence:
  - do: [A plays Vengeance on sentry, resolve, B plays hourglass, settle]
    expect:
      sentry: {at: trash}
      hourglass: {at: base}
      B: {hand: 1}
  - do: [A plays Hextech Ray on other, settle]
    expect:
      other: {at: base}
      hourglass: {at: trash}
nuances:
  - text: With no trigger there is no chain, and the card is lost at once.
    board:
      A:
        hand: [Vengeance]
      B:
        left: [{might: 1, as: guard}, {card: Zhonyas Hourglass, as: hourglass, facedown: true}]
    sequence:
      - do: [A plays Vengeance on guard, resolve]
        expect:
          hourglass: {at: trash}
