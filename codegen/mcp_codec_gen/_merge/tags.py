"""Gives each kind of result its tag, which the schemas leave open to any string."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from .._load.settings import ResultKinds
from .._naming import first_free, snake_case
from .._shapes import Enum, Member, ModelRef, Shape, String, accepts, arms_of, constant_of
from .protocol import OPEN_RESULT, View, local_name, package_of
from .views import Findings


def tag_results(found: Findings, kinds: ResultKinds) -> dict[str, str]:
    """Completes `found` in place, and returns the tags that it had to assume, by model.

    Without a tag, a result would be written as the usual kind, and would stand in for a broken one.
    """
    tags: dict[str, str] = {}
    for model, views in found.views.items():
        constants = (constant_of(_tag_of(view, kinds)) for view in views.values())
        tag = kinds.tags.get(model) or next(filter(None, constants), None)
        if isinstance(tag, str):
            tags[model] = tag
    assumed: dict[str, str] = {}
    for revision, models in _answers(found):
        for model in models:
            # A method's cases that all lack a tag are all of the usual kind.
            known = (other for other in models if assumed.get(other) != kinds.usual)
            taken = [tags[other] for other in known if other in tags]
            # Beside the usual result, one that the schema gives no such member needs it too.
            adds = (
                kinds.usual in taken and not package_of(model) and _has_tags(found, revision, kinds)
            )
            for key, view in found.views[model].items():
                member = view.record.get(kinds.tag)
                member = member or (Member(kinds.tag, String(), True) if adds else None)
                if view.revision != revision or not member or constant_of(member.shape) is not None:
                    continue
                if model not in tags:
                    tags[model] = assumed[model] = _guess(model, member.shape, taken, kinds.usual)
                if accepts(member.shape, tags[model]):
                    constant = Enum((tags[model],), description=member.shape.description)
                    record = view.record.with_member(replace(member, shape=constant))
                    found.views[model][key] = replace(view, record=record)
    return assumed


def _answers(found: Findings) -> Iterator[tuple[str, list[str]]]:
    """The results that may answer one method, with their revision."""
    for exchanges in found.exchanges.values():
        for revision, (_, exchange) in exchanges.items():
            arms = arms_of(exchange.result) if exchange.result else ()
            models = dict.fromkeys(arm.model for arm in arms if isinstance(arm, ModelRef))
            yield revision, [model for model in models if model != OPEN_RESULT]


def _tag_of(view: View, kinds: ResultKinds) -> Shape:
    member = view.record.get(kinds.tag)
    return member.shape if member else String()


def _has_tags(found: Findings, revision: str, kinds: ResultKinds) -> bool:
    views = found.views[OPEN_RESULT]
    return any(v.revision == revision and kinds.tag in v.record.required for v in views.values())


def _guess(model: str, shape: Shape, taken: list[str], usual: str) -> str:
    """From its name, as InputRequiredResult has input_required, if the schema leaves a tag free."""
    if usual not in taken and accepts(shape, usual):
        return usual
    guess = first_free([snake_case(local_name(model)).removesuffix("_result")], taken)
    if not isinstance(shape, Enum):
        return guess
    free = [value for value in shape.values if isinstance(value, str) and value not in taken]
    return next(iter(get_close_matches(guess, free, n=1, cutoff=0)), usual)
