"""`init` and `drop`: putting the sidecar schema in, and taking it out."""

from groundbook.database import dbt, inventory, migrate, roles
from groundbook.database.failures import refusal
from groundbook.database.session import Database
from groundbook.errors import OutOfReach, notices
from groundbook.settings import Settings
from groundbook.version import __version__

# A failure is printed whole, so dbt's log and its JSON files would only slow the build.
_BUILD = (
    *("build", "--resource-type", "seed", "--resource-type", "model"),
    *("--quiet", "--log-level-file", "none", "--no-write-json"),
)


def install(database: Database, settings: Settings, *, only_if_needed: bool = False) -> None:
    """Migrate, then build the seeds and views. Safe to repeat, and to run twice at once."""
    with migrate.one_at_a_time(database):
        if inventory.is_ready(database) and only_if_needed:
            return
        if inventory.is_anothers(database):
            raise refusal("role_has_the_right", "Only the ledger's owner runs init")
        notices.info(f"Building the ledger in schema {database.schema}")
        migrate.upgrade(database)
        built = dbt.run(database, settings, _BUILD)
        if built.returncode:
            database.rows("select")  # A lost server is said once, and not for each view.
            said = (built.stdout + built.stderr).strip()
            raise OutOfReach(
                f"dbt could not build the views. Mend this and run init again:\n{said}"
            )
        roles.renew(database)
        database.rows("update {schema}.groundbook_install set built_by = %s", [__version__])


def drop(database: Database) -> bool:
    """Remove the schema, and say whether there was one."""
    with migrate.one_at_a_time(database), database.transaction():
        inventory.is_ready(database)
        if inventory.relations(database) is None:
            return False
        inventory.refuse_if_entangled(database, "dropping it")
        database.rows("drop schema {schema} cascade")
        return True
