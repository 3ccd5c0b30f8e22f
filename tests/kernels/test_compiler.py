from helpers import python

SOLVE = ["-m", "wordsieve", "solve", "crane:bbyby", "--strategy", "entropy", "--json"]


def test_the_cache_is_used_and_survives_damage(tmp_path):
    cold, warm = (python(*SOLVE, WORDSIEVE_CACHE_DIR=str(tmp_path)) for _ in range(2))
    for path in tmp_path.iterdir():
        path.write_bytes(path.read_bytes()[:-100])
    damaged = python(*SOLVE, WORDSIEVE_CACHE_DIR=str(tmp_path))
    assert [ran.stderr.count("Compiling") for ran in (cold, warm, damaged)] == [1, 0, 1]
    assert cold.stdout == warm.stdout == damaged.stdout != ""


def test_a_plain_processor_and_an_unusable_cache_give_the_same_result(write):
    not_a_folder = str(write("file", "") / "cache")
    plain = python(*SOLVE, WORDSIEVE_CACHE_DIR=not_a_folder, NUMBA_CPU_NAME="generic")
    assert (plain.returncode, plain.stdout) == (0, python(*SOLVE).stdout)


def test_a_later_run_needs_no_numba():
    program = "import sys, wordsieve.cli.main as m; {}; sys.exit(m.main(sys.argv[1:]))"
    for line in ("solve crane:bbyby --hard --json", "hangman solve _a__a_ --json"):
        first = python("-c", program.format("pass"), *line.split())
        later = python("-c", program.format("sys.modules['numba'] = None"), *line.split())
        assert (later.returncode, later.stdout) == (0, first.stdout)


def test_another_kernels_code_in_the_cache_is_not_run(tmp_path):
    first = python(*SOLVE, WORDSIEVE_CACHE_DIR=str(tmp_path))
    (ours,) = tmp_path.iterdir()
    python(*SOLVE, WORDSIEVE_CACHE_DIR=str(tmp_path), NUMBA_CPU_NAME="generic")
    (foreign,) = set(tmp_path.iterdir()) - {ours}
    foreign.replace(ours)
    again = python(*SOLVE, WORDSIEVE_CACHE_DIR=str(tmp_path))
    assert (again.stdout, "Compiling" in again.stderr) == (first.stdout, True)
