Ahri, Inquisitive:
  attacking takes 2 Might from an enemy there:
    A: {base: [Ahri Inquisitive as ahri]}
    B: {left: [{might: 5, as: foe}], base: [{might: 5, as: far}]}
    sequence:
      - do: [A moves ahri to left, resolve]
        expect: {foe: {might: 3}}
  so does defending, to a minimum of 1:
    A: {base: [{might: 2, as: grunt}]}
    B: {left: [Ahri Inquisitive]}
    sequence:
      - do: [A moves grunt to left, resolve]
        expect: {grunt: {might: 1}}

Ava Achiever:
  for 1 Power a unit with Hidden joins her attack:
    A:
      base: [Ava Achiever as ava]
      hand: [Teemo Strategist as teemo, Shipyard Skulker]
      runes: [mind]
    B: {left: [{might: 9}]}
    sequence:
      - choices: [A accepts, A chooses teemo]
        refused: A chooses Shipyard Skulker
        because: choice
        do: [A moves ava to left, resolve]
        expect: {teemo: {at: left, role: attacker}, A: {runes: 0}}
  a spell is not tied to her battlefield:
    A: {base: [Ava Achiever as ava], hand: [Hidden Blade], runes: [mind]}
    B: {left: [{might: 9}], right: [{might: 9, as: far}]}
    sequence:
      - choices: [A accepts, A chooses Hidden Blade, A chooses far]
        do: [A moves ava to left, resolve, resolve]
        expect: {far: {at: trash}}

