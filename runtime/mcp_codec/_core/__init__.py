"""The lowest layer: the base of the models, errors, faults and JSON."""
