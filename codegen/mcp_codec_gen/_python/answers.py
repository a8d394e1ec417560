"""Which results answer each request, for the types of `respond` and `result_of`."""

from collections.abc import Callable
from dataclasses import dataclass

from .._merge.protocol import CUSTOM_REQUEST, OPEN_RESULT, Model, package_of
from .._plan.package import PackagePlan


@dataclass(frozen=True)
class Answers:
    """The names of classes, from all revisions together."""

    given: tuple[str, ...]  # those that a writer takes
    read: tuple[str, ...]  # those that a reader can return


def answers_to(plan: PackagePlan, model: Model, name_of: Callable[[str], str]) -> Answers | None:
    if model.key == CUSTOM_REQUEST:
        return Answers(("BaseResult",), (name_of(OPEN_RESULT),))
    codecs = [codec for codec in plan.all_codecs if codec.package == package_of(model.key)]
    methods = [m for codec in codecs for m in codec.methods if m.message.model == model.key]
    keys = {views[0].model for method in methods for views in method.results}
    keys |= {key for method in methods for key in method.echoed}
    names = sorted(map(name_of, keys))
    # A module of the core cannot name an extension's classes, so their base stands for them.
    extensible = set(plan.protocol.conventions.results.extensible)
    if {method.name for method in methods} & extensible.union(*added_results(plan).values()):
        names.append("ExtensionResult")
    return Answers(tuple(names), tuple(names)) if names else None


def added_results(plan: PackagePlan) -> dict[str, set[str]]:
    """The methods that extensions let each of their results answer."""
    methods: dict[str, set[str]] = {}
    for added in (added for codec in plan.all_codecs for added in codec.added_results):
        methods.setdefault(added.ref.model, set()).add(added.method)
    return methods
