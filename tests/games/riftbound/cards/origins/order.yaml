Baited Hook:
  a unit of up to 1 more Might is played free and the rest recycled:
    A:
      base: [Baited Hook as hook, {might: 3, as: bait, buffs: 1}]
      runes: [order]
      deck: [Yasuo Remorseful as six, Playful Phantom as five, {card: blank, count: 3}, Gust]
    sequence:
      - choices: A accepts
        do: [A activates hook on bait, settle]
        expect:
          bait: {at: trash}
          five: {at: base}
          six: {at: deck}
          Gust: {from_bottom: 5}
          hook: {exhausted: true}
          A: {runes: 0}
  the Might that counts is the one that it died with:
    A:
      base: [Baited Hook as hook, {might: 4, as: bait}]
      deck: [Playful Phantom as five, Vanguard Sergeant as four]
    B: {hand: [Stupefy]}
    sequence:
      - choices: A accepts
        do: [A activates hook on bait, A passes, B plays Stupefy on bait, settle]
        expect: {four: {at: base}, five: {at: deck}}
  with the target gone it only looks and recycles:
    A:
      base: [Baited Hook as hook]
      left: [{might: 3, as: bait}]
      deck: [Watchful Sentry, {card: blank, count: 4}, Cleave]
    B: {hand: [Gust]}
    sequence:
      - do: [A activates hook on bait, A passes, B plays Gust on bait, settle]
        expect: {A: {units: 0}, Cleave: {from_bottom: 6}}
  a replaced death leaves no killed unit:
    A:
      base: [Baited Hook as hook, {might: 3, as: bait}, Zhonya's Hourglass]
      deck: [Watchful Sentry]
    sequence:
      - do: [A activates hook on bait, settle]
        expect: {bait: {at: base}, Watchful Sentry: {at: deck}}
  a token is bait like any other:
    A: {base: [Baited Hook as hook, Recruit], deck: [Daring Poro, Shipyard Skulker]}
    sequence:
      - choices: A accepts
        do: [A activates hook on Recruit, settle]
        expect: {Daring Poro: {at: base}}
  the new unit's play trigger resolves before the Deathknell:
    A: {base: [Baited Hook as hook, Watchful Sentry as bait], deck: [Mystic Poro, blank]}
    sequence:
      - choices: A accepts
        do: [A activates hook on bait, resolve]
        expect: {game: {chain: [Mystic Poro, bait]}}
  the new unit can take the place of a lone holder:
    A: {base: [Baited Hook as hook], left: [{might: 2, as: bait}], deck: [Shipyard Skulker]}
    sequence:
      - choices: [A accepts, A chooses left]
        do: [A activates hook on bait, settle]
        expect: {Shipyard Skulker: {at: left}, left: {controller: A}, A: {points: 0}}
  a unit that cannot be played stays banished:
    A: {base: [Baited Hook as hook, {might: 5, as: bait}], deck: [Cruel Patron]}
    sequence:
      - choices: A accepts
        do: [A activates hook on bait, settle]
        expect: {Cruel Patron: {at: banishment}}

Call to Glory:
  a buff can pay for it:
    A:
      base: [{might: 2, as: payer, buffs: 1}, {might: 2, as: hero}]
      hand: [Call to Glory as one, Call to Glory as two]
      runes: [order, order, order]
    sequence:
      - {do: A plays one on hero, expect: {A: {ready_runes: 0}, payer: {buffs: 1}}}
      - {refused: A plays two on hero, because: cost}
      - do: [A plays two on hero with buff, settle]
        expect: {payer: {buffs: 0}, hero: {might: 8}}

Cruel Patron:
  a friendly unit dies to pay for him:
    A: {hand: [Cruel Patron], base: [Watchful Sentry]}
    sequence:
      - do: A plays Cruel Patron
        expect: {Cruel Patron: {at: base}, Watchful Sentry: {at: trash}, game: {chain: 1}}
  with none he cannot be played:
    A: {hand: [Cruel Patron]}
    B: {base: [{might: 1}]}
    sequence:
      - {refused: A plays Cruel Patron, because: cost}
  a replaced death still pays:
    A: {hand: [Cruel Patron], base: [{might: 1}, Zhonya's Hourglass]}
    sequence:
      - {do: A plays Cruel Patron, expect: {A: {units: 2, gear: 0}}}

Cull the Weak:
  each player picks one of their own, and nothing is targeted:
    A: {hand: [Cull the Weak], base: [{might: 1, as: mine}]}
    B: {base: [Pouty Poro], left: [{might: 1, as: kept}]}
    sequence:
      - choices: B chooses Pouty Poro
        do: [A plays Cull the Weak, settle]
        expect: {A: {units: 0}, Pouty Poro: {at: trash}, B: {units: 1}, events: {target_chosen: 0}}

Daring Poro:
  it has 1 more Might while it attacks:
    A: {base: [Daring Poro as raider]}
    B: {left: [Daring Poro as guard]}
    sequence:
      - {do: A moves raider to left, expect: {raider: {might: 3}, guard: {might: 2}}}

Fiora, Victorious:
  she has Ganking only while Mighty:
    A: {left: [Fiora Victorious as fiora], hand: [Pit Rookie]}
    sequence:
      - {refused: A moves fiora to right, because: place}
      - do: [A plays Pit Rookie on fiora, settle, A moves fiora to right]
        expect: {fiora: {at: right}}
  Deflect and Shield come and go with the buff:
    A: {base: [{might: 1, as: raider}], hand: [Cleave], runes: [fury, fury]}
    B: {left: [{card: Fiora Victorious, as: fiora, buffs: 1}], hand: [Call to Glory]}
    sequence:
      - do: [A moves raider to left, A plays Cleave on fiora, A passes]
        expect: {fiora: {might: 6}, A: {runes: 1}}
      - {do: B plays Call to Glory on raider with buff, expect: {fiora: {might: 4}}}

Grand Strategem:
  the friendly units there now get 5 Might:
    A: {base: [{might: 1, as: scout}, {might: 2, as: home}], hand: [Grand Strategem, Daring Poro]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays Grand Strategem, settle, A plays Daring Poro]
        expect: {scout: {might: 6}, home: {might: 7}, foe: {might: 1}, Daring Poro: {might: 2}}

Hidden Blade:
  the unit dies and its controller draws 2:
    A: {base: [{might: 1, as: scout}], hand: [Hidden Blade]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Hidden Blade on foe, resolve]
        expect: {foe: {at: trash}, B: {hand: 2}, A: {hand: 0}}
  a replaced death still draws:
    A: {hand: [Hidden Blade]}
    B: {left: [{might: 9, as: foe}], base: [Zhonya's Hourglass]}
    sequence:
      - {do: [A plays Hidden Blade on foe, settle], expect: {foe: {at: base}, B: {hand: 2}}}
  a target that escapes does not:
    A: {hand: [Hidden Blade]}
    B: {left: [{might: 9, as: foe}], hand: [Flash]}
    sequence:
      - do: [A plays Hidden Blade on foe, A passes, B plays Flash on foe, settle]
        expect: {foe: {at: base}, B: {hand: 0}}
  a stolen unit draws for the thief:
    A: {hand: [Possession, Hidden Blade]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Possession on foe, settle, A moves foe to left, settle]
      - {do: [A plays Hidden Blade on foe, settle], expect: {A: {hand: 2}, B: {hand: 0}}}
  from facedown it reaches only that battlefield:
    A: {left: [{might: 1}], hand: [Hidden Blade]}
    B: {right: [{might: 1, as: far}]}
    sequence:
      - do: [A hides Hidden Blade at left, A ends the turn, B ends the turn]
      - {refused: A plays Hidden Blade on far, because: target}

Imperial Decree:
  any damage kills, on both sides:
    A: {base: [{might: 1, as: small}, {might: 9, as: big}], hand: [Imperial Decree]}
    B: {left: [{might: 9, as: wall}], right: [{might: 1, as: guard}]}
    sequence:
      - do: [A moves small to left, A plays Imperial Decree, settle, A moves big to right, settle]
        expect: {wall: {at: trash}, big: {at: trash}}
  earlier damage and later turns are safe:
    A: {hand: [Imperial Decree], left: [{might: 9, as: mine, damage: 1}]}
    B: {hand: [Hextech Ray]}
    sequence:
      - do: [A plays Imperial Decree, settle, A ends the turn, B plays Hextech Ray on mine, settle]
        expect: {mine: {at: left, damage: 3}}

Karma, Channeler:
  recycling with her own Vision buffs a unit:
    A: {hand: [Karma Channeler as karma]}
    sequence:
      - choices: A accepts
        do: [A plays karma, settle]
        expect: {karma: {buffs: 1}}
  several cards at once trigger her once:
    A: {base: [Karma Channeler, Garbage Grabber], trash: [{card: blank, count: 3}]}
    sequence:
      - {do: [A activates Garbage Grabber, settle], expect: {events: {ability_triggered: 1}}}
  runes and an opponent's cards do not:
    A: {base: [Karma Channeler as karma], hand: [Sabotage], runes: [body]}
    B: {hand: [Cleave]}
    sequence:
      - do: [A plays Sabotage, settle]
        expect: {A: {runes: 0}, Cleave: {at: deck}, karma: {buffs: 0}}
  her side recycles its own card for an opponent's Sabotage:
    A: {hand: [Sabotage]}
    B: {base: [Karma Channeler as karma], hand: [Cleave]}
    sequence:
      - {do: [A plays Sabotage, settle], expect: {karma: {buffs: 1}}}
  a card recycled under an opponent's deck does not count, even from your own spell:
    A: {hand: [Promising Future], base: [Karma Channeler as karma], deck: [Daring Poro]}
    B: {deck: [Shipyard Skulker, Mega-Mech]}
    sequence:
      - {do: [A plays Promising Future, settle], expect: {karma: {buffs: 0}, B: {deck: 1}}}

Karthus, Eternal:
  only his side's Deathknells trigger again:
    A: {hand: [Singularity], base: [Watchful Sentry as mine]}
    B: {base: [Karthus Eternal, Watchful Sentry as theirs]}
    sequence:
      - {do: [A plays Singularity on mine and theirs, resolve], expect: {game: {chain: 3}}}
      - {do: settle, expect: {A: {hand: 1}, B: {hand: 2}}}
  he counts when he dies at the same time:
    A: {hand: [Singularity]}
    B: {base: [Karthus Eternal as karthus, Watchful Sentry as sentry]}
    sequence:
      - {do: [A plays Singularity on karthus and sentry, settle], expect: {B: {hand: 2, units: 0}}}
  two of him make three, not four:
    A: {hand: [Vengeance]}
    B: {base: [{card: Karthus Eternal, count: 2}, Watchful Sentry as sentry]}
    sequence:
      - {do: [A plays Vengeance on sentry, settle], expect: {B: {hand: 3}}}
  arriving after the death is too late:
    A:
      base: [Baited Hook, {card: Watchful Sentry, as: bait, buffs: 1}]
      deck: [Karthus Eternal as karthus, {card: blank, count: 4}]
    sequence:
      - choices: A accepts
        do: [A activates Baited Hook on bait, settle]
        expect: {karthus: {at: base}, A: {hand: 1}}
  other triggers on a death are not Deathknells:
    A: {hand: [Vengeance]}
    B: {base: [Karthus Eternal, Viktor Leader, {might: 1, as: friend}]}
    sequence:
      - {do: [A plays Vengeance on friend, settle], expect: {events: {token_played: 1}}}
  a cost that can be paid once gives one effect:
    A: {hand: [Vengeance]}
    B: {base: [Karthus Eternal, Ekko Recurrent as ekko]}
    sequence:
      - {do: [A plays Vengeance on ekko, resolve], expect: {game: {chain: 1}, ekko: {at: deck}}}

Salvage:
  it may kill a gear, and draws:
    A: {base: [{might: 1, as: scout}], hand: [Salvage]}
    B: {base: [Iron Ballista]}
    sequence:
      - do: [A moves scout to left, A plays Salvage on Iron Ballista, resolve]
        expect: {Iron Ballista: {at: trash}, A: {hand: 1}}
  it needs no gear:
    A: {hand: [Salvage]}
    sequence:
      - {do: [A plays Salvage, settle], expect: {A: {hand: 1}}}

Shen, Kinkou:
  he joins a defence in answer, at 5 Might, and takes the damage first:
    A: {base: [{might: 1, as: raider}], hand: [Cleave]}
    B: {left: [{might: 1, as: small}], hand: [Shen Kinkou as shen]}
    sequence:
      - do: [A moves raider to left, A plays Cleave on raider, A passes, B plays shen to left]
        expect: {shen: {might: 5, role: defender}}
      - {do: settle, expect: {shen: {at: left}, small: {at: left}}}

Solari Chief:
  he stuns an enemy, or kills one that is stunned:
    A: {hand: [Solari Chief as one, Solari Chief as two]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {do: [A plays one, settle], expect: {foe: {stunned: true, at: base}}}
      - {do: [A plays two, settle], expect: {foe: {at: trash}}}

Symbol of the Solari:
  your tied attack recalls both sides of that combat:
    A: {base: [Symbol of the Solari, {might: 2, as: raider}]}
    B: {left: [{might: 5, as: guard, stunned: true}], right: [{might: 1, as: far}]}
    sequence:
      - do: [A moves raider to left, settle]
        expect:
          raider: {at: base}
          guard: {at: base}
          far: {at: right}
          left: {controller: none, contested: false}
  it does nothing for the defender:
    A: {base: [{might: 2, as: raider}]}
    B: {base: [Symbol of the Solari], left: [{might: 5, as: guard, stunned: true}]}
    sequence:
      - {do: [A moves raider to left, settle], expect: {raider: {at: base}, guard: {at: left}}}

Vengeance:
  it kills any unit, but not in a showdown:
    A: {base: [{might: 1, as: scout}], hand: [Vengeance]}
    B: {base: [Mountain Drake as drake]}
    sequence:
      - do: A moves scout to left
      - {refused: A plays Vengeance on drake, because: timing}
      - {do: [settle, A plays Vengeance on drake, settle], expect: {drake: {at: trash}}}

Viktor, Leader:
  a friendly death makes a Recruit, unless it was one:
    A: {hand: [Singularity, Vengeance], base: [{might: 1, as: mine}]}
    B: {left: [Viktor Leader, Sprite as fae, Recruit as old]}
    sequence:
      - {do: [A plays Singularity on old and mine, settle], expect: {B: {units: 2}}}
      - do: [A plays Vengeance on fae, settle]
        expect: {new Recruit: {at: base, might: 1, controller: B, exhausted: true}}
  dying at the same time, he sees nothing:
    A: {hand: [Singularity]}
    B: {base: [Viktor Leader as viktor, {might: 1, as: friend}]}
    sequence:
      - {do: [A plays Singularity on viktor and friend, settle], expect: {B: {units: 0}}}
