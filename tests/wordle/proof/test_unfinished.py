"""Results that are not proven, runs that are stopped, and fixed second words."""

import time

import pytest
from helpers import after
from unpruned import small_game

from wordsieve import BadOption, Game, NoStrategy, optimize, verify
from wordsieve.cli import progress

CLASSIC = Game("classic").start()


def test_a_proven_result_is_its_own_lower_bound(cli):
    reply = cli("optimize --words classic --opener salet --json").json
    assert reply["lower_bound"] == reply["total_guesses"] == 7920


@pytest.mark.parametrize(("opener", "best"), [("", 7920), ("--opener raise", 8014)])
def test_a_result_that_is_not_proven_has_a_true_lower_bound(cli, opener, best):
    reply = cli(f"optimize --words classic --effort 0.01 {opener} --json").json
    assert not reply["proven"]
    assert 6500 < reply["lower_bound"] <= best <= reply["total_guesses"]


def test_a_short_search_ranks_as_many_as_were_asked_for():
    totals = [each.total_guesses for each in optimize(CLASSIC, top=3, effort=0.1).ranking]
    assert (len(totals), totals) == (3, sorted(totals))


@pytest.mark.parametrize(("options", "best"), [({}, 7920), ({"opener": "raise"}, 8014)])
def test_ctrl_c_gives_the_best_so_far(options, best):
    def interrupt(done, total, leader):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        optimize(CLASSIC, progress=interrupt, **options)
    found = stopped.value.result
    assert not found.proven
    assert 6500 < found.lower_bound <= best <= found.best.total_guesses < best + 30
    assert verify(found.tree, CLASSIC).outlook == found.best


def test_without_a_terminal_progress_comes_in_lines(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0.01)
    said = ""
    with progress.progress_bar("openers") as update:
        update(1200, 12972, "best salet 3.4212")
        while "1,200" not in said:
            time.sleep(0.01)
            said += capsys.readouterr().err
    assert "openers: 1,200 of 12,972 done, best salet 3.4212, after 0 min." in said


@pytest.mark.parametrize("objective", ["average", "wins"])
@pytest.mark.parametrize("seed", range(700, 730))
def test_partners_rank_as_each_pair_does_alone(seed, objective):
    position = small_game(seed).start()
    opener, *others = position.game.words.legal[::-1]
    alone = {}
    for word in others:
        try:
            best = optimize(position, opener=[opener, word], objective=objective).best
            alone[word] = -round(best.win_probability, 9), best.total_guesses
        except NoStrategy:
            pass
    if not alone:
        with pytest.raises(NoStrategy):
            optimize(position, opener=opener, partner=True, objective=objective)
        return
    ranking = optimize(position, opener=opener, partner=True, top=3, objective=objective).ranking
    assert [alone[each.partner] for each in ranking] == sorted(alone.values())[:3]
    assert [each.total_guesses for each in ranking] == [alone[each.partner][1] for each in ranking]


def test_partners_on_the_command_line(cli):
    reply = cli("optimize adieu:bbbyb --words classic --opener stern --partner --top 2 --json").json
    first = reply["top"][0]
    pair = optimize(after(Game("classic"), "adieu:bbbyb"), opener=["stern", first["partner"]])
    assert (len(reply["top"]), first["total_guesses"]) == (2, pair.best.total_guesses)
    with pytest.raises(BadOption, match="needs an opener"):
        optimize(CLASSIC, partner=True)
