"""Settings: an option, then a GROUNDBOOK_* variable, then groundbook.toml."""

import os
import re
import shlex
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from groundbook.errors import BadInput
from groundbook.locale import LANGUAGES

FILE_NAME = "groundbook.toml"
# Root's own home is closed to the unprivileged account that must run Postgres.
ROOT_HOME = Path("/var/lib/groundbook")
TIERS = ("markers", "wording", "local", "model")
_SWITCH = {"1": True, "true": True, "yes": True, "on": True}
_SWITCH |= {"0": False, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Settings:
    db: str
    schema: str
    home: Path
    by: str | None
    strict: bool
    # The model client judges these, so that a slip in one stops no command that needs no model.
    model_url: str | None = field(default=None, repr=False)
    model: str | None = None
    model_key: str | None = field(default=None, repr=False)
    model_timeout: str | None = None
    model_requests: str | None = None
    support: str | None = None  # the deepest tier; by default it depends on the work
    lang: str | None = None  # by default, the locale's
    local_model: str | None = None
    chromium: str | None = None
    vault: str | None = None
    time_zone: str | None = None
    training_statement: str | None = None
    training_statement_ko: str | None = None

    @property
    def is_embedded(self) -> bool:
        return "://" not in self.db

    @property
    def command(self) -> str:
        """How a command on this ledger begins. A URL is left out, since it may hold a password."""
        words = ["groundbook"]
        if self.is_embedded and self.home != _default_home().expanduser().resolve():
            words.insert(0, f"GROUNDBOOK_HOME={shlex.quote(str(self.home))}")
        if self.is_embedded and self.db != "groundbook":
            words += ["--db", self.db]
        if self.schema != "akm":
            words += ["--schema", self.schema]
        return " ".join(words)

    @property
    def model_cache(self) -> Path:
        """Beside the hub's own cache, and not in a ledger's home: all ledgers use the one judge."""
        return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "groundbook"

    def but(self, *, strict: bool | None = None, support: str | None = None) -> "Settings":
        """With what one call gives in place of these."""
        strict = self.strict if strict is None else strict
        return replace(
            self, strict=strict, support=_one_of(TIERS, "support", support) or self.support
        )

    @classmethod
    def resolve(cls, **options: object) -> "Settings":
        """Fill in each setting that `options` leaves out or gives as None."""
        stored = _read_file()

        def pick(name: str, default: object) -> str:
            variable = os.environ.get(f"GROUNDBOOK_{name.upper()}") or None
            choices = (options.get(name), variable, stored.get(name), default)
            return str(next(choice for choice in choices if choice is not None))

        db, schema, strict = pick("db", "groundbook"), pick("schema", "akm"), pick("strict", 1)
        if not re.fullmatch(r"postgres(ql)?(\+\w+)?://.*|\w[\w.-]*", db, re.DOTALL):
            raise BadInput(
                "--db is neither a postgresql:// URL nor a name for a database in the embedded"
                " server (letters, digits, _ . and -)."
            )
        if not re.fullmatch(r"(?!pg_)[a-z_][a-z0-9_]{0,62}", schema):
            raise BadInput(
                f"--schema {schema!r} is not a lower-case identifier. Use a-z, 0-9 and _, at most"
                " 63 of them, with no digit or pg_ in front."
            )
        if strict.lower() not in _SWITCH:
            raise BadInput(f"The setting strict (GROUNDBOOK_STRICT) is {strict!r}. Give 1 or 0.")
        return cls(
            db=re.sub(r"^(postgres(?:ql)?)\+\w+://", r"\1://", db),
            schema=schema,
            home=Path(pick("home", _default_home())).expanduser().resolve(),
            by=pick("by", "") or None,
            strict=_SWITCH[strict.lower()],
            model_url=pick("model_url", "").strip() or None,
            model=pick("model", "").strip() or None,
            model_key=pick("model_key", "").strip() or None,
            model_timeout=pick("model_timeout", "").strip() or None,
            model_requests=pick("model_requests", "").strip() or None,
            support=_one_of(TIERS, "support", pick("support", "")),
            lang=_one_of(LANGUAGES, "lang", re.split("[-_.]", pick("lang", ""))[0]),
            local_model=pick("local_model", "").strip() or None,
            chromium=pick("chromium", "") or None,
            vault=pick("vault", "") or None,
            time_zone=pick("time_zone", "").strip() or None,
            training_statement=pick("training_statement", "").strip() or None,
            training_statement_ko=pick("training_statement_ko", "").strip() or None,
        )


def _one_of(choices: tuple[str, ...], name: str, given: str | None) -> str | None:
    choice = str(given or "").strip().lower()
    if choice and choice not in choices:
        raise BadInput(f"The setting {name} is {given!r}. Give one of: {', '.join(choices)}.")
    return choice or None


def _default_home() -> Path:
    if os.geteuid() == 0:
        return ROOT_HOME
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "groundbook"


def _read_file() -> dict[str, object]:
    """The nearest groundbook.toml, from the working directory upward."""
    places = (folder / FILE_NAME for folder in (Path.cwd(), *Path.cwd().parents))
    path = next(filter(os.path.isfile, places), None)
    if path is None:
        return {}
    import tomllib

    try:
        stored: dict[str, object] = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise BadInput(f"{path} cannot be read as UTF-8 TOML: {error}") from error
    known = [setting.name for setting in fields(Settings)]
    if unknown := stored.keys() - known:
        raise BadInput(f"{path}: {min(unknown)} is no setting. There are: {', '.join(known)}.")
    for name in stored.keys() & {"home", "vault", "local_model"}:
        stored[name] = path.parent / Path(str(stored[name])).expanduser()
    return stored
