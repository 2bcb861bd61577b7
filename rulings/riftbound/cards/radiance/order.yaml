# Riot's gallery has wrong types, domains and tags for this set. These follow the printed
# cards, as transcribed in github.com/GermanAbuArab/RiftCombo (data/gallery-fixes.json).
game: riftbound
set: Radiance
cards:
  Concert Poster:
    codes: [RAD-116]
    type: gear
    domains: [order]
    energy: 1
  For Demacia!:
    codes: [RAD-117]
    type: spell
    domains: [order]
    energy: 3
  Herald of the Emperor:
    codes: [RAD-118]
    type: unit
    domains: [order]
    energy: 5
    might: 3
    tags: [Shurima]
  Hunting Dog:
    codes: [RAD-119]
    type: unit
    domains: [order]
    energy: 3
    might: 3
    tags: [Demacia, Dog]
  Meticulous Restorationist:
    codes: [RAD-120]
    type: unit
    domains: [order]
    energy: 2
    might: 2
    tags: [Piltover]
  One-Two Punch:
    codes: [RAD-121]
    type: spell
    domains: [order]
    energy: 3
  Party Crasher:
    codes: [RAD-122]
    type: unit
    domains: [order]
    energy: 9
    power: 1
    might: 6
    tags: [Zaun]
  Protector's Shield:
    codes: [RAD-123]
    type: gear
    domains: [order]
    energy: 2
    power: 1
    might_bonus: 1
    tags: [Equipment]
  Burn Away:
    codes: [RAD-124]
    type: spell
    domains: [order]
    energy: 3
    power: 1
  Dune Devourer:
    codes: [RAD-125]
    type: unit
    domains: [order]
    energy: 7
    power: 1
    might: 7
    tags: [The Void]
  Mournful Spirit:
    codes: [RAD-126]
    type: unit
    domains: [order]
    energy: 4
    might: 1
    tags: [Shadow Isles, Spirit]
  Rousing Display:
    codes: [RAD-127]
    type: spell
    domains: [order]
    energy: 5
  Steadfast Outrider:
    codes: [RAD-128]
    type: unit
    domains: [order]
    energy: 4
    might: 3
    tags: [Demacia]
  Trifarian Captain:
    codes: [RAD-129]
    type: unit
    domains: [order]
    energy: 2
    might: 1
    tags: [Noxus, Trifarian]
  Battlefield Armorer:
    codes: [RAD-130]
    type: unit
    domains: [order]
    energy: 3
    might: 3
    tags: [Demacia]
  Demacian Illuminators:
    codes: [RAD-131]
    type: unit
    domains: [order]
    energy: 3
    power: 1
    might: 3
    tags: [Demacia]
  Heimerdinger, Academy Instructor:
    codes: [RAD-132]
    type: unit
    supertype: champion
    domains: [order]
    energy: 6
    power: 1
    might: 5
    tags: [Heimerdinger, Piltover, Yordle]
  Jarvan IV, Royal Heir:
    codes: [RAD-133, RAD-133a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 7
    power: 1
    might: 7
    tags: [Jarvan IV, Demacia]
  Raucous Anthem:
    codes: [RAD-134]
    type: spell
    domains: [order]
    energy: 7
    power: 1
  Remember the Fallen:
    codes: [RAD-135]
    type: spell
    domains: [order]
    energy: 8
    power: 2
  Dockside Lock-Up:
    codes: [RAD-136]
    type: gear
    domains: [order]
    energy: 6
    power: 2
  Mordekaiser, Dominating:
    codes: [RAD-137, RAD-137a]
    type: unit
    supertype: champion
    domains: [order]
    energy: 9
    power: 2
    might: 8
    tags: [Mordekaiser, Noxus, Spirit]
  Seraphine, Not Alone:
    codes: [RAD-138, RAD-138a, RAD-SP5]
    type: unit
    supertype: champion
    domains: [order]
    energy: 5
    power: 1
    might: 1
    tags: [Seraphine, Piltover]
