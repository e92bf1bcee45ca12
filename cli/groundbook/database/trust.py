"""What an agent's role wrote is a claim: no other role's command acts on it."""

from groundbook.database.session import Database

# A condition on the rows of a table that has the stamp is_trusted.
BELIEVED = "{schema}.is_believed(is_trusted, recorded_by)"


def is_trusted(database: Database) -> bool:
    """Whether this connection is the owner's or a human's."""
    return bool(database.value("select {schema}.is_trusted()"))
