Boy Who Shattered Time:
  the next unit is cheaper, and dies at the end of the turn:
    A:
      legend: {card: Boy Who Shattered Time, as: ekko, empowered: true}
      hand: [Pitiless Stalker as stalker]
      runes: [calm, calm, calm]
    sequence:
      - do: [A activates ekko with disempower, resolve, A plays stalker]
        expect: {stalker: {at: base}, A: {runes: 3, ready_runes: 0}}
      - do: [A ends the turn, settle]
        expect: {stalker: {at: trash}}
      - do: [B ends the turn, A activates ekko with empower, resolve]
        expect: {ekko: {empowered: true, exhausted: true}}
  a unit that is saved does not die on a later turn:
    A:
      legend: {card: Boy Who Shattered Time, as: ekko, empowered: true}
      hand: [Shipyard Skulker as skulker]
      base: [Zhonya's Hourglass]
    sequence:
      - do: [A activates ekko with disempower, resolve, A plays skulker, A ends the turn, settle]
      - do: [B ends the turn, settle, A ends the turn, settle]
        expect: {skulker: {at: base}}

Hexplosives Expert:
  it lays a Bomb for 1 Energy and any Power:
    A: {legend: Hexplosives Expert as ziggs, runes: [calm]}
    sequence:
      - refused: A activates ziggs to base
        because: place
        do: [A activates ziggs to right, resolve]
        expect: {Bomb: {at: right}, ziggs: {exhausted: true}, A: {runes: 0}}

Iron Revenant:
  its Power pays for a gear but not for a spell:
    A:
      legend: Iron Revenant as mordekaiser
      trash: [Shipyard Skulker as fuel, Cleave]
      hand: [Hextech Ray, Seal of Rage as seal]
      runes: [calm]
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - refused: A plays Hextech Ray on foe paying with mordekaiser
        do: A plays seal paying with mordekaiser
        expect: {seal: {at: base}, fuel: {at: banishment}, A: {runes: 1}}
  it pays what a unit is played for in place of its cost:
    A:
      legend: Iron Revenant as mordekaiser
      trash: [Shipyard Skulker, Meticulous Restorationist as mender]
      hand: [Seraphic Wyvern as wyvern]
      runes: [{card: fury, count: 7}]
    sequence:
      - choices: A accepts
        do: [A plays wyvern, A activates mordekaiser with Shipyard Skulker, settle]
        expect: {mender: {at: base}, A: {power: 0, runes: 7}}

Lady of Clockwork:
  a gear with Deploy becomes a unit, and fights where it stands:
    turn: B
    A: {legend: Lady of Clockwork, left: [Hunting Blind as blind]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - choices: A accepts
        do: [B ends the turn, resolve]
        expect: {blind: {might: 4, role: attacker}}
      - do: settle
        expect: {foe: {at: trash}, left: {controller: A}}
  Equipment detaches, and the last gear stops being a unit before the trigger resolves:
    turn: B
    A:
      legend: Lady of Clockwork
      base:
        - {card: Ephemeral Ward, as: old, animated: true}
        - {might: 1, as: pal}
        - {card: Protector's Shield, as: shield, attached_to: pal}
    sequence:
      - expect: {old: {might: 6}, A: {units: 2}}
      - choices: A chooses shield
        do: B ends the turn
        expect: {old: {might: none}, A: {units: 1}}
      - do: resolve
        expect: {shield: {might: 4, attached_to: none}}
      - do: [A activates shield on pal, resolve]
        expect: {shield: {attached_to: none}}
  declining keeps the last gear a unit:
    turn: B
    A: {legend: Lady of Clockwork, base: [{card: Titanic Shrine, as: old, animated: true}]}
    sequence:
      - choices: A declines
        do: [B ends the turn, settle]
        expect: {old: {might: 3}}

Pride of Nazumah:
  the Assault follows the Shield as it grows:
    A:
      legend: Pride of Nazumah as ksante
      base: [Stoic Ferryman as pal]
      hand: [Consult the Heavens]
    B: {left: [{might: 9}]}
    sequence:
      - do: [A activates ksante on pal, resolve, A moves pal to left]
        expect: {pal: {might: 5}}
      - choices: A declines
        do: [A plays Consult the Heavens on pal, resolve]
        expect: {pal: {might: 7}}

The Exile:
  only a unit played to your battlefield enters ready:
    A:
      legend: The Exile
      left: [{might: 1}]
      hand: [Shipyard Skulker as away, Vanguard Sergeant as home, Rally for War]
    B: {right: [{might: 9}]}
    sequence:
      - do: [A plays away to left, A plays home, A plays Rally for War on right, resolve]
        expect: {away: {exhausted: false}, home: {exhausted: true}, new Recruit: {exhausted: true}}
  Baron Nashor enters ready, though he enters elsewhere:
    A: {legend: The Exile, left: [{might: 1}], hand: [Baron Nashor as baron]}
    sequence:
      - do: A plays baron to left
        expect: {baron: {at: middle, exhausted: false}}

Starry-Eyed Songstress:
  she and three units take 2 off a spell:
    A:
      legend: Starry-Eyed Songstress as singer
      base: [{might: 1, as: pal}, {might: 1, count: 2}]
      hand: [Fanfare]
      runes: [mind]
    sequence:
      - refused: A plays Fanfare
        because: cost
        do: A plays Fanfare with singer
        expect: {singer: {exhausted: true}, pal: {exhausted: true}, A: {ready_runes: 0}}
  one unit cannot be exhausted for two costs:
    A:
      legend: Starry-Eyed Songstress as singer
      base: [{might: 1, count: 3}]
      hand: [Life from Stone]
    sequence:
      - refused: A plays Life from Stone with singer
        because: cost

Agony's Embrace:
  on your turn only the first card draws:
    A:
      legend: Agony's Embrace
      left: [{might: 1}, {card: Zhonya's Hourglass, as: one, facedown: true}]
      right: [{might: 1}, {card: Zhonya's Hourglass, as: two, facedown: true}]
    sequence:
      - do: [A plays one, settle, A plays two, settle]
        expect: {A: {hand: 1, trash: 0}}
  on the opponent's turn you discard too:
    turn: B
    A:
      legend: Agony's Embrace
      left: [{might: 1}, {card: Zhonya's Hourglass, as: one, facedown: true}]
    B: {base: [{might: 1, as: foe}]}
    sequence:
      - do: [B moves foe to right, B passes, A plays one, settle]
        expect: {A: {hand: 0, trash: 1}}

Exemplar of Demacia:
  a unit follows a gear with Deploy, and no other gear:
    A:
      legend: Exemplar of Demacia as jarvan
      hand: [Seal of Rage, Banner of Conquest as banner]
      base: [{might: 1, as: pal, exhausted: true}]
    sequence:
      - do: A plays Seal of Rage
        expect: {events: {ability_triggered: 0}}
      - choices: A accepts
        do: [A plays banner to right, resolve]
        expect: {pal: {at: right}, jarvan: {exhausted: true}}
