"""Wordle: its rules, its players and what can be measured about them."""
