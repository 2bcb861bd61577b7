game: riftbound
set: Unleashed
cards:
  Virtuoso:
    codes: [UNL-181, UNL-226]
    type: legend
    domains: [fury, mind]
    tags: [Jhin]
  Pridestalker:
    codes: [UNL-183, UNL-227]
    type: legend
    domains: [fury, body]
    tags: [Rengar]
  Bloodharbor Ripper:
    codes: [UNL-185, UNL-228]
    type: legend
    domains: [fury, chaos]
    tags: [Pyke]
  Piltover Enforcer:
    codes: [UNL-187, UNL-229]
    type: legend
    domains: [fury, order]
    tags: [Vi]
  Bashful Bloom:
    codes: [UNL-189, UNL-230]
    type: legend
    domains: [calm, mind]
    tags: [Lillia]
  Wuju Master:
    codes: [UNL-191, UNL-231]
    type: legend
    domains: [calm, body]
    tags: [Master Yi]
  Gloomist:
    codes: [UNL-193, UNL-232]
    type: legend
    domains: [calm, chaos]
    tags: [Vex]
  Green Father:
    codes: [UNL-195, UNL-233]
    type: legend
    domains: [calm, order]
    tags: [Ivern]
  Scorn of the Moon:
    codes: [UNL-197, UNL-234]
    type: legend
    domains: [mind, chaos]
    tags: [Diana]
  Deceiver:
    codes: [UNL-199, UNL-235]
    type: legend
    domains: [mind, order]
    tags: [LeBlanc]
  Voidreaver:
    codes: [UNL-201, UNL-236]
    type: legend
    domains: [body, chaos]
    tags: [Kha'Zix]
  Keeper of the Hammer:
    codes: [UNL-203, UNL-237]
    type: legend
    domains: [body, order]
    tags: [Poppy]
