"""From a group's chat to its players' results: a parser for each format, and one rule."""
