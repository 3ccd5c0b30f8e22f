"""The search for the best letter among known words."""
