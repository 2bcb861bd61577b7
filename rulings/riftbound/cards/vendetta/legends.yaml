game: riftbound
set: Vendetta
cards:
  Rogue Assassin:
    codes: [VEN-139, VEN-189]
    type: legend
    domains: [fury, calm]
    tags: [Akali]
  Butcher of the Sands:
    codes: [VEN-141, VEN-190]
    type: legend
    domains: [fury, body]
    tags: [Renekton]
  Master of Shadows:
    codes: [VEN-143, VEN-191]
    type: legend
    domains: [fury, chaos]
    tags: [Zed]
  Curator of the Sands:
    codes: [VEN-145, VEN-192]
    type: legend
    domains: [calm, mind]
    tags: [Nasus]
  Eye of Twilight:
    codes: [VEN-147, VEN-193]
    type: legend
    domains: [calm, order]
    tags: [Shen]
  Defender of Tomorrow:
    codes: [VEN-149, VEN-194]
    type: legend
    domains: [mind, body]
    tags: [Jayce]
  Soul's Reflection:
    codes: [VEN-151, VEN-195]
    type: legend
    domains: [mind, chaos]
    tags: [Mel]
  Matriarch of War:
    codes: [VEN-153, VEN-196]
    type: legend
    domains: [body, order]
    tags: [Ambessa]
  Heart of the Tempest:
    codes: [VEN-155, VEN-197]
    type: legend
    domains: [order, chaos]
    tags: [Yordle, Kennen]
