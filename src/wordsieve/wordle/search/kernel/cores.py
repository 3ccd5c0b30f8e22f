"""Cores: small sets of words that cannot all be won in the guesses that are left.

A set that loses a game also loses inside any larger set, and under any stricter facts. So once a
guess is refuted by a bucket that loses, that bucket is shrunk to a core, and every other guess that
leaves the core in one bucket is struck off with no search.
"""

from wordsieve.kernels.calls import inline, subroutine
from wordsieve.kernels.collisions import together
from wordsieve.kernels.lanes import WIDTH, equal, load, lowest_bit, minus, store, zeros
from wordsieve.wordle.search.kernel.estimates import estimate
from wordsieve.wordle.search.kernel.families import largest_family
from wordsieve.wordle.search.kernel.legality import settles
from wordsieve.wordle.search.kernel.state import CORES, EFFORT, GUESS_IN, Node, Search, View
from wordsieve.wordle.search.kernel.views import focus

_LARGEST = 100  # words in a bucket that is worth shrinking
_LEFT, _SIZE, _WORDS = range(3)  # the columns of `Scratch.cores`


@subroutine
def strike_by_core(search: Search, node: Node, view: View, bucket: Node) -> int:
    """If `bucket` loses, strike off the guesses that keep a core of it whole. Returns how many."""
    core = largest_family(search, bucket)
    if not _loses(search, core, view):
        core = bucket
        if len(core.words) > _LARGEST or not _loses(search, core, view):
            return 0
    looser = Node(core.words, node.facts, core.left, core.depth)
    if len(core.facts) > len(node.facts) and _loses(search, looser, view):
        core = looser
    core, cores = _shrink(search, core, view), search.scratch.cores
    if len(core.facts) == 0 and _WORDS + len(core.words) <= cores.shape[1]:
        kept = cores[search.meters[CORES] % len(cores)]
        kept[_LEFT], kept[_SIZE] = core.left, len(core.words)
        for place in range(len(core.words)):
            kept[_WORDS + place] = core.words[place]
        search.meters[CORES] += 1
    return _strike(search, node, view, core)


@subroutine
def strike_by_known_cores(search: Search, node: Node, view: View, guesses: int) -> None:
    """Use the cores that this thread found at other nodes, if so many `guesses` are worth it."""
    cores, is_here = search.scratch.cores, search.scratch.sizes
    count = search.meters[CORES] if search.meters[CORES] < len(cores) else len(cores)
    if not 0 < count < 16 * guesses:
        return
    for place in range(len(node.words)):
        is_here[node.words[place]] = 1
    for number in range(count):
        words, found = cores[number][_WORDS : _WORDS + cores[number, _SIZE]], 0
        while found < len(words) and is_here[words[found]]:
            found += 1
        if found == len(words) and cores[number, _LEFT] >= node.left - 1:
            _strike(search, node, view, Node(words, node.facts, node.left - 1, node.depth))
    for place in range(len(node.words)):
        is_here[node.words[place]] = 0
    search.meters[EFFORT] += 10 * count


@subroutine
def _strike(search: Search, node: Node, view: View, core: Node) -> int:
    focus(search, view, core.words)
    rows, pairs, struck = search.scratch.rows, search.scratch.pairs[: len(core.words) - 1], 0
    for place in range(len(pairs)):
        pairs[place, 0], pairs[place, 1] = rows[0], rows[place + 1]
    beaten, new_facts = search.stacks.beaten[node.depth], core.facts[len(node.facts) :]
    for first in range(0, view.columns, WIDTH):
        lanes = together(view.cells, first * view.rows, pairs) & (beaten[first // WIDTH] ^ -1)
        while lanes:
            lane = lowest_bit(lanes)
            lanes ^= 1 << lane
            if first + lane >= view.columns:
                break
            # The core loses under its facts, which hold only after a guess that settles them.
            if settles(search.rules.holders, new_facts, view.legend[GUESS_IN, first + lane]):
                beaten[first // WIDTH] |= 1 << lane
                struck += 1
    search.meters[EFFORT] += view.columns // 8 + 3 * struck
    return struck


@subroutine
def _loses(search: Search, node: Node, view: View) -> bool:
    """Whether an estimate shows that the node costs more than it can if every game is won."""
    if not 0 < node.left < len(node.words):
        return False
    too_dear = node.left * focus(search, view, node.words) + 1
    return estimate(search, node, view, too_dear, True).cost >= too_dear


@inline
def _shrink(search: Search, core: Node, view: View) -> Node:
    """The fewest of the most alike words that still lose, less any that the loss does not need."""
    ranks, too_few, enough = search.scratch.core[1], core.left, len(core.words)
    _rank_by_likeness(search, core, view)
    while enough - too_few > 1:
        middle = (enough + too_few) // 2
        if _loses(search, _first_ranked(search, core, middle), view):
            enough = middle
        else:
            too_few = middle
    for place in range(len(core.words)):
        rank = ranks[place]
        if rank < enough - 1:
            ranks[place] = enough
            if not _loses(search, _first_ranked(search, core, enough), view):
                ranks[place] = rank
    return _first_ranked(search, core, enough)


@subroutine
def _first_ranked(search: Search, core: Node, count: int) -> Node:
    words, ranks, kept = search.scratch.core[0], search.scratch.core[1], 0
    for place in range(len(core.words)):
        words[kept] = core.words[place]
        kept += ranks[place] < count
    return Node(words[:kept], core.facts, core.left, core.depth)


@inline
def _rank_by_likeness(search: Search, core: Node, view: View) -> None:
    """Words that collide most often under the view's best guesses come first."""
    focus(search, view, core.words)
    rows, totals, size = search.scratch.rows, search.scratch.totals, len(core.words)
    likeness, ranks = search.scratch.core[0], search.scratch.core[1]
    for place in range(size):
        own, same = load(view.cells, rows[place]), zeros(view.cells)
        for other in range(size):
            same = minus(same, equal(own, load(view.cells, rows[other])))
        store(totals, 0, same)
        likeness[place] = place  # which breaks ties
        for lane in range(WIDTH if view.columns > WIDTH else view.columns):
            likeness[place] += totals[lane] * size
    for place in range(size):
        ranks[place] = 0
        for other in range(size):
            ranks[place] += likeness[other] > likeness[place]
    search.meters[EFFORT] += size * (2 * size + 20)
