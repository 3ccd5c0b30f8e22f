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
