"""The store: the shipped library with its verdicts, in one SQLite file that builds itself.

SQLModel defines and writes the tables. A look-up reads them with `sqlite3`, and so imports
neither SQLModel, YAML nor an engine.
"""
