Aphelios, Exalted:
  each Equipment gives a mode that is still unused:
    A:
      base:
        - Aphelios Exalted as it
        - Doran's Blade as one
        - Doran's Shield as two
        - B.F. Sword as three
      runes: [body, calm, order, {card: mind, count: 2, exhausted: true}]
    sequence:
      - {choices: A chooses buff, do: [A activates one on it, settle], expect: {it: {buffs: 1}}}
      - {choices: [A chooses channel], do: [A activates two on it, settle], expect: {A: {runes: 4}}}
      - choices: [A chooses mind and mind]
        do: [A activates three on it, settle]
        expect: {A: {ready_runes: 2}}
  another unit's Equipment does nothing:
    A: {base: [Aphelios Exalted, Doran's Blade as blade, {might: 1, as: ally}]}
    sequence:
      - {do: [A activates blade on ally, settle], expect: {events: {ability_triggered: 0}}}

Apprentice Smith:
  a gear is drawn:
    A: {base: [Apprentice Smith as it], deck: [Doran's Blade as blade, blank]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {blade: {at: hand}, events: {card_drawn: 1}}}
  anything else is recycled:
    A: {base: [Apprentice Smith as it], deck: [Cleave, blank]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {Cleave: {from_bottom: 1}, A: {hand: 0}}}

Azir, Ascendant:
  he swaps into a combat and takes an Equipment, once:
    A:
      base:
        - Azir Ascendant as it
        - {might: 1, as: ally}
        - {card: Doran's Blade, as: blade, attached_to: ally}
    B: {left: [{might: 5}]}
    sequence:
      - choices: A accepts for it
        do: [A moves ally to left, A activates it on ally, resolve]
        expect: {it: {at: left, might: 8}, ally: {at: base}, blade: {attached_to: it}}
      - {do: B passes}
      - {refused: A activates it on ally, because: forbidden}
  he can choose a unit beside him:
    A: {base: [Azir Ascendant as it, {might: 1, as: ally}]}
    sequence:
      - {do: [A activates it on ally, resolve], expect: {events: {unit_moved: 0}}}
  naming one of several Equipment takes it:
    A:
      base: [Azir Ascendant as it]
      left:
        - {might: 1, as: ally}
        - {card: Cull, attached_to: ally}
        - {card: Long Sword, attached_to: ally}
    sequence:
      - do: [A activates it on ally and Cull, resolve]
        expect: {Cull: {attached_to: it}, Long Sword: {attached_to: ally}}

Brutalizer:
  the extra Might lasts for the turn in which it is attached:
    A: {base: [Brutalizer as it, {might: 2, as: ally}]}
    sequence:
      - {do: [A activates it on ally, resolve], expect: {ally: {might: 5}}}
      - {do: A ends the turn, expect: {ally: {might: 3}}}

Desert's Call:
  it plays a soldier:
    A: {hand: [Desert's Call], left: [{might: 1}]}
    sequence:
      - do: [A plays Desert's Call to left, settle]
        expect: {Sand Soldier: {at: left, might: 2, exhausted: true}}
  repeated, it plays two:
    A: {hand: [Desert's Call]}
    sequence:
      - {do: [A plays Desert's Call with repeat, settle], expect: {A: {units: 2}}}

Disarming Rake:
  it may kill a gear:
    A: {hand: [Disarming Rake]}
    B: {base: [Gold]}
    sequence:
      - {do: [A plays Disarming Rake on Gold, resolve], expect: {B: {gear: 0}}}
  or spare your own:
    A: {hand: [Disarming Rake as it], base: [Gold]}
    sequence:
      - {choices: A declines for it, do: [A plays it, settle], expect: {A: {gear: 1}}}

Doran's Shield:
  the wearer is assigned damage first:
    turn: A
    A: {base: [Doran's Shield as shield, {might: 3, as: wall}, {might: 1, as: small}]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A activates shield on wall, resolve, A moves wall and small to left, settle]
        expect: {small: {at: left}, wall: {at: left, might: 4}}

Emperor's Divide:
  it can be hidden:
    A: {hand: [Emperor's Divide as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  it moves units from one battlefield:
    A:
      hand: [Emperor's Divide]
      base: [{might: 1, as: one}, {might: 1, as: two}]
      right: [{might: 1, as: far}]
    sequence:
      - {do: A moves one and two to left}
      - {refused: A plays Emperor's Divide on one and far, because: target}
      - do: [A plays Emperor's Divide on one and two, resolve]
        expect: {one: {at: base}, two: {at: base}, far: {at: right}}

Feral Strength:
  it answers a spell, once if not repeated:
    A: {hand: [Feral Strength, Hextech Ray], left: [{might: 2, as: ally}]}
    sequence:
      - do: [A plays Hextech Ray on ally, A plays Feral Strength on ally, settle]
        expect: {ally: {might: 4}}
  repeated, it is one spell with two targets:
    A:
      hand: [Feral Strength]
      base: [{might: 2, as: one}, {might: 2, as: two}]
      runes: [{card: calm, count: 5}]
    sequence:
      - do: A plays Feral Strength on one and two with repeat
        expect: {game: {chain: 1}, A: {ready_runes: 1}}
      - do: resolve
        expect: {one: {might: 4}, two: {might: 4}, events: {card_played: 1, item_repeated: 1}}
  Deflect is owed for each execution:
    A: {hand: [Feral Strength], runes: [{card: calm, count: 4}]}
    B: {base: [Pouty Poro as poro]}
    sequence:
      - do: [A plays Feral Strength on poro then poro with repeat, resolve]
        expect: {poro: {might: 6}, A: {runes: 2}}
  a second target needs the Repeat, which needs paying:
    A: {hand: [Feral Strength], base: [{might: 2, as: ally}], runes: [calm, calm, calm]}
    sequence:
      - {refused: A plays Feral Strength on ally then ally, because: target}
      - {refused: A plays Feral Strength on ally and ally with repeat, because: cost}
  a target that the line omits is a decision:
    A: {hand: [Feral Strength], base: [{might: 2, as: one}, {might: 2, as: two}]}
    sequence:
      - choices: A chooses two
        do: [A plays Feral Strength on one with repeat, resolve]
        expect: {one: {might: 4}, two: {might: 4}}
  a counter stops both executions:
    A: {hand: [Feral Strength], base: [{might: 2, as: ally}]}
    B: {hand: [Defy]}
    sequence:
      - do:
          - A plays Feral Strength on ally then ally with repeat
          - A passes
          - B plays Defy on Feral Strength
          - settle
        expect: {ally: {might: 2}}

Guardian of the Passage:
  holding brings back a gear, but no spell:
    turn: B
    A: {left: [Guardian of the Passage as it], trash: [Cleave, Doran's Blade as blade]}
    sequence:
      - {choices: A accepts for it, do: [B ends the turn, settle], expect: {blade: {at: hand}}}

Heart of Dark Ice:
  it gives 3 for the turn:
    A: {base: [Heart of Dark Ice as it, {might: 2, as: ally}]}
    sequence:
      - {do: [A activates it on ally, resolve], expect: {ally: {might: 5}, it: {exhausted: true}}}
      - {do: A ends the turn, expect: {ally: {might: 2}}}

Irelia, Fervent:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Irelia Fervent as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  each execution of a Repeat chooses her:
    A: {base: [Irelia Fervent as it], hand: [Feral Strength]}
    sequence:
      - {do: [A plays Feral Strength on it then it with repeat, settle], expect: {it: {might: 10}}}
  the Awaken Phase readies her:
    turn: B
    A: {base: [{card: Irelia Fervent, as: it, exhausted: true}]}
    B: {hand: [Cleave]}
    sequence:
      - {do: [B plays Cleave on it, settle], expect: {it: {might: 4}}}
      - {do: [B ends the turn, settle], expect: {it: {might: 5}}}

Janna, Savior:
  she heals the defenders and sends an attacker home:
    turn: B
    A:
      hand: [Janna Savior as it]
      left: [{might: 3, damage: 2, as: ally}]
      base: [{might: 3, damage: 2, as: home}]
    B: {base: [{might: 3, damage: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays it to left on foe, resolve]
        expect: {ally: {damage: 0}, home: {damage: 2}, foe: {at: base, damage: 1}}

Jax, Unmatched:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Jax Unmatched as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  your Equipment has Quick-Draw:
    A: {base: [Jax Unmatched as it], hand: [Doran's Blade as blade, Poro Snax]}
    B: {hand: [Doran's Shield]}
    sequence:
      - {do: A moves it to left}
      - {refused: A plays Poro Snax, because: timing}
      - {do: [A plays blade on it, resolve], expect: {blade: {attached_to: it}}}
      - {refused: B plays Doran's Shield, because: timing}

Legion Quartermaster:
  a gear goes back to hand as it is played:
    A: {hand: [Legion Quartermaster as it], base: [Doran's Blade as blade]}
    sequence:
      - {do: A plays it, expect: {blade: {at: hand}, it: {at: base}}}
  an enemy gear will not do:
    A: {hand: [Legion Quartermaster as it]}
    B: {base: [Doran's Blade]}
    sequence:
      - {refused: A plays it, because: cost}

Navori Scout:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Navori Scout as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}

Needlessly Large Yordle:
  two holds take off 4 Energy and 2 Power:
    turn: B
    A:
      hand: [Needlessly Large Yordle]
      left: [{might: 1}]
      right: [{might: 1}]
      runes: [{card: calm, count: 4}]
      rune_deck: [calm, calm]
    sequence:
      - do: [B ends the turn, A plays Needlessly Large Yordle]
        expect: {A: {runes: 5, ready_runes: 0}}
  a conquer takes off nothing:
    A:
      hand: [Needlessly Large Yordle]
      base: [{might: 1, as: ally}]
      runes: [{card: calm, count: 9}]
    sequence:
      - {do: [A moves ally to left, settle]}
      - {refused: A plays Needlessly Large Yordle, because: cost}
  it shields the others:
    turn: B
    A: {left: [Needlessly Large Yordle as it, {might: 1, as: small}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {small: {at: left}, it: {at: left}}}

Not So Fast:
  it counters a spell aimed at your gear:
    turn: B
    A: {hand: [Not So Fast], base: [Gold]}
    B: {hand: [Detonate]}
    sequence:
      - do: [B plays Detonate on Gold, B passes, A plays Not So Fast on Detonate, settle]
        expect: {A: {gear: 1, hand: 0}}
  it counters a trigger aimed at your unit:
    turn: B
    A: {hand: [Not So Fast], base: [{might: 1, as: ally}]}
    B: {hand: [Sandshifter]}
    sequence:
      - do: [B plays Sandshifter on ally, B passes, A plays Not So Fast on Sandshifter, settle]
        expect: {ally: {at: base}, Sandshifter: {at: base}, events: {item_countered: 1}}
  not one aimed at the opponent's own unit:
    turn: B
    A: {hand: [Not So Fast]}
    B: {base: [Heart of Dark Ice as heart, {might: 1, as: foe}]}
    sequence:
      - {do: [B activates heart on foe, B passes]}
      - {refused: A plays Not So Fast on heart, because: target}
  nor one that chooses nothing:
    turn: B
    A: {hand: [Not So Fast], base: [{might: 1}]}
    B: {hand: [Downwell]}
    sequence:
      - {do: [B plays Downwell, B passes]}
      - {refused: A plays Not So Fast on Downwell, because: target}

Ornn, Blacksmith:
  he finds a gear among four:
    A:
      hand: [Ornn Blacksmith as it]
      deck: [Cleave, Gust, Flash, Doran's Blade as blade, Long Sword as fifth]
    sequence:
      - choices: A accepts for it
        do: [A plays it, resolve]
        expect:
          blade: {at: hand}
          fifth: {from_bottom: 4}
          events: {card_revealed: 1, card_recycled: 3}
  holding looks again:
    turn: B
    A: {left: [Ornn Blacksmith]}
    sequence:
      - {do: [B ends the turn, resolve], expect: {events: {card_looked_at: 4, card_recycled: 4}}}

Poro Snax:
  it draws coming and going:
    A: {hand: [Poro Snax as it]}
    sequence:
      - {do: [A plays it, resolve], expect: {A: {hand: 1}}}
      - {do: A activates it, expect: {it: {at: trash}}}
      - {do: resolve, expect: {A: {hand: 2}}}

Ribbon Dancer:
  moving to a battlefield helps another:
    A: {base: [Ribbon Dancer as it, {might: 2, as: ally}]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {ally: {might: 3}, it: {might: 3}}}
  moving to base does not:
    A: {left: [Ribbon Dancer as it, {might: 2, as: ally}]}
    sequence:
      - {do: A moves it to base, expect: {game: {chain: 0}}}

Royal Entourage:
  it readies your legend:
    A: {hand: [Royal Entourage as it], legend: {card: Blade Dancer, as: mine, exhausted: true}}
    sequence:
      - {do: [A plays it on mine, resolve], expect: {mine: {exhausted: false}}}
  it exhausts the opponent's:
    A: {hand: [Royal Entourage as it]}
    B: {legend: Blade Dancer as theirs}
    sequence:
      - choices: A chooses exhaust
        do: [A plays it on theirs, resolve]
        expect: {theirs: {exhausted: true}}

Simian Ancestor:
  only a buff that it really gets readies it:
    A:
      base:
        - {card: Simian Ancestor, as: one, exhausted: true}
        - {card: Simian Ancestor, as: two, exhausted: true, buffs: 1}
      hand: [Fae Dragon]
    sequence:
      - do: [A plays Fae Dragon on one and two, settle]
        expect: {one: {exhausted: false}, two: {exhausted: true}}

Stellacorn Herder:
  any move draws:
    A: {left: [Stellacorn Herder as it]}
    sequence:
      - {do: [A moves it to base, resolve], expect: {A: {hand: 1}}}

Sterak's Gage:
  Quick-Draw attaches it during a showdown:
    A: {hand: [Sterak's Gage as it], base: [{might: 2, as: ally}]}
    sequence:
      - {do: [A moves ally to left, A plays it on ally, resolve], expect: {it: {attached_to: ally}}}
  Equip takes its cost and adds 3 Might:
    A: {base: [Sterak's Gage as it, {might: 2, as: ally}], runes: [calm]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 5}, A: {runes: 0, ready_runes: 0}}

Svellsongur:
  Equip takes its cost and adds 0 Might:
    A: {base: [Svellsongur as it, {might: 2, as: ally}], runes: [calm]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 2}, A: {runes: 0, ready_runes: 0}}
  the wearer's trigger is doubled:
    A: {base: [Svellsongur as it, Stellacorn Herder as herder]}
    sequence:
      - do: [A activates it on herder, resolve, A moves herder to left, settle]
        expect: {A: {hand: 2}}
  only printed keywords are copied, once for each:
    A:
      base:
        - Laurent Duelist as ally
        - {card: Svellsongur, count: 2, attached_to: ally}
        - {card: Serrated Dirk, attached_to: ally}
    B: {left: [{might: 1}]}
    sequence:
      - {do: A moves ally to left, expect: {ally: {might: 11}}}
  a copied cost keeps the wearer's domain:
    A:
      left: [Renata Glasc Mastermind as ally, {card: Svellsongur, attached_to: ally}]
      runes: [calm, calm]
    sequence:
      - {refused: A activates ally with draw, because: cost}

Thwonk!:
  it stuns only attackers:
    turn: B
    A: {hand: [Thwonk! as it], left: [{might: 1, as: ally}]}
    B: {base: [{might: 1, as: one}, {might: 1, as: two}]}
    sequence:
      - {do: [B moves one and two to left, B passes]}
      - {refused: A plays it on ally, because: target}
      - do: [A plays it on one then two with repeat, resolve]
        expect: {one: {stunned: true}, two: {stunned: true}}

Tianna Crownguard:
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Tianna Crownguard as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  the opponent conquers, with its triggers, but gains nothing:
    turn: B
    A: {right: [Tianna Crownguard]}
    B: {base: [Plundering Poro as foe]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {B: {points: 0, gear: 1}}}
      - {do: [B ends the turn], expect: {A: {points: 1}}}
  they still draw in place of the final point:
    turn: B
    A: {right: [Tianna Crownguard]}
    B: {base: [{might: 1, as: foe}], points: 7}
    sequence:
      - {do: [B moves foe to left, settle], expect: {B: {points: 7, hand: 1}}}
  in base she stops nothing:
    turn: B
    A: {base: [Tianna Crownguard]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - {do: [B moves foe to left, settle], expect: {B: {points: 1}}}
