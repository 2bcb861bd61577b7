Albus Ferros:
  each buff spent channels a rune exhausted:
    A:
      hand: [Albus Ferros]
      base: [{might: 1, as: one, buffs: 1}, {might: 1, as: two, buffs: 1}, {might: 1, as: three, buffs: 1}]
    sequence:
      - choices: [A chooses one and two]
        do: [A plays Albus Ferros, resolve]
        expect: {A: {runes: 2, ready_runes: 0}, one: {buffs: 0}, three: {buffs: 1}}
  he may spend none:
    A: {hand: [Albus Ferros], base: [{might: 1, as: one, buffs: 1}]}
    sequence:
      - choices: [A chooses none]
        do: [A plays Albus Ferros, resolve]
        expect: {A: {runes: 0}}

Back to Back:
  it needs two friendly units, and gives each 2 Might:
    A: {hand: [Back to Back, Progress Day], base: [{might: 1, as: one}, {might: 2, as: two}]}
    sequence:
      - do: A plays Progress Day
      - {refused: A plays Back to Back on one, because: target}
      - do: [A plays Back to Back on one and two, resolve]
        expect: {one: {might: 3}, two: {might: 4}}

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

Blast of Power:
  it kills a unit at a battlefield:
    A: {hand: [Blast of Power], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}], base: [{might: 5, as: safe}]}
    sequence:
      - do: A moves scout to left
      - {refused: A plays Blast of Power on safe, because: target}
      - do: [A plays Blast of Power on foe, resolve]
        expect: {foe: {at: trash}}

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

Commander Ledros:
  each friend killed saves a Power:
    A:
      hand: [Commander Ledros as ledros]
      base: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}]
      runes: [{card: fury, count: 5}, order]
    sequence:
      - {refused: A plays ledros with one and two, because: cost}
      - do: A plays ledros with one and two and three
        expect: {A: {units: 1, runes: 5, ready_runes: 0}}
  he has Ganking and Deflect:
    A: {left: [Commander Ledros as ledros]}
    B: {hand: [Incinerate], runes: [{card: fury, count: 2}]}
    sequence:
      - do: [A moves ledros to right, A passes, B plays Incinerate on ledros]
        expect: {B: {runes: 1}}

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

Darius, Executioner:
  Legion readies him, and friends beside him have more Might:
    A:
      hand: [Darius Executioner as one, Darius Executioner as two]
      base: [{might: 2, as: near}]
      left: [{might: 2, as: far}]
    sequence:
      - do: [A plays one, settle]
        expect: {one: {exhausted: true, might: 6}, near: {might: 3}, far: {might: 2}}
      - do: [A plays two, settle]
        expect: {two: {exhausted: false}}

Divine Judgment:
  what nobody picks is recycled:
    A:
      hand: [Divine Judgment, Cleave, Gust, Charm]
      base: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}, Arena Bar]
    B: {base: [{might: 1, as: four}, {might: 1, as: five}, {might: 1, as: six}], hand: [Flash]}
    sequence:
      - choices: [A chooses one and two, A chooses Cleave and Gust, B chooses four and five]
        do: [A plays Divine Judgment, resolve]
        expect:
          three: {at: deck}
          six: {at: deck}
          Charm: {at: deck}
          A: {units: 2, gear: 1, hand: 2}
          B: {units: 2, hand: 1}
          events: {unit_died: 0}
  runes go too:
    A:
      hand: [Divine Judgment]
      runes: [order as one, order as two, order as three, {card: order, count: 4}]
    B: {runes: [calm as four, calm as five]}
    sequence:
      - choices: [A chooses two and four, B chooses four and five]
        do: [A plays Divine Judgment paying with three and one, resolve]
        expect: {B: {runes: 2}, A: {runes: 1}}

Facebreaker:
  it stuns one unit of each side at a battlefield:
    A: {hand: [Facebreaker], base: [{might: 2, as: mine}, {might: 2, as: ally}]}
    B: {left: [{might: 2, as: foe}], right: [{might: 2, as: far}]}
    sequence:
      - {refused: A plays Facebreaker, because: target}
      - do: A moves mine and ally to left
      - {refused: A plays Facebreaker on mine and far, because: target}
      - {refused: A plays Facebreaker on mine and ally, because: target}
      - do: [A plays Facebreaker on mine and foe, resolve]
        expect: {mine: {stunned: true}, foe: {stunned: true}}
  from facedown it still stuns the enemy when the friend has gone:
    A: {hand: [Facebreaker, Gust], left: [{might: 2, as: mine}]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A hides Facebreaker at left, A ends the turn, B moves foe to left, B passes]
      - do: [A plays Facebreaker on mine and foe, A plays Gust on mine, resolve, resolve]
        expect: {foe: {stunned: true}}

