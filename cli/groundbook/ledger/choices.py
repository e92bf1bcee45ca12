"""The words that some calls take or give, for a form or an option to offer."""

from groundbook.comparisons import cohorts
from groundbook.database import grants
from groundbook.records import subjects
from groundbook.sources import layers

LAYERS = layers.LAYER_NAMES
METRICS = cohorts.METRICS  # of `compare`, the main one first
ROLES = grants.EVERY_ROLE  # of `grant`
SUBJECTS = subjects.SUBJECTS  # of `views`, in the order to list them in
