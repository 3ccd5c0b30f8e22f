"""The compiled part of the search. docs/search.md gives the order in which to read these files."""
