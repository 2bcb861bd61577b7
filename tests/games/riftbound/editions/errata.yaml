# A situation for each erratum that changes what a supported card does: a shared `sequence`, then
# how it ends with the card as `printed` and as `corrected`.

Baited Hook:
  board:
    A: {base: [Baited Hook, Playful Phantom as phantom], deck: [Cruel Patron, blank]}
  sequence:
    - choices: [A chooses Cruel Patron]
      do: [A activates Baited Hook on phantom, settle]
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Blind Fury:
  board:
    A: {hand: [Blind Fury]}
    B: {deck: [Cruel Patron]}
  sequence:
    - do: [A plays Blind Fury, settle]
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Clockwork Keeper:
  board:
    A: {hand: [Clockwork Keeper]}
  sequence:
    - do: A plays Clockwork Keeper with power
  printed:
    - expect: {A: {hand: 1}, game: {chain: 0}}
  corrected:
    - expect: {A: {hand: 0}, game: {chain: [Clockwork Keeper]}}
    - do: resolve
      expect: {A: {hand: 1}}

Convergent Mutation:
  board:
    A: {hand: [Convergent Mutation], base: [Recruit as recruit, Mountain Drake as drake]}
  sequence:
    - do: [A plays Convergent Mutation on recruit and drake, resolve]
      expect: {recruit: {might: 10}}
    - do: A ends the turn
  printed:
    - expect: {recruit: {might: 10}}
  corrected:
    - expect: {recruit: {might: 1}}

Dark Child - Starter:
  board:
    A: {legend: Dark Child - Starter, runes: [{card: fury, as: rune, exhausted: true}]}
    B: {runes: []}
  printed:
    - do: A ends the turn
      expect: {rune: {exhausted: true}, game: {turn: B}}
  corrected:
    - choices: [A chooses rune]
      do: [A ends the turn, settle]
      expect: {rune: {exhausted: false}}

Dazzling Aurora:
  board:
    A: {base: [Dazzling Aurora], deck: [Cruel Patron]}
  sequence:
    - do: [A ends the turn, settle]
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Disintegrate:
  board:
    A: {hand: [Disintegrate]}
    B: {left: [Shipyard Skulker as skulker]}
  sequence:
    - do: [A plays Disintegrate on skulker, settle]
      expect: {skulker: {at: trash}}
  printed:
    - expect: {A: {hand: 0}}
  corrected:
    - expect: {A: {hand: 1}}

