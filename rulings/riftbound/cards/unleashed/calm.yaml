game: riftbound
set: Unleashed
cards:
  Combat Experience:
    codes: [UNL-031]
    type: spell
    domains: [calm]
    energy: 1
    abilities:
      - reaction
      - spell:
          - {choose: {target: unit}}
          - {if: {level: 6}, then: [{give: it, might: 3}], else: [{give: it, might: 1}]}
  Double Trouble:
    codes: [UNL-032]
    type: spell
    domains: [calm]
    energy: 2
    abilities:
      - {repeat: [{pay: {energy: 2}}]}
      - spell:
          - {look: 3}
          - {may: [{reveal: {pick: unit, among: seen}}, {draw: it}]}
          - {recycle: seen}
  Frisky Hunter:
    codes: [UNL-033]
    type: unit
    domains: [calm]
    energy: 4
    might: 3
    tags: [Cat, Zaun]
    abilities:
      - {when: play, of: me, do: [{play_token: Bird, to: here}]}
  Herald of Spring:
    codes: [UNL-034]
    type: unit
    domains: [calm]
    energy: 4
    power: 1
    might: 4
    tags: [Ionia]
    abilities:
      - hunt
      - {when: play, of: me, do: [{gain_xp: 2}]}
  Monch:
    codes: [UNL-035]
    type: unit
    domains: [calm]
    energy: 6
    might: 6
    tags: [Bandle City]
    abilities:
      - {discount: {energy: 2}, while: {exists: {a: unit, side: enemy, is: stunned}}}
      - {enter_ready: me, while: {exists: {a: unit, side: enemy, is: stunned}}}
  Mutated Mouser:
    codes: [UNL-036]
    type: unit
    domains: [calm]
    energy: 2
    might: 1
    tags: [Cat, Bilgewater]
    abilities: [shield 2, tank]
  Shadow Watcher:
    codes: [UNL-037]
    type: unit
    domains: [calm]
    energy: 4
    power: 1
    might: 5
    tags: [Ionia]
    abilities:
      - enter_ready: me
        while: {happened: die, of: {a: unit, side: friendly}, in_your_beginning_phase: true}
  Skyward Strike:
    codes: [UNL-038]
    type: spell
    domains: [calm]
    energy: 2
    power: 1
    abilities:
      - spell:
          - {move: {target: unit, side: enemy}}
          - {if: {level: 6}, then: [{stun: {target: unit, side: enemy}}]}
  Soul Sword:
    codes: [UNL-039]
    type: gear
    domains: [calm]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
    abilities:
      - {equip: [{pay: {power: 1}}]}
    effect_text:
      - {grant: me, might: 1, while: {level: 3}}
  Wuju Apprentice:
    codes: [UNL-040]
    type: unit
    domains: [calm]
    energy: 2
    might: 2
    tags: [Ionia]
    abilities:
      - hunt
      - {when: play, of: me, while: {level: 6}, do: [{draw: 1}]}
  Allay, Eager Admirer:
    codes: [UNL-041]
    type: unit
    domains: [calm]
    energy: 3
    might: 3
    tags: [Yordle, Bandle City]
    abilities:
      - deflect
      - grant: {all: unit, side: yours, at: my_battlefield, other_than: me}
        keywords: [deflect]
  Back Off:
    codes: [UNL-042]
    type: spell
    domains: [calm]
    energy: 3
    abilities:
      - hidden
      - action
      - {spell: [{stun: {target: unit}}, {if: played_from_hand, then: [{draw: 1}]}]}
  Enthusiastic Promoter:
    codes: [UNL-043]
    type: unit
    domains: [calm]
    energy: 3
    might: 2
    tags: [Yordle, Bandle City]
    abilities:
      - backline
      - {when: hold, of: me, do: [{buff: {all: unit, at: here}}]}
  Flurry of Feathers:
    codes: [UNL-044]
    type: spell
    domains: [calm]
    energy: 4
    power: 2
    abilities:
      - reaction
      - spell:
          - choose_one:
              - {name: counter, do: [{counter: {target: spell}}]}
              - {name: birds, do: [{play_token: Bird, count: 4}]}
  Forgotten Signpost:
    codes: [UNL-045]
    type: gear
    domains: [calm]
    energy: 2
    abilities:
      - activate: [{exhaust: {pick: unit, side: yours}}, {exhaust: me}]
        timing: action
        do: [{move: {target: unit, side: yours, other_than: paid}, to: {location_of: paid}}]
  Friendship:
    codes: [UNL-046]
    type: spell
    domains: [calm]
    energy: 1
    abilities:
      - reaction
      - spell:
          - give: {target: unit}
            might: {tags_among: {all: unit, side: yours, tag: [Bird, Cat, Dog, Poro]}}
  Mosstomper:
    codes: [UNL-047]
    type: unit
    domains: [calm]
    energy: 3
    power: 1
    might: 3
    tags: [Dog, Ixtal]
    abilities:
      - hunt 2
      - {grant: me, might: 1, keywords: [deflect], while: {level: 3}}
  Trevor Snoozebottom:
    codes: [UNL-048]
    type: unit
    domains: [calm]
    energy: 3
    might: 3
    tags: [Yordle, Ionia]
    abilities:
      - shield
      - {when: hold, of: me, do: [{play_token: Sprite, ready: true, to: here}]}
  Honeyfruit:
    codes: [UNL-049]
    type: gear
    domains: [calm]
    energy: 2
    abilities:
      - {enter_exhausted: me}
      - {activate: [{exhaust: me}], name: power, timing: reaction, do: [{add: {any_power: 1}}]}
      - activate: [{exhaust: me}]
        name: both
        timing: reaction
        while: {level: 6}
        do: [{add: {energy: 1, any_power: 1}}]
  Iascylla:
    codes: [UNL-050]
    type: unit
    domains: [calm]
    energy: 7
    power: 1
    might: 6
    tags: [Bilgewater]
    abilities:
      - when: hold
        of: me
        do:
          - delay:
              when: main_phase
              by: you
              may: true
              do: [{move: {target: unit, side: enemy}, to: there}]
            once: true
            for: indefinitely
  Ivern, Nurturer:
    codes: [UNL-051, UNL-051a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 5
    power: 1
    might: 4
    tags: [Ivern, Ionia]
    abilities:
      - when: [play, hold]
        of: me
        do:
          - {look: 3}
          - {may: [{reveal: {pick: unit, among: seen}}, {draw: it}]}
          - {recycle: seen}
          - if: {that: revealed, is: {a: unit, tag: [Bird, Cat, Dog, Poro]}}
            then: [{do_this: [{buff: {target: unit, side: friendly}}]}]
  Nami, Headstrong:
    codes: [UNL-052]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 3
    might: 3
    tags: [Mount Targon, Nami]
    abilities:
      - {additional_cost: [{pay: {power: 1}}], may: true, name: power}
      - {when: play, of: me, if: paid_additional_cost, do: [{stun: {target: unit, side: enemy}}]}
      - when: hold
        of: me
        do:
          - delay: {when: play, of: {a: unit}, by: you, do: [{ready: subject}, {buff: it}]}
            once: true
  Scuttle Crab:
    codes: [UNL-053]
    type: unit
    domains: [calm]
    energy: 2
    might: 0
    tags: [Bilgewater]
    abilities:
      - {when: play, of: me, do: [{draw: 1}]}
      - when: deathknell
        do: [{reveal_hand: an_opponent}, {look_at_facedown: that_opponent}, {gain_xp: 1}]
  Tricksy Tentacles:
    codes: [UNL-054]
    type: spell
    domains: [calm]
    energy: 4
    power: 1
    abilities:
      - spell:
          - move:
              target: unit
              side: enemy
              any_number: true
              same_controller: true
              max_total_might: 8
  Vex, Mocking:
    codes: [UNL-055, UNL-055a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 5
    power: 1
    might: 5
    tags: [Yordle, Vex, Shadow Isles]
    abilities:
      - shield
      - tank
      - when: stun
        of: {a: unit, side: enemy}
        by: you
        at: battlefield
        may: true
        do: [{move: me, to: there}]
  Yuumi, Magical Cat:
    codes: [UNL-056]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 3
    power: 1
    might: 1
    tags: [Fae, Cat, Bandle City, Yuumi]
    abilities:
      - when: [attack, defend]
        of: me
        do:
          - give: {target: unit, side: yours, at: here, other_than: me}
            might: 3
            keywords: [tank]
  Alpha Wildclaw:
    codes: [UNL-057]
    type: unit
    domains: [calm]
    energy: 6
    power: 2
    might: 7
    tags: [Cat, Freljord]
    abilities:
      - tank
      - cannot_be_chosen:
          all: unit
          side: yours
          at: here
          max_might: {sum: [{might_of: me}, -1]}
  Lillia, Protector of Dreams:
    codes: [UNL-058, UNL-058a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 5
    might: 4
    tags: [Fae, Lillia, Ionia]
    abilities:
      - {when: play, of: {a: unit, is: token}, by: you, do: [{give: me, might: 1}]}
      - {grant: {all: unit, side: yours, is: token}, keywords: [tank]}
  Master Yi, Unstoppable:
    codes: [UNL-059, UNL-059a]
    type: unit
    supertype: champion
    domains: [calm]
    energy: 12
    power: 3
    might: 12
    tags: [Master Yi, Ionia]
    abilities:
      - {discount: {energy: 2, power: 1}, while: {level: 3}}
      - {discount: {energy: 2, power: 1}, while: {level: 6}}
      - {discount: {energy: 2, power: 1}, while: {level: 11}}
      - {cannot_be_chosen: me, while: {level: 16}}
  Vilemaw:
    codes: [UNL-060, UNL-060a]
    type: unit
    domains: [calm]
    energy: 8
    power: 2
    might: 8
    tags: [Shadow Isles, Spider]
    abilities:
      - ambush
      - no_combat_damage: {all: unit, side: enemy, at: here, max_might: {sum: [{might_of: me}, -1]}}
      - {when: hold, of: me, do: [{draw: 1}]}
