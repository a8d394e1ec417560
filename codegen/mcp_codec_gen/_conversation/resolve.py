"""The stage itself: from `conversation.toml` and the merged schemas to the conversation's facts."""

from collections.abc import Iterator
from difflib import get_close_matches

from msgspec.structs import replace

from .._doubts import Doubt, toml_string
from .._load.spec import Spec
from .._merge.protocol import Protocol
from .._naming import snake_case
from .._shapes import Enum, arms_of
from .facts import Conversation, RetiredCode
from .names import wrong_names
from .needs import Needs, uses_of
from .schemas import inside, names_in, params_of, revisions_of, within
from .settings import FILE, MethodDemand, Settings, Span, default_settings, laid_over, read_settings

_RETIRED_CODE = "Error.code="


def resolve_conversation(spec: Spec, protocol: Protocol) -> Conversation:
    own, defaults = read_settings(spec.folder), default_settings()
    settings = laid_over(own, defaults)
    # The runtime knows only the generator's parts, and their names become code.
    for table in ("methods", "meta", "errors", "error_ranges", "kinds", "clauses"):
        kept = {key: getattr(settings, table)[key] for key in getattr(defaults, table)}
        settings = replace(settings, **{table: kept})
    finder = Needs(protocol, settings, _by_method(defaults) | _by_method(own))
    needs = finder.of_core()
    for extension in spec.extensions:
        needs += finder.of_extension(extension)
    handshakes = [m for m in protocol.methods if m.name == settings.methods["handshake"]]
    return Conversation(
        settings,
        protocol.revisions,
        tuple(name for name in protocol.revisions if any(name in m.exchanges for m in handshakes)),
        {name: within(span, protocol.revisions) for name, span in settings.clauses.items()},
        tuple(needs),
        uses_of(protocol, needs),
        _kinds(protocol, settings),
        dict(_error_data(protocol)),
        tuple(_retired_codes(spec, protocol)),
        {
            protocol.error_codes[name]: status
            for name, status in settings.http.statuses.items()
            if name in protocol.error_codes
        },
        (
            *wrong_names(own, defaults, protocol, finder),
            *finder.assumptions(),
            *_unplaced(protocol, settings),
        ),
    )


def _by_method(settings: Settings) -> dict[str, MethodDemand]:
    """A method's own table outranks another's `also`."""
    return {name: each for each in settings.needs.values() for name in each.also} | settings.needs


def _kinds(protocol: Protocol, settings: Settings) -> dict[str, tuple[str, ...]]:
    kinds = {
        kind: {m.name for m in protocol.methods if member in names_in(params_of(protocol, m))}
        for kind, member in settings.kinds.items()
    }
    kinds["nested"] = {
        method.name
        for method in protocol.methods
        if not method.exchanges.keys() >= set(revisions_of(protocol, method))
    }
    return {kind: tuple(sorted(names)) for kind, names in kinds.items()}


def _error_data(protocol: Protocol) -> Iterator[tuple[int, str]]:
    models = {snake_case(key).upper(): key for key in protocol.models}
    for name, code in protocol.error_codes.items():
        if key := models.get(f"{name}_ERROR_DATA"):
            yield code, key


def _retired_codes(spec: Spec, protocol: Protocol) -> Iterator[RetiredCode]:
    for feature, rule in spec.rules.retired.items():
        code = feature.removeprefix(_RETIRED_CODE)
        if code != feature and code.removeprefix("-").isdecimal():
            advice = rule.advice or f"{rule.action[:1].upper()}{rule.action[1:]}."
            yield RetiredCode(int(code), within(Span(since=rule.since), protocol.revisions), advice)


def _unplaced(protocol: Protocol, settings: Settings) -> Iterator[Doubt]:
    """A new key of the subscriptions' filter, or a new log level."""
    params = {method.name: params_of(protocol, method) for method in protocol.methods}
    filters = inside(protocol, params.get(settings.methods["listen"], ()), "notifications")
    unasked = {m.name for m in protocol.methods if m.kind == "notification"} - {*settings.filters}
    for key in sorted(names_in(filters) - {asks.key for asks in settings.filters.values()}):
        text = f"The filter {key} asks for no notification. Check that this is the one it asks for."
        [likeliest] = get_close_matches(snake_case(key), unasked, n=1, cutoff=0) or ["..."]
        unasked -= {likeliest}
        entry = f"[filters.{toml_string(likeliest)}]\nkey = {toml_string(key)}\n"
        yield Doubt("assumed", FILE, text, entry)
    fields = (field for model in params.get(settings.methods["log"], ()) for field in model.fields)
    arms = (arm for field in fields if field.wire_name == "level" for arm in arms_of(field.shape))
    levels = {str(value) for arm in arms if isinstance(arm, Enum) for value in arm.values}
    for level in sorted(levels - set(settings.log_levels)):
        text = f"The log level {level} is not in log_levels, so no level filters it out. Add it."
        yield Doubt("assumed", FILE, text)
