"""Lists what a new revision adds to the conversation's tables or takes from them, undecided."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from .._doubts import Doubt, toml_key, toml_string
from .._merge.protocol import Method, Model, Protocol
from .._naming import snake_case
from .._shapes import String
from .needs import Needs
from .schemas import (
    filters_of,
    is_array,
    names_in,
    params_named,
    params_of,
    revisions_of,
    values_of,
    within,
)
from .settings import FILE, Settings


def assumptions(protocol: Protocol, settings: Settings, finder: Needs) -> Iterator[Doubt]:
    yield from finder.assumptions()
    for before, revision in pairwise(protocol.revisions):
        if revision not in protocol.conventions.pinned:
            lost = dict(_lost_parts(protocol, settings, before, revision))
            lost |= _lost_capabilities(protocol, finder, before, revision)
            for name, text in lost.items():
                if name not in settings.gone:
                    entry = f"[gone.{toml_key(name)}]\nsince = {toml_string(revision)}\n"
                    yield Doubt("assumed", FILE, f"{revision} lacks {text}", entry)
    yield from _filters(protocol, settings)
    yield from _statuses(protocol, settings)
    logs = params_named(protocol, settings.methods["log"])
    for level in sorted(values_of(logs, "level") - set(settings.log_levels)):
        text = f"The log level {level} is not in log_levels, so no level filters it out. Add it."
        yield Doubt("assumed", FILE, text)


def _lost_parts(
    protocol: Protocol, settings: Settings, before: str, revision: str
) -> Iterator[tuple[str, str]]:
    """A schema cannot tell a removal from a rename, and only a removal is harmless."""

    def methods(at: str) -> list[Method]:
        return [method for method in protocol.methods if at in revisions_of(protocol, method)]

    def lost_members(models: Sequence[Model]) -> set[str]:
        return names_in(models, before) - names_in(models, revision)

    kept = {method.name for method in methods(revision)}
    members = lost_members(list(protocol.models.values()))
    codes = protocol.code_revisions.items()
    filters = {method: asks.key for method, asks in settings.filters.items() if method in kept}
    tables = (
        # An extension that does not run on the revision is listed for itself.
        ("methods", settings.methods, {m.name for m in methods(before) if not m.package} - kept),
        ("meta", settings.meta, members),
        ("kinds", settings.kinds, members),
        ("errors", settings.errors, {c for c, at in codes if before in at and revision not in at}),
        ("filters", filters, lost_members(filters_of(protocol, settings))),
    )
    for table, parts, lost in tables:
        for part, name in parts.items():
            if name in lost:
                yield str(name), (
                    f"{name}, so nothing there plays the part {part} of [{table}]. "
                    "If it was only renamed, the runtime needs code for that."
                )


def _lost_capabilities(
    protocol: Protocol, finder: Needs, before: str, revision: str
) -> Iterator[tuple[str, str]]:
    for method, need in product(protocol.methods, finder.of_core()):
        if (need.method, method.package) != (method.name, "") or before not in need.revisions:
            continue
        params = names_in(params_of(protocol, method), revision)
        if revision in revisions_of(protocol, method) and params >= set(need.member[:1]):
            declarable = finder.declarable(method, need.side, revision)
            paths = (need.capability[: end + 1] for end in range(len(need.capability)))
            if name := next((".".join(path) for path in paths if path not in declarable), ""):
                yield name, (
                    f"the capability {name}, so {method.name} does not need it there. "
                    'If it was renamed, add now = "its new name".'
                )


def _filters(protocol: Protocol, settings: Settings) -> Iterator[Doubt]:
    """Pairs each new key with the notification that has the most words in common with it."""
    filters = filters_of(protocol, settings)
    keys = names_in(filters) - {asks.key for asks in settings.filters.values()}
    keys -= settings.not_filters.keys()
    notices = {
        method.name: method
        for method in protocol.methods
        if method.kind == "notification" and not method.package
        if method.name not in (*settings.filters, *settings.methods.values())
        if any("server" in exchange.senders for exchange in method.exchanges.values())
    }
    pairs = ((-len(_words(key) & _words(name)), key, name) for key, name in product(keys, notices))
    for shared, key, name in sorted(pairs):
        if shared and key in keys and name in notices:
            keys.remove(key)
            params = params_of(protocol, notices.pop(name))
            entry = f"[filters.{toml_string(name)}]\nkey = {toml_string(key)}\n"
            if is_array(filters, key):
                fields = (field for model in params for field in model.fields)
                texts = (f.wire_name for f in fields if isinstance(f.shape, String))
                entry += f"lists = {toml_string(next(texts, '...'))}\n"
            text = f"The filter {key} asks for no notification. Check that this is the one it asks for."
            yield Doubt("assumed", FILE, text, entry)
    for key in sorted(keys):
        text = f"The filter {key} asks for no notification. If it should, put it in [filters]."
        yield Doubt("assumed", FILE, text, f"[not_filters.{toml_key(key)}]\n")


def _words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[a-z0-9]+", snake_case(name))}


def _statuses(protocol: Protocol, settings: Settings) -> Iterator[Doubt]:
    with_statuses = set(within(settings.clauses["error-statuses"], protocol.revisions))
    for name, code in protocol.error_codes.items():
        revisions = protocol.code_revisions.get(code, frozenset())
        is_new = revisions & with_statuses and revisions.isdisjoint(protocol.conventions.pinned)
        if is_new and name not in settings.http.errors:
            text = f"No HTTP status is decided for the error code {code}, so it has 200."
            yield Doubt("assumed", FILE, text, f"[http.errors.{name}]\nstatuses = [200]\n")
