"""The one figure by which guesses are ranked. docs/playing.md defines it for users."""

from wordsieve.wordle.search.best_plans import rank_of
from wordsieve.wordle.search.objectives import PRICE_OF_A_LOSS, Objective, score_of
from wordsieve.wordle.search.plans import Plan
from wordsieve.wordle.search.problem import Problem

_PRICE_OF_THE_LIGHTEST_LOSS = 10  # in guesses a game: more than any plan can save


def score_and_loss(problem: Problem, objective: Objective, plan: Plan) -> tuple[float, float]:
    """A plan's score, and its chance of losing. Whole numbers make equal plans score the same."""
    guesses, lost = problem.totals(plan, problem.root.left)
    weight, price = int(problem.rules.weights.sum()), PRICE_OF_A_LOSS
    if problem.loss_is_dearest:
        price = max(price, _PRICE_OF_THE_LIGHTEST_LOSS * weight)
    if objective != "worst-case":
        return (guesses + price * lost) / weight, lost / weight
    worst, _ = rank_of(problem, objective, plan)
    return score_of(objective, guesses / weight, worst) + price * lost / weight, lost / weight
