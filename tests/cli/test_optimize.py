import json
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
def test_ctrl_c_stops_a_long_proof(tmp_path):
    """It comes once the checkpoint holds a piece, so that the proof is surely under way."""
    line = "-m wordsieve optimize --words classic --ultra-hard --max-guesses 0 --top 50 --json"
    with subprocess.Popen(
        [sys.executable, *line.split(), "--checkpoint", saved := tmp_path / "proof.db"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (saved.exists() and b"judged" in saved.read_bytes()):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert (process.returncode, b"Traceback" in err, b"Stopped" in err) == (130, False, True)
    assert json.loads(out)["proven"] is False
