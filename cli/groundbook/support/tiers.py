"""Which tier judges, and its judges, ready for work."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from groundbook.errors import NotSetUp, OutOfReach
from groundbook.settings import TIERS, Settings

if TYPE_CHECKING:
    from groundbook.support.local import LocalJudge

LARGEST_SMALL_LOG = 20  # runs
_RETRY_SECONDS = 600
# An agent checks answer after answer, and must not wait for an absent hub each time.
_failures: dict[str | None, tuple[float, str]] = {}


@dataclass(frozen=True)
class Judges:
    tier: str = "markers"
    local: "LocalJudge | None" = None
    endpoint: Settings | None = None
    shortfall: str | None = None  # why the tier is not the one that was wanted


def wanted(settings: Settings, runs: int = 1) -> str:
    return settings.support or ("wording" if runs > LARGEST_SMALL_LOG else "local")


def shallower(tier: str) -> list[str]:
    return list(TIERS[: TIERS.index(tier)])


def load(settings: Settings, tier: str) -> Judges:
    """Raises NotSetUp or OutOfReach if a judge of this tier is not to be had."""
    if tier in shallower("local"):
        return Judges(tier)
    if tier == "model":
        from groundbook.llm import Model

        with Model(settings):
            pass  # It names what the settings lack, before any work is done.
    from groundbook.support import local

    judge = local.load(settings.local_model, settings.model_cache)
    return Judges(tier, judge, settings if tier == "model" else None)


def load_or_fall_back(settings: Settings, tier: str) -> Judges:
    """Without the local judge, the work is done at `wording`."""
    if tier in shallower("local"):
        return Judges(tier)
    failed_at, reason = _failures.get(settings.local_model, (-float("inf"), ""))
    if time.monotonic() - failed_at > _RETRY_SECONDS:
        try:
            load(settings, "local")
        except (NotSetUp, OutOfReach) as error:
            _failures[settings.local_model] = (time.monotonic(), reason := str(error))
        else:
            return load(settings, tier)
    shortfall = f"Judged by wording alone, without the local judge. {reason}"
    return Judges("wording", shortfall=shortfall)
