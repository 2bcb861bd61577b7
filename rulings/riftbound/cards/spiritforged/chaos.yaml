game: riftbound
set: Spiritforged
cards:
  Black Market Broker:
    codes: [SFD-121]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Zaun]
    abilities:
      - when: play
        of: {a: card}
        by: you
        from_facedown: true
        do: [{play_token: Gold, exhausted: true}]
  Called Shot:
    codes: [SFD-122]
    type: spell
    domains: [chaos]
    energy: 0
    power: 1
    abilities:
      - action
      - repeat: [pay: {power: 1}]
      - spell:
          - look: 2
          - draw: {pick: card, among: seen}
          - recycle: seen
  Corrupt Enforcer:
    codes: [SFD-123]
    type: unit
    domains: [chaos]
    energy: 3
    power: 1
    might: 4
    tags: [Piltover]
    abilities:
      - {when: move, of: me, at: battlefield, do: [discard: 1]}
      - {when: win_combat, of: me, do: [draw: 1]}
  Doran's Ring:
    codes: [SFD-124]
    type: gear
    domains: [chaos]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
    effect_text:
      - {when: conquer, of: me, do: [discard: 1, draw: 1]}
  Fae Porter:
    codes: [SFD-125]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Fae, Ionia]
    abilities:
      - when: move
        of: me
        at: battlefield
        may: true
        cost: [pay: {power: 1}]
        do: [{move: {target: unit, side: yours}, to: there}]
  Loyal Pup:
    codes: [SFD-126]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Dog, Bandle City]
    abilities:
      - {when: defend, by: you, at: battlefield, may: true, do: [{move: me, to: there}]}
  Master Bingwen:
    codes: [SFD-127]
    type: unit
    domains: [chaos]
    energy: 6
    might: 6
    tags: [Ionia]
    abilities:
      - weaponmaster
  Overzealous Fan:
    codes: [SFD-128]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Noxus]
    abilities:
      - when: defend
        of: me
        may: true
        cost: [kill: me]
        do: [{move: {target: unit, is: attacking}, to: base}]
  Temptation:
    codes: [SFD-129]
    type: spell
    domains: [chaos]
    energy: 2
    abilities:
      - repeat: [pay: {energy: 2}]
      - spell:
          - move: {target: unit, side: enemy}
            to: {location_of: {all: unit, side: enemy, same_controller_as: first_target}}
  Treasure Hunter:
    codes: [SFD-130]
    type: unit
    domains: [chaos]
    energy: 2
    might: 1
    tags: [Shurima]
    abilities:
      - {when: move, of: me, do: [{play_token: Gold, exhausted: true}]}
  Ancient Warmonger:
    codes: [SFD-131]
    type: unit
    domains: [chaos]
    energy: 5
    might: 4
    tags: [Spirit, Noxus]
    abilities:
      - accelerate
      - {grant: me, keywords: [assault], value: {number_of: {all: unit, side: enemy, at: here}}}
  Beast Below:
    codes: [SFD-132]
    type: unit
    domains: [chaos]
    energy: 7
    power: 2
    might: 8
    tags: [Bilgewater]
    abilities:
      - when: play
        of: me
        do:
          - choose: {target: unit, side: friendly, other_than: me}
          - choose: {target: unit, side: enemy}
          - return_to_hand: targets
  Boots of Swiftness:
    codes: [SFD-133]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
    effect_text:
      - ganking
  Cull:
    codes: [SFD-134]
    type: gear
    domains: [chaos]
    energy: 1
    might_bonus: 1
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}]
    effect_text:
      - {when: conquer, of: me, do: [{play_token: Gold, exhausted: true}]}
  Factory Recall:
    codes: [SFD-135]
    type: spell
    domains: [chaos]
    energy: 1
    abilities:
      - action
      - spell: [return_to_hand: {target: gear}]
  Hard Bargain:
    codes: [SFD-136]
    type: spell
    domains: [chaos]
    energy: 2
    abilities:
      - reaction
      - repeat: [pay: {energy: 2}]
      - spell:
          - choose: {target: spell}
          - {have: {controller_of: it}, do: [may: [pay: {energy: 2}]]}
          - {if: {not: you_did}, then: [counter: first_target]}
  Harpoon Squad:
    codes: [SFD-137]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Pirate, Bilgewater]
    abilities:
      - {when: move, of: me, from: battlefield, do: [{give: me, might: 2}]}
  Windsinger:
    codes: [SFD-138]
    type: unit
    domains: [chaos]
    energy: 2
    might: 1
    tags: [Ionia]
    abilities:
      - hidden
      - when: play
        of: me
        may: true
        do: [return_to_hand: {target: unit, at: battlefield, max_might: 3, other_than: me}]
  Edge of Night:
    codes: [SFD-139]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
    abilities:
      - hidden
      - when: play
        of: me
        from_facedown: true
        do: [{attach: me, to: {target: unit, side: yours, at: here}}]
      - equip: [pay: {power: 1}]
  Fizz, Trickster:
    codes: [SFD-140]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Yordle, Fizz, Bilgewater]
    abilities:
      - when: play
        of: me
        may: true
        do:
          - {play: {target: spell, side: yours, in: trash, max_energy: 3}, ignoring: energy}
          - delay: {when: play, of: it, do: [recycle: subject]}
  Irelia, Graceful:
    codes: [SFD-141, SFD-141a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Irelia, Ionia]
    abilities:
      - {discount: {energy: 1}, or: {any_power: 1}, of: {a: spell, side: yours}, targeting: me}
  Jae Medarda:
    codes: [SFD-142]
    type: unit
    domains: [chaos]
    energy: 5
    power: 2
    might: 5
    tags: [Noxus]
    abilities:
      - {when: choose, of: me, by: you, with_spell: true, do: [draw: 1]}
  Sivir, Mercenary:
    codes: [SFD-143, SFD-143a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Sivir, Shurima]
    abilities:
      - accelerate
      - {grant: me, might: 2, keywords: [ganking], while: {amount: power_spent, at_least: 2}}
  Spirit Wheel:
    codes: [SFD-144]
    type: gear
    domains: [chaos]
    energy: 2
    abilities:
      - when: choose
        of: {a: unit, side: friendly}
        by: you
        may: true
        cost: [pay: {energy: 1}, exhaust: me]
        do: [draw: 1]
  Switcheroo:
    codes: [SFD-145]
    type: spell
    domains: [chaos]
    energy: 2
    power: 2
    abilities:
      - hidden
      - action
      - spell: [swap_might: {target: unit, at: battlefield, count: 2, together: true}]
  Vex, Cheerless:
    codes: [SFD-146]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    power: 1
    might: 5
    tags: [Yordle, Vex, Shadow Isles]
    abilities:
      - discount: {energy: 1, any_power: 1}
        of: {a: spell, side: friendly}
        minimum: 1
        while: {that: me, is: {a: unit, is: in_combat}}
      - cost_increase: {energy: 1, any_power: 1}
        of: {a: spell, side: enemy}
        while: {that: me, is: {a: unit, is: in_combat}}
  Downwell:
    codes: [SFD-147]
    type: spell
    domains: [chaos]
    energy: 8
    power: 2
    abilities:
      - spell: [return_to_hand: {all: [unit, gear]}]
  Draven, Audacious:
    codes: [SFD-148, SFD-148a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 6
    power: 1
    might: 6
    tags: [Draven, Noxus]
    abilities:
      - deflect
      - {when: win_combat, of: me, nth: 1, do: [gain_points: 1]}
      - when: die
        of: me
        while: {that: me, is: {a: unit, is: in_combat}}
        do: [{gain_points: 1, player: an_opponent}]
  Ezreal, Prodigy:
    codes: [SFD-149, SFD-149a, VEN-SP5]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Ezreal, Piltover]
    abilities:
      - {when: play, of: me, do: [discard: 1, draw: 2]}
      - discount: {energy: 1}
        or: {any_power: 1}
        of: {a: [unit, gear, spell], side: yours}
        only: optional_costs
  Last Rites:
    codes: [SFD-150]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}, recycle: {pick: card, side: yours, in: trash, count: 2}]
    effect_text:
      - when: [conquer, hold]
        of: me
        may: true
        do: [play: {target: unit, side: yours, in: trash}]
