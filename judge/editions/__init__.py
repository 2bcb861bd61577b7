"""Comparing two editions of a rules document, given as (number, text) pairs."""
