"""The lowest layer: the base of the models, errors, faults and JSON."""

from . import context as context  # It has to load first while it still lends old names.
