Adaptatron:
  killing a gear earns the buff:
    A: {base: [Adaptatron]}
    B: {base: [Iron Ballista]}
    sequence:
      - choices: A accepts
        do: [A moves Adaptatron to left, settle]
        expect: {Iron Ballista: {at: trash}, Adaptatron: {buffs: 1}}
  a gear that is gone first earns nothing:
    A: {base: [Adaptatron]}
    B: {base: [Gold as gold]}
    sequence:
      - choices: A accepts
        do: [A moves Adaptatron to left, A passes, B passes, A passes, B activates gold, settle]
        expect: {Adaptatron: {buffs: 0}}
  declining kills nothing:
    A: {base: [Adaptatron]}
    B: {base: [Iron Ballista]}
    sequence:
      - choices: A declines
        do: [A moves Adaptatron to left, settle]
        expect: {Iron Ballista: {at: base}, Adaptatron: {buffs: 0}}

Ahri, Alluring:
  holding with her scores again, even the last point:
    turn: B
    A: {points: 6, left: [Ahri Alluring]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {points: 8}, game: {winner: A}}
  she has to be there:
    turn: B
    A: {base: [Ahri Alluring], left: [{might: 1}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {points: 1}}

Blitzcrank, Impassive:
  played to a battlefield he pulls an enemy in and takes its damage first:
    A: {hand: [Blitzcrank Impassive as blitz], left: [{might: 1, as: friend}]}
    B: {base: [{might: 3, as: foe}]}
    sequence:
      - do: [A plays blitz on foe to left, resolve]
        expect: {foe: {at: left, role: attacker}, blitz: {role: defender}}
      - do: settle
        expect: {friend: {at: left}, foe: {at: trash}}
  played to base he pulls nobody:
    A: {hand: [Blitzcrank Impassive as blitz]}
    B: {left: [{might: 3}]}
    sequence:
      - do: A plays blitz
        expect: {game: {chain: 0}}
  holding scores and sends him home:
    turn: B
    A: {left: [Blitzcrank Impassive as blitz]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {blitz: {at: hand}, A: {points: 1}, left: {controller: none}}

Block:
  a defender gets Shield 3 and Tank:
    A: {base: [{might: 4, as: raider}]}
    B: {left: [{might: 2, as: wall}, {might: 1, as: small}], hand: [Block]}
    sequence:
      - do: [A moves raider to left, A passes, B plays Block on wall, resolve]
        expect: {wall: {might: 5}}
      - do: settle
        expect: {wall: {at: left, might: 2}, small: {at: left}}
  it can be hidden:
    A: {left: [{might: 1}], hand: [Block]}
    sequence:
      - {do: A hides Block at left, expect: {Block: {facedown: true}}}

Caitlyn, Patrolling:
  she shoots for her Might only from a battlefield:
    A: {base: [Caitlyn Patrolling as home], left: [{card: Caitlyn Patrolling, as: out, buffs: 1}]}
    B: {right: [{might: 9, as: foe}], base: [{might: 9, as: safe}]}
    sequence:
      - {refused: A activates home on foe, because: forbidden}
      - {refused: A activates out on safe, because: target}
      - do: [A activates out on foe, settle]
        expect: {foe: {damage: 4}, out: {exhausted: true}}
  she takes combat damage last:
    A: {base: [{might: 4, as: raider}]}
    B: {left: [Caitlyn Patrolling as caitlyn, {might: 4, as: guard}]}
    sequence:
      - do: [A moves raider to left, settle]
        expect: {caitlyn: {at: left}, guard: {at: trash}}
  gone before it resolves, she has no Might to deal:
    A: {left: [Caitlyn Patrolling as caitlyn]}
    B: {right: [{might: 9, as: foe}], hand: [Gust]}
    sequence:
      - do: [A activates caitlyn on foe, A passes, B plays Gust on caitlyn, settle]
        expect: {foe: {damage: 0}}

Charm:
  an enemy moves and stays ready:
    A: {hand: [Charm], base: [{might: 1, as: mine}]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - {refused: A plays Charm on mine to right, because: target}
      - {refused: A plays Charm on foe to left, because: place}
      - do: [A plays Charm on foe to right, settle]
        expect: {foe: {at: right, exhausted: false}, B: {points: 1}}

Clockwork Keeper:
  paying the extra Power triggers a draw:
    A: {hand: [Clockwork Keeper as keeper], runes: [calm, calm]}
    sequence:
      - do: A plays keeper with power
        expect: {A: {runes: 1, hand: 0}, keeper: {at: base}, game: {chain: [keeper]}}
      - do: resolve
        expect: {A: {hand: 1}}
  unpaid, nothing triggers:
    A: {hand: [Clockwork Keeper as keeper], runes: [calm, calm]}
    sequence:
      - do: A plays keeper
        expect: {A: {runes: 2, hand: 0}, game: {chain: 0}}

Defy:
  it counters up to 4 Energy and 1 Power, as printed:
    A:
      base: [Mountain Drake]
      hand: [Falling Star, Sky Splitter, Noxian Guillotine]
    B: {left: [{might: 20, as: foe}], hand: [Defy]}
    sequence:
      - do: [A plays Falling Star on foe and foe, A passes]
      - {refused: B plays Defy on Falling Star, because: target}
      - do: [settle, A plays Sky Splitter on foe, A passes]
      - {refused: B plays Defy on Sky Splitter, because: target}
      - do: [settle, A plays Noxian Guillotine on foe, A passes]
      - do: [B plays Defy on Noxian Guillotine, settle]
        expect: {foe: {at: left}, Noxian Guillotine: {at: trash}}

Discipline:
  it gives 2 Might for the turn and draws:
    A: {hand: [Hextech Ray]}
    B: {left: [{might: 3, as: foe}], hand: [Discipline]}
    sequence:
      - do: [A plays Hextech Ray on foe, A passes, B plays Discipline on foe, settle]
        expect: {foe: {might: 5, damage: 3}, B: {hand: 1}}
      - do: A ends the turn
        expect: {foe: {might: 3, at: left}}

Eclipse Herald:
  stunning an enemy readies it and gives Might, unless that one was stunned already:
    A:
      base: [{card: Eclipse Herald, as: herald, exhausted: true}]
      hand: [{card: Rune Prison, count: 3}]
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Rune Prison 1 on foe, settle]
        expect: {herald: {exhausted: false, might: 8}}
      - do: [A plays Rune Prison 2 on foe, settle, A plays Rune Prison 3 on herald, settle]
        expect: {herald: {might: 8}}

En Garde:
  a lone unit gets 2 and one with company gets 1:
    A:
      left: [{might: 2, as: lone}]
      base: [{might: 2, as: paired}, {might: 2}]
      hand: [En Garde as one, En Garde as two]
    sequence:
      - do: [A plays one on lone, A plays two on paired, settle]
        expect: {lone: {might: 4}, paired: {might: 3}}
  enemies are not company:
    A: {base: [{might: 2, as: mine}], hand: [En Garde]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: A moves mine to left
      - {refused: A plays En Garde on foe, because: target}
      - do: [A plays En Garde on mine, resolve]
        expect: {mine: {might: 4}}

Find Your Center:
  with the opponent three points short it costs 1:
    A: {hand: [Find Your Center], base: [{might: 1, as: scout}], runes: [calm]}
    B: {points: 5}
    sequence:
      - do: [A moves scout to left, A plays Find Your Center, resolve]
        expect: {A: {hand: 1, runes: 2, ready_runes: 0}}
  with them four short it costs 3:
    A: {hand: [Find Your Center], runes: [{card: calm, count: 3}], points: 7}
    B: {points: 4}
    sequence:
      - do: A plays Find Your Center
        expect: {A: {ready_runes: 0}}

Guardian Angel:
  it dies in place of its wearer only:
    A:
      base: [Guardian Angel as angel]
      left: [{might: 2, as: wearer}, {might: 2, as: other}]
      hand: [Hextech Ray, Vengeance]
    sequence:
      - do: [A activates angel on wearer, settle, A plays Vengeance on other, settle]
        expect: {wearer: {might: 3}, other: {at: trash}}
      - do: [A plays Hextech Ray on wearer, settle]
        expect: {wearer: {at: base, damage: 0, exhausted: true, might: 2}, angel: {at: trash}}

Last Stand:
  the doubling is fixed at once and the unit dies before it can hold:
    A: {base: [{might: 1, as: raider}]}
    B: {left: [Shen Kinkou as shen], hand: [Last Stand]}
    sequence:
      - do: [A moves raider to left, A passes, B plays Last Stand on shen, resolve]
        expect: {shen: {might: 10}}
      - do: settle
        expect: {shen: {might: 8}}
      - do: [A ends the turn, settle]
        expect: {shen: {at: trash}, B: {points: 0}}

Lee Sin, Ascetic:
  his buffs pile up from any source:
    A: {base: [{card: Lee Sin Ascetic, as: lee, buffs: 1}], hand: [Pit Rookie]}
    sequence:
      - do: [A activates lee, settle, A plays Pit Rookie on lee, settle]
        expect: {lee: {buffs: 3, might: 8, exhausted: true}}
  he has Shield:
    A: {base: [{might: 1, as: raider}]}
    B: {left: [Lee Sin Ascetic as lee]}
    sequence:
      - {do: A moves raider to left, expect: {lee: {might: 6}}}

Leona, Zealot:
  she enters ready once the opponent has 5 points:
    A: {hand: [Leona Zealot as early, Leona Zealot as late]}
    B: {points: 4, left: [{might: 1}]}
    sequence:
      - do: A plays early
        expect: {early: {exhausted: true}}
      - do: [A ends the turn, B ends the turn, A plays late]
        expect: {B: {points: 5}, late: {exhausted: false}}
  the Victory Score in force is what counts:
    battlefields: {left: Aspirant's Climb}
    A: {hand: [Leona Zealot as leona], points: 7}
    B: {points: 5}
    sequence:
      - {do: A plays leona, expect: {leona: {exhausted: true}}}
  stunned enemies beside her lose 8 Might down to 1:
    A: {base: [Leona Zealot as leona], hand: [Discipline]}
    B:
      left: [{might: 4, as: low, stunned: true}, {might: 10, as: big, stunned: true}, Recruit]
      base: [{might: 4, as: far, stunned: true}]
    sequence:
      - do: A moves leona to left
        expect: {low: {might: 1}, big: {might: 2}, far: {might: 4}}
      - do: [A plays Discipline on low, resolve]
        expect: {low: {might: 1}}

Lonely Poro:
  dying alone draws:
    A: {hand: [Vengeance]}
    B: {left: [Lonely Poro as poro], base: [{might: 1}]}
    sequence:
      - do: [A plays Vengeance on poro, settle]
        expect: {B: {hand: 1}}
  # All that follows Deathknell is its effect (135.2.e.7.b in 1.4), so the "if" waits to resolve.
  with a friend beside it, it triggers but draws nothing:
    A: {hand: [Vengeance]}
    B: {left: [Lonely Poro as poro, {might: 1}]}
    sequence:
      - {do: [A plays Vengeance on poro, resolve], expect: {game: {chain: [poro]}}}
      - {do: settle, expect: {B: {hand: 0}}}
  dying together is not dying alone:
    A: {hand: [Singularity]}
    B: {left: [{might: 1, as: friend}, Lonely Poro as poro]}
    sequence:
      - do: [A plays Singularity on friend and poro, settle]
        expect: {B: {hand: 0, units: 0}}

Mageseeker Warden:
  from a battlefield she keeps enemy units, tokens too, to being played to base:
    A: {hand: [Petty Officer, Recruit the Vanguard], right: [{might: 2, as: guard}]}
    B: {left: [Mageseeker Warden]}
    sequence:
      - {refused: A plays Petty Officer to right, because: forbidden}
      - do: [A plays Recruit the Vanguard, settle]
        expect: {new Recruit: {at: base}, A: {units: 5}}
  a unit that has to go to a battlefield is not played at all:
    A:
      base: [Noxian Drummer as drummer]
      right: [{might: 2, as: guard}, {card: Pakaa Cub, facedown: true}]
    B: {left: [Mageseeker Warden]}
    sequence:
      - {refused: A plays Pakaa Cub, because: forbidden}
      - do: [A moves drummer to right, settle]
        expect: {A: {units: 2}, events: {token_played: 0}}
  she stops effects from readying enemies, but not the Awaken Phase:
    A: {hand: [Wallop], base: [{might: 2, as: tired, exhausted: true}]}
    B: {left: [Mageseeker Warden]}
    sequence:
      - do: [A plays Wallop on tired, resolve]
        expect: {tired: {exhausted: true}}
      - do: [A ends the turn, B ends the turn]
        expect: {tired: {exhausted: false}}
  an enemy can still enter ready:
    A: {hand: [Blazing Scorcher]}
    B: {left: [Mageseeker Warden]}
    sequence:
      - do: A plays Blazing Scorcher with accelerate
        expect: {Blazing Scorcher: {exhausted: false}}
  in base she stops nothing:
    A: {hand: [Petty Officer as officer, Wallop], right: [{might: 2, as: guard}]}
    B: {base: [Mageseeker Warden]}
    sequence:
      - do: [A plays officer to right, A plays Wallop on officer, resolve]
        expect: {officer: {at: right, exhausted: false}}

Mask of Foresight:
  a lone attacker or defender gets Might for the turn:
    A: {base: [Mask of Foresight, {might: 2, as: grunt}]}
    B: {base: [Mask of Foresight], left: [{might: 1, as: foe}]}
    sequence:
      - do: [A moves grunt to left, resolve, resolve]
        expect: {grunt: {might: 3}, foe: {might: 2}}
      - do: settle
        expect: {grunt: {at: left, might: 3}}
  two attackers get nothing:
    A: {base: [Mask of Foresight, {might: 2, as: one}, {might: 2, as: two}]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: A moves one and two to left
        expect: {game: {chain: 0}}

Meditation:
  it draws 2 if a unit was exhausted for it, and otherwise 1:
    A: {hand: [Meditation as one, Meditation as two], base: [{might: 2, as: monk}]}
    sequence:
      - do: [A plays one, A plays two with monk, resolve]
        expect: {A: {hand: 2}, monk: {exhausted: true}}
      - do: resolve
        expect: {A: {hand: 3}}

Mystic Reversal:
  the spell is aimed anew and works for its new controller:
    A: {hand: [Void Seeker], left: [{might: 5, as: mine}]}
    B: {hand: [Mystic Reversal], right: [{might: 5, as: foe}]}
    sequence:
      - choices: [B accepts, B chooses mine]
        do: [A plays Void Seeker on foe, A passes, B plays Mystic Reversal on Void Seeker, resolve]
        expect: {Void Seeker: {controller: B}}
      - do: settle
        expect: {mine: {damage: 4}, foe: {damage: 0}, A: {hand: 0, trash: 1}, B: {hand: 1}}
  the old target may be kept:
    A: {hand: [Discipline], base: [{might: 2, as: mine}]}
    B: {hand: [Mystic Reversal], base: [{might: 2}]}
    sequence:
      - choices: B declines
        do: [A plays Discipline on mine, A passes, B plays Mystic Reversal on Discipline, settle]
        expect: {mine: {might: 4}, A: {hand: 0}, B: {hand: 1}}
  a kept target that had to be friendly no longer is:
    A: {hand: [En Garde], base: [{might: 2, as: mine}]}
    B: {hand: [Mystic Reversal]}
    sequence:
      - do: [A plays En Garde on mine, A passes, B plays Mystic Reversal on En Garde, settle]
        expect: {mine: {might: 2}}
  a new target's Deflect is not paid:
    A: {hand: [Hextech Ray], left: [Pouty Poro]}
    B: {hand: [Mystic Reversal], right: [{might: 5, as: foe}], runes: [{card: calm, count: 4}]}
    sequence:
      - choices: [B accepts, B chooses Pouty Poro]
        do: [A plays Hextech Ray on foe, A passes, B plays Mystic Reversal on Hextech Ray, settle]
        expect: {Pouty Poro: {at: trash}, B: {runes: 1}}
  a spell from facedown stays tied to its battlefield:
    A: {left: [{might: 2, as: one}, {might: 2, as: two}, {card: Hidden Blade, facedown: true}]}
    B: {hand: [Mystic Reversal], right: [{might: 2, as: far}]}
    sequence:
      - choices: B accepts
        do: [A plays Hidden Blade on one, A passes, B plays Mystic Reversal on Hidden Blade, settle]
        expect: {far: {at: right}, A: {units: 1}}
  the new controller is the one who played it:
    A: {hand: [Cleave], base: [Ravenbloom Student as mine]}
    B: {hand: [Mystic Reversal], base: [Ravenbloom Student as theirs]}
    sequence:
      - choices: B declines
        do: [A plays Cleave on mine, A passes, B plays Mystic Reversal on Cleave, settle]
        expect: {mine: {might: 2}, theirs: {might: 4}}
  a move can get a new unit and destination:
    A: {hand: [Charm], base: [{might: 2, as: mine}]}
    B: {hand: [Mystic Reversal], left: [{might: 2, as: foe}]}
    sequence:
      - choices: [B accepts, B chooses right]
        do: [A plays Charm on foe to base, A passes, B plays Mystic Reversal on Charm, settle]
        expect: {mine: {at: right}, foe: {at: left}}
  a stolen Time Warp gives its turn to the thief:
    A: {hand: [Time Warp]}
    B: {hand: [Mystic Reversal]}
    sequence:
      - do: [A plays Time Warp, A passes, B plays Mystic Reversal on Time Warp, settle]
        expect: {A: {banishment: 1}}
      - {do: [A ends the turn, B ends the turn], expect: {game: {turn: B}}}
  a stolen counter can be turned on its player's own spell:
    A: {hand: [Discipline, Wind Wall], base: [{might: 2, as: mine}]}
    B: {hand: [Stupefy, Mystic Reversal]}
    sequence:
      - do: [A plays Discipline on mine, A passes, B plays Stupefy on mine, B passes]
      - choices: [B accepts, B chooses Discipline]
        do: [A plays Wind Wall on Stupefy, A passes, B plays Mystic Reversal on Wind Wall, settle]
        expect: {mine: {might: 1}, A: {hand: 0}, B: {hand: 1}}

Party Favors:
  the opponent picks cards or runes for both:
    A: {hand: [Party Favors as one, Party Favors as two]}
    sequence:
      - choices: [B chooses cards]
        do: [A plays one, resolve]
        expect: {A: {hand: 2, runes: 0}, B: {hand: 1}}
      - choices: [B chooses runes]
        do: [A plays two, resolve]
        expect: {A: {runes: 1, ready_runes: 0}, B: {runes: 1, ready_runes: 0, hand: 1}}

Poro Herder:
  the Poro is needed only as he is played:
    A: {hand: [Poro Herder as herder], left: [Daring Poro]}
    B: {hand: [Gust]}
    sequence:
      - do: [A plays herder, A passes, B plays Gust on Daring Poro, settle]
        expect: {herder: {buffs: 1}, A: {hand: 2}}
  an enemy Poro is no use:
    A: {hand: [Poro Herder as herder], base: [Shipyard Skulker]}
    B: {base: [Daring Poro]}
    sequence:
      - {do: A plays herder, expect: {game: {chain: 0}, herder: {buffs: 0}}}

Reinforce:
  a unit from the top five costs 5 Energy less:
    A:
      hand: [Reinforce]
      runes: [{card: calm, count: 8}]
      deck: [{card: blank, count: 4}, Mega-Mech, Cleave]
    sequence:
      - choices: A accepts
        do: [A plays Reinforce, settle]
        expect: {Mega-Mech: {at: base}, A: {ready_runes: 1}, Cleave: {from_bottom: 5}}
  one that is still too dear stays banished:
    A: {hand: [Reinforce], runes: [{card: calm, count: 6}], deck: [Mega-Mech, blank]}
    sequence:
      - choices: A accepts
        do: [A plays Reinforce, settle]
        expect: {Mega-Mech: {at: banishment}, A: {ready_runes: 1}}

Rune Prison:
  the stunned unit deals no combat damage:
    A: {base: [{might: 2, as: raider}], hand: [Rune Prison]}
    B: {left: [{might: 5, as: guard}]}
    sequence:
      - do: [A moves raider to left, A plays Rune Prison on guard, settle]
        expect: {guard: {stunned: true}, raider: {at: base}}

Seal of Focus:
  it adds Calm Power while you pay:
    A: {base: [Seal of Focus as seal], hand: [Yi Meditative], runes: [{card: fury, count: 6}]}
    sequence:
      - {refused: A plays Yi Meditative, because: cost}
      - do: A plays Yi Meditative paying with seal
        expect: {seal: {exhausted: true}, A: {runes: 6}}

Solari Shieldbearer:
  playing her stuns a unit:
    A: {hand: [Solari Shieldbearer]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Solari Shieldbearer on foe, resolve]
        expect: {foe: {stunned: true}}

Solari Shrine:
  killing a stunned enemy in combat lets you draw:
    A: {base: [Solari Shrine as shrine, {might: 3, as: grunt}]}
    B: {left: [{might: 2, as: foe, stunned: true}]}
    sequence:
      - choices: [A accepts]
        do: [A moves grunt to left, settle]
        expect: {A: {hand: 1}, shrine: {exhausted: true}}
  an alert one, or one that its own player kills, does not:
    A: {base: [Solari Shrine], hand: [Incinerate, Cull the Weak]}
    B: {left: [{might: 2, as: foe}], base: [{might: 2, as: dazed, stunned: true}]}
    sequence:
      - do: [A plays Incinerate on foe, resolve, A plays Cull the Weak, resolve]
        expect: {dazed: {at: trash}, events: {ability_triggered: 0}}

Sona, Harmonious:
  from a battlefield she readies four runes, even if she then leaves:
    A: {left: [Sona Harmonious as sona], runes: [{card: calm, exhausted: true, count: 5}]}
    B: {hand: [Smoke Screen, Gust]}
    sequence:
      - choices: A chooses calm and calm and calm and calm
        do: [A ends the turn, A passes, B plays Smoke Screen on sona, resolve, A passes]
      - do: [B plays Gust on sona, settle]
        expect: {sona: {at: hand}, A: {ready_runes: 4}}
  one rune is enough, and only on her own turn:
    turn: B
    A: {left: [Sona Harmonious], runes: [calm as lone], rune_deck: []}
    sequence:
      - do: B ends the turn
        expect: {game: {turn: A, chain: 0}}
      - choices: A chooses lone
        do: [A activates lone with energy, A ends the turn, settle]
        expect: {lone: {exhausted: false}}
  in base she does not trigger:
    A: {base: [Sona Harmonious], runes: [{card: calm, exhausted: true}]}
    sequence:
      - {do: A ends the turn, expect: {game: {turn: B}, A: {ready_runes: 0}}}

Spirit's Refuge:
  it buffs a unit, which then has Deflect:
    A: {hand: [Spirit's Refuge], base: [{might: 2, as: ward}, {might: 2, as: plain}]}
    B: {hand: [Cleave as one, Cleave as two], runes: [{card: fury, count: 2}], rune_deck: []}
    sequence:
      - do: [A plays Spirit's Refuge on ward, resolve, A ends the turn]
        expect: {ward: {buffs: 1}}
      - do: [B plays one on plain, resolve]
        expect: {B: {runes: 2}}
      - do: B plays two on ward
        expect: {B: {runes: 1}}
  it adds to no other Deflect, nor to its twin's:
    A: {hand: [Cleave as one, Cleave as two], runes: [{card: fury, count: 5}]}
    B:
      base: [{card: Spirit's Refuge, count: 2}, {might: 2, as: ward, buffs: 1}, {card: Pouty Poro, buffs: 1}]
    sequence:
      - do: [A plays one on ward, resolve]
        expect: {A: {runes: 4}}
      - do: A plays two on Pouty Poro
        expect: {A: {runes: 3}}

Stalwart Poro:
  it has 1 more Might while it defends:
    A: {base: [Stalwart Poro as raider]}
    B: {left: [Stalwart Poro as guard]}
    sequence:
      - {do: A moves raider to left, expect: {raider: {might: 2}, guard: {might: 3}}}

Stand United:
  friendly buffs everywhere are worth 2 for the turn:
    A: {base: [{might: 2, as: scout}, {might: 2, as: far, buffs: 1}], hand: [Stand United]}
    B: {base: [{might: 2, as: foe, buffs: 1}]}
    sequence:
      - do: [A moves scout to left, A plays Stand United on scout, settle]
        expect: {scout: {might: 4}, far: {might: 4}, foe: {might: 3}}
      - do: A ends the turn
        expect: {scout: {might: 3}, far: {might: 3}}
  from facedown only its target is tied to the battlefield:
    A: {left: [{might: 2, as: near}], base: [{might: 2, as: far, buffs: 1}], hand: [Stand United]}
    sequence:
      - do: [A hides Stand United at left, A ends the turn, B ends the turn]
      - {refused: A plays Stand United on far, because: target}
      - do: [A plays Stand United on near, settle]
        expect: {near: {might: 4}, far: {might: 4}}

Sunlit Guardian:
  it defends at 4 Might and takes damage first:
    A: {base: [{might: 3, as: raider}]}
    B: {left: [Sunlit Guardian as guardian, {might: 1, as: small}]}
    sequence:
      - do: [A moves raider to left, settle]
        expect: {guardian: {at: left}, small: {at: left}}

Taric, Protector:
  he and his companions have Shield, and he takes damage first:
    A: {base: [{might: 4, as: grunt}]}
    B: {left: [Taric Protector as taric, {might: 1, as: ward}]}
    sequence:
      - do: A moves grunt to left
        expect: {taric: {might: 5}, ward: {might: 2}}
      - do: settle
        expect: {ward: {at: left}, taric: {at: left}}

Tasty Faefolk:
  its death channels two runes exhausted and draws:
    A: {hand: [Tasty Faefolk as fae, Vengeance]}
    sequence:
      - do: A plays fae with accelerate
        expect: {fae: {exhausted: false}}
      - do: [A plays Vengeance on fae, settle]
        expect: {A: {hand: 1, runes: 2, ready_runes: 0}}

Whiteflame Protector:
  playing it gives a unit 8 Might for the turn:
    A: {hand: [Whiteflame Protector], base: [{might: 2, as: grunt}]}
    sequence:
      - do: [A plays Whiteflame Protector on grunt, resolve]
        expect: {grunt: {might: 10}}
      - do: A ends the turn
        expect: {grunt: {might: 2}}

Wielder of Water:
  alone in a combat it has 2 more Might:
    A: {base: [Wielder of Water as attacker]}
    B: {left: [Wielder of Water as defender], right: [Wielder of Water as idle]}
    sequence:
      - do: A moves attacker to left
        expect: {attacker: {might: 4}, defender: {might: 4}, idle: {might: 2}}
  with company it does not:
    A: {base: [Wielder of Water as wielder, {might: 1, as: ally}]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: A moves wielder and ally to left
        expect: {wielder: {might: 2}}

Wind Wall:
  it counters any spell:
    A: {hand: [Singularity]}
    B: {base: [{might: 2, as: foe}], hand: [Wind Wall]}
    sequence:
      - do: [A plays Singularity on foe, A passes, B plays Wind Wall on Singularity, settle]
        expect: {foe: {at: base}, Singularity: {at: trash}}
  but not an ability:
    A: {base: [Iron Ballista]}
    B: {left: [{might: 2, as: foe}], hand: [Wind Wall]}
    sequence:
      - do: [A activates Iron Ballista on foe, A passes]
      - {refused: B plays Wind Wall on Iron Ballista, because: target}

Wizened Elder:
  a buff is worth 2 Might to him:
    A: {base: [Wizened Elder as elder], legend: Blind Monk}
    sequence:
      - do: A activates Blind Monk on elder
        expect: {elder: {might: 4}}
      - do: resolve
        expect: {elder: {might: 6}}

Yasuo, Remorseful:
  he deals the Might that he has on resolution:
    A: {base: [Yasuo Remorseful as yasuo]}
    B: {left: [{might: 9, as: foe}], hand: [Stupefy]}
    sequence:
      - do: [A moves yasuo to left, A passes, B plays Stupefy on yasuo, resolve, resolve]
        expect: {foe: {damage: 5}}
  sent home first, he deals nothing:
    A: {base: [Yasuo Remorseful as yasuo]}
    B: {left: [{might: 9, as: foe}, {card: Fight or Flight, facedown: true}]}
    sequence:
      - do: [A moves yasuo to left, A passes, B plays Fight or Flight on yasuo, settle]
        expect: {yasuo: {at: base}, events: {damage_dealt: 0}}

Yi, Meditative:
  he has 4 more Might from the eighth rune on:
    A: {base: [Yi Meditative as yi], runes: [{card: body, count: 7}], hand: [Mobilize]}
    sequence:
      - do: A plays Mobilize
        expect: {yi: {might: 4}}
      - do: resolve
        expect: {yi: {might: 8}}

Zephyr Sage:
  it has Shield:
    A: {base: [{might: 1, as: scout}]}
    B: {left: [Zephyr Sage]}
    sequence:
      - do: A moves scout to left
        expect: {Zephyr Sage: {might: 7}}

Zhonya's Hourglass:
  the saved unit is healed, exhausted and recalled with its buff:
    A: {hand: [Falling Comet, Vengeance], base: [{might: 1, as: mine}]}
    B: {left: [{might: 3, as: foe, buffs: 1}], base: [Zhonya's Hourglass as glass]}
    sequence:
      - do: [A plays Vengeance on mine, settle]
        expect: {mine: {at: trash}, glass: {at: base}}
      - do: [A plays Falling Comet on foe, settle]
        expect:
          foe: {at: base, damage: 0, exhausted: true, buffs: 1}
          glass: {at: trash}
          events: {unit_died: 0, unit_moved: 0}
  from facedown it saves one of two, anywhere:
    turn: B
    A: {hand: [Singularity]}
    B: {left: [{might: 3, as: near}], right: [{might: 3, as: far}], hand: [Zhonya's Hourglass]}
    sequence:
      - do: [B hides Zhonya's Hourglass at left, B ends the turn]
      - choices: B chooses far
        do: [A plays Singularity on near and far, A passes, B plays Zhonya's Hourglass, settle]
        expect: {far: {at: base}, near: {at: trash}}
