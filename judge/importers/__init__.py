"""Other people's formats, read into plain records. There is a module for each format.

A reader takes text or parsed data and returns records. It stores nothing and knows no store.
"""
