"""The words that some calls take, for a form or an option to offer."""

from groundbook.comparisons import cohorts
from groundbook.database import grants
from groundbook.sources import layers

LAYERS = layers.LAYER_NAMES
METRICS = cohorts.METRICS  # of `compare`, the main one first
ROLES = grants.EVERY_ROLE  # of `grant`