Blastcone Fae:
  playing it takes 2 Might, down to 1:
    A: {hand: [Blastcone Fae as one, Blastcone Fae as two]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - {do: [A plays one on foe, settle], expect: {foe: {might: 2}}}
      - {do: [A plays two on foe, settle], expect: {foe: {might: 1}}}
  from facedown it reaches only that battlefield:
    A: {hand: [Blastcone Fae as fae], left: [{might: 4}]}
    B: {base: [{might: 4, as: far}]}
    sequence:
      - do: [A hides fae at left, A ends the turn, B ends the turn, A plays fae, settle]
        expect: {fae: {at: left}, far: {might: 4}, events: {might_changed: 1}}

Consult the Past:
  it draws 2 in answer to a spell, and can be hidden:
    A:
      hand: [Consult the Past as one, Consult the Past as two, Progress Day]
      left: [{might: 2, as: guard}]
    sequence:
      - do: [A hides one at left, A plays Progress Day, A plays two, resolve]
        expect: {A: {hand: 2}}

Convergent Mutation:
  one friendly unit rises to another's Might for the turn:
    A: {base: [{might: 2, as: small}, {might: 5, as: big}], hand: [Discipline, Convergent Mutation]}
    B: {base: [{might: 9, as: foe}]}
    sequence:
      - do: A plays Discipline on big
      - refused:
          - A plays Convergent Mutation on small and foe
          - A plays Convergent Mutation on small and small
        because: target
      - do: [A plays Convergent Mutation on small and big, settle]
        expect: {small: {might: 5}, big: {might: 7}}
      - {do: A ends the turn, expect: {small: {might: 2}}}
  it never lowers Might:
    A: {base: [{might: 2, as: small}, {might: 5, as: big}], hand: [Convergent Mutation]}
    sequence:
      - {do: [A plays Convergent Mutation on big and small, settle], expect: {big: {might: 5}}}

Dr. Mundo, Expert:
  his Might follows your trash, of which he recycles three a turn:
    A: {base: [Dr Mundo Expert as mundo], trash: [{card: blank, count: 4}]}
    B: {trash: [blank]}
    sequence:
      - do: A ends the turn
        expect: {mundo: {might: 10}}
      - do: [B ends the turn, settle]
        expect: {mundo: {might: 7}}
      - do: [A ends the turn, B ends the turn, settle]
        expect: {mundo: {might: 6}, B: {trash: 1}}

Eager Apprentice:
  from a battlefield it makes your spells 1 cheaper, down to 1:
    A:
      base: [Eager Apprentice as pupil]
      hand: [Discipline as one, Discipline as two, Cleave, Daring Poro]
      runes: [{card: mind, count: 8}]
    sequence:
      - {do: [A plays one on pupil, settle], expect: {A: {ready_runes: 6}}}
      - do: [A moves pupil to left, settle, A plays two on pupil, settle]
        expect: {A: {ready_runes: 5}}
      - {do: [A plays Cleave on pupil, settle], expect: {A: {ready_runes: 4}}}
      - {do: A plays Daring Poro, expect: {A: {ready_runes: 2}}}
  its minimum does not bind another discount:
    A: {left: [Eager Apprentice, {might: 7}], hand: [Sky Splitter], runes: [fury, fury]}
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - {do: A plays Sky Splitter on foe, expect: {events: {exhausted: 0}, A: {runes: 1}}}

Ekko, Recurrent:
  dying, he is recycled to ready all your runes:
    A: {hand: [Ekko Recurrent as ekko, Vengeance], runes: [mind, mind, {card: order, count: 8}]}
    B: {runes: [{card: fury, exhausted: true}]}
    sequence:
      - do: A plays ekko with accelerate
        expect: {ekko: {exhausted: false}}
      - do: [A plays Vengeance on ekko, resolve]
        expect: {ekko: {from_bottom: 1}, A: {ready_runes: 0}}
      - {do: settle, expect: {A: {ready_runes: 6}, B: {ready_runes: 0}}}

Energy Conduit:
  it adds an Energy while you pay:
    A: {base: [Energy Conduit as conduit, {might: 1, as: grunt}], hand: [Cleave], runes: []}
    sequence:
      - do: A plays Cleave on grunt paying with conduit
        expect: {conduit: {exhausted: true}, game: {chain: 1}}

Falling Comet:
  it deals 6 to a unit at a battlefield:
    A: {base: [{might: 1, as: scout}], hand: [Falling Comet]}
    B: {left: [{might: 9, as: out}], base: [{might: 9, as: home}]}
    sequence:
      - do: A moves scout to right
      - {refused: A plays Falling Comet on home, because: target}
      - {do: [A plays Falling Comet on out, resolve], expect: {out: {damage: 6}}}

Garbage Grabber:
  three cards from the trash and 1 Energy draw a card:
    A:
      base: [Garbage Grabber as one, Garbage Grabber as two]
      trash: [{card: blank, count: 5}]
      runes: [mind, mind]
    sequence:
      - do: [A activates one, settle]
        expect: {A: {trash: 2, hand: 1, deck: 22, ready_runes: 1}, one: {exhausted: true}}
      - {refused: A activates two, because: cost}

Gemcraft Seer:
  it has Vision once and gives it to later friendly units:
    A: {hand: [Gemcraft Seer, Shipyard Skulker, Mystic Poro]}
    B: {hand: [Daring Poro]}
    sequence:
      - {do: [A plays Gemcraft Seer, settle], expect: {events: {card_looked_at: 1}}}
      - {do: [A plays Shipyard Skulker, settle], expect: {events: {card_looked_at: 1}}}
      - {do: A plays Mystic Poro, expect: {game: {chain: 2}}}
      - {do: [settle, A ends the turn, B plays Daring Poro], expect: {game: {chain: 0}}}

Heimerdinger, Inventor:
  he exhausts himself for a gear's ability, even an exhausted gear's:
    A: {base: [Heimerdinger Inventor as heimer, {card: Iron Ballista, exhausted: true}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A activates heimer on foe, settle]
        expect: {foe: {damage: 2}, heimer: {exhausted: true}}
      - {refused: A activates heimer on foe, because: cost}
  a borrowed "me" is him:
    A: {base: [Heimerdinger Inventor as heimer, Lee Sin Ascetic as lee]}
    sequence:
      - do: [A activates heimer, settle]
        expect: {heimer: {buffs: 1}, lee: {buffs: 0, exhausted: false}}
  a legend's ability keeps the rest of its cost:
    A: {legend: Unforgiven, base: [Heimerdinger Inventor as heimer], runes: [mind, mind]}
    sequence:
      - do: [A activates heimer on heimer to left, resolve]
        expect: {heimer: {at: left}, Unforgiven: {exhausted: false}, A: {ready_runes: 0}}
  a borrowed restriction is about him too:
    A:
      base: [Heimerdinger Inventor as home]
      left: [{card: Heimerdinger Inventor, as: out, buffs: 1}, Caitlyn Patrolling]
    B: {right: [{might: 9, as: foe}]}
    sequence:
      - {refused: A activates home on foe, because: forbidden}
      - {do: [A activates out on foe, settle], expect: {foe: {damage: 4}}}
  a borrowed Seal keeps its timing and its domain:
    A:
      base: [Heimerdinger Inventor as heimer, Seal of Rage]
      hand: [Cleave, Hextech Ray]
      runes: [calm, calm]
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A plays Cleave on foe, A activates heimer, settle, A plays Hextech Ray on foe, settle]
        expect: {foe: {damage: 3}, Seal of Rage: {exhausted: false}}
  a borrowed "kill this" kills him:
    A: {base: [Heimerdinger Inventor as heimer, Gold as gold]}
    sequence:
      - do: A activates heimer
        expect: {heimer: {at: trash}, gold: {at: base}, A: {power: 1}}
  he gets nothing from enemies, runes or abilities that do not exhaust:
    A:
      base: [{card: Heimerdinger Inventor, as: heimer, buffs: 1}, Sett Brawler]
      runes: [mind]
    B: {base: [Ravenborn Tome]}
    sequence:
      - {refused: A activates heimer, because: choice}
  he picks among several, and the lender may leave in answer:
    A:
      base: [Heimerdinger Inventor as heimer, Ravenborn Tome, Lee Sin Ascetic as lee]
      hand: [Retreat]
    sequence:
      - do: [A activates heimer with lee, A plays Retreat on lee, settle]
        expect: {heimer: {buffs: 1}, lee: {at: hand}}
  he can be his own bait:
    A: {base: [Heimerdinger Inventor as heimer, Baited Hook], deck: [Vanguard Sergeant]}
    sequence:
      - choices: A accepts
        do: [A activates heimer on heimer, settle]
        expect: {heimer: {at: trash}, Vanguard Sergeant: {at: base}}

Jeweled Colossus:
  it has Vision and Shield:
    A: {hand: [Jeweled Colossus as colossus], left: [{might: 1, as: guard}], deck: [Cleave, blank]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - choices: [A accepts]
        do: [A plays colossus to left, resolve]
        expect: {Cleave: {from_bottom: 1}}
      - do: [A ends the turn, B moves foe to left]
        expect: {colossus: {might: 6}}

Kai'Sa, Evolutionary:
  the new point counts, Power is still owed, and the spell is recycled:
    A:
      points: 3
      left: [Kai'Sa Evolutionary as kaisa]
      trash: [Void Seeker]
      runes: [{card: fury, exhausted: true}]
    sequence:
      - choices: A accepts
        do: [A moves kaisa to right, settle]
        expect: {kaisa: {damage: 4}, Void Seeker: {from_bottom: 1}, A: {runes: 0, hand: 1}}
  a cost equal to her points is too high:
    A: {points: 2, base: [Kai'Sa Evolutionary as kaisa], trash: [Void Seeker]}
    sequence:
      - do: [A moves kaisa to left, settle]
        expect: {A: {points: 3}, Void Seeker: {at: trash}, kaisa: {damage: 0}}
  a countered spell is recycled too:
    A: {points: 3, base: [Kai'Sa Evolutionary as kaisa], trash: [Discipline]}
    B: {hand: [Defy]}
    sequence:
      - choices: A accepts
        do: [A moves kaisa to left, A passes, B passes, resolve, A passes]
      - do: [B plays Defy on Discipline, settle]
        expect: {kaisa: {might: 6}, Discipline: {from_bottom: 1}}
  a spell that cannot be paid for stays in the trash:
    A: {points: 3, base: [Kai'Sa Evolutionary as kaisa], trash: [Void Seeker], runes: [mind]}
    sequence:
      - choices: A accepts
        do: [A moves kaisa to left, settle]
        expect: {Void Seeker: {at: trash}}

Lecturing Yordle:
  playing it draws, and it takes combat damage first:
    A: {hand: [Lecturing Yordle as yordle], left: [{might: 1, as: ward}]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays yordle to left, resolve]
        expect: {A: {hand: 1}}
      - do: [A ends the turn, B moves foe to left, settle]
        expect: {ward: {at: left}}

Lux, Illuminated:
  a spell printed at 5 or more gives her Might, whatever was paid:
    A: {base: [Lux Illuminated as lux], hand: [Consult the Past, Sky Splitter]}
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A plays Consult the Past, settle]
        expect: {lux: {might: 5}}
      - do: [A plays Sky Splitter on foe, settle]
        expect: {lux: {might: 8}}

Malzahar, Fanatic:
  a friendly gear or unit becomes 2 Power of any domain, in a showdown too:
    A:
      base: [Malzahar Fanatic as seer, Iron Ballista, {might: 1, as: scout}]
      hand: [Rebuke]
      runes: [fury, fury]
    sequence:
      - choices: A chooses Iron Ballista
        do: [A moves scout to left, A activates seer]
        expect: {Iron Ballista: {at: trash}, seer: {exhausted: true}, A: {power: 2}}
      - do: [A plays Rebuke on scout, resolve]
        expect: {scout: {at: hand}, A: {power: 0, runes: 2}}
  he cannot join a chain:
    A: {base: [Malzahar Fanatic as seer, {might: 1, as: mine}], hand: [Cleave]}
    sequence:
      - do: A plays Cleave on mine
      - {refused: A activates seer, because: timing}

Mushroom Pouch:
  it draws only with a facedown card of your own:
    A: {base: [Mushroom Pouch], left: [{might: 2, as: guard}, {card: Pakaa Cub, facedown: true}]}
    B: {base: [Mushroom Pouch]}
    sequence:
      - do: [A ends the turn, settle]
        expect: {B: {hand: 1}}
      - do: [B ends the turn, settle]
        expect: {A: {hand: 2}}

Orb of Regret:
  it takes 1 Might, but not the last:
    A: {base: [Orb of Regret as one, Orb of Regret as two]}
    B: {base: [{might: 2, as: foe}]}
    sequence:
      - do: [A activates one on foe, resolve]
        expect: {foe: {might: 1}}
      - do: [A activates two on foe, resolve]
        expect: {foe: {might: 1}}

Pit Crew:
  playing a gear readies it, and playing a unit does not:
    A: {hand: [Pit Crew as crew, Petty Officer, Arena Bar]}
    sequence:
      - do: [A plays crew, A plays Petty Officer]
        expect: {crew: {exhausted: true}}
      - do: [A plays Arena Bar, resolve]
        expect: {crew: {exhausted: false}}

Portal Rescue:
  the unit returns to base free, as a new unit:
    A:
      base: [{card: Yasuo Remorseful, as: yasuo, buffs: 1, damage: 2}]
      hand: [Portal Rescue]
      runes: [mind, mind, mind]
    sequence:
      - do: [A moves yasuo to left, A plays Portal Rescue on yasuo, resolve]
        expect: {yasuo: {at: base, buffs: 0, damage: 0, exhausted: true}, A: {runes: 2}}
  a stolen unit goes back to its owner:
    A: {hand: [Possession, Portal Rescue]}
    B: {left: [Shipyard Skulker as skulker]}
    sequence:
      - do: [A plays Possession on skulker, settle, A plays Portal Rescue on skulker, settle]
        expect: {skulker: {at: base, controller: B}}
  a token does not come back:
    A: {hand: [Portal Rescue], base: [Recruit]}
    sequence:
      - {do: [A plays Portal Rescue on Recruit, settle], expect: {A: {units: 0}}}

Progress Day:
  it draws 4:
    A: {hand: [Progress Day]}
    sequence:
      - do: [A plays Progress Day, resolve]
        expect: {A: {hand: 4}}

Promising Future:
  each plays one of five for its Power alone and recycles the rest:
    A:
      hand: [Promising Future]
      runes: [{card: mind, count: 5}]
      deck: [{card: blank, count: 4}, Mountain Drake, Cleave]
    B: {runes: [calm, calm], deck: [Yasuo Remorseful as yasuo, Gust]}
    sequence:
      - choices: [A chooses Mountain Drake, B chooses yasuo]
        do: [A plays Promising Future, settle]
        expect:
          Mountain Drake: {at: base, controller: A}
          yasuo: {at: base, controller: B}
          Cleave: {from_bottom: 5}
          B: {runes: 0, deck: 1}
  a card that cannot be paid for stays banished:
    A: {hand: [Promising Future], deck: [Cruel Patron]}
    B: {runes: [calm], deck: [Yasuo Remorseful as yasuo]}
    sequence:
      - do: [A plays Promising Future, settle]
        expect: {Cruel Patron: {at: banishment}, yasuo: {at: banishment}, B: {runes: 1}}
  the turn player's spell is newer, and can counter the other:
    A: {hand: [Promising Future], deck: [Wind Wall], base: [{might: 2, as: mine}]}
    B: {deck: [Vengeance]}
    sequence:
      - do: [A plays Promising Future, resolve]
        expect: {game: {chain: [Wind Wall, Vengeance]}}
      - {do: settle, expect: {mine: {at: base}}}
  the opponent's counter has nothing to target yet:
    A: {hand: [Promising Future], deck: [Vengeance]}
    B: {deck: [Wind Wall], base: [{might: 2, as: foe}]}
    sequence:
      - do: [A plays Promising Future, settle]
        expect: {Wind Wall: {at: banishment}, foe: {at: trash}}
  Brynhir stops the opponent's card only if she came earlier:
    A: {hand: [Brynhir Thundersong, Promising Future], deck: [Daring Poro]}
    B: {deck: [Shipyard Skulker]}
    sequence:
      - do: [A plays Brynhir Thundersong, settle, A plays Promising Future, settle]
        expect: {Daring Poro: {at: base}, Shipyard Skulker: {at: banishment}}
  and not if she is the card chosen:
    A: {hand: [Promising Future], deck: [Brynhir Thundersong as brynhir]}
    B: {deck: [Cleave], base: [{might: 1}]}
    sequence:
      - do: [A plays Promising Future, settle]
        expect: {brynhir: {at: base}, Cleave: {at: trash}, events: {keyword_granted: 1}}
  a play trigger finds the other card already on the board:
    A: {hand: [Promising Future], deck: [Shipyard Skulker]}
    B: {deck: [Solari Chief]}
    sequence:
      - {do: [A plays Promising Future, settle], expect: {Shipyard Skulker: {stunned: true}}}
  Accelerate may be paid, with its Energy:
    A: {hand: [Promising Future], deck: [Daring Poro]}
    B: {deck: [Legion Rearguard as guard], runes: [fury, fury]}
    sequence:
      - choices: B accepts for guard
        do: [A plays Promising Future, settle]
        expect: {guard: {exhausted: false}, B: {runes: 1, ready_runes: 1}}
  Nocturne comes on top of the card chosen:
    A: {hand: [Promising Future], deck: [Nocturne Horrifying as nocturne, Daring Poro]}
    B: {deck: [Shipyard Skulker]}
    sequence:
      - choices: [A accepts for nocturne, A accepts for nocturne]
        do: [A plays Promising Future, settle]
        expect: {A: {units: 2}, B: {units: 1}}

Ravenbloom Student:
  each of your spells gives 1 Might once it has resolved:
    A: {base: [Ravenbloom Student as student], hand: [Cleave, Daring Poro, Discipline]}
    B: {hand: [Defy]}
    sequence:
      - {do: [A plays Cleave on student, resolve], expect: {student: {might: 2}}}
      - {do: [settle, A plays Daring Poro, settle], expect: {student: {might: 3}}}
      - do: [A plays Discipline on student, A passes, B plays Defy on Discipline, settle]
        expect: {student: {might: 3}}

Retreat:
  the unit returns and its owner channels an exhausted rune:
    A: {hand: [Vengeance]}
    B: {base: [{might: 2, as: foe}], hand: [Retreat], runes: [mind]}
    sequence:
      - do: [A plays Vengeance on foe, A passes, B plays Retreat on foe, settle]
        expect: {foe: {at: hand}, B: {runes: 2, ready_runes: 0}}
  the owner of a stolen unit gets both:
    A: {hand: [Possession, Retreat]}
    B: {left: [{might: 2, as: foe}], runes: []}
    sequence:
      - {refused: A plays Retreat on foe, because: target}
      - do: [A plays Possession on foe, settle, A plays Retreat on foe, settle]
        expect: {B: {hand: 1, runes: 1}}

Riptide Rex:
  playing it deals 6 to an enemy at a battlefield:
    A: {hand: [Riptide Rex], right: [{might: 9, as: mine}]}
    B: {left: [{might: 9, as: foe}], base: [{might: 9, as: safe}]}
    sequence:
      - do: [A plays Riptide Rex, resolve]
        expect: {foe: {damage: 6}}

Seal of Insight:
  it adds Mind Power while you pay:
    A: {base: [Seal of Insight as seal], hand: [Progress Day], runes: [{card: fury, count: 6}]}
    sequence:
      - {refused: A plays Progress Day, because: cost}
      - do: A plays Progress Day paying with seal
        expect: {seal: {exhausted: true}, A: {runes: 6}}

Singularity:
  it deals 6 to each of two different units:
    A: {hand: [Singularity]}
    B: {base: [{might: 9, as: one}], left: [{might: 9, as: two}]}
    sequence:
      - {refused: A plays Singularity on one and one, because: target}
      - do: [A plays Singularity on one and two, settle]
        expect: {one: {damage: 6}, two: {damage: 6}}
  one that leaves does not save the other:
    A: {hand: [Singularity]}
    B: {base: [{might: 9, as: one}, {might: 9, as: two}], hand: [Retreat]}
    sequence:
      - do: [A plays Singularity on one and two, A passes, B plays Retreat on one, settle]
        expect: {two: {damage: 6}}

Smoke Screen:
  it takes 4 Might, down to 1, fixed as it resolves:
    A: {hand: [Discipline, Smoke Screen as one, Smoke Screen as two]}
    B: {base: [{might: 6, as: big}, {might: 3, as: small}]}
    sequence:
      - do: [A plays Discipline on small, A plays one on small, A plays two on big, settle]
        expect: {big: {might: 2}, small: {might: 3}}

Sprite Call:
  it plays a ready Sprite:
    A: {base: [{might: 1, as: scout}], hand: [Sprite Call]}
    sequence:
      - do: [A moves scout to left, A plays Sprite Call, resolve]
        expect: {new Sprite: {at: base, might: 3, exhausted: false}}
  from facedown the Sprite enters there:
    A: {left: [{might: 1}], hand: [Sprite Call]}
    sequence:
      - do: [A hides Sprite Call at left, A ends the turn, B ends the turn]
      - {do: [A plays Sprite Call, settle], expect: {new Sprite: {at: left}}}

Sprite Mother:
  playing her plays a ready Sprite where she is:
    A: {hand: [Sprite Mother], left: [{might: 2, as: guard}]}
    sequence:
      - do: [A plays Sprite Mother to left, resolve]
        expect: {Sprite: {at: left, exhausted: false, might: 3}}

Stupefy:
  it takes 1 Might, down to 1, and draws:
    A: {hand: [Stupefy as one, Stupefy as two]}
    B: {base: [{might: 3, as: big}, {might: 1, as: small}]}
    sequence:
      - do: [A plays one on big, A plays two on small, settle]
        expect: {big: {might: 2}, small: {might: 1}, A: {hand: 2}}

Teemo, Strategist:
  defending deals 1 for each Hidden card in the top five:
    A: {base: [{might: 9, as: raider}]}
    B:
      left: [Teemo Strategist]
      deck: [Block, Pack of Wonders, blank, blank, Tideturner, Hidden Blade]
    sequence:
      - do: [A moves raider to left, resolve]
        expect: {raider: {damage: 2}, Hidden Blade: {from_bottom: 6}}
  flipped into a defence he triggers once:
    turn: B
    A: {base: [{might: 9, as: raider}]}
    B: {left: [{might: 1}], hand: [Teemo Strategist as teemo]}
    sequence:
      - do: [B hides teemo at left, B ends the turn, A moves raider to left, A passes]
      - {do: B plays teemo, expect: {game: {chain: [teemo]}}}
  no Hidden card means no damage, and so no bonus:
    A: {base: [{might: 9, as: raider}]}
    B: {left: [Teemo Strategist], base: [Annie Fiery]}
    sequence:
      - {do: [A moves raider to left, resolve], expect: {raider: {damage: 0}}}

Thousand-Tailed Watcher:
  the enemies there now lose 3 Might, down to 1:
    A: {hand: [Thousand-Tailed Watcher as watcher, Cleave]}
    B: {base: [{might: 5, as: big}], left: [{might: 2, as: small}], hand: [Shen Kinkou as shen]}
    sequence:
      - do: [A plays watcher with accelerate, settle]
        expect: {big: {might: 2}, small: {might: 1}, watcher: {might: 7, exhausted: false}}
      - do: [A plays Cleave on watcher, A passes, B plays shen, settle]
        expect: {shen: {might: 3}}

Time Warp:
  you take one more turn and it is banished:
    A: {hand: [Time Warp], left: [{might: 1}]}
    sequence:
      - do: [A plays Time Warp, settle, A ends the turn]
        expect: {Time Warp: {at: banishment}, game: {turn: A}, A: {points: 1, hand: 1}}
      - {do: A ends the turn, expect: {game: {turn: B}}}

Unchecked Power:
  it exhausts your units and deals 12 at battlefields:
    A: {hand: [Unchecked Power], base: [{might: 2, as: home}], left: [{might: 12, as: mine}]}
    B: {base: [{might: 2, as: safe}], right: [{might: 13, as: foe}]}
    sequence:
      - do: [A plays Unchecked Power, resolve]
        expect:
          home: {exhausted: true, damage: 0}
          mine: {at: trash}
          safe: {exhausted: false}
          foe: {damage: 12}

Viktor, Innovator:
  a card of yours plays a Recruit only on the opponent's turn:
    A: {base: [Viktor Innovator], hand: [Consult the Past as one, Consult the Past as two]}
    B: {hand: [Progress Day]}
    sequence:
      - do: [A plays one, settle]
        expect: {A: {units: 1}}
      - do: [A ends the turn, B plays Progress Day, B passes, A plays two, settle]
        expect: {A: {units: 2}, Recruit: {at: base}}

Watchful Sentry:
  dying draws for its controller:
    A: {hand: [Vengeance]}
    B: {base: [Watchful Sentry]}
    sequence:
      - {do: [A plays Vengeance, settle], expect: {A: {hand: 0}, B: {hand: 1}}}
  a replaced death does not:
    A: {hand: [Vengeance]}
    B: {base: [Watchful Sentry, Zhonya's Hourglass]}
    sequence:
      - {do: [A plays Vengeance, settle], expect: {B: {hand: 0, units: 1}}}
  a stolen one draws for the thief:
    A: {hand: [Possession, Vengeance]}
    B: {left: [Watchful Sentry as sentry]}
    sequence:
      - do: [A plays Possession on sentry, settle, A plays Vengeance on sentry, settle]
        expect: {A: {hand: 1}, B: {hand: 0, trash: 1}}

Wraith of Echoes:
  only the turn's first friendly death draws, once:
    A: {hand: [Singularity, Vengeance]}
    B: {base: [Wraith of Echoes, {might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}]}
    sequence:
      - {do: [A plays Singularity on one and two, settle], expect: {B: {hand: 1}}}
      - {do: [A plays Vengeance on three, settle], expect: {B: {hand: 1}}}
  it sees neither its own death nor one beside it:
    A: {hand: [Singularity]}
    B: {base: [Wraith of Echoes as wraith, {might: 1, as: friend}]}
    sequence:
      - {do: [A plays Singularity on wraith and friend, settle], expect: {B: {hand: 0, units: 0}}}
  a death before it arrived was still the first:
    A:
      hand: [Vengeance as kill, Wraith of Echoes, Singularity]
      base: [{might: 1, as: one}, {might: 1, as: two}]
    sequence:
      - do: [A plays kill on one, settle, A plays Wraith of Echoes]
      - {do: [A plays Singularity on two, settle], expect: {A: {hand: 0}}}
  a stolen unit dies as the thief's:
    A: {hand: [Possession, Vengeance], base: [Wraith of Echoes as mine]}
    B: {left: [{might: 1, as: foe}], base: [Wraith of Echoes as theirs]}
    sequence:
      - do: [A plays Possession on foe, settle, A plays Vengeance on foe, settle]
        expect: {A: {hand: 1}, B: {hand: 0}}
