"""Lists the differences that no rule decides, each as an entry for `rules.toml`."""

from .._prose import listed, quoted
from .package import PackagePlan

_EXPLANATIONS = {
    "member": 'Missing at {}. If a peer can do without it, make it a "hint" or "content".',
    "lacking": "Missing at {}.",
    "narrower": "Some values that other revisions allow are not allowed at {}.",
    "required": 'Required at {}. If some value promises nothing, give class = "rewrite" and fill.',
}


def undecided_entries(plan: PackagePlan) -> list[str]:
    found: dict[tuple[str, str, str], dict[str, None]] = {}
    for codec in plan.all_codecs:
        for gap in codec.gaps:
            if not gap.decided:
                kind = "member" if gap.section == "lacking" and gap.field else gap.section
                found.setdefault((gap.section, gap.feature, kind), {})[codec.scope.revision] = None
    return [
        f"# {_EXPLANATIONS[kind].format(listed(revisions, 'and'))}\n"
        f'[{section}.{_toml_key(feature)}]\nclass = "meaning"\n'
        for (section, feature, kind), revisions in sorted(found.items())
    ]


def _toml_key(feature: str) -> str:
    """TOML's strings are JSON's, except that they do not pair surrogates."""
    return '"{}"'.format(
        "".join(
            quoted(char)[1:-1] if ord(char) < 0x10000 else f"\\U{ord(char):08x}" for char in feature
        )
    )