Dragon's Rage:
  board:
    A: {hand: [Dragon's Rage]}
    B: {base: [Shipyard Skulker as skulker], left: [Vanguard Sergeant as sergeant]}
  printed:
    - do: [A plays Dragon's Rage on skulker and sergeant to left, resolve]
      expect: {skulker: {at: trash}, sergeant: {damage: 3}, game: {chain: 0}}
  corrected:
    - do: [A plays Dragon's Rage on skulker to left, resolve]
      expect: {skulker: {at: left, damage: 0}, game: {chain: 1}}
    - do: resolve
      expect: {skulker: {at: trash}, sergeant: {damage: 3}}

Dune Drake:
  board:
    A: {base: [Dune Drake]}
    B: {left: [Recruit]}
  sequence:
    - do: [A moves Dune Drake to left, settle]
      expect: {Dune Drake: {might: 7}}
    - do: A ends the turn
  printed:
    - expect: {Dune Drake: {might: 7}}
  corrected:
    - expect: {Dune Drake: {might: 5}}

Falling Star:
  board:
    A: {hand: [Falling Star]}
    B: {base: [Zhonya's Hourglass, Shipyard Skulker as skulker]}
  sequence:
    - do: [A plays Falling Star, settle]
      expect: {Zhonya's Hourglass: {at: trash}}
  printed:
    - expect: {skulker: {at: trash}}
  corrected:
    - expect: {skulker: {at: base, damage: 0}}

Highlander:
  board:
    A: {hand: [Falling Comet]}
    B: {hand: [Highlander], left: [Shipyard Skulker as skulker]}
  sequence:
    - do: [A plays Falling Comet on skulker, A passes, B plays Highlander on skulker, settle]
      expect: {events: {replacement_applied: 1}}
  printed:
    - expect: {skulker: {at: trash}}
  corrected:
    - expect: {skulker: {at: base, damage: 0, exhausted: true}}

Icathian Rain:
  board:
    A: {hand: [Icathian Rain]}
    B: {base: [Zhonya's Hourglass, Shipyard Skulker as skulker]}
  sequence:
    - do: [A plays Icathian Rain, settle]
      expect: {Zhonya's Hourglass: {at: trash}}
  printed:
    - expect: {skulker: {at: trash}}
  corrected:
    - expect: {skulker: {at: base, damage: 0}}

Karma, Channeler:
  board:
    A: {hand: [Sabotage], base: ["Karma, Channeler as karma"]}
    B: {hand: [Cleave]}
  sequence:
    - do: [A plays Sabotage, settle]
      expect: {Cleave: {at: deck}}
  printed:
    - expect: {karma: {buffs: 1}}
  corrected:
    - expect: {karma: {buffs: 0}}

Kinkou Monk:
  board:
    A: {hand: [Kinkou Monk], base: [Recruit as recruit]}
  printed:
    - do: [A plays Kinkou Monk, settle]
      expect: {recruit: {buffs: 0}}
  corrected:
    - do: [A plays Kinkou Monk on recruit, settle]
      expect: {recruit: {buffs: 1}}

Nocturne, Horrifying:
  board:
    A: {base: [Recruit as recruit]}
    B:
      left: ["Teemo, Strategist"]
      deck: ["Nocturne, Horrifying as nocturne", blank]
  sequence:
    - do: A moves recruit to left
  printed:
    - do: resolve
      expect: {nocturne: {at: deck}}
  corrected:
    - choices: [B accepts for nocturne, B accepts for nocturne, B chooses base for nocturne]
      do: resolve
      expect: {nocturne: {at: base}, events: {card_banished: 1}}

Portal Rescue:
  board:
    A: {hand: [Possession, Portal Rescue]}
    B: {left: [Shipyard Skulker as skulker]}
  sequence:
    - do: [A plays Possession on skulker, resolve, A plays Portal Rescue on skulker, resolve]
  printed:
    - expect: {skulker: {at: base, controller: A}}
  corrected:
    - expect: {skulker: {at: base, controller: B}}

Promising Future:
  board:
    A: {hand: [Promising Future], deck: [Shipyard Skulker as skulker]}
    B: {deck: [Cruel Patron]}
  sequence:
    - do: [A plays Promising Future, settle]
      expect: {skulker: {at: base}}
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Ravenborn Tome:
  board:
    A: {hand: [Hextech Ray], base: [Ravenborn Tome]}
    B: {left: [Mountain Drake as drake]}
  sequence:
    - do: [A activates Ravenborn Tome, resolve, A ends the turn, B ends the turn]
    - do: [A plays Hextech Ray on drake, resolve]
  printed:
    - expect: {drake: {damage: 4}}
  corrected:
    - expect: {drake: {damage: 3}}

Reinforce:
  board:
    A: {hand: [Reinforce], deck: [Cruel Patron, blank]}
  sequence:
    - choices: [A chooses Cruel Patron]
      do: [A plays Reinforce, settle]
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Salvage:
  board:
    A: {hand: [Salvage]}
  printed:
    - refused: A plays Salvage
      because: target
  corrected:
    - do: [A plays Salvage, resolve]
      expect: {A: {hand: 1}}

Sigil of the Storm:
  board:
    battlefields: {left: Sigil of the Storm}
    A: {base: [Recruit as recruit], runes: [fury as spent, calm as other]}
  sequence:
    - do: A moves recruit to left
  printed:
    - choices: [A chooses spent]
      do: [A passes, B passes, A activates spent with power, settle]
      expect: {A: {runes: 1, power: 1}}
  corrected:
    - do: [A passes, B passes, A activates spent with power, settle]
      expect: {A: {runes: 0, power: 1}}

Sona, Harmonious:
  board:
    A: {left: ["Sona, Harmonious"], runes: [{card: calm, as: rune, exhausted: true}]}
  printed:
    - do: A ends the turn
      expect: {rune: {exhausted: true}, game: {turn: B}}
  corrected:
    - choices: [A chooses rune]
      do: [A ends the turn, settle]
      expect: {rune: {exhausted: false}}

Symbol of the Solari:
  board:
    A: {base: [Symbol of the Solari, Daring Poro as poro]}
    B:
      left: [{card: Vanguard Sergeant, as: sergeant, stunned: true}]
      right: [Shipyard Skulker as skulker]
  sequence:
    - do: [A moves poro to left, settle]
      expect: {poro: {at: base}, sergeant: {at: base}}
  printed:
    - expect: {skulker: {at: base}}
  corrected:
    - expect: {skulker: {at: right}}

Targon's Peak:
  board:
    battlefields: {left: Targon's Peak}
    A: {base: [Recruit as recruit], runes: [{card: calm, as: rune, exhausted: true}]}
    B: {runes: []}
  sequence:
    - do: [A moves recruit to left, settle]
  printed:
    - do: A ends the turn
      expect: {rune: {exhausted: true}, game: {turn: B}}
  corrected:
    - choices: [A chooses rune]
      do: [A ends the turn, settle]
      expect: {rune: {exhausted: false}}

Teemo, Strategist:
  board:
    A: {base: [Mountain Drake as drake]}
    B:
      left: [Recruit, {card: "Teemo, Strategist", as: teemo, facedown: true}]
      deck: [Hidden Blade]
  sequence:
    - do: [A moves drake to left, A passes, B plays teemo]
  printed:
    - do: [resolve, resolve]
      expect: {drake: {damage: 2}}
  corrected:
    - do: resolve
      expect: {drake: {damage: 1}, game: {chain: 0}}

The Boss:
  board:
    A: {hand: [Falling Comet]}
    B: {legend: The Boss, left: [{card: Shipyard Skulker, as: skulker, buffs: 1}]}
  sequence:
    - choices: [B accepts for The Boss]
      do: [A plays Falling Comet on skulker, settle]
      expect: {The Boss: {exhausted: true}}
  printed:
    - expect: {skulker: {at: trash}}
  corrected:
    - expect: {skulker: {at: base, damage: 0, buffs: 0, exhausted: true}}

The Dreaming Tree:
  board:
    battlefields: {left: The Dreaming Tree}
    A: {hand: [Discipline], base: [Daring Poro as poro]}
    B: {left: [Shipyard Skulker]}
  sequence:
    - do: [A moves poro to left, A plays Discipline on poro, settle]
  printed:
    - expect: {A: {hand: 1}}
  corrected:
    - expect: {A: {hand: 2}}

Tideturner:
  board:
    A:
      base: [Mountain Drake as drake]
      left: [Recruit as recruit, {card: Tideturner, facedown: true}]
  printed:
    - refused: A plays Tideturner on drake
      because: target
    - do: A plays Tideturner on recruit
      expect: {game: {chain: [Tideturner]}}
  corrected:
    - refused: A plays Tideturner on recruit
      because: target
    - do: [A plays Tideturner on drake, resolve]
      expect: {Tideturner: {at: base}, drake: {at: left}}

Unlicensed Armory:
  board:
    A:
      hand: [Falling Comet, Cleave]
      base: [Unlicensed Armory]
      left: [Shipyard Skulker as skulker]
  sequence:
    - do: [A activates Unlicensed Armory on skulker paying with Cleave, resolve]
    - choices: [A accepts for Unlicensed Armory]
      do: [A plays Falling Comet on skulker, settle]
      expect: {events: {replacement_applied: 1}}
  printed:
    - expect: {skulker: {at: trash}}
  corrected:
    - expect: {skulker: {at: base, damage: 0, exhausted: true}}

Void Gate:
  board:
    battlefields: {left: Void Gate}
    A: {hand: [Singularity]}
    B: {left: [Mountain Drake as drake], base: [Mega-Mech as mech]}
  sequence:
    - do: [A plays Singularity on drake and mech, resolve]
  printed:
    - expect: {drake: {damage: 7}, mech: {damage: 7}}
  corrected:
    - expect: {drake: {damage: 7}, mech: {damage: 6}}

Zhonya's Hourglass:
  board:
    A: {hand: [Falling Comet]}
    B: {base: [Zhonya's Hourglass], left: [Shipyard Skulker as skulker]}
  sequence:
    - do: [A plays Falling Comet on skulker, settle]
      expect: {Zhonya's Hourglass: {at: trash}}
  printed:
    - expect: {skulker: {at: trash}}
  corrected:
    - expect: {skulker: {at: base, damage: 0, exhausted: true}}

Death from Below:
  board:
    A: {hand: [Death from Below]}
    B: {left: [{might: 3, as: runt}, {might: 5, as: brute}]}
  sequence:
    - choices: [A accepts]
      do: [A plays Death from Below on runt, settle]
  printed:
    - expect: {brute: {at: left}}
  corrected:
    - expect: {brute: {at: trash}}

Deceiver:
  board:
    A: {legend: Deceiver, hand: [blank], base: [{might: 5, as: raider}]}
  sequence:
    - choices: [A accepts]
      do: [A moves raider to left, settle]
  printed:
    - expect: {Reflection: {might: 0}}
  corrected:
    - expect: {Reflection: {might: 5}}

Diana, Lunari:
  board:
    A: {base: [Diana Lunari as diana], runes: [mind]}
  sequence:
    - choices: [A accepts]
      do: A moves diana to left
  printed:
    - expect: {A: {ready_runes: 1}, game: {chain: 1}}
  corrected:
    - expect: {A: {ready_runes: 0}, game: {chain: 1}}

Keeper of Masks:
  board:
    A: {hand: [Keeper of Masks]}
  sequence:
    - do: [A plays Keeper of Masks, settle]
  printed:
    - expect: {new Reflection: {might: 0}}
  corrected:
    - expect: {new Reflection: {might: 1}}

Mirror Image:
  board:
    A: {hand: [Mirror Image], base: [{might: 5, as: model}]}
  sequence:
    - do: [A plays Mirror Image on model, settle]
  printed:
    - expect: {Reflection: {might: 0}}
  corrected:
    - expect: {Reflection: {might: 5}}

Rengar, Trophy Hunter:
  board:
    turn: B
    A: {hand: [Rengar Trophy Hunter as rengar]}
    B: {base: [{might: 2, as: raider}]}
  sequence:
    - do: [B moves raider to left, B passes]
  printed:
    - refused: A plays rengar to left
      because: timing
  corrected:
    - do: A plays rengar to left
      expect: {rengar: {at: left}}

Stalking Wolf:
  board:
    turn: B
    A: {hand: [Stalking Wolf as wolf], left: [Bird]}
    B: {base: [{might: 2, as: raider}]}
  sequence:
    - do: [B moves raider to left, B passes]
  printed:
    - refused: A plays wolf to left
      because: timing
  corrected:
    - do: A plays wolf to left
      expect: {wolf: {at: left}}

Arise!:
  board:
    A: {hand: [Arise!], base: [Doran's Blade]}
  printed:
    - do: [A plays Arise!, settle]
      expect: {Sand Soldier: {exhausted: true}, events: {ability_triggered: 0}}
  corrected:
    - choices: A chooses Sand Soldier
      do: [A plays Arise!, settle]
      expect: {Sand Soldier: {exhausted: false}}

Blood Rush:
  board:
    A: {hand: [Blood Rush], base: [{might: 1, as: ally}]}
    B: {left: [{might: 9}]}
  sequence:
    - do: [A plays Blood Rush on ally, resolve, A ends the turn, B ends the turn]
    - do: A moves ally to left
  printed:
    - expect: {ally: {might: 3}}
  corrected:
    - expect: {ally: {might: 1}}

Deathgrip:
  board:
    A: {hand: [Deathgrip], base: [{might: 3, as: victim}, {might: 1, as: ally}, Zhonya's Hourglass]}
  printed:
    - {do: [A plays Deathgrip on ally, resolve], expect: {ally: {might: 4}}}
  corrected:
    - {do: [A plays Deathgrip on victim and ally, resolve], expect: {ally: {might: 1}}}

Edge of Night:
  board:
    A: {left: [{might: 1, as: ally}, {card: Edge of Night, as: edge, facedown: true}]}
  sequence:
    - do: [A plays edge, settle]
  printed:
    - expect: {edge: {attached_to: none}}
  corrected:
    - expect: {edge: {attached_to: ally}}

Janna, Savior:
  board:
    A: {hand: [Janna Savior as janna], base: [{might: 3, damage: 2, as: ally}]}
  sequence:
    - do: [A plays janna, settle]
  printed:
    - expect: {ally: {damage: 2}}
  corrected:
    - expect: {ally: {damage: 0}}

Jax, Unmatched:
  board:
    A: {hand: [Doran's Blade as blade], base: [Jax Unmatched as jax]}
  sequence:
    - do: [A moves jax to left, A plays blade, settle]
  printed:
    - expect: {blade: {at: base, attached_to: none}}
  corrected:
    - expect: {blade: {attached_to: jax}}

Kato the Arm:
  board:
    A: {base: [Kato the Arm as kato]}
  sequence:
    - do: [A moves kato to left, settle]
  printed:
    - expect: {kato: {might: 6}}
  corrected:
    - expect: {kato: {might: 3}}

Rek'Sai, Swarm Queen:
  board:
    A: {base: [Rek'Sai Swarm Queen as queen], deck: [Cruel Patron, blank, blank], runes: []}
    B: {left: [{might: 1}]}
  sequence:
    - {choices: [A accepts, A chooses Cruel Patron], do: [A moves queen to left, resolve]}
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Rell, Magnetic:
  board:
    A: {base: [Rell Magnetic as rell], hand: [Doran's Blade as blade]}
    B: {left: [{might: 1}]}
  sequence:
    - {choices: [A accepts], do: [A moves rell to left, settle]}
  printed:
    - expect: {blade: {at: base, attached_to: none}}
  corrected:
    - expect: {blade: {attached_to: rell}}

Tianna Crownguard:
  board:
    turn: B
    A: {left: [Tianna Crownguard], deck: [], trash: [blank]}
  sequence:
    - do: B ends the turn
  printed:
    - expect: {B: {points: 1}}
  corrected:
    - expect: {B: {points: 0}}

Void Burrower:
  board:
    A:
      legend: Void Burrower
      base: [{might: 1, as: ally}]
      deck: [Cruel Patron, blank, blank]
      runes: []
  sequence:
    - {choices: [A accepts, A chooses Cruel Patron], do: [A moves ally to left, settle]}
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Void Rush:
  board:
    A: {hand: [Void Rush], deck: [Cruel Patron, blank, blank]}
  sequence:
    - {choices: [A chooses Cruel Patron], do: [A plays Void Rush, settle]}
  printed:
    - expect: {Cruel Patron: {at: deck}}
  corrected:
    - expect: {Cruel Patron: {at: banishment}}

Yone, Blademaster:
  board:
    A: {base: [Yone Blademaster as yone]}
    B: {base: [{might: 9, as: foe}]}
  sequence:
    - do: [A moves yone to left, settle]
  printed:
    - expect: {foe: {damage: 0}}
  corrected:
    - expect: {foe: {damage: 5}}

Guards!:
  board:
    A: {hand: [Guards!]}
  sequence:
    - {choices: A accepts, do: [A plays Guards!, settle]}
  printed:
    - expect: {Sand Soldier: {exhausted: true}}
  corrected:
    - expect: {Sand Soldier: {exhausted: false}}

Relentless Pursuit:
  board:
    A: {hand: [Relentless Pursuit], base: [{might: 1, as: ally}]}
  printed:
    - {refused: A plays Relentless Pursuit on ally to left, because: target}
  corrected:
    - {do: [A plays Relentless Pursuit on ally to left, resolve], expect: {ally: {at: left}}}

Draven, Vanquisher:
  board:
    A: {base: [Draven Vanquisher as draven], runes: [fury]}
    B: {left: [{might: 1}]}
  sequence:
    - {choices: A accepts, do: A moves draven to left}
  printed:
    - expect: {A: {runes: 1}}
  corrected:
    - expect: {A: {runes: 0}}

Emperor's Dais:
  board:
    battlefields: {left: Emperor's Dais}
    A: {base: [Shipyard Skulker as ally]}
  sequence:
    - {choices: A accepts, do: [A moves ally to left, A passes, B passes]}
  printed:
    - expect: {ally: {at: left}, game: {chain: 1}}
  corrected:
    - expect: {ally: {at: hand}, game: {chain: 1}}

Fizz, Trickster:
  board:
    A: {hand: [Fizz Trickster as fizz], trash: [Desert's Call as call]}
    B: {hand: [Defy]}
  sequence:
    - choices: A declines for call
      do: [A plays fizz on call, resolve, A passes, B plays Defy on call, settle]
  printed:
    - expect: {call: {at: trash}}
  corrected:
    - expect: {call: {at: deck}}
