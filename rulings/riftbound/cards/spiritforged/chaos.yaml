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
  Corrupt Enforcer:
    codes: [SFD-123]
    type: unit
    domains: [chaos]
    energy: 3
    power: 1
    might: 4
    tags: [Piltover]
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
        do: [{move: {target: unit, side: friendly}, to: there}]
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
  Temptation:
    codes: [SFD-129]
    type: spell
    domains: [chaos]
    energy: 2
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
          - return_to_hand: {target: unit, side: friendly, other_than: me}
          - return_to_hand: {target: unit, side: enemy}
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
  Harpoon Squad:
    codes: [SFD-137]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Pirate, Bilgewater]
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
  Fizz, Trickster:
    codes: [SFD-140]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Yordle, Fizz, Bilgewater]
  Irelia, Graceful:
    codes: [SFD-141, SFD-141a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Irelia, Ionia]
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
  Vex, Cheerless:
    codes: [SFD-146]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    power: 1
    might: 5
    tags: [Yordle, Vex, Shadow Isles]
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
  Ezreal, Prodigy:
    codes: [SFD-149, SFD-149a, VEN-SP5]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Ezreal, Piltover]
  Last Rites:
    codes: [SFD-150]
    type: gear
    domains: [chaos]
    energy: 3
    might_bonus: 2
    tags: [Equipment]
    abilities:
      - equip: [pay: {power: 1}, recycle: {pick: card, side: friendly, in: trash, count: 2}]
    effect_text:
      - when: [conquer, hold]
        of: me
        may: true
        do: [play: {target: unit, side: friendly, in: trash}]
