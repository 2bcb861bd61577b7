Annie, Fiery:
  her side's spells and abilities deal 1 more to each target:
    A: {base: [Annie Fiery, Iron Ballista], hand: [Singularity]}
    B: {left: [{might: 12, as: one}, {might: 12, as: two}], hand: [Hextech Ray]}
    sequence:
      - do: [A plays Singularity on one and two, settle, A activates Iron Ballista on one, settle]
        expect: {one: {damage: 10}, two: {damage: 7}}
      - do: [A ends the turn, B plays Hextech Ray on one, settle]
        expect: {one: {damage: 3}}
  damage that units deal gets no bonus:
    A: {base: [Annie Fiery as annie], hand: [Challenge]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Challenge on annie and foe, settle]
        expect: {foe: {damage: 4}}

Blazing Scorcher:
  it can be accelerated:
    A: {hand: [Blazing Scorcher]}
    sequence:
      - do: A plays Blazing Scorcher with accelerate
        expect: {Blazing Scorcher: {exhausted: false}}

Blind Fury:
  the opponent's top unit is played free, for you:
    A: {base: [{might: 1, as: scout}], hand: [Blind Fury], runes: [{card: fury, count: 4}]}
    B: {deck: [Yasuo Remorseful as yasuo, blank]}
    sequence:
      - do: [A moves scout to left, A plays Blind Fury, resolve]
        expect: {yasuo: {at: base, controller: A}, B: {deck: 1}}
  a spell works for you and goes to its owner's trash:
    A: {hand: [Blind Fury]}
    B: {deck: [Void Seeker, blank], left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Blind Fury, settle]
        expect: {foe: {damage: 4}, A: {hand: 1, trash: 1}, B: {hand: 0, trash: 1}}
  a card that cannot be played stays banished:
    A: {hand: [Blind Fury]}
    B: {deck: [Void Seeker, blank]}
    sequence:
      - do: [A plays Blind Fury, settle]
        expect: {Void Seeker: {at: banishment}, B: {banishment: 1}}
  a revealed Nocturne is his owner's to banish and play first:
    A: {hand: [Blind Fury]}
    B: {deck: [Nocturne Horrifying as nocturne, blank]}
    sequence:
      - choices: [B accepts for nocturne, B accepts for nocturne]
        do: [A plays Blind Fury, settle]
        expect: {nocturne: {at: base, controller: B}}

Brazen Buccaneer:
  a discard saves 2 Energy:
    A: {hand: [Brazen Buccaneer, Cleave], runes: [{card: fury, count: 4}]}
    sequence:
      - {refused: A plays Brazen Buccaneer, because: cost}
      - do: A plays Brazen Buccaneer with Cleave
        expect: {Cleave: {at: trash}, A: {units: 1, ready_runes: 0}}

Brynhir Thundersong:
  opponents play no cards for the rest of the turn:
    A: {hand: [Brynhir Thundersong as brynhir, Cleave]}
    B: {hand: [Discipline as early, Discipline as late], base: [Seal of Rage]}
    sequence:
      - do: [A plays brynhir, A passes, B plays early on brynhir, settle]
      - do: [A plays Cleave on brynhir, A passes]
      - {refused: B plays late on brynhir, because: forbidden}
      - do: B activates Seal of Rage
        expect: {B: {power: 1}}
      - do: [settle, A ends the turn, B plays late on brynhir, settle]
        expect: {brynhir: {might: 7}}

