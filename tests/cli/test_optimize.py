import signal
import subprocess
import sys
import time

import pytest


def test_optimize_verify_and_follow(cli):
    result = cli("optimize --words classic --hard --opener salet --tree t.json --json").json
    assert (result["opener"], result["total_guesses"], result["proven"]) == ("salet", 8122, True)
    assert cli("verify t.json --json").json["total_guesses"] == 8122
    assert cli("evaluate --follow t.json --json").json["total_guesses"] == 8122
    wrong = cli("verify t.json --ultra-hard --json")
    assert (wrong.status, wrong.json["valid"]) == (1, False)
    assert f"Line {wrong.json['line']}" in wrong.err


def test_no_strategy_within_the_limit(cli, write):
    write("a", "bat\ncat\nhat\nmat\nrat\n")
    ran = cli("optimize --answers a --max-guesses 2 --json")
    assert (ran.status, ran.json["opener"]) == (1, None)
    assert "No strategy wins every game within 2 guesses" in ran.err
    wins = cli("optimize --answers a --max-guesses 2 --objective wins --json")
    assert (wins.status, wins.json["win_probability"]) == (0, pytest.approx(0.4))


def test_top(cli):
    ran = cli("optimize salet:bbbbb --words classic --top 3 --json")
    totals = [each["total_guesses"] for each in ran.json["top"]]
    assert (len(totals), totals) == (3, sorted(totals))
    assert "against every legal word" in cli("optimize salet:bbbbb --words classic").out


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_a_long_proof():
    line = "-m wordsieve optimize --words classic --ultra-hard --max-guesses 0 --top 5000"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        time.sleep(3)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
