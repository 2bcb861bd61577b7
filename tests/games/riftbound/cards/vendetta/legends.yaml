Master of Shadows:
  a Flow spell's banishing empowers him, which pays to discard and draw:
    A: {legend: Master of Shadows as zed, trash: [Dredge Up], base: [{might: 1, as: scout}]}
    sequence:
      - refused: A activates zed
        because: cost
      - do: [A plays Dredge Up, settle]
        expect: {zed: {empowered: true}}
      - do: [A moves scout to left, A activates zed, resolve]
        expect: {zed: {empowered: false, exhausted: true}, A: {hand: 1, trash: 1}}
  an opponent's card does not count:
    A: {legend: Master of Shadows as zed, hand: [Wind and Ghosts]}
    B: {left: [{might: 1, as: foe}]}
    sequence:
      - do: [A plays Wind and Ghosts on foe, settle]
        expect: {zed: {empowered: false}}

Eye of Twilight:
  in a combat it gives Tank:
    A: {legend: Eye of Twilight as shen, base: [{might: 5, as: big}, {might: 1, as: small}]}
    B: {left: [{might: 2}]}
    sequence:
      - do: [A moves big and small to left, A activates shen on big, settle]
        expect: {small: {at: left}}

Defender of Tomorrow:
  he readies a gear:
    A: {legend: Defender of Tomorrow as jayce, base: [{card: Seal of Rage, as: seal, exhausted: true}, Seal of Rage as spare]}
    sequence:
      - refused: A activates jayce on seal and spare with two
        because: forbidden
      - do: [A activates jayce on seal with one, resolve]
        expect: {seal: {exhausted: false}, jayce: {exhausted: true}}
  Empowered, he readies two:
    A: {legend: Defender of Tomorrow as jayce, base: [{card: Seal of Rage, as: seal, exhausted: true}, {card: Seal of Rage, as: spare, exhausted: true}]}
    sequence:
      - do: [A activates jayce with empower, resolve, A activates jayce on seal and spare, resolve]
        expect: {seal: {exhausted: false}, spare: {exhausted: false}}
  Heimerdinger needs his own Empowered status to ready two:
    A: {legend: Defender of Tomorrow, base: [{card: Heimerdinger Inventor, as: inventor, empowered: true}, {card: Seal of Rage, as: seal, exhausted: true}, {card: Questionable Tome, as: tome, exhausted: true}]}
    sequence:
      - do: [A activates inventor on seal and tome with two, resolve]
        expect: {seal: {exhausted: false}, tome: {exhausted: false}}

Soul's Reflection:
  empowering something else pays for -2:
    A: {legend: Soul's Reflection as mel, base: [Shadow Fiend]}
    B: {left: [{might: 3, as: foe}]}
    sequence:
      - do: [A activates Shadow Fiend, settle]
        expect: {mel: {empowered: true}}
      - do: [A activates mel on foe, resolve]
        expect: {foe: {might: 1}, mel: {empowered: false}}
  an opponent's empowering does not count:
    A: {base: [Shadow Fiend]}
    B: {legend: Soul's Reflection as mel}
    sequence:
      - do: [A activates Shadow Fiend, settle]
        expect: {mel: {empowered: false}}

Matriarch of War:
  empowering something else pays to ready a unit:
    A: {legend: Matriarch of War as ambessa, base: [{card: Shadow Fiend, as: fiend, exhausted: true}]}
    sequence:
      - do: [A activates fiend, settle]
        expect: {ambessa: {empowered: true}}
      - do: [A activates ambessa on fiend, resolve]
        expect: {fiend: {exhausted: false}, ambessa: {empowered: false}}
