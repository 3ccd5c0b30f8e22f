"""Reading the files in which people keep words: `formats` parses, and `meaning` chooses."""
