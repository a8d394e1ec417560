"""Compares JSON more strictly than `==`, for which 1, 1.0 and True are all the same."""


def pointer(parent: str, *steps) -> str:
    return parent + "".join(f"/{str(s).replace('~', '~0').replace('/', '~1')}" for s in steps)


def same(left, right) -> bool:
    """Equal as JSON text would be, the order of members aside."""
    if type(left) is not type(right):
        return False
    if isinstance(left, dict):
        return left.keys() == right.keys() and all(same(left[key], right[key]) for key in left)
    if isinstance(left, list):
        return len(left) == len(right) and all(map(same, left, right))
    if isinstance(left, float):
        return repr(left) == repr(right)  # 0.0 and -0.0 differ
    return left == right


def lost(before, after, at="") -> list[str]:
    """The outermost pointers into `before` of what `after` lacks or changed. It may add freely."""
    if isinstance(before, dict) and isinstance(after, dict):
        steps, kept = before, after
    elif isinstance(before, list) and isinstance(after, list):
        steps, kept = range(len(before)), range(len(after))
    else:
        return [] if same(before, after) else [at]
    found = []
    for step in steps:
        here = pointer(at, step)
        found += lost(before[step], after[step], here) if step in kept else [here]
    return found
