game: riftbound
set: Origins
cards:
  Daughter of the Void:
    codes: [OGN-247, OGN-299]
    type: legend
    domains: [fury, mind]
    tags: [Kai'Sa]
  Relentless Storm:
    codes: [OGN-249, OGN-300]
    type: legend
    domains: [fury, body]
    tags: [Volibear]
  Loose Cannon:
    codes: [OGN-251, OGN-301]
    type: legend
    domains: [fury, chaos]
    tags: [Jinx]
  Hand of Noxus:
    codes: [OGN-253, OGN-302]
    type: legend
    domains: [fury, order]
    tags: [Darius]
  Nine-Tailed Fox:
    codes: [OGN-255, OGN-303]
    type: legend
    domains: [calm, mind]
    tags: [Ahri]
    abilities:
      - when: attack
        of: {a: unit, side: enemy}
        at: your_battlefield
        do: {give: it, might: -1, minimum: 1}
  Blind Monk:
    codes: [OGN-257, OGN-304]
    type: legend
    domains: [calm, body]
    tags: [Lee Sin]
  Unforgiven:
    codes: [OGN-259, OGN-305]
    type: legend
    domains: [calm, chaos]
    tags: [Yasuo]
    abilities:
      - activate: [pay: {energy: 2}, exhaust: me]
        do: {move: {target: unit, side: friendly}, to: to_or_from_base}
  Radiant Dawn:
    codes: [OGN-261, OGN-306]
    type: legend
    domains: [calm, order]
    tags: [Leona]
  Swift Scout:
    codes: [OGN-263, OGN-307]
    type: legend
    domains: [mind, chaos]
    tags: [Teemo]
  Herald of the Arcane:
    codes: [OGN-265, OGN-308]
    type: legend
    domains: [mind, order]
    tags: [Viktor]
  Bounty Hunter:
    codes: [OGN-267, OGN-309]
    type: legend
    domains: [body, chaos]
    tags: [Miss Fortune]
  The Boss:
    codes: [OGN-269, OGN-310]
    type: legend
    domains: [body, order]
    tags: [Sett]
    abilities:
      - instead_of: die
        of: {a: unit, side: friendly, is: buffed}
        may: true
        cost: [pay: {power: 1}, exhaust: me]
        do: [spend_buff: subject, recall: subject, exhaust: subject]
      - when: conquer
        by: you
        do: [ready: me]
