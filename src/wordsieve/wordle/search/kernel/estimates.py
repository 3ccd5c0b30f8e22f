"""The first lower bound on a node, before any of its guesses is tried."""

from wordsieve.kernels.calls import subroutine
from wordsieve.kernels.table import NO_GUESS, Entry
from wordsieve.wordle.search.kernel.bounds import floor
from wordsieve.wordle.search.kernel.families import family_bound
from wordsieve.wordle.search.kernel.memory import recall, remember
from wordsieve.wordle.search.kernel.scan import scan
from wordsieve.wordle.search.kernel.splitting import binding_limit
from wordsieve.wordle.search.kernel.state import BOUND, GUESS, SCREENED, Node, Search, View


@subroutine
def estimate(search: Search, node: Node, view: View, limit: int, rough: bool) -> Entry:
    """What the table knows of a node; failing that, the lowest bound that any guess has.

    Unless the estimate may be `rough`, it comes with the guess to try first.
    """
    known = recall(search, node)
    if known.guess >= 0 or known.cost >= limit or (rough and known.guess == SCREENED):
        return known
    # With a guess fewer a set costs no less, so what is known of it with one more can spare a scan.
    left = binding_limit(node.left + 1, len(node.words))
    roomier = recall(search, Node(node.words, node.facts, left, node.depth))
    if roomier.cost >= limit:
        return Entry(roomier.cost, NO_GUESS, False)
    bound, guess = floor(search.rules, node.words, node.left), roomier.guess
    if guess < 0 or node.left <= 2:
        count = scan(search, node, view, limit, True)
        found = search.stacks.shortlist[node.depth]
        bound = found[count - 1, BOUND] if count else limit
        guess = found[count - 1, GUESS] if count else NO_GUESS
    if guess != NO_GUESS and node.left > 2 and len(node.words) > 4:
        bound = family_bound(search, node, view, bound)
    entry = Entry(max(bound, max(roomier.cost, known.cost)), guess, False)
    remember(search, node, entry)
    return entry
