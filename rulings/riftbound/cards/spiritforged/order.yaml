game: riftbound
set: Spiritforged
cards:
  Bonds of Strength:
    codes: [SFD-151]
    type: spell
    domains: [order]
    energy: 2
    abilities:
      - reaction
      - repeat: [pay: {energy: 2}]
      - spell: [{give: {target: unit, side: friendly, count: 2}, might: 1}]
  Eminent Benefactor:
    codes: [SFD-152]
    type: unit
    domains: [order]
    energy: 6
    might: 5
    tags: [Piltover]
    abilities:
      - {when: hold, of: me, do: [{play_token: Gold, count: 2, exhausted: true}]}
  Eye of the Herald:
    codes: [SFD-153]
    type: gear
    domains: [order]
    energy: 1
    might_bonus: 0
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
    effect_text:
      - {when: move, of: me, do: [{play_token: Recruit, to: here}]}
  Guards!:
    codes: [SFD-154]
    type: spell
    domains: [order]
    energy: 3
    abilities:
      - hidden
      - spell:
          - play_token: Sand Soldier
          - may: [pay: {power: 1}, ready: it]
  Honest Broker:
    codes: [SFD-155]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Ionia]
    abilities:
      - {when: deathknell, do: [{play_token: Gold, exhausted: true}]}
  Laurent Duelist:
    codes: [SFD-156]
    type: unit
    domains: [order]
    energy: 4
    might: 3
    tags: [Demacia]
    abilities:
      - assault 2
  Royal Guard:
    codes: [SFD-157]
    type: unit
    domains: [order]
    energy: 4
    might: 2
    tags: [Shurima]
    abilities:
      - {when: play, of: me, do: [{play_token: Sand Soldier, to: here}]}
  Sandshifter:
    codes: [SFD-158]
    type: unit
    domains: [order]
    energy: 5
    power: 2
    might: 6
    tags: [Shurima]
    abilities:
      - {when: play, of: me, do: [kill: {target: unit, side: enemy, max_might: 3}]}
  Trusty Ramhound:
    codes: [SFD-159]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Dog, Elite, Demacia]
    abilities:
      - {grant: me, might: 1, while: {exists: {a: unit, side: yours, at: here, other_than: me}}}
  Zaun Punk:
    codes: [SFD-160]
    type: unit
    domains: [order]
    energy: 3
    might: 3
    tags: [Zaun]
    abilities:
      - {additional_cost: [kill: {pick: gear, side: friendly}], may: true}
      - {when: play, of: me, if: paid_additional_cost, do: [kill: {target: gear}]}
  B.F. Sword:
    codes: [SFD-161]
    type: gear
    domains: [order]
    energy: 4
    might_bonus: 3
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
  Blood Money:
    codes: [SFD-162]
    type: spell
    domains: [order]
    energy: 2
    abilities:
      - action
      - spell:
          - kill: {target: unit, at: battlefield, max_might: 2}
          - if: {that: it, is: {a: unit, side: enemy}}
            then: [{play_token: Gold, exhausted: true}]
          - if: {that: it, is: {a: unit, side: friendly}}
            then: [{play_token: Gold, count: 2, exhausted: true}]
  Deathgrip:
    codes: [SFD-163]
    type: spell
    domains: [order]
    energy: 2
    abilities:
      - reaction
      - spell:
          - choose: {target: unit, side: friendly}
          - kill: {pick: unit, side: friendly, other_than: first_target}
          - {give: first_target, might: {might_of: it}}
          - draw: 1
  Drag Under:
    codes: [SFD-164]
    type: spell
    domains: [order]
    energy: 5
    power: 1
    abilities:
      - action
      - {discount: {energy: 2}, while: {that: me, is: {a: card, not_played_from: hand}}}
      - spell: [kill: {target: unit, at: battlefield}]
  Glasc Mixologist:
    codes: [SFD-165]
    type: unit
    domains: [order]
    energy: 5
    power: 1
    might: 5
    tags: [Zaun]
    abilities:
      - when: deathknell
        may: true
        do:
          - play: {target: unit, side: yours, in: trash, max_energy: 3, max_power: 1}
            ignoring: cost
  Rally the Troops:
    codes: [SFD-166]
    type: spell
    domains: [order]
    energy: 2
    abilities:
      - action
      - spell:
          - delay: {when: play, of: {a: unit, side: friendly}, do: [buff: subject]}
          - draw: 1
  Unsung Hero:
    codes: [SFD-167]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Elite, Demacia]
    abilities:
      - {when: deathknell, do: [{if: {that: me, is: {a: unit, is: mighty}}, then: [draw: 2]}]}
  Vanguard Armory:
    codes: [SFD-168]
    type: gear
    domains: [order]
    energy: 7
    power: 1
    abilities:
      - {activate: [exhaust: me], do: [{play_token: Recruit, count: 3}]}
  Altar of Memories:
    codes: [SFD-169]
    type: gear
    domains: [order]
    energy: 2
    abilities:
      - when: die
        of: {a: unit, side: friendly}
        may: true
        cost: [exhaust: me]
        do: [draw: 1, top_or_bottom: {pick: card, side: yours, in: hand}]
  Rek'Sai, Swarm Queen:
    codes: [SFD-170, SFD-170a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 5
    power: 1
    might: 5
    tags: [Rek'Sai, The Void]
    abilities:
      - when: attack
        of: me
        may: true
        do:
          - reveal: 2
          - may: [{play: {pick: card, among: seen}, also_to: here}]
          - recycle: seen
  Renata Glasc, Industrialist:
    codes: [SFD-171, SFD-171a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    power: 1
    might: 4
    tags: [Renata Glasc, Zaun]
    abilities:
      - enter_ready: {all: [unit, gear], side: yours, is: token}
  Sacred Shears:
    codes: [SFD-172]
    type: gear
    domains: [order]
    energy: 2
    power: 1
    might_bonus: 1
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
    effect_text:
      - {when: deathknell, do: [draw: 1]}
  Soraka, Wanderer:
    codes: [SFD-173, SFD-239]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    power: 1
    might: 4
    tags: [Soraka, Mount Targon]
    abilities:
      - backline
      - instead_of: die
        of:
          a: unit
          side: yours
          at: here
          other_than: me
          max_might: {sum: [{might_of: me}, -1]}
        do: [heal: subject, exhaust: it, recall: it]
  Trove Golem:
    codes: [SFD-174]
    type: unit
    domains: [order]
    energy: 8
    power: 2
    might: 9
    tags: [Freljord]
    abilities:
      - {when: play, of: me, do: [{play_token: Gold, count: 4, exhausted: true}]}
  Undertitan:
    codes: [SFD-175]
    type: unit
    domains: [order]
    energy: 6
    power: 1
    might: 5
    tags: [The Void]
    abilities:
      - {when: play, of: me, do: [{give: {all: unit, side: yours, other_than: me}, might: 2}]}
      - {as_seen: [add: {energy: 2}], only_revealed: true, by_anyone: true}
  Xin Zhao, Vigilant:
    codes: [SFD-176]
    type: unit
    supertype: champion
    domains: [order]
    energy: 3
    power: 1
    might: 4
    tags: [Demacia, Xin Zhao]
    abilities:
      - tank
      - enter_ready: me
        while:
          amount: {number_of: {all: unit, side: yours, at: base, other_than: me}}
          at_least: 2
  Azir, Sovereign:
    codes: [SFD-177, SFD-177a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 4
    might: 4
    tags: [Bird, Azir, Shurima]
    abilities:
      - accelerate
      - when: attack
        of: me
        may: true
        do:
          - {move: {target: unit, side: yours, is: token, any_number: true}, to: my_battlefield}
  Blade of the Ruined King:
    codes: [SFD-178]
    type: gear
    domains: [order]
    energy: 3
    power: 1
    might_bonus: 4
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}, kill: {pick: unit, side: friendly}]
  Corina Veraza:
    codes: [SFD-179]
    type: unit
    domains: [order]
    energy: 7
    power: 1
    might: 6
    tags: [Zaun]
    abilities:
      - accelerate
      - {when: move, of: me, at: battlefield, do: [{play_token: Recruit, count: 3, to: here}]}
  Fiora, Worthy:
    codes: [SFD-180, SFD-180a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 3
    might: 3
    tags: [Fiora, Demacia]
    abilities:
      - when: become_mighty
        of: {a: unit, side: yours}
        may: true
        cost: [pay: {power: 1}]
        do: [ready: subject]
