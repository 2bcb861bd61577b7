Fanfare:
  three units draw, tokens included, and the fourth does not:
    A: {hand: [Fanfare, Rousing Display, Shipyard Skulker, Vanguard Sergeant]}
    sequence:
      - do: [A plays Fanfare, resolve, A plays Rousing Display, settle]
        expect: {events: {card_drawn: 2}}
      - do: [A plays Shipyard Skulker, settle, A plays Vanguard Sergeant, settle]
        expect: {events: {card_drawn: 1}}

High Note:
  it takes 1 Might for each of your exhausted units:
    A: {hand: [High Note, Cleave], base: [{might: 1, exhausted: true, count: 3}, {might: 1}]}
    B: {base: [{might: 5, as: foe, exhausted: true}]}
    sequence:
      - do: [A plays Cleave on foe, A plays High Note on foe, resolve]
        expect: {foe: {might: 2}}

Industrious Mechsmith:
  the Mech joins it:
    A: {hand: [Industrious Mechsmith as smith], left: [{might: 1}]}
    sequence:
      - do: [A plays smith to left, settle]
        expect: {Mech: {at: left, exhausted: true}}

Mysterious Chronomancer:
  it predicts 2:
    A: {hand: [Mysterious Chronomancer], deck: [Cleave, Gust, blank]}
    sequence:
      - choices: A chooses Gust
        do: [A plays Mysterious Chronomancer, resolve]
        expect: {Gust: {from_bottom: 1}, Cleave: {from_bottom: 3}}
  it disarms by 2, with no minimum:
    A: {base: [Mysterious Chronomancer as mage]}
    B: {left: [{might: 2, as: foe}]}
    sequence:
      - do: [A moves mage to left, resolve]
        expect: {foe: {might: 0, at: left}}

Parallel Convergence:
  a friendly unit goes back to hand as it is played:
    A:
      hand: [Parallel Convergence as one, Parallel Convergence as two]
      base: [Shipyard Skulker as pal]
    B: {left: [{might: 6, as: foe}]}
    sequence:
      - do: A plays one on foe
        expect: {pal: {at: hand}}
      - do: resolve
        expect: {foe: {damage: 5}}
      - refused: A plays two on foe
        because: cost

Resource Extractor:
  only the one at your own battlefield makes Gold:
    A: {hand: [Resource Extractor as idle, Resource Extractor as working], left: [{might: 1}]}
    sequence:
      - do: [A plays idle to right, A plays working to left, A ends the turn, settle]
        expect: {A: {gear: 3}, Gold: {at: base, exhausted: true}}
      - do: B ends the turn
        expect: {A: {gear: 3}}

Strigian Oracle:
  moving predicts, but entering exhausted does not:
    A: {base: [Strigian Oracle as old], hand: [Strigian Oracle as young], deck: [Cleave, blank]}
    sequence:
      - do: A plays young
        expect: {game: {chain: 0}}
      - choices: A accepts
        do: [A moves old to left, resolve]
        expect: {Cleave: {from_bottom: 1}}
  its trigger goes on the chain under those of the move:
    A: {base: [Strigian Oracle as oracle, Lulu Whimsical as lulu]}
    sequence:
      - choices: A accepts for lulu
        do: A moves oracle and lulu to left
        expect: {game: {chain: [lulu, oracle]}}

Trinket Peddler:
  it weakens one enemy there for the turn:
    A: {base: [Trinket Peddler as peddler]}
    B: {left: [{might: 5, as: foe}, {might: 4, as: other}]}
    sequence:
      - choices: [A chooses foe, A assigns 3 to foe]
        do: [A moves peddler to left, settle]
        expect: {foe: {might: 4}, other: {might: 4}}
      - do: A ends the turn
        expect: {foe: {might: 5}}
  it does nothing on defence:
    A: {base: [{might: 3, as: mine}]}
    B: {left: [Trinket Peddler]}
    sequence:
      - do: A moves mine to left
        expect: {game: {chain: 0}}

