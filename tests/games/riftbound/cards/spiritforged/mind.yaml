Aspiring Engineer:
  it brings back your gear:
    A: {hand: [Aspiring Engineer], trash: [Doran's Blade as blade, Pouty Poro]}
    B: {trash: [Long Sword]}
    sequence:
      - {do: [A plays Aspiring Engineer, resolve], expect: {blade: {at: hand}}}

Bard, Mercurial:
  exhausting your legend sends units to an open battlefield:
    A:
      hand: [Bard Mercurial as it]
      legend: Mechanized Menace as mine
      left: [{might: 1, as: ally}, {might: 1}]
    sequence:
      - do: [A plays it on it and ally with additional cost, resolve]
        expect: {mine: {exhausted: true}, it: {at: right}, ally: {at: right}}
  with two open battlefields it is a choice:
    A: {hand: [Bard Mercurial as it], legend: Mechanized Menace}
    sequence:
      - choices: A chooses right
        do: [A plays it on it with additional cost, resolve]
        expect: {it: {at: right}}
  with none, nothing moves:
    A: {hand: [Bard Mercurial as it], legend: Mechanized Menace}
    B: {left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - {do: [A plays it with additional cost, settle], expect: {it: {at: base}}}
  unpaid, it does not trigger:
    A: {hand: [Bard Mercurial as it], legend: Mechanized Menace}
    sequence:
      - {do: A plays it, expect: {game: {chain: 0}}}

Bellows Breath:
  each execution hits one location:
    A: {hand: [Bellows Breath], base: [{might: 1, as: scout}]}
    B: {left: [{might: 3, as: one}, {might: 3, as: two}], base: [{might: 3, as: far}]}
    sequence:
      - {do: A moves scout to right}
      - {refused: A plays Bellows Breath on one and far, because: target}
      - do: [A plays Bellows Breath on one and two then far with repeat, resolve]
        expect: {one: {damage: 1}, two: {damage: 1}, far: {damage: 1}}
  a unit named again belongs to the Repeat:
    A: {hand: [Bellows Breath]}
    B: {left: [{might: 3, as: one}, {might: 3, as: two}]}
    sequence:
      - do: [A plays Bellows Breath on one and two and one and two with repeat, resolve]
        expect: {one: {damage: 2}, two: {damage: 2}}

Breakneck Mech:
  with another Mech it enters ready, and both gank:
    A: {hand: [Breakneck Mech as it], left: [Mech, {might: 1, as: ally}]}
    sequence:
      - {do: A plays it, expect: {it: {exhausted: false}}}
      - {refused: A moves ally to right, because: place}
      - {do: A moves Mech to right, expect: {Mech: {at: right}}}
  an enemy Mech does not count:
    A: {hand: [Breakneck Mech as it]}
    B: {base: [Mech]}
    sequence:
      - {do: A plays it, expect: {it: {exhausted: true}}}
  Deflect costs the opponent 1 more Power:
    turn: B
    A: {left: [Breakneck Mech as it]}
    B: {hand: [Cleave], runes: [fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}

Bubble Bot:
  it readies another Mech:
    A:
      hand: [Bubble Bot as it]
      base: [{card: Mech, exhausted: true}, {might: 1, as: ally, exhausted: true}]
    sequence:
      - do: [A plays it, resolve]
        expect: {Mech: {exhausted: false}, it: {exhausted: true}, ally: {exhausted: true}}

Card Sharp:
  an opponent who takes a Gold gives you another:
    A: {hand: [Card Sharp]}
    sequence:
      - choices: [A accepts, B accepts]
        do: [A plays Card Sharp, resolve]
        expect: {A: {gear: 2}, B: {gear: 1}}
  one who refuses does not:
    A: {hand: [Card Sharp]}
    sequence:
      - choices: [A accepts, B declines]
        do: [A plays Card Sharp, resolve]
        expect: {A: {gear: 1}, B: {gear: 0}}

Chemtech Cask:
  a spell on their turn makes a Gold:
    turn: B
    A: {base: [Chemtech Cask as it], hand: [Premonition]}
    B: {hand: [Cleave], base: [{might: 1, as: foe}]}
    sequence:
      - choices: A accepts for it
        do: [B plays Cleave on foe, B passes, A plays Premonition, settle]
        expect: {Gold: {controller: A}, it: {exhausted: true}}
  one on your turn does not:
    A: {base: [Chemtech Cask], hand: [Premonition]}
    sequence:
      - {do: [A plays Premonition, settle], expect: {events: {ability_triggered: 0}}}

Cloth Armor:
  Quick-Draw attaches it during a showdown:
    A: {hand: [Cloth Armor as it], base: [{might: 2, as: ally}]}
    sequence:
      - {do: [A moves ally to left, A plays it on ally, resolve], expect: {it: {attached_to: ally}}}
  Equip takes its cost and adds 0 Might:
    A: {base: [Cloth Armor as it, {might: 2, as: ally}], runes: [mind]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 2}, A: {runes: 0, ready_runes: 0}}
  the wearer defends with 2 more:
    turn: B
    A: {left: [{might: 2, as: ally}, {card: Cloth Armor, as: it, attached_to: ally}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - {do: B moves foe to left, expect: {ally: {might: 4}}}

Dropboarder:
  two gear ready it:
    A: {hand: [Dropboarder as it], base: [Gold, Doran's Blade]}
    sequence:
      - {do: A plays it, expect: {it: {exhausted: true}}}
      - {do: resolve, expect: {it: {exhausted: false}}}
  one does not:
    A: {hand: [Dropboarder as it], base: [Gold]}
    B: {base: [Doran's Blade]}
    sequence:
      - {do: A plays it, expect: {game: {chain: 0}}}

Experimental Hexplate:
  the wearer counts as a Mech:
    A: {base: [Experimental Hexplate as it, Rumble Scrapper, {might: 2, as: ally}]}
    sequence:
      - {do: [A activates it on ally, resolve], expect: {ally: {might: 4}}}

Ezreal, Dashing:
  he shoots, but adds no combat damage:
    A: {base: [Ezreal Dashing as it]}
    B: {left: [{might: 4, as: foe, stunned: true}]}
    sequence:
      - {do: [A moves it to left, resolve], expect: {foe: {damage: 3}}}
      - {do: settle, expect: {foe: {at: left}, it: {at: base}}}
  he can dash out of the combat:
    A: {base: [Ezreal Dashing as it]}
    B: {left: [{might: 4}]}
    sequence:
      - {do: [A moves it to left, resolve, A activates it, settle], expect: {it: {at: base}}}

Forecaster:
  it has Vision itself, and so do other Mechs only:
    A: {hand: [Forecaster as it, Mega-Mech, Shipyard Skulker], deck: [Cleave, Gust, Flash]}
    sequence:
      - {choices: A accepts for it, do: [A plays it, resolve], expect: {Cleave: {from_bottom: 1}}}
      - {do: A plays Shipyard Skulker, expect: {game: {chain: 0}}}
      - {do: A plays Mega-Mech, expect: {game: {chain: 1}}}

Frigid Touch:
  Might can go below 0, which does not kill:
    A: {hand: [Frigid Touch, Cleave]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: [A plays Cleave on foe, A plays Frigid Touch on foe then foe with repeat, settle]
        expect: {foe: {at: base, might: -1}}
  it makes earlier damage lethal:
    A: {hand: [Frigid Touch]}
    B: {base: [{might: 5, damage: 3, as: foe}]}
    sequence:
      - {do: [A plays Frigid Touch on foe, settle], expect: {foe: {at: trash}}}

Frostcoat Cub:
  paid, it takes 2 Might:
    A: {hand: [Frostcoat Cub as it]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - {do: [A plays it on foe with mind, resolve], expect: {foe: {might: 1}}}
  unpaid, it does not trigger:
    A: {hand: [Frostcoat Cub as it]}
    sequence:
      - {do: A plays it, expect: {game: {chain: 0}}}

Gearhead:
  Accelerate has it enter ready:
    A: {hand: [Gearhead as it]}
    sequence:
      - {do: [A plays it with accelerate], expect: {it: {exhausted: false}}}
  only the base bonus is doubled:
    A: {base: [Gearhead as it, {card: Doran's Blade, attached_to: it}, Brutalizer]}
    sequence:
      - {expect: {it: {might: 7}}}
      - {do: [A activates Brutalizer on it, resolve], expect: {it: {might: 11}}}

Hextech Anomaly:
  it turns Power into Energy at once:
    A: {base: [Hextech Anomaly as it], runes: [fury, calm, mind]}
    sequence:
      - choices: A chooses 2
        do: A activates it
        expect: {A: {energy: 2, runes: 1}, game: {chain: 0}}

Jayce, Man of Progress:
  one gear later this turn needs only its Power:
    A:
      hand: [Jayce Man of Progress as it, Vanguard Armory as one, Doran's Blade as two]
      base: [Gold]
      runes: [order, mind, mind, mind]
    sequence:
      - {do: [A plays it on Gold, resolve], expect: {A: {gear: 0, ready_runes: 0}}}
      - {do: A plays one, expect: {one: {at: base}, A: {runes: 3}}}
      - {refused: A plays two, because: cost}
  it can be kept for a later gear:
    A:
      hand: [Jayce Man of Progress as it, Doran's Shield as one, Doran's Blade as two]
      base: [Gold]
      runes: [{card: mind, count: 5}]
    sequence:
      - do: [A plays it on Gold, resolve, A plays one with usual cost, A plays two]
        expect: {A: {gear: 2, ready_runes: 0}}

Ornn, Forge God:
  Deflect costs the opponent 2 more Power:
    turn: B
    A: {left: [Ornn Forge God as it]}
    B: {hand: [Cleave], runes: [fury, fury]}
    sequence:
      - {do: B plays Cleave on it, expect: {B: {runes: 0}}}
  each friendly gear counts, worn or not:
    A: {hand: [Ornn Forge God as it], base: [Doran's Blade as blade, Gold]}
    B: {base: [Long Sword]}
    sequence:
      - {do: [A plays it on blade, resolve], expect: {it: {might: 8}}}

Pickpocket:
  it trades a cheap gear for a Gold:
    A: {hand: [Pickpocket as it]}
    B: {base: [Doran's Shield as cheap, Doran's Blade as dear]}
    sequence:
      - {refused: A plays it on dear, because: target}
      - do: [A plays it on cheap, resolve]
        expect: {cheap: {at: trash}, Gold: {controller: A, exhausted: true}}
  a Gold that is spent in answer gives none:
    A: {hand: [Pickpocket as it]}
    B: {base: [Gold]}
    sequence:
      - {do: [A plays it on Gold, A passes, B activates Gold, settle], expect: {A: {gear: 0}}}

Plundering Poro:
  conquering makes an exhausted Gold:
    A: {base: [Plundering Poro as it]}
    sequence:
      - {do: [A moves it to left, settle], expect: {Gold: {at: base, exhausted: true}}}
      - {refused: A activates Gold, because: cost}

Premonition:
  it draws 3 on a chain:
    A: {hand: [Premonition, Cleave], base: [{might: 1, as: ally}]}
    sequence:
      - {do: [A plays Cleave on ally, A plays Premonition, resolve], expect: {A: {hand: 3}}}

Prize of Progress:
  Equip counts once it resolves, and so does the Gold that paid:
    A: {base: [Prize of Progress as it, Doran's Blade as blade, Gold, {might: 1, as: ally}]}
    sequence:
      - do: [A activates blade on ally paying with Gold, resolve]
        expect: {it: {might: 4}, game: {chain: [blade]}}
      - {do: settle, expect: {it: {might: 5}}}
  a rune's ability does not:
    A: {base: [Prize of Progress as it], runes: [mind]}
    sequence:
      - {do: [A activates mind for energy, settle], expect: {it: {might: 3}}}

Production Surge:
  the second costs 2 less:
    A: {hand: [Production Surge as one, Production Surge as two], runes: [{card: mind, count: 7}]}
    sequence:
      - {do: [A plays one, settle], expect: {Mech: {at: base}, A: {ready_runes: 3, hand: 2}}}
      - {do: A plays two, expect: {A: {ready_runes: 1}}}

Renata Glasc, Mastermind:
  at a battlefield she draws, and scores even the last point:
    A: {left: [Renata Glasc Mastermind as it], points: 7}
    sequence:
      - {do: [A activates it with draw, resolve], expect: {A: {hand: 1}, it: {exhausted: false}}}
      - {do: [A activates it with score, resolve], expect: {game: {winner: A}}}
  in base she does neither:
    A: {base: [Renata Glasc Mastermind as it]}
    sequence:
      - {refused: A activates it with draw, because: forbidden}
      - {refused: A activates it with score, because: forbidden}

Rocket Barrage:
  each execution has its own mode:
    A: {hand: [Rocket Barrage]}
    B: {base: [{might: 5, as: foe}, Doran's Blade as blade], left: [{might: 5, as: far}]}
    sequence:
      - {refused: A plays Rocket Barrage on far with damage, because: target}
      - do: [A plays Rocket Barrage on blade then foe with repeat and kill and damage, resolve]
        expect: {foe: {damage: 4}, blade: {at: trash}}
  the targets imply the modes:
    A: {hand: [Rocket Barrage]}
    B: {base: [{might: 9, as: foe}, Doran's Blade as blade]}
    sequence:
      - do: [A plays Rocket Barrage on foe and foe with repeat, resolve]
        expect: {foe: {damage: 8}}

Rumble, Scrapper:
  holding makes a Mech, and your Mechs are stronger:
    turn: B
    A: {left: [Rumble Scrapper as it]}
    B: {base: [Mega-Mech]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {Mech: {at: base, might: 4}, it: {might: 5}, Mega-Mech: {might: 8}}

Temporal Portal:
  the next spell repeats for its printed cost:
    A:
      base: [Temporal Portal as portal]
      hand: [Hextech Ray as one, Hextech Ray as two]
      runes: [{card: fury, count: 6}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates portal, resolve, A plays one on foe then foe with repeat, resolve]
        expect: {foe: {damage: 6}, A: {runes: 3}}
      - {refused: A plays two on foe with repeat, because: choice}
  it adds to a printed Repeat:
    A: {base: [Temporal Portal as portal, {might: 1, as: ally}], hand: [Feral Strength]}
    sequence:
      - do:
          - A activates portal
          - resolve
          - A plays Feral Strength on ally then ally then ally with repeat and second repeat
          - resolve
        expect: {ally: {might: 7}}
  a unit killed by the first execution gives no cards to the second:
    A: {base: [Temporal Portal as portal], hand: [Hidden Blade]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A activates portal, resolve, A plays Hidden Blade on foe then foe with repeat, resolve]
        expect: {B: {hand: 2}}

The Zero Drive:
  Equip takes its cost and adds 2 Might:
    A: {base: [The Zero Drive as it, {might: 2, as: ally}], runes: [mind]}
    sequence:
      - do: [A activates it on ally with 1, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  it brings back only the units that it banished:
    A:
      base: [Mega-Mech as ally, {card: The Zero Drive, as: it, attached_to: ally}]
      hand: [Vengeance]
      banishment: [Shipyard Skulker as other]
    sequence:
      - {refused: A activates it, because: forbidden}
      - {do: [A plays Vengeance on ally, settle], expect: {ally: {at: banishment}}}
      - do: [A activates it with 2, settle]
        expect: {ally: {at: base}, it: {at: banishment}, other: {at: banishment}}

Wages of Pain:
  it can be hidden:
    A: {hand: [Wages of Pain as it], left: [{might: 1}]}
    sequence:
      - {do: A hides it at left, expect: {it: {facedown: true}}}
  it deals 3 and makes a Gold:
    A: {hand: [Wages of Pain], base: [{might: 1, as: ally}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves ally to right, A plays Wages of Pain on foe, resolve]
        expect: {foe: {damage: 3}, Gold: {exhausted: true}}
  from facedown the Gold still goes to base:
    A: {left: [{might: 5, as: ally}, {card: Wages of Pain, facedown: true}]}
    sequence:
      - do: [A plays Wages of Pain on ally, resolve]
        expect: {Gold: {at: base}, events: {gear_recalled: 0}}

World Atlas:
  Equip takes its cost and adds 2 Might:
    A: {base: [World Atlas as it, {might: 2, as: ally}], runes: [mind]}
    sequence:
      - do: [A activates it on ally, resolve]
        expect: {it: {attached_to: ally}, ally: {might: 4}, A: {runes: 0, ready_runes: 0}}
  holding makes two Gold:
    turn: B
    A: {left: [{might: 2, as: ally}, {card: World Atlas, as: it, attached_to: ally}]}
    sequence:
      - {do: [B ends the turn, settle], expect: {A: {gear: 3}, new Gold: {exhausted: true}}}
