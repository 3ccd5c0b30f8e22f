"""A strategy that beats entropy. docs/strategies.md explains it."""

import wordsieve


@wordsieve.by_buckets
def get_best_guess(guess: wordsieve.BucketStats) -> object:
    return guess.buckets + guess.entropy + guess.is_candidate
