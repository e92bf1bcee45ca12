"""`desk` and `serve`, and the owner's side of it: `users`, `candidates` and `tickets`."""

import sys
import webbrowser
from threading import Thread
from types import ModuleType

import click

from groundbook.commands import options
from groundbook.commands.output import emit, plural, say, table
from groundbook.database.session import Record
from groundbook.errors import NotSetUp, install_extra

_typed_password = click.option(
    "--password-stdin", is_flag=True, help="Read the password from stdin, instead of making one."
)
_lenses = click.option("--lens", "lenses", multiple=True, metavar="ID", help="Only this lens.")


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


@click.group()
@options.common
def users() -> None:
    """The personal accounts of the site."""


def _password(is_typed: bool) -> str | None:
    if not is_typed:
        return None
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.readline().rstrip("\r\n")


def _say_account(account: Record) -> None:
    say(f"The account {account['name']} is {'disabled' if account['is_disabled'] else 'ready'}.")
    if account.get("password"):
        say(f"Its password, shown this once: {account['password']}")


@users.command("add")
@click.argument("name")
@click.option("--owner", is_flag=True, help="It may use the desk and accept candidates.")
@_typed_password
@options.common
def add_user(name: str, owner: bool, password_stdin: bool) -> None:
    """Make an account, and print its password."""
    password = _password(password_stdin)
    emit(options.ledger().users.add(name, password=password, owner=owner), _say_account)


@users.command()
@click.argument("name")
@_typed_password
@options.common
def reset(name: str, password_stdin: bool) -> None:
    """Give an account a new password, and end its logins."""
    emit(options.ledger().users.reset(name, password=_password(password_stdin)), _say_account)


@users.command()
@click.argument("name")
@options.common
def disable(name: str) -> None:
    """End an account's logins, and refuse new ones."""
    emit(options.ledger().users.disable(name), _say_account)


@users.command()
@click.argument("name")
@options.common
def enable(name: str) -> None:
    """Let a disabled account log in again."""
    emit(options.ledger().users.enable(name), _say_account)


@users.command("list")
@options.common
def list_users() -> None:
    """List the accounts."""
    emit(options.ledger().users.list(), table)


@click.group()
@options.common
def candidates() -> None:
    """Verdicts on colleagues' uploads. They enter the ledger only when a human accepts them."""


@candidates.command("list")
@options.common
def list_candidates() -> None:
    """List the waiting verdicts, by ticket and lens."""
    emit(options.ledger().candidates.waiting(), table)


@candidates.command()
@click.argument("ticket", type=int)
@_lenses
@click.option("--series", help="The series, so that its drafts count as one work.")
@options.common
def accept(ticket: int, lenses: tuple[str, ...], series: str | None) -> None:
    """Record a ticket's votes in the ledger, without any of its text. Takes a human."""
    emit(
        options.ledger().candidates.accept(ticket, lenses=lenses, series=series),
        lambda done: say(f"Accepted {', '.join(done['lenses'])} as the work {done['work_id']}."),
    )


@candidates.command()
@click.argument("ticket", type=int)
@_lenses
@options.common
def reject(ticket: int, lenses: tuple[str, ...]) -> None:
    """Keep a ticket's votes out of the ledger for good. Takes a human."""
    emit(
        options.ledger().candidates.reject(ticket, lenses=lenses),
        lambda done: say(f"Rejected {', '.join(done['lenses'])}."),
    )


@click.group()
@options.common
def tickets() -> None:
    """Colleagues' uploads. No command shows their text."""


@tickets.command()
@options.common
def purge() -> None:
    """Delete the uploads whose time is up. serve does this by itself while it runs."""
    emit(
        options.ledger().tickets.purge(),
        lambda done: say(f"Deleted {plural(done['deleted'], 'upload')}."),
    )
