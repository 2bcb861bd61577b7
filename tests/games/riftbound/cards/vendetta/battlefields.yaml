Dragon Roost:
  two Power bring a Dragon there, even against its controller:
    battlefields: {left: Dragon Roost}
    A: {hand: [Cloud Drake as drake, Shadow Fiend as fiend], runes: [{card: mind, count: 8}]}
    B: {left: [{might: 1}]}
    sequence:
      - refused: A plays drake to left
        because: place
      - refused: A plays fiend with roost
        because: choice
      - refused: A plays drake to base with roost
        because: place
      - do: A plays drake with roost
        expect: {drake: {at: left}, A: {runes: 6}}
  a Dragon that Temporal Breach replays may go there instead:
    battlefields: {left: Dragon Roost}
    A: {hand: [Temporal Breach], base: [Cloud Drake as drake]}
    sequence:
      - choices: [A accepts for drake, A chooses left]
        do: [A plays Temporal Breach on drake, settle]
        expect: {drake: {at: left}}
  it cannot overrule a Dragon's own limit:
    battlefields: {left: Dragon Roost}
    A: {hand: [Perched Grimwyrm]}
    sequence:
      - refused: A plays Perched Grimwyrm to left with roost
        because: forbidden

Heisho, Shell of the World:
  one target there waives all Deflect, for that spell only:
    battlefields: {left: Heisho Shell of the World}
    A: {hand: [Singularity, Cleave], runes: [{card: mind, count: 8}]}
    B: {left: [{might: 9, as: there}], base: [Plaza Guardian as guardian]}
    sequence:
      - do: [A plays Singularity on there and guardian, resolve]
        expect: {A: {runes: 6}}
      - do: A plays Cleave on guardian
        expect: {A: {runes: 5}}

Kinkou Temple:
  only Tanks there have +1:
    battlefields: {left: Kinkou Temple}
    A: {left: [{might: 1, as: plain}], base: [Horns of the Dragon as horns]}
    sequence:
      - do: settle
        expect: {horns: {might: 6}}
      - do: A moves horns to left
        expect: {horns: {might: 7}, plain: {might: 1}}

Mystic Vortex:
  in a showdown there, Reactions and hidden cards cost a Power more, and Actions do not:
    battlefields: {left: Mystic Vortex}
    A:
      hand: [Cleave, Stupefy, Soulspinner]
      base: [{might: 1, as: scout}]
      runes: [{card: fury, count: 8}]
    B: {left: [{might: 5, as: foe}, {card: Spiderling, facedown: true}], runes: [chaos]}
    sequence:
      - do: [A moves scout to left, A plays Cleave on scout]
        expect: {A: {runes: 8}}
      - do: A plays Stupefy on foe
        expect: {A: {runes: 7}}
      - do: A plays Soulspinner to left
        expect: {A: {runes: 6}}
      - do: [A passes, B plays Spiderling]
        expect: {B: {runes: 0}}
  a showdown elsewhere is unaffected:
    battlefields: {left: Mystic Vortex}
    A: {hand: [Stupefy], base: [{might: 1, as: scout}], runes: [mind]}
    sequence:
      - do: [A moves scout to right, A plays Stupefy on scout]
        expect: {A: {runes: 1}}

Piltovan Forge:
  its controller's first gear ability costs 1 less:
    battlefields: {left: Piltovan Forge}
    A:
      left: [{might: 1}]
      base: [Tools of Empire as one, Tools of Empire as two]
      runes: [body, body, body]
    sequence:
      - do: [A activates one with empower, resolve]
        expect: {A: {ready_runes: 2}}
      - do: [A activates two with empower, resolve]
        expect: {A: {ready_runes: 0}}
  the other player gets nothing:
    battlefields: {left: Piltovan Forge}
    A: {base: [Tools of Empire as tools], runes: [body]}
    B: {left: [{might: 1}]}
    sequence:
      - refused: A activates tools with empower
        because: cost

Protective Sands:
  with four runes the conqueror may pay to draw:
    battlefields: {left: Protective Sands}
    A: {base: [{might: 1, as: scout}], runes: [{card: fury, count: 4}]}
    sequence:
      - choices: [A accepts for Protective Sands]
        do: [A moves scout to left, settle]
        expect: {A: {hand: 1, ready_runes: 3}}
  five runes are too many:
    battlefields: {left: Protective Sands}
    A: {base: [{might: 1, as: scout}], runes: [{card: fury, count: 5}]}
    sequence:
      - do: [A moves scout to left, settle]
        expect: {events: {ability_triggered: 0}}

Risen Altar:
  a unit there saves an Energy or a Power:
    battlefields: {left: Risen Altar}
    A:
      left: [Shadow Fiend as one, Shadow Fiend as two]
      base: [Kinkou Lifeblade as away]
      runes: [{card: fury, count: 5}]
    sequence:
      - choices: [A chooses power]
        do: [A activates one, resolve]
        expect: {A: {runes: 5, ready_runes: 3}}
      - choices: [A chooses energy]
        do: [A activates two, resolve]
        expect: {A: {runes: 4, ready_runes: 2}}
      - do: A activates away
        expect: {A: {ready_runes: 0}}

Sandswept Tomb:
  a spell aimed at its own side's unit there saves a Power:
    battlefields: {left: Sandswept Tomb}
    A: {left: [{might: 1, as: ally}], hand: [Perfect Execution as own], runes: [calm, calm, calm]}
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays own, resolve]
        expect: {A: {runes: 3, ready_runes: 0}}
  one aimed at an enemy there does not:
    battlefields: {left: Sandswept Tomb}
    A: {hand: [Hextech Ray], runes: [fury]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: A plays Hextech Ray on foe
        expect: {A: {runes: 0}}

Shadow Temple:
  holding burns 3:
    turn: B
    battlefields: {left: Shadow Temple}
    A: {left: [{might: 1}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {trash: 3, deck: 16}}
  a short deck burns out, and the rest is then burned:
    turn: B
    battlefields: {left: Shadow Temple}
    A: {left: [{might: 1}], deck: [blank], trash: [{card: blank, count: 4}]}
    sequence:
      - do: [B ends the turn, settle]
        expect: {A: {trash: 2, deck: 2, hand: 1}, B: {points: 1}}

Threshold of the Gray:
  both players add 1 at once, for a combat there only:
    battlefields: {left: Threshold of the Gray}
    A: {base: [{might: 1, as: one}, {might: 1, as: two}]}
    B: {left: [{might: 1}], right: [{might: 1}]}
    sequence:
      - do: [A moves one to right, settle]
        expect: {A: {energy: 0}}
      - do: A moves two to left
        expect: {A: {energy: 1}, B: {energy: 1}, game: {chain: 0, focus: A}}
