"""Plans the generated pages of the manual."""

from dataclasses import dataclass

from .._merge.merge import models_in
from .._merge.protocol import UNKNOWN_CONTENT, Method, local_name
from .._plan.facts import Gap
from .._plan.package import PackagePlan
from .._plan.scope import widest_exchange
from .._prose import span

_KINDS = {
    "lacking": "What a revision lacks",
    "narrower": "What a revision allows in fewer forms",
    "required": "What a revision requires",
    "retired": "What a revision retires",
}
_CLASSES = {"bookkeeping": "silent", "rewrite": "rewrite", "hint": "hint", "content": "content"}


@dataclass(frozen=True)
class FeatureRow:
    feature: str
    cells: tuple[str, ...]  # one for each revision
    actions: tuple[str, ...]


@dataclass(frozen=True)
class MethodRow:
    name: str
    package: str
    senders: tuple[str, ...]
    message: str
    results: tuple[str, ...]
    availability: str


def feature_tables(plan: PackagePlan) -> dict[str, list[FeatureRow]]:
    """By heading: each difference against each revision."""
    found: dict[tuple[str, str], dict[str, list[Gap]]] = {}
    for codec in plan.all_codecs:
        for gap in codec.gaps:
            # A revision that lacks something only at an odd place still has it.
            if codec.revision not in gap.having and not codec.is_any:
                by_revision = found.setdefault((gap.section, gap.feature), {})
                by_revision.setdefault(codec.revision, []).append(gap)
    tables: dict[str, list[FeatureRow]] = {heading: [] for heading in _KINDS.values()}
    for (section, feature), by_revision in sorted(found.items()):
        gaps = [gap for gaps in by_revision.values() for gap in gaps]
        having = frozenset().union(*(gap.having for gap in gaps))
        other = "optional" if section == "required" else "yes"
        cells = tuple(
            (
                _cell(by_revision[revision])
                if revision in by_revision
                else other * (revision in having)
            )
            for revision in plan.revisions
        )
        actions = (
            f"{_CLASSES[remedy.loss]}: {remedy.action}"
            for gap in gaps
            for remedy in gap.remedies
            if not (remedy.loss == "bookkeeping" and gap.within and len(gap.remedies) > 1)
        )
        tables[_KINDS[section]].append(FeatureRow(feature, cells, tuple(dict.fromkeys(actions))))
    return {heading: rows for heading, rows in tables.items() if rows}


def _cell(gaps: list[Gap]) -> str:
    outcomes = []
    for gap in gaps:
        remedies = gap.remedies[:-1] if gap.within else gap.remedies
        outcomes += [_CLASSES[remedy.loss] for remedy in remedies]
        if gap.may_refuse or not gap.remedies:
            outcomes.append("refused" if gap.decided else "undecided")
    return " or ".join(dict.fromkeys(outcomes))


def method_rows(plan: PackagePlan) -> list[MethodRow]:
    def row(method: Method) -> MethodRow:
        exchange = widest_exchange(method)
        results = (m for m in models_in([exchange.result]) if m != UNKNOWN_CONTENT)
        return MethodRow(
            method.name,
            method.package,
            exchange.senders,
            local_name(models_in([exchange.message])[0]),
            tuple(map(local_name, results)),
            span(method.exchanges, plan.protocol.revisions),
        )

    return list(map(row, plan.protocol.methods))
