"""Nothing that was released may go. New names, arguments, flags, keys and routes may come."""

from released import surface


def missing(kind, lines):
    recorded = surface.RECORD.read_text("utf-8").splitlines()
    released = {line for line in recorded if line.startswith(f"{kind} ")}
    assert len(released) > 100
    return sorted(released - set(lines))


def test_names_and_arguments():
    assert missing("python", surface.python_lines()) == []


def test_commands_and_flags():
    assert missing("flag", surface.flag_lines()) == []


def test_json_keys_and_csv_columns():
    assert missing("json", surface.json_lines()) == []


def test_routes(client):
    assert missing("route", surface.route_lines(client)) == []
