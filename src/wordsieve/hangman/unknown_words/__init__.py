"""A model of spelling, which imagines the words that the dictionary lacks."""