Faithful Manufactor:
  playing it plays a Recruit where it is:
    A: {hand: [Faithful Manufactor], left: [{might: 2, as: guard}]}
    sequence:
      - do: [A plays Faithful Manufactor to left, resolve]
        expect: {Recruit: {at: left, exhausted: true}}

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

Forge of the Future:
  it plays a Recruit, and can be killed to recycle from both trashes:
    A: {hand: [Forge of the Future as forge], trash: [Cleave], left: [{might: 2, as: guard}]}
    B: {trash: [Gust, Charm]}
    sequence:
      - do: [A plays forge, resolve]
        expect: {Recruit: {at: base}}
      - {refused: A activates forge on forge, because: target}
      - do: [A activates forge on Cleave and Gust, resolve]
        expect: {forge: {at: trash}, Cleave: {at: deck}, B: {deck: 21, trash: 1}}

Garen, Commander:
  other friends where he is have 1 more Might:
    A: {base: [Garen Commander as garen, {might: 2, as: home}], left: [{might: 2, as: away}]}
    sequence:
      - do: A moves garen to left
        expect: {garen: {might: 5}, away: {might: 3}, home: {might: 2}}

Grand Strategem:
  the friendly units there now get 5 Might:
    A: {base: [{might: 1, as: scout}, {might: 2, as: home}], hand: [Grand Strategem, Daring Poro]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays Grand Strategem, settle, A plays Daring Poro]
        expect: {scout: {might: 6}, home: {might: 7}, foe: {might: 1}, Daring Poro: {might: 2}}

Harnessed Dragon:
  playing it kills an enemy unit:
    A: {hand: [Harnessed Dragon]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Harnessed Dragon, resolve]
        expect: {foe: {at: trash}}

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

