id: gain
game: riftbound
answer: Two players each give it +1 Might, ignoring its cost.
rules: {edition: "1.4", cites: [355.10.c]}
