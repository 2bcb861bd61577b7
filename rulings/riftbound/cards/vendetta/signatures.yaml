game: riftbound
set: Vendetta
cards:
  Shuriken Flip:
    codes: [VEN-140]
    type: spell
    supertype: signature
    domains: [fury, calm]
    energy: 1
    power: 1
    tags: [Akali]
  Dominus:
    codes: [VEN-142]
    type: spell
    supertype: signature
    domains: [fury, body]
    energy: 4
    tags: [Renekton]
  Death Mark:
    codes: [VEN-144]
    type: spell
    supertype: signature
    domains: [fury, chaos]
    energy: 2
    power: 1
    tags: [Zed]
  Siphoning Strike:
    codes: [VEN-146]
    type: spell
    supertype: signature
    domains: [calm, mind]
    energy: 4
    tags: [Nasus]
  Shadow Dash:
    codes: [VEN-148]
    type: spell
    supertype: signature
    domains: [calm, order]
    energy: 2
    power: 1
    tags: [Shen]
  Acceleration Gate:
    codes: [VEN-150]
    type: spell
    supertype: signature
    domains: [mind, body]
    energy: 3
    power: 1
    tags: [Jayce]
  Rebuttal:
    codes: [VEN-152]
    type: spell
    supertype: signature
    domains: [mind, chaos]
    energy: 1
    power: 1
    tags: [Mel]
  Public Execution:
    codes: [VEN-154]
    type: spell
    supertype: signature
    domains: [body, order]
    energy: 2
    power: 1
    tags: [Ambessa]
  Lightning Rush:
    codes: [VEN-156]
    type: spell
    supertype: signature
    domains: [order, chaos]
    energy: 1
    tags: [Kennen]
