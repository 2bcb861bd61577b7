id: tideturner-answers-deathknell
game: riftbound
question: >-
  My only defender, such as Lonely Poro, dies to combat damage. Can I respond to its Deathknell with
  a hidden Tideturner and swap in another unit? What happens then?
asked_as:
  - can I play reactions to a deathknell during the combat cleanup
  - does a death trigger after combat damage open a window before control changes
answer: >-
  Yes. Your other unit comes in, and that combat ends with the battlefield still contested and
  nobody scoring. A new combat then opens, with your opponent attacking again and you defending.
source: {name: RiftJudge FAQ, authority: community}
restates: 2aab8ffa55b93ae2
rules:
  edition: "1.4"
  cites: [808.1.d.2, 808.1.d.3, 190.4.b, 337.2, 466.2, 466.3.d.1, 466.5, 383.4.e, 323.2.a]
errata:
  - {card: Tideturner, effective: 2025-10-16, note: It swaps with a unit at another location.}
tags: [combat, deathknell, hidden, contested, second combat, swap]
board:
  A:
    base: [Crackshot Corsair as corsair]
  B:
    base: [Yasuo Remorseful as yasuo]
    left:
      - {card: Watchful Sentry, as: sentry, buffs: 1}
      - {card: Tideturner, facedown: true}
sequence:
  - text: The Corsair attacks, and its attack trigger resolves.
    do: [A moves corsair to left, resolve]
    expect:
      sentry: {at: left, damage: 1}
  - text: Combat damage kills the lone defender, whose Deathknell goes on the chain.
    do: [A passes, B passes]
    expect:
      sentry: {at: trash}
      left: {controller: B}
      game: {chain: [sentry], combat: left, priority: B}
  - text: B flips Tideturner, and aims its play trigger at Yasuo in base.
    do: B plays Tideturner on yasuo
    expect:
      Tideturner: {at: left}
      game: {chain: [Tideturner, sentry]}
  - text: The trigger resolves, and the two trade places.
    do: resolve
    expect:
      yasuo: {at: left}
      Tideturner: {at: base}
      B: {hand: 0}
      game: {chain: [sentry]}
      events: {combat_ended: 0, combat_began: 0}
  - text: >-
      The Deathknell draws a card. With the chain empty the combat ends, and control is not settled
      because both sides have units there. A new combat opens, and the Corsair triggers again.
    do: resolve
    expect:
      A: {points: 0}
      B: {hand: 1}
      left: {controller: B, contested: true}
      corsair: {role: attacker, damage: 0}
      yasuo: {role: defender}
      game: {combat: left, showdown: left, chain: [corsair]}
      events: {combat_ended: 1, control_gained: 0, combat_began: 1, showdown_began: 1}
nuances:
  - text: Lonely Poro still draws. It was alone when it died, and Tideturner came only afterwards.
    board:
      A:
        base: [Vanguard Sergeant as sergeant]
      B:
        base: [Yasuo Remorseful as yasuo]
        left: [Lonely Poro as poro, {card: Tideturner, facedown: true}]
    sequence:
      - do: [A moves sergeant to left, A passes, B passes, B plays Tideturner on yasuo, resolve]
        expect:
          yasuo: {at: left}
          B: {hand: 0}
          game: {chain: [poro]}
      - do: resolve
        expect:
          B: {hand: 1}
  - text: The battlefield is contested throughout, from the first combat into the second.
    sequence:
      - do: [A moves corsair to left, resolve, A passes, B passes, B plays Tideturner on yasuo]
      - do: [resolve, resolve]
        expect:
          left: {contested: true}
          events: {contest_ended: 0, battlefield_contested: 0, combat_began: 1}
  - text: The new combat has a full showdown, in which each player gets focus and priority.
    sequence:
      - do: [A moves corsair to left, resolve, A passes, B passes, B plays Tideturner on yasuo]
      - do: [resolve, resolve, resolve]
        expect:
          yasuo: {damage: 1}
          game: {showdown: left, focus: A, priority: A}
      - do: A passes
        expect:
          game: {showdown: left, focus: B, priority: B}
      - do: B passes
        expect:
          corsair: {at: trash}
          left: {controller: B, contested: false}
  - text: Tideturner itself waits on the chain with Yasuo as its target.
    sequence:
      - do: [A moves corsair to left, resolve, A passes, B passes, B plays Tideturner on yasuo]
        expect:
          Tideturner: {at: chain}
    correction:
      answer: >-
        Tideturner enters at once, as a defender in the old combat. What waits is its play trigger,
        and the opponent can respond to that.
      sequence:
        - do: [A moves corsair to left, resolve, A passes, B passes]
        - do: [B plays Tideturner on yasuo, B passes]
          expect:
            Tideturner: {at: left, role: defender}
            yasuo: {at: base}
            game: {chain: [Tideturner, sentry], priority: A}
            events: {ability_triggered: 1}
  - text: >-
      You flip Tideturner while the Deathknell is resolving, because the battlefield is
      contested.
    correction:
      answer: >-
        Nobody acts during a resolution. Flip Tideturner while the Deathknell is waiting, when the
        running combat keeps the battlefield yours. After that, the attacker conquers and the card
        is lost.
      sequence:
        - do: [A moves corsair to left, resolve, A passes, B passes]
          expect:
            Tideturner: {facedown: true}
            left: {controller: B, contested: true}
            game: {chain: [sentry], combat: left, priority: B}
        - do: resolve
          expect:
            Tideturner: {at: trash}
            left: {controller: A}
