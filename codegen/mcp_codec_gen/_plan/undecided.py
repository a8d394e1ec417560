"""Lists the differences that no rule decides, each as an entry for `rules.toml`."""

from collections.abc import Iterable

from .._doubts import Doubt, toml_string
from .._prose import listed
from .facts import CodecPlan

_EXPLANATIONS = {
    "member": 'Missing at {}. If a peer can do without it, make it a "hint" or "content".',
    "method": "Missing at {}.",
    "type": 'Missing at {}. If another type can stand in for it, make it "content" with a rewrite.',
    "narrower": "Some values that other revisions allow are not allowed at {}.",
    "required": 'Required at {}. If some value promises nothing, give class = "rewrite" and fill.',
}


def undecided(codecs: Iterable[CodecPlan]) -> list[Doubt]:
    found: dict[tuple[str, str, str], dict[str, None]] = {}
    for codec in codecs:
        for gap in codec.gaps:
            if not gap.decided:
                kind = gap.kind if gap.section == "lacking" else gap.section
                found.setdefault((gap.section, gap.feature, kind), {})[codec.revision] = None
    return [
        Doubt(
            "undecided",
            "rules.toml",
            _EXPLANATIONS[kind].format(listed(revisions, "and")),
            f'[{section}.{toml_string(feature)}]\nclass = "meaning"\n',
        )
        for (section, feature, kind), revisions in sorted(found.items())
    ]
