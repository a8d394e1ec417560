"""All that knows Python: the plan is lowered to names and expressions, which templates lay out."""
