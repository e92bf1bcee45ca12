"""`groundbook desk` and `serve`"""

import webbrowser
from threading import Thread
from types import ModuleType

import click

from groundbook.commands import options
from groundbook.commands.output import emit, say
from groundbook.errors import NotSetUp, install_extra


def _server(command: str) -> ModuleType:
    try:
        from groundbook.web import server
    except ImportError as error:
        said = f"{command} needs the package {error.name}. {install_extra('web')}"
        raise NotSetUp(said) from None
    return server


@click.command()
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="Default: any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@options.common
def desk(port: int, no_browser: bool) -> None:
    """Open the desk in the browser, where a person judges sentences, lenses and cards."""

    def announce(url: str) -> None:
        emit({"url": url}, lambda _: say(f"Serving {url}  Ctrl-C stops."))
        if not no_browser:
            # Some browsers return only when they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    _server("desk").serve_desk(options.ledger(), port=port, on_ready=announce)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--time-zone", metavar="ZONE", help="Where a day of credits begins: Asia/Seoul.")
@click.option("--training-statement", metavar="TEXT", help="Whether uploads train a model.")
@click.option("--proxy", metavar="ADDRESS", help="The IP address of the HTTPS proxy in front.")
@click.option(
    "--allow-host", "names", multiple=True, metavar="NAME", help="A name that the site answers to."
)
@options.model
@options.common
def serve(
    host: str,
    port: int,
    time_zone: str | None,
    training_statement: str | None,
    proxy: str | None,
    names: tuple[str, ...],
) -> None:
    """Start a team's site and a worker: the desk and, with a model, uploads of manuscripts."""
    _server("serve").serve(
        options.ledger(),
        host=host,
        port=port,
        proxy=proxy,
        names=names,
        time_zone=time_zone,
        training_statement=training_statement,
        on_ready=lambda url: emit({"url": url}, lambda _: say(f"Serving {url}  Ctrl-C stops.")),
    )
