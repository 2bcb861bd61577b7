"""One search over rulings, cards and rules.

Words are reduced to terms (`analysis`), which SQLite's FTS5 indexes (`index`). A query becomes
the things that it asks about (`query`); FTS5 finds candidates, and `ranking` orders them.
"""
