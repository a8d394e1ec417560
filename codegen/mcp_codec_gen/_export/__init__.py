"""Export: the plan as JSON, and test vectors, for SDKs in other languages."""
