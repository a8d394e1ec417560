"""The predicates that `Connection`, the bridge, HTTP and the checker share, over `_facts`.

They take models and parsed JSON alike, and keep no state.
"""
