id: second-showdown-after-ride-the-wind
game: riftbound
question: >-
  My Poro moves to an empty battlefield. My opponent brings in Kai'Sa with Ride the Wind, and I play
  Rune Prison on her. How many showdowns are there, and who gets the battlefield?
asked_as:
  - does a non combat showdown become a combat when an enemy unit moves in
answer: >-
  Two. The first is a showdown without combat, and settles nothing. A combat showdown follows with
  the Poro attacking. If it cannot kill Kai'Sa, it is recalled and she conquers.
source: {name: RiftJudge FAQ, authority: community}
restates: [9de48544a1b20cb5, 9ed8745152541c53]
rules:
  - {edition: "1.4", cites: [316.8.b.1.a, 323.14, 464.1, 464.2.c.1, 190.3.b, 466.5.d]}
  - {edition: "1.2", cites: [345.2.b]}
tags: [combat, showdown, non-combat showdown, contested, stun, conquer, changed]
board:
  A:
    hand: [Rune Prison]
    base: [Daring Poro as poro]
  B:
    hand: [Ride the Wind]
    base: [Kai'Sa Survivor as kaisa]
sequence:
  - text: The Poro contests the empty battlefield, and a showdown without combat opens.
    do: A moves poro to left
    expect:
      left: {contested: true, controller: none}
      game: {showdown: left, combat: none}
  - text: Kai'Sa joins it with Ride the Wind. There is still no combat.
    do: [A passes, B plays Ride the Wind on kaisa to left, resolve]
    expect:
      kaisa: {at: left, role: none}
      poro: {role: none, might: 2}
      game: {showdown: left, combat: none}
  - text: Rune Prison stuns her in that first showdown.
    do: [A plays Rune Prison on kaisa, resolve]
    expect:
      kaisa: {stunned: true}
      game: {combat: none}
  - text: >-
      It ends with no damage, conquer or point. A second one opens at once, with the Poro
      attacking.
    do: [B passes, A passes]
    expect:
      left: {contested: true, controller: none}
      poro: {role: attacker, might: 3}
      kaisa: {role: defender}
      game: {showdown: left, combat: left}
      events: {showdown_ended: 1, damage_dealt: 0, point_gained: 0, showdown_began: 1}
  - text: The Poro is too small to kill her. It is recalled, and she conquers and scores.
    do: settle
    expect:
      poro: {at: base}
      left: {controller: B}
      B: {points: 1, hand: 1}
correction:
  answer: >-
    One. Since Core Rules 1.3, the running showdown becomes the combat as soon as Kai'Sa arrives,
    so there is no second round of Actions. The Poro still attacks, and she still conquers.
  sequence:
    - text: The Poro contests the empty battlefield, and a showdown without combat opens.
      do: A moves poro to left
      expect:
        game: {showdown: left, combat: none}
    - text: When Kai'Sa arrives, that same showdown becomes a combat with the Poro attacking.
      do: [A passes, B plays Ride the Wind on kaisa to left, resolve]
      expect:
        poro: {role: attacker, might: 3}
        kaisa: {role: defender}
        game: {showdown: left, combat: left}
        events: {showdown_ended: 0, showdown_began: 0, combat_began: 1}
    - text: Rune Prison stuns her during the combat.
      do: [A plays Rune Prison on kaisa, resolve]
      expect:
        kaisa: {stunned: true}
    - text: Two passes lead straight to damage. The Poro is recalled, and she conquers and scores.
      do: [B passes, A passes]
      expect:
        poro: {at: base}
        left: {controller: B}
        B: {points: 1}
        events: {damage_dealt: 1, showdown_began: 0}
    - text: Her conquer trigger draws a card.
      do: settle
      expect:
        B: {hand: 1}
nuances:
  - text: The battlefield is contested from the first move until somebody establishes control.
    sequence:
      - do: A moves poro to left
        expect:
          left: {contested: true}
      - do: [A passes, B plays Ride the Wind on kaisa to left, resolve]
        expect:
          left: {contested: true, controller: none}
          events: {contest_ended: 0, battlefield_contested: 0}
      - do: settle
        expect:
          left: {contested: false, controller: B}
          events: {contest_ended: 1, battlefield_contested: 0}
  - text: Whoever contested the battlefield first is the attacker, so theirs is the unit recalled.
    sequence:
      - do: [A moves poro to left, A passes, B plays Ride the Wind on kaisa to left, resolve]
      - do: [A plays Rune Prison on kaisa, settle]
        expect:
          poro: {at: base}
          kaisa: {at: left}
          events: {unit_recalled: 1}
  - text: If the first showdown ends with both sides there, the battlefield stays contested.
    sequence:
      - do: [A moves poro to left, A passes, B plays Ride the Wind on kaisa to left, resolve]
      - do: [A plays Rune Prison on kaisa, resolve, B passes, A passes]
        expect:
          left: {contested: true, controller: none}
          events: {showdown_ended: 1}
    correction:
      answer: The first showdown is now the combat, so its end settles who controls the battlefield.
      sequence:
        - do: [A moves poro to left, A passes, B plays Ride the Wind on kaisa to left, resolve]
        - do: [A plays Rune Prison on kaisa, resolve, B passes, A passes]
          expect:
            left: {contested: false, controller: B}
            events: {showdown_ended: 1}
