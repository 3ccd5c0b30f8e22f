"""`wordsieve serve`"""

import threading

import click

from wordsieve import BadOption
from wordsieve.cli.options import number


@click.command()
@number("--port", "The port; 0 for any that is free.", default=8765, least=0)
@click.option(
    "--bind", metavar="ADDRESS", default="127.0.0.1", show_default=True, help="Where to listen."
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def serve(port: int, bind: str, no_open: bool) -> None:
    """Open the web page. Ctrl-C stops the server."""
    import webbrowser

    from wordsieve.web.server import (
        address_of,
        listen,
        make_server,  # late, as it is slow
    )

    if not bind.strip():  # to the system, that would mean every address
        raise BadOption("--bind needs an address, such as 127.0.0.1.")
    with listen(bind, port) as listener:
        server, address = make_server(bind), address_of(listener)
        print(f"Wordsieve is at {address}", flush=True)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run([listener])
