"""Single frames: `Codec`, and what the generated readers and writers call."""
