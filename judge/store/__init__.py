"""The store: the shipped library with its verdicts, in one SQLite file that builds itself.

The errata that a user has adopted are kept beside it, and the verdicts follow them.

SQLModel defines and writes the tables. A look-up reads them with `sqlite3`, and so imports
neither SQLModel, YAML nor an engine.
"""
