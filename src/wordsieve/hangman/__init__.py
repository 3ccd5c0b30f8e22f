"""Hangman: its rules, the search, a model of unknown words, players and hosts."""
