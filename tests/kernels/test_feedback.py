"""The kernels and the arrays that feed them, held to the plain rules."""

import math
import random

import numpy as np
import pytest
from helpers import random_words, split

from wordsieve import Game, WordLists, score
from wordsieve.kernels.buckets import measure_splits
from wordsieve.wordle.game import broken_rule
from wordsieve.wordle.search.lexicon import Lexicon

WIDE_ALPHABET = [chr(0x4E00 + code) for code in range(600)]


@pytest.mark.parametrize("alphabet", ["ab", "abcdeß", WIDE_ALPHABET], ids=len)
@pytest.mark.parametrize("length", range(2, 16))
def test_buckets_equal_the_plain_rules(length, alphabet):
    draw = random.Random(length)
    lexicon = Lexicon(WordLists(random_words(draw, 300, length, alphabet)))
    words = lexicon.words
    chances = np.array([draw.randint(1, 9) if length % 2 else 1 for _ in words], float)
    chances /= chances.sum()
    chance_of = dict(zip(words, chances, strict=True))
    splits = measure_splits(
        lexicon.letters[::9].copy(), lexicon.as_answers(lexicon.numbers(words)), chances
    )
    for index, guess in enumerate(words[::9]):
        buckets = split(guess, words).values()
        shares = [sum(chance_of[word] for word in bucket) for bucket in buckets]
        assert splits.buckets[index] == len(buckets)
        assert splits.largest[index] == max(map(len, buckets))
        assert splits.entropy[index] == pytest.approx(-sum(p * math.log2(p) for p in shares))


@pytest.mark.parametrize(
    ("guess", "entropy", "buckets", "largest"),
    [
        ("abaca", 3.16, 38, 993),
        ("chizz", 2.90, 34, 1112),
        ("qajaq", 1.89, 18, 1369),
        ("zizit", 2.60, 28, 1170),
        ("soare", 5.89, 127, 183),
    ],
)
def test_published_bucket_statistics(guess, entropy, buckets, largest):
    lexicon = Lexicon(WordLists.bundled("classic"))
    answers, chances = lexicon.as_answers(np.arange(2315)), np.full(2315, 1 / 2315)
    splits = measure_splits(lexicon.letters[lexicon.numbers([guess])], answers, chances)
    assert (splits.entropy.round(2), splits.buckets, splits.largest) == (entropy, buckets, largest)


@pytest.mark.parametrize("mode", ["hard", "ultra-hard"])
@pytest.mark.parametrize("seed", range(40))
def test_legal_guesses_equal_the_plain_rules(mode, seed):
    draw = random.Random(seed)
    length = draw.randint(2, 7)
    game = Game(WordLists(random_words(draw, 300, length, "abcd")), mode=mode)
    (guess,) = random_words(draw, 1, length, "abcdz")
    position = game.start().after(guess, score(guess, draw.choice(game.words.answers)))
    lexicon = Lexicon(game.words)
    legal = lexicon.legal_guesses(position, lexicon.numbers(position.candidates))
    expected = [word for word in lexicon.words if not broken_rule(word, position.clues[0], mode)]
    assert sorted(lexicon.words[number] for number in legal) == expected
