"""Handing a connection to one of Postgres's own programs."""

from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from groundbook.errors import BadInput


def without_secrets(url: str) -> tuple[dict[str, str], dict[str, str]]:
    """The URL's parts that may stand on a command line, and the variables for the others.

    Anyone on the machine can read a command line.
    """
    given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    variables = {}
    for option in pq.Conninfo.get_defaults():
        if option.dispchar == b"*" and (name := option.keyword.decode()) in given:
            if not option.envvar:
                raise BadInput(
                    f"{name} in --db would be seen on a command line. Move it to a service file"
                    " (~/.pg_service.conf), and name that with ?service=NAME."
                )
            variables[option.envvar.decode()] = given.pop(name)
    return given, variables
