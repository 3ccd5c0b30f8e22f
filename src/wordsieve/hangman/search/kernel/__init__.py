"""The compiled part of Hangman's search, whose positions are the candidates and the lives left."""
