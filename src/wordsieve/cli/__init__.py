"""The command line: parsing and printing, with no game logic."""
