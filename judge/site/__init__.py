"""The offline site: one shell, with every page rendered ahead of time and packed into a few files.

`pages` says what there is to read, and `searching` exports the index. `assembly` turns both into
files, which `folder` writes and `server` serves. The browser's half is in `templates/site/app/`.
"""
