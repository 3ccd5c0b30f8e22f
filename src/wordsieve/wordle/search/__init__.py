"""The exact search. docs/search.md gives the method, and the order in which to read these files."""
