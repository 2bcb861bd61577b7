"""Staging what a question tells.

`Story` is built up in layers, each on the one before it: `progress`, `timing`, `aiming`, `acting`,
`using`, `causing`, `effects` and `moves`. Its `Cast` says which piece each thing is.
"""