King's Edict:
  the opponent picks which of their units you kill:
    A: {hand: [King's Edict], base: [{might: 1, as: mine}, Solari Shrine]}
    B: {base: [{might: 9, as: big}, {might: 1, as: small, stunned: true}]}
    sequence:
      - choices: [B chooses small, A accepts]
        do: [A plays King's Edict, settle]
        expect:
          small: {at: trash}
          big: {at: base}
          A: {units: 1, hand: 1}
          events: {target_chosen: 0}

Leona, Determined:
  attacking stuns an enemy there, and defending has Shield:
    A: {base: [Leona Determined as attacker]}
    B: {left: [Leona Determined as defender], base: [{might: 2, as: far}]}
    sequence:
      - do: [A moves attacker to left, resolve]
        expect: {defender: {stunned: true, might: 5}, attacker: {stunned: false}}

Lux, Crownguard:
  her Energy pays for spells only, and is spent before any other:
    A: {base: [Lux Crownguard as lux, Energy Conduit], hand: [Pouty Poro, Cleave], runes: [fury]}
    sequence:
      - {refused: A plays Pouty Poro paying with lux, because: cost}
      - do: [A activates lux, A activates Energy Conduit, A plays Cleave on lux, resolve]
        expect: {A: {energy: 2, ready_runes: 1}}
      - do: A plays Pouty Poro
        expect: {A: {energy: 1, ready_runes: 0}}

Machine Evangel:
  its death plays three Recruits to base:
    A: {left: [Machine Evangel, {might: 2, as: guard}], hand: [Vengeance]}
    sequence:
      - do: [A plays Vengeance on Machine Evangel, settle]
        expect: {A: {units: 4}, new Recruit: {at: base}}

Noxian Drummer:
  moving to a battlefield brings a Recruit, and moving to base does not:
    A: {base: [Noxian Drummer as out], right: [Noxian Drummer as back]}
    sequence:
      - do: A moves back to base
        expect: {game: {chain: 0}}
      - do: [A moves out to left, resolve]
        expect: {Recruit: {at: left}}

Peak Guardian:
  at a battlefield it buffs every friend there:
    A:
      hand: [Peak Guardian as guardian]
      left: [{might: 2, as: near}]
      base: [{might: 2, as: far}]
    sequence:
      - do: [A plays guardian to left, resolve]
        expect: {guardian: {buffs: 1}, near: {buffs: 1}, far: {buffs: 0}}
  in base it buffs only itself:
    A: {hand: [Peak Guardian as guardian], base: [{might: 2, as: near}]}
    sequence:
      - do: [A plays guardian, resolve]
        expect: {guardian: {buffs: 1}, near: {buffs: 0}}

Petty Officer:
  he has Assault:
    A: {base: [Petty Officer]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: A moves Petty Officer to left
        expect: {Petty Officer: {might: 6}}

Recruit the Vanguard:
  it plays four Recruits:
    A: {hand: [Recruit the Vanguard], base: [{might: 1, as: scout}]}
    sequence:
      - do: [A moves scout to left, A plays Recruit the Vanguard, resolve]
        expect: {A: {units: 5}, new Recruit: {at: base}}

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

Seal of Unity:
  it adds Order Power while you pay:
    A: {base: [Seal of Unity as seal], hand: [Vanguard Attendant], runes: [{card: fury, count: 6}]}
    sequence:
      - {refused: A plays Vanguard Attendant, because: cost}
      - do: A plays Vanguard Attendant paying with seal
        expect: {seal: {exhausted: true}, A: {runes: 6}}

Sett, Kingpin:
  he counts the buffed friends at his battlefield, himself included, and none in base:
    A:
      base: [{card: Sett Kingpin, as: sett, buffs: 1}, {might: 1, as: buffed, buffs: 1}, {might: 1, as: plain}]
      hand: [Progress Day]
    B: {left: [{might: 2, as: foe, buffs: 1}]}
    sequence:
      - do: [A plays Progress Day, resolve]
        expect: {sett: {might: 6}}
      - do: A moves sett and buffed and plain to left
        expect: {sett: {might: 8}}
      - do: settle
        expect: {A: {units: 3}}

Shen, Kinkou:
  he joins a defence in answer, at 5 Might, and takes the damage first:
    A: {base: [{might: 1, as: raider}], hand: [Cleave]}
    B: {left: [{might: 1, as: small}], hand: [Shen Kinkou as shen]}
    sequence:
      - do: [A moves raider to left, A plays Cleave on raider, A passes, B plays shen to left]
        expect: {shen: {might: 5, role: defender}}
      - {do: settle, expect: {shen: {at: left}, small: {at: left}}}

Soaring Scout:
  its death channels a rune exhausted:
    A: {left: [Soaring Scout], hand: [Incinerate]}
    sequence:
      - do: [A plays Incinerate on Soaring Scout, settle]
        expect: {A: {runes: 1, ready_runes: 0}}

Solari Chief:
  he stuns an enemy, or kills one that is stunned:
    A: {hand: [Solari Chief as one, Solari Chief as two]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {do: [A plays one, settle], expect: {foe: {stunned: true, at: base}}}
      - {do: [A plays two, settle], expect: {foe: {at: trash}}}

Spectral Matron:
  she plays a cheap unit from your trash for nothing:
    A:
      hand: [Spectral Matron as matron]
      trash: [Vanguard Captain, Kraken Hunter, Wizened Elder]
      runes: [{card: order, count: 4}]
    sequence:
      - {refused: A plays matron on Kraken Hunter, because: target}
      - {refused: A plays matron on Wizened Elder, because: target}
      - do: [A plays matron on Vanguard Captain, settle]
        expect: {Vanguard Captain: {at: base}, A: {runes: 2}}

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

Trifarian Gloryseeker:
  he is buffed only with Legion:
    A: {hand: [Trifarian Gloryseeker as one, Trifarian Gloryseeker as two]}
    sequence:
      - do: [A plays one, settle, A plays two, settle]
        expect: {one: {buffs: 0}, two: {buffs: 1}}

Vanguard Attendant:
  it enters ready:
    A: {hand: [Vanguard Attendant]}
    sequence:
      - do: A plays Vanguard Attendant
        expect: {Vanguard Attendant: {exhausted: false}}

Vanguard Captain:
  with Legion he brings two Recruits:
    A: {hand: [Vanguard Captain as one, Vanguard Captain as two], left: [{might: 2, as: guard}]}
    sequence:
      - do: [A plays one, settle]
        expect: {A: {units: 2}}
      - do: [A plays two to left, settle]
        expect: {A: {units: 5}, new Recruit 1: {at: left}, new Recruit 2: {at: left}}

Vanguard Helm:
  a buffed friend's death buffs another, and an unbuffed one's does not:
    A:
      base: [Vanguard Helm, {might: 2, as: heir}]
      left: [{might: 1, as: plain}, {might: 1, as: buffed, buffs: 1}]
      hand: [Incinerate as one, Incinerate as two]
    sequence:
      - do: [A plays one on plain, settle]
        expect: {heir: {buffs: 0}}
      - do: [A plays two on buffed, settle]
        expect: {heir: {buffs: 1}}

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
