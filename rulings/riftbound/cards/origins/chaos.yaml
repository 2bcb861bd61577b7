game: riftbound
set: Origins
cards:
  Cemetery Attendant:
    codes: [OGN-165]
    type: unit
    domains: [chaos]
    energy: 3
    power: 1
    might: 3
    tags: [Dog, Shadow Isles]
  Ember Monk:
    codes: [OGN-167]
    type: unit
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Bandle City]
  Fight or Flight:
    codes: [OGN-168]
    type: spell
    domains: [chaos]
    energy: 2
    abilities:
      - hidden
      - action
      - spell:
          - {move: {target: unit, at: battlefield}, to: base}
  Gust:
    codes: [OGN-169]
    type: spell
    domains: [chaos]
    energy: 1
    abilities:
      - reaction
      - spell:
          - return_to_hand: {target: unit, at: battlefield, max_might: 3}
  Morbid Return:
    codes: [OGN-170]
    type: spell
    domains: [chaos]
    energy: 2
  Mystic Poro:
    codes: [OGN-171, UNL-224]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Poro]
    abilities: [vision]
  Rebuke:
    codes: [OGN-172]
    type: spell
    domains: [chaos]
    energy: 2
    power: 2
    abilities:
      - action
      - spell:
          - return_to_hand: {target: unit, at: battlefield}
  Ride the Wind:
    codes: [OGN-173]
    type: spell
    domains: [chaos]
    energy: 2
    power: 1
    abilities:
      - action
      - spell:
          - move: {target: unit, side: friendly}
          - ready: it
  Sai Scout:
    codes: [OGN-174]
    type: unit
    domains: [chaos]
    energy: 6
    might: 5
    tags: [Shurima]
  Shipyard Skulker:
    codes: [OGN-175]
    type: unit
    domains: [chaos]
    energy: 3
    might: 3
    tags: [Pirate, Bilgewater]
    abilities: []
  Sneaky Deckhand:
    codes: [OGN-176]
    type: unit
    domains: [chaos]
    energy: 3
    might: 2
    tags: [Pirate, Bilgewater]
  Stealthy Pursuer:
    codes: [OGN-177]
    type: unit
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Shurima]
  Undercover Agent:
    codes: [OGN-178]
    type: unit
    domains: [chaos]
    energy: 5
    power: 1
    might: 5
    abilities:
      - when: deathknell
        do: [discard: 2, draw: 2]
  Acceptable Losses:
    codes: [OGN-179]
    type: spell
    domains: [chaos]
    energy: 1
  Fading Memories:
    codes: [OGN-180]
    type: spell
    domains: [chaos]
    energy: 4
    power: 1
    abilities:
      - spell:
          - give: {target: unit, at: battlefield, or: {a: gear}}
            keywords: temporary
            for: indefinitely
  Pack of Wonders:
    codes: [OGN-181]
    type: gear
    domains: [chaos]
    energy: 2
    abilities:
      - activate: [exhaust: me]
        do:
          - return_to_hand: {target: [gear, unit, facedown_card], side: friendly, other_than: me}
  Scrapheap:
    codes: [OGN-182]
    type: gear
    domains: [chaos]
    energy: 2
  Stacked Deck:
    codes: [OGN-183]
    type: spell
    domains: [chaos]
    energy: 1
  The Syren:
    codes: [OGN-184]
    type: gear
    domains: [chaos]
    energy: 2
    abilities:
      - activate: [pay: {energy: 1}, exhaust: me]
        do: {move: {target: unit, side: friendly, at: battlefield}, to: base}
  Traveling Merchant:
    codes: [OGN-185]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Bilgewater]
    abilities:
      - when: move
        of: me
        do: [discard: 1, draw: 1]
  Treasure Trove:
    codes: [OGN-186]
    type: gear
    domains: [chaos]
    energy: 2
  Whirlwind:
    codes: [OGN-187]
    type: spell
    domains: [chaos]
    energy: 3
    power: 1
  Zaunite Bouncer:
    codes: [OGN-188]
    type: unit
    domains: [chaos]
    energy: 4
    power: 2
    might: 2
    tags: [Zaun]
  Kayn, Unleashed:
    codes: [OGN-189, RAD-182]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 6
    power: 1
    might: 6
    tags: [Kayn, Ionia]
  Kog'Maw, Caustic:
    codes: [OGN-190]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 3
    power: 1
    might: 1
    tags: [Kog'Maw, The Void]
    abilities:
      - when: deathknell
        do:
          - if: {that: me, is: {a: unit, at: battlefield}}
            then: {deal: 4, to: {all: unit, at: here}}
  Maddened Marauder:
    codes: [OGN-191]
    type: unit
    domains: [chaos]
    energy: 5
    might: 4
    tags: [Pirate, Bilgewater]
  Mindsplitter:
    codes: [OGN-192]
    type: unit
    domains: [chaos]
    energy: 7
    power: 2
    might: 7
    tags: [Dragon, Mount Targon]
  Miss Fortune, Buccaneer:
    codes: [OGN-193, OGN-193a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Pirate, Miss Fortune, Bilgewater]
    abilities:
      - play_to: open_battlefield
      - {play_to: open_battlefield, of: {all: unit, side: friendly}}
  Nocturne, Horrifying:
    codes: [OGN-194]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    power: 1
    might: 4
    tags: [Nocturne]
    abilities:
      - ganking
      - as_seen:
          - may: {play: me, for: {any_power: 1}}
        only_looked_at: true
  Rhasa the Sunderer:
    codes: [OGN-195]
    type: unit
    domains: [chaos]
    energy: 10
    power: 1
    might: 6
    tags: [Spirit, Shadow Isles]
  Soulgorger:
    codes: [OGN-196]
    type: unit
    domains: [chaos]
    energy: 8
    power: 2
    might: 5
    tags: [Spirit, Shadow Isles]
  Teemo, Scout:
    codes: [OGN-197, OGN-197a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 2
    might: 1
    tags: [Yordle, Teemo, Bandle City]
  The Harrowing:
    codes: [OGN-198]
    type: spell
    domains: [chaos]
    energy: 6
    power: 2
    abilities:
      - spell:
          - {play: {target: unit, side: friendly, in: trash}, ignoring: energy}
  Tideturner:
    codes: [OGN-199]
    type: unit
    domains: [chaos]
    energy: 2
    might: 2
    tags: [Bilgewater]
    abilities:
      - hidden
      - when: play
        of: me
        may: true
        do: {swap_locations: me, with: {target: unit, side: friendly}}
  Twisted Fate, Gambler:
    codes: [OGN-200]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 4
    might: 4
    tags: [Twisted Fate, Bilgewater]
  Invert Timelines:
    codes: [OGN-201]
    type: spell
    domains: [chaos]
    energy: 3
    power: 1
  Jinx, Rebel:
    codes: [OGN-202, OGN-202a]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    power: 1
    might: 5
    tags: [Jinx, Zaun]
  Possession:
    codes: [OGN-203]
    type: spell
    domains: [chaos]
    energy: 8
    power: 3
    abilities:
      - action
      - spell:
          - take_control: {target: unit, side: enemy, at: battlefield}
          - recall: it
  Seal of Discord:
    codes: [OGN-204, SFD-234]
    type: gear
    domains: [chaos]
    energy: 0
    power: 1
  Yasuo, Windrider:
    codes: [OGN-205, OGN-205a, SFD-235]
    type: unit
    supertype: champion
    domains: [chaos]
    energy: 5
    power: 1
    might: 4
    tags: [Yasuo, Ionia]
