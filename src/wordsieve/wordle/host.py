"""The program as a host: it picks the goal and gives feedback."""

from wordsieve.errors import IllegalGuess
from wordsieve.wordle.feedback import GREEN, GREY, YELLOW, Clue
from wordsieve.wordle.game import Game, feedback_for
from wordsieve.words.drawing import draw_goals


class Host:
    """One game for a person to play, against `goal` or an answer drawn by weight."""

    def __init__(self, game: Game, goal: str | None = None, *, seed: int | None = None) -> None:
        self.position = game.start()
        if goal is None:
            chances = self.position.probabilities
            (goal,) = draw_goals({word: chances[word] for word in game.words.answers}, 1, seed)
        self.goal = game.parse_legal(goal, "goal")

    @property
    def is_over(self) -> bool:
        return self.position.is_solved or self.position.guesses_left == 0

    @property
    def letters(self) -> dict[str, str]:
        """The best feedback that each letter played has had."""
        tiles = (pair for clue in self.position.clues for pair in zip(*clue, strict=True))
        return dict(sorted(tiles, key=lambda pair: (GREY, YELLOW, GREEN).index(pair[1])))

    def guess(self, word: str) -> Clue:
        """Play a word. An illegal one raises an error and costs no turn."""
        if self.is_over:
            raise IllegalGuess("The game is over.")
        word = self.position.game.parse_legal(word)
        self.position = self.position.after(word, feedback_for(word, self.goal))
        return self.position.clues[-1]