Clanging Sentry:
  two of them give each Mech one trigger of 2:
    A: {base: [Clanging Sentry as one, Clanging Sentry as two, {might: 1, as: plain}]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: A moves one and plain to left
        expect: {game: {chain: 1}}
      - do: resolve
        expect: {foe: {might: 3}}

Improvised Projectile:
  it deals the gear's printed Energy cost:
    A:
      hand: [Improvised Projectile as throw]
      base: [Ephemeral Ward as ward, {might: 1, as: scout}]
    B: {left: [{might: 9, as: foe}]}
    sequence:
      - do: [A moves scout to right, A plays throw on ward and foe, resolve]
        expect: {foe: {damage: 4}, ward: {at: base}}

Piltovan Guidebot:
  its base Might becomes the printed cost, and its buff still counts:
    A: {base: [{card: Piltovan Guidebot, as: bot, buffs: 1}], hand: [Wrath of the Freljord, Cleave]}
    sequence:
      - choices: A accepts
        do: [A plays Wrath of the Freljord, settle]
        expect: {bot: {might: 10}}
      - choices: A accepts
        do: [A plays Cleave on bot, settle]
        expect: {bot: {might: 2}}
      - do: A ends the turn
        expect: {bot: {might: 4}}

Riptide Mage:
  it takes 3 Might from an enemy:
    A: {hand: [Riptide Mage as mage], base: [{might: 1, as: pal}]}
    B: {base: [{might: 4, as: foe}]}
    sequence:
      - refused: A plays mage on pal
        do: [A plays mage on foe with accelerate, resolve]
        expect: {foe: {might: 1}, mage: {exhausted: false}}

Supernova:
  it deals 10 and draws 2:
    A: {hand: [Supernova]}
    B: {base: [{might: 11, as: foe}]}
    sequence:
      - do: [A plays Supernova on foe, resolve]
        expect: {foe: {damage: 10}, A: {hand: 2}}

The Empyrean:
  it predicts as many as the shown card's Power, then draws 2:
    A: {hand: [The Empyrean as dragon, Avalanche], deck: [Cleave, Gust, Charm, blank]}
    sequence:
      - choices: A chooses Cleave
        do: [A plays dragon with Avalanche, resolve]
        expect: {events: {card_looked_at: 2}, Gust: {at: hand}, Charm: {at: hand}}
  a token is no card to show off, and then nothing is drawn:
    A: {hand: [The Empyrean as dragon], base: [Recruit]}
    sequence:
      - refused: A plays dragon with Recruit
        do: [A plays dragon, settle]
        expect: {A: {hand: 0}}

Ekko, Ingenious:
  he takes the place of a friendly unit:
    A: {hand: [Ekko Ingenious as ekko], left: [Shipyard Skulker as pal]}
    sequence:
      - do: A plays ekko to left
        expect: {pal: {at: hand}, ekko: {at: left}, left: {controller: A}}
  he ganks:
    A: {left: [Ekko Ingenious as ekko]}
    sequence:
      - do: A moves ekko to right
        expect: {ekko: {at: right}}

Gravity Field:
  an opponent pays once for a group, and cannot move there without paying:
    turn: B
    A: {left: [Gravity Field]}
    B: {base: [{might: 1, as: one}, {might: 1, as: two}, {might: 1, as: three}], runes: [fury]}
    sequence:
      - do: [B moves one and two to left, settle]
        expect: {B: {runes: 0}, one: {at: left}}
      - refused: B moves three to left
        because: cost
        do: B moves three to right
  it costs its controller nothing, even to move an enemy there, and draws as it dies:
    A:
      hand: [Gravity Field as field, Charm]
      runes: [{card: mind, count: 5}, calm]
    B: {base: [{might: 1, as: foe}], runes: []}
    sequence:
      - do: [A plays field to left, A plays Charm on foe to left, settle]
        expect: {foe: {at: left}, A: {runes: 4}}
      - do: [A ends the turn, settle]
        expect: {field: {at: trash}, A: {hand: 1}}
  a move that cannot be paid for exhausts nothing:
    turn: B
    A: {left: [Gravity Field]}
    B: {base: [Strigian Oracle as oracle], runes: []}
    sequence:
      - refused: B moves oracle to left
        expect: {oracle: {exhausted: false}}

Kai'Sa, Rebel:
  while she is in a showdown your spells can join a chain:
    A: {base: [Kai'Sa Rebel as kaisa], hand: [Supernova]}
    B: {left: [{might: 3, as: foe}], hand: [Vengeance]}
    sequence:
      - do: [A moves kaisa to left, A plays Supernova on kaisa, A passes]
      - refused: B plays Vengeance on kaisa
        because: timing
        expect: {game: {chain: [Supernova, kaisa]}}
  a showdown elsewhere does nothing for them:
    A: {base: [Kai'Sa Rebel, {might: 1, as: pal}], hand: [Supernova]}
    sequence:
      - do: A moves pal to left
      - refused: A plays Supernova on pal
        because: timing

Scrutinizing Scope:
  a right guess recycles the card, and a wrong one draws it:
    A: {base: [Scrutinizing Scope as one, Scrutinizing Scope as two], deck: [Cleave, Gust, blank]}
    sequence:
      - choices: B chooses spell
        do: [A activates one on B, resolve]
        expect: {Cleave: {from_bottom: 1}, A: {hand: 0}}
      - choices: B chooses unit
        do: [A activates two, resolve]
        expect: {Gust: {at: hand}}

Seraphine, Inspiring:
  three at once draw, once in a turn:
    A:
      base: [Seraphine Inspiring, {might: 1, as: a1}, {might: 1, as: a2}, {might: 1, as: a3}]
      hand: [Raucous Anthem as one, Raucous Anthem as two]
    sequence:
      - do: [A moves a1 and a2 to left, settle, A moves a3 to left, A plays one, settle]
        expect: {events: {ability_triggered: 0}}
      - choices: A accepts
        do: [A moves a1 and a2 and a3 to base, settle]
        expect: {events: {card_drawn: 1}}
      - do: [A plays two, settle, A moves a1 and a2 and a3 to right, settle]
        expect: {events: {ability_triggered: 0}}
  she disarms by 2:
    A: {base: [Seraphine Inspiring as singer]}
    B: {left: [{might: 5, as: foe}]}
    sequence:
      - do: [A moves singer to left, resolve]
        expect: {foe: {might: 3}}

Spirit of the Forge:
  the returned gear readies it and adds its Energy cost:
    A:
      hand: [Spirit of the Forge as plain, Spirit of the Forge as paid]
      base: [Invigorating Bloom as bloom]
    sequence:
      - do: [A plays plain, A plays paid with bloom, resolve]
        expect: {plain: {might: 4, exhausted: true}, paid: {might: 7, exhausted: false}}

Clocktower Guardian:
  it predicts 3, and its death plays the top card for its Power alone:
    A:
      hand: [Clocktower Guardian as guardian, Vengeance]
      deck: [Cleave, Gust, Pitiless Stalker as stalker, blank]
    sequence:
      - choices: A chooses Cleave and Gust
        do: [A plays guardian, resolve]
        expect: {events: {card_looked_at: 3}}
      - choices: A accepts
        do: [A plays Vengeance on guardian, settle]
        expect: {stalker: {at: base}}
  a hold predicts too:
    turn: B
    A: {left: [Clocktower Guardian]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {events: {card_looked_at: 3}}

Orianna, Mechanical Marvel:
  one gear in a turn is cheaper, and she can save it for a later one:
    A:
      left: [Orianna Mechanical Marvel as orianna]
      hand: [Nazuman Ntofo as first, Banner of Conquest as banner, Nazuman Ntofo as last]
      runes: [calm, calm]
    sequence:
      - choices: A declines for orianna
        do: A plays first
        expect: {A: {ready_runes: 1}}
      - do: A plays banner to left
        expect: {A: {ready_runes: 1, runes: 2}}
      - do: A plays last
        expect: {A: {ready_runes: 0}}
  at base she does nothing:
    A: {base: [Orianna Mechanical Marvel], hand: [Nazuman Ntofo as ntofo], runes: []}
    sequence:
      - refused: A plays ntofo
        because: cost

Zero Point Inflection:
  drawing onto eight cards is safe, and onto nine is not:
    A:
      base: [Zero Point Inflection as engine]
      hand: [Seal of Rage as one, Seal of Rage as two, {card: blank, count: 7}]
    sequence:
      - do: [A plays one, settle]
        expect: {A: {hand: 10}, engine: {at: base}}
      - do: [A plays two, settle]
        expect: {A: {hand: 0}, engine: {at: trash}, B: {points: 1}}
  it sees itself being played:
    A: {hand: [Zero Point Inflection as engine]}
    sequence:
      - do: [A plays engine, settle]
        expect: {A: {hand: 2}}
