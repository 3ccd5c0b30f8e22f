"""Whole games of Hangman played by the program, and their statistics."""
