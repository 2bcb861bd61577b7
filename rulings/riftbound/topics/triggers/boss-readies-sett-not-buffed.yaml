id: boss-readies-sett-not-buffed
game: riftbound
question: >-
  The Boss saves Sett, Brawler in combat, and my other attacker conquers. Does The Boss ready, and
  does Sett get a new buff?
asked_as:
  - does a recalled unit count as conquering
  - do I conquer if my only attacker is saved and recalled
answer: >-
  The Boss readies, because you conquered. Sett gets no buff, because he was already back in base
  and did not conquer himself.
source: {name: RiftJudge FAQ, authority: community}
restates: 116bfb58154ab56a
rules: {edition: "1.4", cites: [383.4.c, 466.5, 466.5.b]}
errata:
  - {card: The Boss, effective: 2025-10-16, note: It now heals the unit that it saves.}
tags: [conquer trigger, buff, recall, legend, replacement effect]
board:
  A:
    legend: The Boss as boss
    runes: [body]
    base: [{card: Sett Brawler, as: sett, buffs: 1}, Shipyard Skulker as skulker]
  B:
    left: [Playful Phantom as phantom]
sequence:
  - text: Sett attacks together with another unit.
    do: A moves sett and skulker to left
    expect:
      sett: {role: attacker, might: 5}
  - text: >-
      Sett takes lethal damage, and The Boss recalls him. The defender dies and the other unit
      conquers, which triggers The Boss but not Sett.
    choices: [B assigns 5 to sett, A accepts for boss]
    do: [A passes, B passes]
    expect:
      sett: {at: base, buffs: 0}
      boss: {exhausted: true}
      left: {controller: A}
      A: {points: 1}
      game: {chain: [boss]}
  - text: The Boss readies, and Sett stays without a buff.
    do: settle
    expect:
      boss: {exhausted: false}
      sett: {at: base, buffs: 0}
      events: {unit_buffed: 0}
nuances:
  - text: Recalling Sett is what brings the conquer about.
    board:
      A:
        legend: The Boss as boss
        runes: [body]
        base: [{card: Sett Brawler, as: sett, buffs: 1}]
      B:
        left: [Playful Phantom as phantom]
    sequence:
      - choices: [A accepts for boss]
        do: [A moves sett to left, settle]
        expect:
          left: {controller: A}
    correction:
      answer: >-
        You conquer only if another attacker is left there. If Sett attacked alone, nobody
        conquers and The Boss stays exhausted.
      sequence:
        - choices: [A accepts for boss]
          do: [A moves sett to left, settle]
          expect:
            sett: {at: base}
            phantom: {at: trash}
            left: {controller: none}
            boss: {exhausted: true}
            A: {points: 0}
  - text: >-
      A unit's own conquer trigger needs it to be at the battlefield at the moment of the conquer.
      A legend's needs only that you conquer.
    board:
      A:
        base: [Sett Brawler as sett, Kai'Sa Survivor as kaisa]
    sequence:
      - do: [A moves sett to left, settle]
        expect:
          sett: {buffs: 1}
          A: {points: 1, hand: 0}
