game: riftbound
set: Origins
cards:
  Arena Bar:
    codes: [OGN-124]
    type: gear
    domains: [body]
    energy: 3
  Bilgewater Bully:
    codes: [OGN-125]
    type: unit
    domains: [body]
    energy: 6
    might: 6
    tags: [Bilgewater]
  Cannon Barrage:
    codes: [OGN-127]
    type: spell
    domains: [body]
    energy: 2
    power: 1
    abilities:
      - reaction
      - spell:
          - {deal: 2, to: {all: unit, side: enemy, is: in_combat}}
  Challenge:
    codes: [OGN-128]
    type: spell
    domains: [body]
    energy: 2
    power: 1
    abilities:
      - action
      - spell:
          - trade_damage: {target: unit, side: friendly}
            with: {target: unit, side: enemy}
  Confront:
    codes: [OGN-129]
    type: spell
    domains: [body]
    energy: 2
  Crackshot Corsair:
    codes: [OGN-130]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Pirate, Bilgewater]
    abilities:
      - when: attack
        of: me
        do: {deal: 1, to: {target: unit, side: enemy, at: here}}
  Dune Drake:
    codes: [OGN-131]
    type: unit
    domains: [body]
    energy: 5
    might: 5
    tags: [Dragon, Shurima]
    abilities:
      - when: attack
        of: me
        do:
          - if: {exists: {a: unit, side: enemy, at: here, is: ready}}
            then: {give: me, might: 2, for: indefinitely}
  First Mate:
    codes: [OGN-132]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Pirate, Bilgewater]
  Flurry of Blades:
    codes: [OGN-133]
    type: spell
    domains: [body]
    energy: 1
  Mobilize:
    codes: [OGN-134]
    type: spell
    domains: [body]
    energy: 2
  Pakaa Cub:
    codes: [OGN-135]
    type: unit
    domains: [body]
    energy: 3
    might: 3
    tags: [Cat, Ixtal]
  Pit Rookie:
    codes: [OGN-136]
    type: unit
    domains: [body]
    energy: 2
    might: 2
    tags: [Bilgewater]
    abilities:
      - when: play
        of: me
        do: [buff: {target: unit, side: friendly, other_than: me}]
  Stormclaw Ursine:
    codes: [OGN-137]
    type: unit
    domains: [body]
    energy: 7
    might: 6
    tags: [Freljord]
  Catalyst of Aeons:
    codes: [OGN-138]
    type: spell
    domains: [body]
    energy: 4
  Cithria of Cloudfield:
    codes: [OGN-139]
    type: unit
    domains: [body]
    energy: 2
    might: 1
    tags: [Elite, Demacia]
  Herald of Scales:
    codes: [OGN-140]
    type: unit
    domains: [body]
    energy: 4
    might: 3
    tags: [Mount Targon]
  Kinkou Monk:
    codes: [OGN-141]
    type: unit
    domains: [body]
    energy: 4
    power: 1
    might: 4
    tags: [Ionia]
    abilities:
      - when: play
        of: me
        do: [buff: {target: unit, side: friendly, other_than: me, count: 2}]
  Mountain Drake:
    codes: [OGN-142]
    type: unit
    domains: [body]
    energy: 9
    might: 10
    tags: [Dragon]
    abilities: []
  Pirate's Haven:
    codes: [OGN-143]
    type: gear
    domains: [body]
    energy: 3
  Spoils of War:
    codes: [OGN-144]
    type: spell
    domains: [body]
    energy: 4
    power: 1
  Unyielding Spirit:
    codes: [OGN-145]
    type: spell
    domains: [body]
    energy: 1
    power: 1
    abilities:
      - reaction
      - spell:
          - delay: {prevent_damage: {all: unit}}
  Wallop:
    codes: [OGN-146]
    type: spell
    domains: [body]
    energy: 2
  Wildclaw Shaman:
    codes: [OGN-147]
    type: unit
    domains: [body]
    energy: 4
    might: 3
    tags: [Freljord]
  Anivia, Primal:
    codes: [OGN-148]
    type: unit
    supertype: champion
    domains: [body]
    energy: 7
    power: 2
    might: 8
    tags: [Bird, Anivia, Freljord]
  Carnivorous Snapvine:
    codes: [OGN-149]
    type: unit
    domains: [body]
    energy: 5
    power: 2
    might: 6
    tags: [Shadow Isles]
  Kraken Hunter:
    codes: [OGN-150]
    type: unit
    domains: [body]
    energy: 3
    power: 2
    might: 5
    tags: [Pirate, Bilgewater]
  Lee Sin, Centered:
    codes: [OGN-151, OGN-151a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 6
    might: 6
    tags: [Lee Sin, Ionia]
  Mistfall:
    codes: [OGN-152]
    type: gear
    domains: [body]
    energy: 3
  Overt Operation:
    codes: [OGN-153]
    type: spell
    domains: [body]
    energy: 5
    power: 2
  Primal Strength:
    codes: [OGN-154]
    type: spell
    domains: [body]
    energy: 4
    power: 1
  Qiyana, Victorious:
    codes: [OGN-155]
    type: unit
    supertype: champion
    domains: [body]
    energy: 4
    power: 1
    might: 4
    tags: [Qiyana, Ixtal]
  Sabotage:
    codes: [OGN-156]
    type: spell
    domains: [body]
    energy: 1
    power: 1
    abilities:
      - spell:
          - reveal_hand: opponent
          - recycle: {pick: [spell, gear], among: seen}
  Udyr, Wildman:
    codes: [OGN-157]
    type: unit
    supertype: champion
    domains: [body]
    energy: 6
    power: 1
    might: 6
    tags: [Udyr, Freljord]
    abilities:
      - activate: [spend_buff: me]
        do:
          - choose_one:
              - {name: damage, do: {deal: 2, to: {target: unit, at: battlefield}}}
              - {name: stun, do: {stun: {target: unit, at: battlefield}}}
              - {name: ready, do: {ready: me}}
              - {name: ganking, do: {give: me, keywords: ganking}}
            each_once_a_turn: true
  Volibear, Imposing:
    codes: [OGN-158, OGN-158a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 12
    power: 2
    might: 10
    tags: [Volibear, Freljord]
  Warwick, Hunter:
    codes: [OGN-159]
    type: unit
    supertype: champion
    domains: [body]
    energy: 6
    power: 1
    might: 5
    tags: [Dog, Warwick, Zaun]
  Dazzling Aurora:
    codes: [OGN-160]
    type: gear
    domains: [body]
    energy: 9
    power: 2
    abilities:
      - when: end_of_turn
        by: you
        do:
          - reveal_until: {a: unit}
          - {play: it, ignoring: cost}
          - recycle: seen
  Deadbloom Predator:
    codes: [OGN-161]
    type: unit
    domains: [body]
    energy: 8
    power: 2
    might: 8
    tags: [Shadow Isles]
    abilities:
      - deflect
      - play_to: occupied_enemy_battlefield
  Miss Fortune, Captain:
    codes: [OGN-162, OGN-162a]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    power: 1
    might: 5
    tags: [Pirate, Miss Fortune, Bilgewater]
  Seal of Strength:
    codes: [OGN-163, SFD-231]
    type: gear
    domains: [body]
    energy: 0
    power: 1
  Sett, Brawler:
    codes: [OGN-164, OGN-164a, SFD-232, VEN-SP4]
    type: unit
    supertype: champion
    domains: [body]
    energy: 5
    power: 1
    might: 4
    tags: [Sett, Ionia]
    abilities:
      - when: [play, conquer]
        of: me
        do: [buff: me]
      - activate: [spend_buff: me]
        do: {give: me, might: 4}
