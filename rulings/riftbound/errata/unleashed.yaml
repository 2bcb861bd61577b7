game: riftbound
name: Unleashed errata
effective: 2026-04-03
cards:
  Bone Skewer:
    restates: be10914831554001
    note: The stun is a trigger of its own, made only if the opponent does play the unit.
  Death from Below:
    restates: bbad081a2521035e
    note: The replay is a later trigger, by which time the spell has reached the trash.
    abilities:
      - spell:
          - kill: {target: unit, at: battlefield}
          - if: {that: it, is: {a: unit, max_might: 3}}
            then: [{do_this: [{play: me, from: trash, for: {any_power: 1}}], may: true}]
  Deceiver:
    restates: d095bb29b556dee6
    note: The token arrives with 0 Might, and becomes a copy through a trigger that can be answered.
    abilities:
      - when: [conquer, hold]
        by: you
        may: true
        cost: [discard: 1, exhaust: me]
        do:
          - {play_token: Reflection, ready: true, to: there}
          - do_this:
              - {become_copy: it, of: {target: unit, at: there, other_than: it}}
              - {give: it, keywords: [temporary], for: indefinitely}
  Guards!:
    restates: 31ab66af4e4b7285
    note: Paying to ready the token is a later trigger, which finds it in play and can be answered.
    abilities:
      - hidden
      - spell:
          - play_token: Sand Soldier
          - {do_this: [ready: it], cost: [pay: {power: 1}]}
  Keeper of Masks:
    restates: df0c4fa7ea9433a6
    note: The tokens arrive with 0 Might, and become copies through a trigger that can be answered.
    abilities:
      - hidden
      - temporary
      - when: play
        of: me
        do:
          - {play_token: Reflection, count: 2, to: here}
          - do_this: [{become_copy: it, of: me}]
  Mirror Image:
    restates: 56b1a535ebb414d6
    note: The token arrives with 0 Might, and becomes a copy through a trigger that can be answered.
    abilities:
      - spell:
          - choose: {target: unit}
          - {play_token: Reflection, ready: true, to: base}
          - do_this:
              - {become_copy: it, of: first_target}
              - {give: it, keywords: [temporary], for: indefinitely}
  Relentless Pursuit:
    restates: 6e723347e9f4729f
    note: It can be played with no Equipment to target.
    abilities:
      - action
      - spell:
          - move: {target: unit, side: friendly}
          - may:
              - attach: {target: gear, tag: Equipment, same_controller_as: first_target, up_to: 1}
                to: first_target
          - give: first_target
            text: [{when: conquer, of: me, may: true, do: [{move: me, to: base}]}]
  Rengar, Trophy Hunter:
    restates: 85cdcad851990bf9
    note: He has Reaction timing even when played to a battlefield that has only enemy units.
    abilities:
      - ambush
      - {play_to: {location_of: {all: unit, side: enemy, at: battlefield}}, ambush: true}
