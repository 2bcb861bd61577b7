"""Ruling, card and errata files: reading them into typed models, with faults by file and line."""
