"""Render: the plans become text. Templates only lay it out."""
