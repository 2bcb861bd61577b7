id: card-drawn-by-deathknell-comes-too-late
game: riftbound
question: >-
  My Watchful Sentry dies to combat damage, and its Deathknell draws me Gust. Can I play it before
  the attacker conquers?
answer: >-
  No, unless something else triggers first. The chain is empty once the Deathknell has resolved, and
  the combat finishes with nobody getting priority.
source: {name: RiftJudge FAQ, authority: community}
rules: {edition: "1.5", cites: [468.2, 468.5, 335]}
board:
  A:
    base: [{might: 2, as: attacker}]
  B:
    left: [Watchful Sentry]
    deck: [Gust, blank]
sequence:
  - do: [A moves attacker to left, A passes, B passes, resolve]
    expect:
      Gust: {at: hand}
      left: {controller: A}
      A: {points: 1}
  - refused: B plays Gust on attacker
    because: priority
nuances:
  - text: You can play it in the next showdown.
    board:
      A:
        base: [{might: 2, as: attacker}, {might: 2, as: scout}]
      B:
        left: [Watchful Sentry]
        deck: [Gust, blank]
    sequence:
      - do:
          - A moves attacker to left
          - settle
          - A moves scout to right
          - A passes
          - B plays Gust on attacker
          - resolve
        expect:
          attacker: {at: hand}
  - text: >-
      A trigger for winning the combat comes before the conquer, so you can play Gust in response to
      it.
    board:
      A:
        legend: Glorious Executioner
        base: [{might: 2, as: attacker}]
      B:
        left: [Watchful Sentry]
        deck: [Gust, blank]
    sequence:
      - do: [A moves attacker to left, A passes, B passes, resolve]
      - do: [A passes, B plays Gust on attacker, settle]
        expect:
          left: {controller: none}
          A: {points: 0}
