"""Asking before what cannot be undone. Questions go to stderr, since stdout is for the result."""

import sys

import click

from groundbook.errors import BadInput


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def require_terminal(otherwise: str) -> None:
    if not is_terminal():
        raise BadInput(otherwise)


def ask(question: str, *, default: bool = False) -> bool:
    try:
        return click.confirm(question, default=default, err=True)
    except click.Abort:
        raise KeyboardInterrupt from None  # click would exit with 1, which means a gate held.


def prompt(question: str, default: str) -> str:
    try:
        return str(click.prompt(question, default=default, err=True))
    except click.Abort:
        raise KeyboardInterrupt from None


def require(question: str) -> None:
    if not ask(question):
        raise BadInput("Nothing was changed.")
