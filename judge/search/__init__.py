"""One search over rulings, cards, rules and penalties.

Writing: records become `entries`, their words become terms (`analysis`, `vocabulary`) with
`strengths`, and `writing` keeps those in the `index`, as `postings`.

Reading: `hits` takes a query through `filters`, its syntax (`query`), `spelling`, `slang` and the
cards that it `mentions`, to the `topics` that it asks about. The `shelves` of every index are put
through `scoring` and `ranking`, and what comes first gets `describing` and `snippets`.
"""
