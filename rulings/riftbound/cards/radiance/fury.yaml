# Riot's gallery has wrong types, domains and tags for this set. These follow the printed
# cards, as transcribed in github.com/GermanAbuArab/RiftCombo (data/gallery-fixes.json).
game: riftbound
set: Radiance
cards:
  Amateur Demolitionist:
    codes: [RAD-001]
    type: unit
    domains: [fury]
    energy: 2
    might: 1
    tags: [Bandle City, Yordle]
    abilities:
      - {when: play, of: me, do: {play_token: Bomb, to: battlefield}}
  Banner of Conquest:
    codes: [RAD-002]
    type: gear
    domains: [fury]
    energy: 1
    power: 1
    abilities:
      - deploy
      - {grant: {all: unit, side: friendly, at: here}, keywords: assault}
  Bilgewater Tracker:
    codes: [RAD-003]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Bilgewater]
    abilities:
      - {when: play, of: me, do: {deal: 1, to: {target: unit, up_to: 2}}}
  Brawl:
    codes: [RAD-004]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
    abilities:
      - action
      - spell:
          - choose: {target: unit}
          - {give: it, keywords: assault, value: {might_of: it}}
  Lingering Animus:
    codes: [RAD-005]
    type: unit
    domains: [fury]
    energy: 2
    might: 2
    tags: [Shadow Isles, Spirit]
    abilities:
      - {enter_ready: me, while: {happened: die, of: {a: [unit, gear], side: friendly}}}
  Scorched Earth:
    codes: [RAD-006]
    type: spell
    domains: [fury]
    energy: 4
    power: 1
    abilities:
      - action
      - spell:
          - deal: 5
            to: {target: unit, at: battlefield, any_number: true, together: true}
            split: true
  Rally for War:
    codes: [RAD-007]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
    abilities:
      - spell:
          - play_token: Recruit
            count: 3
            to: {location_of: {target: battlefield, at: occupied_enemy_battlefield}}
  War Scout:
    codes: [RAD-008]
    type: unit
    domains: [fury]
    energy: 3
    might: 2
    tags: [Demacia, Yordle]
    abilities:
      - accelerate
      - {when: play, of: me, do: {give: {target: unit}, might: 2}}
  Antagonistic Apparatus:
    codes: [RAD-009]
    type: unit
    domains: [fury]
    energy: 6
    power: 1
    might: 3
    tags: [Bandle City, Yordle, Mech]
    abilities:
      - enter_ready: me
      - {when: play, of: me, do: {play_token: Mech, to: here, ready: true}}
  Forbidden Technique:
    codes: [RAD-010]
    type: spell
    domains: [fury]
    energy: 2
    abilities:
      - spell: [ready: {target: unit}]
      - when: play
        of: {a: card, min_energy: 7}
        by: you
        in: trash
        may: true
        do: [{play: me, for: {energy: 1, power: 2}}, banish: me]
  Incorrigible Construct:
    codes: [RAD-011]
    type: unit
    domains: [fury]
    energy: 4
    might: 4
    tags: [Piltover, Mech]
    abilities:
      - show_off: {a: [unit, gear], tag: Mech}
      - {enter_ready: me, while: showed_off}
  Runeblade Anvil:
    codes: [RAD-012]
    type: gear
    domains: [fury]
    energy: 1
    abilities:
      - when: [play, leave_board]
        of: me
        do: [banish_top: 1, {delay: {may_play: banished}, for: until_your_ending_phase}]
      - {activate: [pay: {energy: 2, power: 1}, exhaust: me], do: [kill: me]}
  Lost to the Sands:
    codes: [RAD-013]
    type: spell
    domains: [fury]
    energy: 3
    power: 1
    abilities:
      - action
      - spell:
          - choose_one:
              - {name: deal, do: {deal: 4, to: {target: unit, at: battlefield}}}
              - {name: kill, do: [kill: {target: gear}]}
  Shimmering Swimmer:
    codes: [RAD-014]
    type: unit
    domains: [fury]
    energy: 3
    might: 3
    tags: [Bilgewater]
    abilities:
      - {additional_cost: [kill: {pick: [unit, gear], side: friendly}], may: true}
      - {when: play, of: me, if: paid_additional_cost, do: {deal: 2, to: {target: unit}}}
  Akali, Brash:
    codes: [RAD-015, RAD-SP2]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 5
    tags: [Akali, Ionia]
    abilities:
      - {when: move, of: me, nth: 1, do: [add: {energy: 1, any_power: 1}]}
      - when: move
        of: me
        nth: 2
        do: [banish_top: 1, {delay: {may_play: banished}, for: until_your_ending_phase}]
  Coalesced Energy:
    codes: [RAD-016]
    type: unit
    domains: [fury]
    energy: 4
    power: 2
    might: 4
    tags: [Shurima]
    abilities:
      - when: end_of_turn
        by: you
        do: [recycle: {all: rune, side: yours}, {channel: 4, exhausted: true}]
  Detonation Amplifier:
    codes: [RAD-017]
    type: gear
    domains: [fury]
    energy: 4
    power: 1
    abilities:
      - deploy
      - when: play
        of: me
        may: true
        cost: [kill: {pick: [unit, gear], side: friendly, other_than: me}]
        do: [draw: 1]
      - {trigger_again: deathknell, of: {a: [unit, gear], at: here}}
  Drakehound Packmaster:
    codes: [RAD-018]
    type: unit
    domains: [fury]
    energy: 9
    power: 2
    might: 9
    tags: [Noxus]
    abilities:
      - when: play
        of: me
        do:
          - {reveal: 1, deck_of: each_opponent}
          - banish: {pick: card, among: seen}
          - {play: it, ignoring: cost}
          - recycle: seen
  Firebrand Raider:
    codes: [RAD-019]
    type: unit
    domains: [fury]
    energy: 6
    power: 1
    might: 6
    tags: [Freljord]
    abilities:
      - enter_ready: me
      - {when: play, of: me, do: [ready: {all: unit, side: enemy}]}
      - enter_ready: {a: unit, other_than: me}
      - skip_awaken: {all: unit}
  Mordekaiser, Twice Slain:
    codes: [RAD-020, RAD-020a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 7
    power: 1
    might: 5
    tags: [Mordekaiser, Noxus, Spirit]
    abilities:
      - accelerate
      - assault 3
      - instead_of: die
        of: me
        once_each_turn: true
        may: true
        cost: [kill: {pick: unit, side: friendly}]
        do: [heal: me, exhaust: me, recall: me]
  Ekko, Revolutionary:
    codes: [RAD-021, RAD-021a, RAD-177]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 4
    tags: [Ekko, Zaun]
    abilities:
      - enter_ready: me
      - assault
      - activate: [discard: 1, pay: {energy: 1, power: 1}]
        timing: action
        do: [banish: me, {play: it, to: base, ignoring: cost}]
  Whirling Twirligig:
    codes: [RAD-022]
    type: gear
    domains: [fury]
    energy: 4
    power: 1
    abilities:
      - {activate: [exhaust: me], name: exhaust, do: {play_token: Gold, exhausted: true}}
      - activate: [kill: {pick: gear, side: friendly}, exhaust: me]
        name: gear
        do: [play_token: Recruit]
      - activate: [kill: {pick: unit, side: friendly}, exhaust: me]
        name: unit
        do: [play_token: Mech]
  Ziggs, Short-Fused:
    codes: [RAD-023, RAD-023a]
    type: unit
    supertype: champion
    domains: [fury]
    energy: 5
    power: 1
    might: 5
    tags: [Ziggs, Zaun, Yordle]
    abilities:
      - {when: play, of: me, do: {play_token: Bomb, to: battlefield}}
      - {bonus_damage: 1, by: {a: gear, side: friendly}}
