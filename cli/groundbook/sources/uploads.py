"""The copies of files that came through a browser. A source needs its file to stay."""

import shutil
import tempfile
from pathlib import Path

from groundbook.database.session import Database
from groundbook.sources import catalogue
from groundbook.sources.listing import location_of


def new_place(home: Path, file_name: str) -> Path:
    """In a folder of its own, so that an upload that is refused overwrites nothing."""
    (home / "uploads").mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix="", dir=home / "uploads"), file_name)


def is_spare(database: Database, home: Path, location: str) -> bool:
    """Whether that file is such a copy, and no source follows it."""
    place = Path(location).parent
    return (
        location_of(place.parent) == location_of(home / "uploads")
        and place.name != ".."
        and not catalogue.states(
            database, "revision_id is not null and starts_with(location, %s)", f"{place}/"
        )
    )


def discard(database: Database, home: Path, location: str) -> None:
    folder = home / "uploads" / Path(location).parent.name
    if is_spare(database, home, location) and folder.exists():
        shutil.rmtree(folder)
