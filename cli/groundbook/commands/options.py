"""The options that every command takes, before or after its name."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from groundbook import locale
from groundbook.ledger import Ledger
from groundbook.settings import TIERS, Settings

F = TypeVar("F", bound=Callable[..., Any])
OF_THE_MODEL = ("model_url", "model", "model_timeout", "model_requests")


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta[f"groundbook.{option.name}"] = value


def _shared(*names: str, **details: Any) -> Callable[[F], F]:
    return click.option(*names, callback=_remember, expose_value=False, default=None, **details)


def common(command: F) -> F:
    options: list[Callable[[F], F]] = [
        _shared("--format", type=click.Choice(["table", "json", "csv"]), help="Default: table."),
        _shared("--lang", type=click.Choice(locale.LANGUAGES), help="Default: your locale's."),
        _shared("--by", metavar="ACTOR", help="The actor, such as human:NAME or agent:NAME."),
        _shared("--schema", metavar="NAME", help="The ledger's schema. Default: akm."),
        _shared("--db", metavar="URL|NAME", help="A Postgres URL, or an embedded database."),
    ]
    for option in options:
        command = option(command)
    return command


def strictness(command: F) -> F:
    option: Callable[[F], F] = _shared(
        "--strict/--no-strict", help="With --no-strict, what would be held is waived."
    )
    return option(command)


def model(command: F) -> F:
    """The key has no option, since anyone on the machine can read a command line."""
    options: list[Callable[[F], F]] = [
        _shared("--model-requests", metavar="N", help="Requests side by side. Default: 8."),
        _shared("--model-timeout", metavar="SECONDS", help="For each reply. Default: 600."),
        _shared("--model", metavar="NAME", help="The model's name at that endpoint."),
        _shared("--model-url", metavar="URL", help="An OpenAI-compatible endpoint. No default."),
    ]
    for option in options:
        command = option(command)
    return command


def support(command: F) -> F:
    option: Callable[[F], F] = _shared(
        "--support",
        type=click.Choice(TIERS, case_sensitive=False),
        help="The deepest tier that judges. Default: local, or wording for a log of over 20 runs.",
    )
    return option(command)


def vault(command: F) -> F:
    option: Callable[[F], F] = _shared("--vault", metavar="DIR", help="The folder of notes.")
    return option(command)


def given(name: str) -> Any:
    return click.get_current_context().meta.get(f"groundbook.{name}")


def wants_text() -> bool:
    return given("format") in (None, "table")


def settings() -> Settings:
    """From here to its end, the command speaks their language."""
    names = ("db", "schema", "by", "lang", "strict", "support", "vault", *OF_THE_MODEL)
    resolved = Settings.resolve(**{name: given(name) for name in names})
    # Programs read JSON and CSV, with whatever is said beside them.
    lang = (resolved.lang or locale.of_environment()) if wants_text() else "en"
    click.get_current_context().find_root().with_resource(locale.speaking(lang))
    return resolved


def ledger(*, for_person: bool = True) -> Ledger:
    """The command's ledger, closed when it ends. Only one `for_person` takes the passphrase."""
    context = click.get_current_context()
    if (key := f"groundbook.ledger.{for_person}") not in context.meta:
        opened = Ledger.for_person(settings()) if for_person else Ledger(settings())
        context.meta[key] = context.with_resource(opened)
    own: Ledger = context.meta[key]
    return own
