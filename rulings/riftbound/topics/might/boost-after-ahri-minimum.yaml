id: boost-after-ahri-minimum
game: riftbound
question: >-
  Ahri, Nine-Tailed Fox has triggered on my 1-Might attacker. Can I still raise its Might, or does
  her reduction eat part of the boost?
asked_as:
  - does leftover reduction apply to might that I add later
answer: >-
  You can, and you get the whole boost. Her minimum of 1 meant that the unit lost nothing, so a
  later +5 makes it 6.
source: {name: RiftJudge FAQ, authority: community}
restates: be707765ae04a615
rules: {edition: "1.4", cites: [477.3.b, 464.2.d, 464.2.e.1, 346.1, 317.2.c]}
tags: [might, snapshot, minimum, attack trigger, focus]
board:
  A:
    hand: [Grand Strategem]
    base: [Recruit as recruit]
  B:
    legend: Nine-Tailed Fox as ahri
    left: [Shipyard Skulker as skulker]
sequence:
  - text: The Recruit moves in. The units become attacker and defender, and Ahri triggers.
    do: A moves recruit to left
    expect:
      recruit: {role: attacker, might: 1}
      skulker: {role: defender}
      game: {chain: [ahri]}
  - text: Her trigger resolves and leaves the Recruit at 1. The attacker has focus and may act.
    do: resolve
    expect:
      recruit: {might: 1}
      game: {chain: 0, focus: A, priority: A}
  - text: An Action gives +5, and all of it counts.
    do: [A plays Grand Strategem, resolve]
    expect:
      recruit: {might: 6}
nuances:
  - text: >-
      The attacker's triggers go on the chain first and the defender's last, so Ahri's
      resolves first.
    board:
      A:
        base: [Crackshot Corsair as corsair]
      B:
        legend: Nine-Tailed Fox as ahri
        left: [Shipyard Skulker as skulker]
    sequence:
      - do: A moves corsair to left
        expect:
          game: {chain: [ahri, corsair]}
      - do: resolve
        expect:
          corsair: {might: 2}
          skulker: {damage: 0}
  - text: On a 1-Might unit, her effect does apply, but as a reduction of 0.
    sequence:
      - do: [A moves recruit to left, resolve]
        expect:
          recruit: {might: 1}
          events: {might_changed: 1}
  - text: A 2-Might unit does drop to 1, and a boost then counts up from there.
    board:
      A:
        hand: [Grand Strategem]
        base: [{might: 2, as: scout}]
      B:
        legend: Nine-Tailed Fox
        left: [Shipyard Skulker]
    sequence:
      - do: [A moves scout to left, resolve]
        expect:
          scout: {might: 1}
      - do: [A plays Grand Strategem, resolve]
        expect:
          scout: {might: 6}
  - text: The attacker gets focus only after Ahri's trigger has resolved.
    sequence:
      - do: A moves recruit to left
        expect:
          game: {chain: [ahri], focus: none}
    correction:
      answer: >-
        The attacker has focus from the start of the combat, and keeps it through the
        triggers.
      sequence:
        - do: A moves recruit to left
          expect:
            game: {chain: [ahri], focus: A}
        - do: resolve
          expect:
            game: {focus: A}
            events: {focus_moved: 0}
  - text: Her reduction happens once, and is not an effect that goes on applying.
    board:
      A:
        base: [Playful Phantom as phantom]
      B:
        legend: Nine-Tailed Fox
        left: [{might: 1}]
    sequence:
      - do: [A moves phantom to left, settle, A ends the turn, settle]
        expect:
          events: {might_changed: 1, effect_expired: 0}
    correction:
      answer: >-
        Only the size of Ahri's reduction is settled once. It goes on applying until the turn ends.
      sequence:
        - do: [A moves phantom to left, settle]
          expect:
            phantom: {might: 4}
        - do: [A ends the turn, settle]
          expect:
            phantom: {might: 5}
            events: {effect_expired: 1}