Captain Farron:
  his fellow attackers have Assault:
    A: {base: [Captain Farron as farron, {might: 2, as: ally}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: A moves farron and ally to left
        expect: {ally: {might: 3}, farron: {might: 5}}

Chemtech Enforcer:
  playing him discards:
    A: {hand: [Chemtech Enforcer, Cleave]}
    sequence:
      - {do: [A plays Chemtech Enforcer, settle], expect: {Cleave: {at: trash}}}
  he attacks with 2 more Might:
    A: {base: [Chemtech Enforcer as enforcer]}
    B: {left: [{might: 1}]}
    sequence:
      - {do: A moves enforcer to left, expect: {enforcer: {might: 4}}}

Cleave:
  it adds Assault 3 for the turn:
    A: {base: [Daring Poro as poro], hand: [Cleave]}
    B: {left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - do: [A moves poro to left, A plays Cleave on poro, resolve]
        expect: {poro: {might: 6}}
      - do: settle
        expect: {poro: {might: 2}}

Dangerous Duo:
  only after another card does it give 2 Might:
    A: {hand: [Dangerous Duo as one, Dangerous Duo as two]}
    sequence:
      - {do: A plays one, expect: {game: {chain: 0}}}
      - do: [A plays two on one, settle]
        expect: {one: {might: 5}}

Darius, Trifarian:
  he can be the second card himself:
    A: {hand: [Darius Trifarian as darius, Petty Officer, Zephyr Sage]}
    sequence:
      - do: [A plays Petty Officer, A plays darius, resolve]
        expect: {darius: {might: 7, exhausted: false}}
      - do: A plays Zephyr Sage
        expect: {game: {chain: 0}}
  as the third card he is too late:
    A: {hand: [Darius Trifarian as darius, Petty Officer, Zephyr Sage, Pakaa Cub]}
    sequence:
      - do: [A plays Petty Officer, A plays Zephyr Sage, A plays darius, A plays Pakaa Cub]
        expect: {darius: {might: 5, exhausted: true}}
  a token is not a card:
    A: {base: [Darius Trifarian as darius], hand: [Faithful Manufactor]}
    sequence:
      - do: [A plays Faithful Manufactor, settle]
        expect: {darius: {might: 5}}

Disintegrate:
  a kill draws, by a trigger of its own:
    A: {base: [{might: 1, as: scout}], hand: [Disintegrate]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Disintegrate on foe, resolve]
        expect: {foe: {at: trash}, A: {hand: 0}, game: {chain: 1}}
      - do: resolve
        expect: {A: {hand: 1}}
  a later death by another spell does not:
    A: {hand: [Disintegrate, Hextech Ray]}
    B: {left: [{might: 4, as: foe}]}
    sequence:
      - do: [A plays Disintegrate on foe, settle]
        expect: {foe: {damage: 3}}
      - do: [A plays Hextech Ray on foe, settle]
        expect: {foe: {at: trash}, A: {hand: 0}}
  nor does a death that is replaced:
    A: {hand: [Disintegrate]}
    B: {left: [{might: 3, as: foe}], base: [Zhonya's Hourglass]}
    sequence:
      - do: [A plays Disintegrate on foe, settle]
        expect: {foe: {at: base}, A: {hand: 0}}

Draven, Showboat:
  his Might follows your points:
    A: {base: [Draven Showboat as draven], points: 2}
    B: {points: 5}
    sequence:
      - do: A moves draven to left
        expect: {draven: {might: 5}}
      - do: settle
        expect: {draven: {might: 6}}

Falling Star:
  it hits two units, or one twice:
    A: {hand: [Falling Star as first, Falling Star as second]}
    B: {base: [{might: 10, as: one}], left: [{might: 10, as: two}]}
    sequence:
      - do: [A plays first on one and two, resolve, A plays second on one and one, resolve]
        expect: {one: {damage: 9}, two: {damage: 3}}
  Deflect is paid for each hit:
    A: {hand: [Falling Star], runes: [{card: fury, count: 5}]}
    B: {base: [Pouty Poro as poro]}
    sequence:
      - {do: A plays Falling Star on poro and poro, expect: {A: {runes: 1}}}

Firestorm:
  it deals 3 to the enemies at one battlefield:
    A: {hand: [Firestorm]}
    B: {left: [{might: 3, as: small}, {might: 5, as: big}], right: [{might: 3, as: far}]}
    sequence:
      - do: [A plays Firestorm on left, resolve]
        expect: {small: {at: trash}, big: {damage: 3}, far: {damage: 0}}

Flame Chompers:
  discarded, it can be played for 1 Fury Power:
    A: {hand: [Chemtech Enforcer, Flame Chompers], runes: [fury, fury]}
    sequence:
      - choices: A accepts
        do: [A plays Chemtech Enforcer, settle]
        expect: {Flame Chompers: {at: base, exhausted: true}, A: {runes: 1}}
  other Power will not do:
    A: {hand: [Chemtech Enforcer, Flame Chompers], runes: [calm, calm]}
    sequence:
      - do: [A plays Chemtech Enforcer, settle]
        expect: {Flame Chompers: {at: trash}}

Get Excited!:
  it deals the Energy cost of the card discarded on resolution:
    A: {hand: [Get Excited, Petty Officer, Cleave], base: [{might: 1, as: scout}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves scout to left, A plays Get Excited on foe]
        expect: {A: {hand: 2}}
      - choices: [A chooses Petty Officer]
        do: resolve
        expect: {foe: {damage: 5}}
  with nothing to discard it deals nothing:
    A: {hand: [Get Excited], base: [Annie Fiery]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Get Excited on foe, resolve]
        expect: {foe: {damage: 0}}

Hextech Ray:
  it deals 3 to a unit at a battlefield:
    A: {base: [{might: 1, as: scout}], hand: [Hextech Ray]}
    B: {left: [{might: 5, as: out}], base: [{might: 5, as: home}]}
    sequence:
      - do: A moves scout to right
      - {refused: A plays Hextech Ray on home, because: target}
      - {do: [A plays Hextech Ray on out, resolve], expect: {out: {damage: 3}}}

Immortal Phoenix:
  a spell's lethal damage brings it back for 1 Energy and 1 Power:
    A: {hand: [Hextech Ray], trash: [Immortal Phoenix as phoenix], runes: [fury, fury, fury]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - choices: A accepts
        do: [A plays Hextech Ray on foe, settle]
        expect: {phoenix: {at: base}, A: {runes: 1, ready_runes: 1}}
  it sees its own death:
    A: {hand: [Vengeance], base: [Immortal Phoenix as phoenix]}
    sequence:
      - choices: A accepts
        do: [A plays Vengeance on phoenix, settle]
        expect: {phoenix: {at: base, exhausted: true}, events: {unit_died: 1}}
  a spell's delayed trigger counts as the spell:
    A: {hand: [Imperial Decree], base: [Iron Ballista], trash: [Immortal Phoenix as phoenix]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - choices: A accepts
        do: [A plays Imperial Decree, settle, A activates Iron Ballista on foe, settle]
        expect: {foe: {at: trash}, phoenix: {at: base}}
  kills by a unit, an ability or lost Might do not count:
    A:
      hand: [Challenge, Stupefy]
      base: [Iron Ballista, {might: 9, as: mine}]
      trash: [Immortal Phoenix as phoenix]
    B: {left: [{might: 2, as: one}, {might: 2, as: two}, {might: 3, as: three, damage: 2}]}
    sequence:
      - do: [A plays Challenge on mine and one, settle, A activates Iron Ballista on two, settle]
      - do: [A plays Stupefy on three, settle]
        expect: {B: {units: 0}, phoenix: {at: trash}}
  nor does a death that is replaced:
    A: {hand: [Vengeance], trash: [Immortal Phoenix as phoenix]}
    B: {base: [{might: 2, as: foe}, Zhonya's Hourglass]}
    sequence:
      - {do: [A plays Vengeance on foe, settle], expect: {phoenix: {at: trash}}}
  nor an opponent's kill for Cull the Weak, for either player:
    A: {hand: [Cull the Weak], trash: [Immortal Phoenix as mine]}
    B: {base: [{might: 2, as: foe}], trash: [Immortal Phoenix as theirs]}
    sequence:
      - do: [A plays Cull the Weak, settle]
        expect: {foe: {at: trash}, mine: {at: trash}, theirs: {at: trash}}
  your own kill for your Cull the Weak does:
    A: {hand: [Cull the Weak], base: [{might: 1}], trash: [Immortal Phoenix as phoenix]}
    sequence:
      - choices: A accepts
        do: [A plays Cull the Weak, settle]
        expect: {phoenix: {at: base}}
  it attacks with 2 more Might:
    A: {base: [Immortal Phoenix as phoenix]}
    B: {left: [{might: 1}]}
    sequence:
      - {do: A moves phoenix to left, expect: {phoenix: {might: 5}}}
  two kills trigger it twice, but it comes back once:
    A: {hand: [Singularity], trash: [Immortal Phoenix as phoenix]}
    B: {base: [{might: 2, as: one}, {might: 2, as: two}]}
    sequence:
      - choices: [A accepts, A accepts]
        do: [A plays Singularity on one and two, settle]
        expect: {phoenix: {at: base}, events: {ability_triggered: 2, unit_entered: 1}}
  a cost to play a unit is not a kill with a spell:
    A: {hand: [Cruel Patron], base: [{might: 1}], trash: [Immortal Phoenix as phoenix]}
    sequence:
      - {do: [A plays Cruel Patron, settle], expect: {phoenix: {at: trash}}}

Incinerate:
  it deals 2 at a battlefield:
    A: {hand: [Incinerate], base: [{might: 1, as: scout}]}
    B: {left: [{might: 5, as: foe}], base: [{might: 5, as: safe}]}
    sequence:
      - do: A moves scout to left
      - {refused: A plays Incinerate on safe, because: target}
      - do: [A plays Incinerate on foe, resolve]
        expect: {foe: {damage: 2}}

Iron Ballista:
  it enters exhausted and shoots next turn:
    A: {hand: [Iron Ballista as ballista]}
    B: {left: [{might: 5, as: out}], base: [{might: 5, as: home}]}
    sequence:
      - {do: A plays ballista, expect: {ballista: {exhausted: true}}}
      - {refused: A activates ballista on out, because: cost}
      - do: [A ends the turn, B ends the turn]
      - {refused: A activates ballista on home, because: target}
      - {do: [A activates ballista on out, settle], expect: {out: {damage: 2}}}

Jinx, Demolitionist:
  she discards 2, and can attack at once with Assault 2:
    A: {hand: [Jinx Demolitionist as jinx, {card: blank, count: 3}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays jinx with accelerate, resolve, A moves jinx to left]
        expect: {A: {hand: 1, trash: 2}, jinx: {might: 6}}

Kadregrin the Infernal:
  it draws for each of your Mighty units, itself included:
    A: {hand: [Kadregrin the Infernal], base: [{might: 5, as: big}, {might: 4, as: small}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Kadregrin the Infernal, resolve]
        expect: {A: {hand: 2}}

Kai'Sa, Survivor:
  accelerated, she conquers at once and draws:
    A: {hand: [Kai'Sa Survivor as kaisa]}
    sequence:
      - do: [A plays kaisa with accelerate, A moves kaisa to left, settle]
        expect: {A: {hand: 1, points: 1}}

Legion Rearguard:
  1 more Energy and 1 Fury Power make it enter ready:
    A:
      hand: [Legion Rearguard as fast, Legion Rearguard as slow]
      runes: [{card: fury, count: 6}]
    sequence:
      - do: A plays fast with accelerate
        expect: {fast: {exhausted: false}, A: {runes: 5, ready_runes: 3}}
      - {do: A plays slow, expect: {slow: {exhausted: true}}}

Magma Wurm:
  other friendly units enter ready, but not it or enemies:
    A: {hand: [Magma Wurm as wurm, Petty Officer as friend]}
    B: {hand: [Petty Officer as foe]}
    sequence:
      - do: [A plays wurm, A plays friend]
        expect: {wurm: {exhausted: true}, friend: {exhausted: false}}
      - do: [A ends the turn, B plays foe]
        expect: {foe: {exhausted: true}}

Noxus Hopeful:
  it costs 2 less after another card:
    A: {hand: [Noxus Hopeful as one, Noxus Hopeful as two], runes: [{card: fury, count: 8}]}
    sequence:
      - {do: A plays one, expect: {A: {ready_runes: 4}}}
      - {do: A plays two, expect: {A: {ready_runes: 2}}}

Noxus Saboteur:
  opponents cannot play what they have hidden where she is, but can elsewhere:
    A: {base: [Noxus Saboteur as saboteur]}
    B:
      left: [{might: 2, as: foe}, {card: Pakaa Cub, facedown: true}]
      right: [{might: 2, as: other}, {card: Consult the Past, facedown: true}]
    sequence:
      - do: [A moves saboteur to left, A passes]
      - {refused: B plays Pakaa Cub, because: forbidden}
      - do: [B plays Consult the Past, resolve]
        expect: {B: {hand: 2}}

Pouty Poro:
  only an opponent pays 1 Power to choose it:
    A: {base: [Pouty Poro as mine], hand: [Cleave as one, Cleave as two], runes: [calm, calm]}
    B: {base: [Pouty Poro as theirs]}
    sequence:
      - {do: [A plays one on mine, settle], expect: {A: {runes: 2}}}
      - {do: A plays two on theirs, expect: {A: {runes: 1}}}

Raging Firebrand:
  only the next spell costs 5 less:
    A: {hand: [Raging Firebrand, Pakaa Cub, Final Spark, Cleave], runes: [{card: fury, count: 12}]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Raging Firebrand, resolve, A plays Pakaa Cub]
        expect: {A: {ready_runes: 3}}
      - do: [A plays Final Spark on foe, resolve]
        expect: {A: {ready_runes: 0}}
      - {refused: A plays Cleave on foe, because: cost}

Raging Soul:
  after your discard it has Ganking and Assault:
    A: {left: [Raging Soul as soul], hand: [Chemtech Enforcer, blank]}
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - {refused: A moves soul to right, because: place}
      - do: [A plays Chemtech Enforcer, resolve, A moves soul to right]
        expect: {soul: {might: 5}}
  an earlier turn's discard does not count:
    A: {left: [Raging Soul as soul], hand: [Chemtech Enforcer, blank]}
    sequence:
      - do: [A plays Chemtech Enforcer, resolve, A ends the turn, B ends the turn]
        expect: {A: {trash: 1}}
      - {refused: A moves soul to right, because: place}

Ravenborn Tome:
  each hit of the next spell deals 1 more:
    A: {base: [Ravenborn Tome, Iron Ballista], hand: [Falling Star, Hextech Ray]}
    B: {left: [{might: 20, as: foe}]}
    sequence:
      - do: [A activates Ravenborn Tome, settle, A activates Iron Ballista on foe, settle]
        expect: {foe: {damage: 2}}
      - {do: [A plays Falling Star on foe and foe, settle], expect: {foe: {damage: 10}}}
      - {do: [A plays Hextech Ray on foe, settle], expect: {foe: {damage: 13}}}
  the bonus ends with the turn:
    A: {base: [Ravenborn Tome], hand: [Hextech Ray]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A activates Ravenborn Tome, settle, A ends the turn, B ends the turn]
      - {do: [A plays Hextech Ray on foe, settle], expect: {foe: {damage: 3}}}

Scrapyard Champion:
  with Legion it discards 2 and then draws 2:
    A: {hand: [Scrapyard Champion as one, Scrapyard Champion as two, Cleave]}
    sequence:
      - do: A plays one
        expect: {game: {chain: 0}}
      - do: [A plays two, resolve]
        expect: {Cleave: {at: trash}, A: {hand: 2}}

Seal of Rage:
  it adds Fury Power at once, even on a chain:
    A: {base: [Seal of Rage, {might: 1}], hand: [Cleave, Hextech Ray], runes: [calm, calm]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Cleave on foe, A activates Seal of Rage]
        expect: {A: {power: 1}, Seal of Rage: {exhausted: true}, game: {chain: [Cleave]}}
      - do: [settle, A plays Hextech Ray on foe, settle]
        expect: {foe: {damage: 3}, A: {power: 0, runes: 2}}

Shakedown:
  the unit's controller picks the damage or your draw:
    A: {hand: [Shakedown as one, Shakedown as two]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - choices: [B chooses draw]
        do: [A plays one on foe, A plays two on foe, resolve]
        expect: {A: {hand: 2}, foe: {damage: 0}}
      - choices: [B chooses damage]
        do: resolve
        expect: {A: {hand: 2}, foe: {damage: 6}}
  if the unit has gone neither happens:
    A: {hand: [Shakedown]}
    B: {left: [{might: 2, as: foe}], hand: [Gust]}
    sequence:
      - do: [A plays Shakedown on foe, A passes, B plays Gust on foe, settle]
        expect: {A: {hand: 0}}

Sky Splitter:
  your mightiest unit lowers its cost:
    A:
      base: [{might: 5, as: scout}, {might: 2}]
      hand: [Sky Splitter]
      runes: [{card: fury, count: 8}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Sky Splitter on foe, resolve]
        expect: {foe: {damage: 5}, A: {ready_runes: 5, runes: 7}}
  with no unit it costs all 8:
    A: {hand: [Sky Splitter], runes: [{card: fury, count: 9}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - {do: A plays Sky Splitter on foe, expect: {A: {ready_runes: 1}}}

Sun Disc:
  after another card, only the next unit enters ready:
    A: {base: [Sun Disc], hand: [Daring Poro as one, Daring Poro as two, Daring Poro as three]}
    sequence:
      - do: [A plays one, A activates Sun Disc, settle, A plays two, A plays three]
        expect: {two: {exhausted: false}, three: {exhausted: true}}
  it does not count itself for Legion:
    A: {hand: [Sun Disc]}
    sequence:
      - do: A plays Sun Disc
      - {refused: A activates Sun Disc, because: forbidden}
  a unit token is a unit played:
    A: {base: [Sun Disc, Viktor Leader, {might: 1, as: friend}], hand: [Cleave, Vengeance]}
    sequence:
      - do: [A plays Cleave on friend, settle, A activates Sun Disc, settle]
      - {do: [A plays Vengeance on friend, settle], expect: {new Recruit: {exhausted: false}}}

Thermo Beam:
  it kills everybody's gear, but no facedown card:
    A: {hand: [Thermo Beam], base: [{might: 1, as: scout}, Arena Bar]}
    B:
      base: [Mistfall]
      right: [{might: 1, as: foe}, {card: Zhonya's Hourglass, as: hourglass, facedown: true}]
    sequence:
      - do: [A moves scout to left, A plays Thermo Beam, resolve]
        expect: {A: {gear: 0}, Mistfall: {at: trash}, hourglass: {at: right}}

Tryndamere, Barbarian:
  five excess damage gives a further point, even the last:
    A: {base: [Tryndamere Barbarian as tryndamere], points: 6}
    B: {left: [{might: 1, as: one}, {might: 4, as: two, damage: 2}]}
    sequence:
      - do: [A moves tryndamere to left, settle]
        expect: {game: {winner: A}}
  four do not:
    A: {base: [Tryndamere Barbarian as tryndamere]}
    B: {left: [{might: 4, as: foe}]}
    sequence:
      - do: [A moves tryndamere to left, settle]
        expect: {A: {points: 1}}
  nor does conquering as the defender:
    turn: B
    A: {base: [Tryndamere Barbarian as tryndamere], hand: [Ride the Wind]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to left, B passes, A plays Ride the Wind on tryndamere to left, settle]
        expect: {A: {points: 1}}

Unlicensed Armory:
  for a discard now and 1 Power later, a unit is saved once:
    A:
      base: [Unlicensed Armory as armory]
      left: [{might: 3, as: mine}]
      hand: [Cleave, Hextech Ray, Vengeance]
    sequence:
      - choices: A chooses Cleave
        do: [A activates armory on mine, settle]
        expect: {Cleave: {at: trash}, armory: {exhausted: true}}
      - choices: A accepts
        do: [A plays Hextech Ray on mine, settle]
        expect: {mine: {at: base, damage: 0, exhausted: true}}
      - {do: [A plays Vengeance on mine, settle], expect: {mine: {at: trash}}}
  without the Power the unit dies:
    A:
      base: [Unlicensed Armory as armory, Iron Ballista]
      left: [{might: 2, as: mine}]
      hand: [Cleave]
      runes: [calm]
    sequence:
      - do: [A activates armory on mine, settle, A activates Iron Ballista on mine, settle]
        expect: {mine: {at: trash}}
  it needs a card to discard:
    A: {base: [Unlicensed Armory as armory, {might: 2, as: mine}]}
    sequence:
      - {refused: A activates armory on mine, because: cost}

Vayne, Hunter:
  against a held battlefield she enters ready, and may pay to leave after conquering:
    A: {hand: [Vayne Hunter as vayne], runes: [{card: fury, count: 5}]}
    B: {left: [{might: 4, as: foe}]}
    sequence:
      - do: [A plays vayne, A moves vayne to left]
        expect: {vayne: {might: 5}}
      - choices: [A accepts]
        do: settle
        expect: {vayne: {at: hand}, A: {points: 1, ready_runes: 0}}
  otherwise she enters exhausted:
    A: {hand: [Vayne Hunter as vayne], left: [{might: 1, as: guard}]}
    sequence:
      - do: A plays vayne
        expect: {vayne: {exhausted: true}}

Vi, Destructive:
  each card recycled from her trash gives 1 Might, outside showdowns:
    A: {left: [Vi Destructive as vi], trash: [Cleave, Gust]}
    B: {trash: [Charm]}
    sequence:
      - do: [A activates vi, settle, A moves vi to right]
        expect: {vi: {might: 4, at: right}, A: {trash: 1, deck: 21}}
      - {refused: A activates vi, because: timing}
      - {do: [settle, A activates vi, settle], expect: {vi: {might: 5}}}
      - {refused: A activates vi, because: cost}

Void Seeker:
  it deals 4 and draws:
    A: {base: [{might: 1, as: scout}], hand: [Void Seeker]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays Void Seeker on foe, resolve]
        expect: {foe: {damage: 4}, A: {hand: 1}}
  it draws even when the target escapes:
    A: {hand: [Void Seeker]}
    B: {left: [{might: 5, as: foe}], hand: [Flash]}
    sequence:
      - do: [A plays Void Seeker on foe, A passes, B plays Flash on foe, settle]
        expect: {foe: {damage: 0}, A: {hand: 1}}

Volibear, Furious:
  targets come first and the split on resolution:
    A: {base: [Volibear Furious as bear]}
    B: {left: [{might: 2, as: one}, {might: 9, as: two}, {might: 9, as: three}], hand: [Discipline]}
    sequence:
      - choices: A chooses one and two
        do: [A moves bear to left, A passes, B plays Discipline on one, resolve]
      - choices: A assigns 4 to one and 1 to two
        do: resolve
        expect: {one: {at: trash}, two: {damage: 1}, three: {damage: 0}}
  each target must get at least 1:
    A: {base: [Volibear Furious as bear]}
    B: {left: [{might: 9, as: one}, {might: 9, as: two}]}
    sequence:
      - choices: A chooses one and two
        refused: A assigns 5 to one
        because: choice
        do: [A moves bear to left, resolve]
        expect: {events: {damage_dealt: 2}}
  a target that leaves gives up its share:
    A: {base: [Volibear Furious as bear]}
    B: {left: [{might: 9, as: one}, {might: 9, as: two}], hand: [Flash]}
    sequence:
      - choices: A chooses one and two
        do: [A moves bear to left, A passes, B plays Flash on one, resolve, resolve]
        expect: {one: {damage: 0}, two: {damage: 5}}
  five targets are the most:
    A: {base: [Volibear Furious as bear]}
    B: {left: [{card: Recruit, count: 6}]}
    sequence:
      - do: [A moves bear to left, resolve]
        refused: >-
          A chooses Recruit 1 and Recruit 2 and Recruit 3 and Recruit 4 and Recruit 5 and Recruit 6
        because: choice
        choices: A chooses Recruit 1 and Recruit 2 and Recruit 3 and Recruit 4 and Recruit 5
        expect: {B: {units: 1}}
  Bonus Damage adds to the total, and so allows a sixth:
    A: {base: [Volibear Furious as bear, Annie Fiery]}
    B: {left: [{card: Recruit, count: 5}, {might: 2, as: last}]}
    sequence:
      - choices: >-
          A chooses Recruit 1 and Recruit 2 and Recruit 3 and Recruit 4 and Recruit 5 and last
        do: [A moves bear to left, resolve]
        expect: {B: {units: 1}, last: {damage: 1}}
  an opponent pays 2 Power to choose him:
    A: {hand: [Cleave], runes: [fury, fury, fury]}
    B: {base: [Volibear Furious as bear]}
    sequence:
      - {do: A plays Cleave on bear, expect: {A: {runes: 1}}}
  he pays Deflect for a target:
    A: {base: [Volibear Furious as bear], runes: [fury, fury]}
    B: {left: [Pouty Poro as poro, {might: 9, as: big}]}
    sequence:
      - choices: A chooses poro and big
        do: A moves bear to left
        expect: {A: {runes: 1}}
