"""`groundbook passphrase` and `users`"""

import sys

import click

from groundbook.commands import options
from groundbook.commands.groups import Group
from groundbook.commands.output import emit, say, table
from groundbook.ledger import Record

_typed_password = click.option(
    "--password-stdin", is_flag=True, help="Read the password from stdin, instead of making one."
)


@click.command()
@options.common
def passphrase() -> None:
    """Set or change the passphrase that proves a human's act. It takes a terminal."""
    status = options.ledger(for_person=False).choose_passphrase()
    emit(status, lambda _: say("The ledger's passphrase is set."))


@click.group(cls=Group)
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
