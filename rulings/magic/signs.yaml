# How people's own words show that a question is about Magic. See docs/search.md.
words:
  combat: >-
    combat, attack, attacker, block, blocker, unblocked, swing, trample, deathtouch, first strike,
    double strike, vigilance, fight, bite, crew, vehicle, summoning sick, summoning sickness,
    lethal, damage assignment, assign, fog, chump
  magic only: >-
    mtg, in magic, magic the gathering, planeswalker, loyalty, enchantment, edh, cedh,
    commander tax, commander damage, command zone, color identity, mana value, cmc, mana ability,
    mana burn, fetchland, fetch land, shockland, basic land, nonbasic, land drop, lifelink,
    indestructible, trample, deathtouch, first strike, double strike, vigilance, flying, menace,
    trampler, islandwalk, horsemanship,
    flashback, kicker, convoke, morph, mutate, proliferate, saga, emblem, legend rule, split second,
    state based, storm count, phase out, phased out, ninjutsu, foretell, planeswalk, mdfc,
    london mulligan, poison counter, infect, protection from, monarch, cascade, prowess, delve,
    lightning bolt, blood moon, sol ring, black lotus, force of will, swords to plowshares,
    path to exile, wrath of god, thoughtseize, tarmogoyf, rhystic study, doubling season, urza,
    humility, snapcaster, llanowar, sheoldred, teferi, liliana, jace, panharmonicon, brainstorm
  # Riftbound's players borrow these, though seldom two at once.
  borrowed cards: creature, sorcery, instant, artifact, land, counterspell, commander, token copy
  borrowed terms: >-
    mana, graveyard, library, upkeep, hexproof, ward, exile, scry, mill, life total, toughness,
    end step, untap step, regenerate, shroud
  # Such as 2/2. Riftbound has a card called Block, but its units have one number.
  sizes: 0 1, 0 4, 1 1, 1 2, 1 3, 1 4, 2 1, 2 2, 2 3, 2 4, 3 1, 3 2, 3 3, 3 4, 4 2, 4 3, 4 4, 5 5, 6 6

subjects:
  - game: block + sizes
  - game: magic only
  - game: borrowed cards + borrowed terms

beyond:
  - "Of Magic, judge covers only combat, so this question is out of its scope.": "* - combat"
