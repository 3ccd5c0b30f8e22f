"""Reading the files in which people keep words, phrases and past answers."""
