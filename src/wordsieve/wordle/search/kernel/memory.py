"""Storing what is known of a node in the hash table, and finding it again by the node's key."""

from wordsieve.kernels.calls import subroutine
from wordsieve.kernels.table import Entry, Key, look_up, record, scramble
from wordsieve.wordle.search.kernel.state import EFFORT, Node, Rules, Search


@subroutine
def key_of(rules: Rules, node: Node) -> Key:
    """The candidates, the facts in force and the guesses left: all that a cost depends on."""
    low, high = scramble(node.left), scramble(~node.left)
    for place in range(len(node.facts)):
        low ^= rules.fact_keys[node.facts[place], 0]
        high ^= rules.fact_keys[node.facts[place], 1]
    keys = rules.word_keys
    for place in range(len(node.words)):
        low ^= keys[node.words[place], 0]
        high ^= keys[node.words[place], 1]
    return low, high


@subroutine
def recall(search: Search, node: Node) -> Entry:
    search.meters[EFFORT] += 150
    return look_up(search.table, key_of(search.rules, node))


@subroutine
def remember(search: Search, node: Node, entry: Entry) -> None:
    record(search.table, key_of(search.rules, node), len(node.words), entry)
