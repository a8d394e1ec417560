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
        taken = [tags[model] for model in models if model in tags]
        has_usual = kinds.usual in taken
        for model in models:
            for key, view in found.views[model].items():
                shape = _tag_of(view, kinds)
                is_open = kinds.tag in view.record.names or (
                    has_usual and not package_of(model) and _is_tagged(found, revision, kinds)
                )
                if view.revision != revision or not is_open or constant_of(shape) is not None:
                    continue
                if model not in tags:
                    guess = _guess(model, shape, taken) if has_usual else kinds.usual
                    tags[model] = assumed[model] = guess
                    taken.append(guess)
                if accepts(shape, tags[model]):
                    constant = Enum((tags[model],), description=shape.description)
                    required = (
                        kinds.tag in view.record.required or kinds.tag not in view.record.names
                    )
                    record = view.record.with_member(Member(kinds.tag, constant, required))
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


def _is_tagged(found: Findings, revision: str, kinds: ResultKinds) -> bool:
    views = found.views[OPEN_RESULT]
    return any(v.revision == revision and kinds.tag in v.record.required for v in views.values())


def _guess(model: str, shape: Shape, taken: list[str]) -> str:
    """As InputRequiredResult has the tag input_required."""
    guess = first_free([snake_case(local_name(model)).removesuffix("_result")], taken)
    allowed = shape.values if isinstance(shape, Enum) else ()
    free = [value for value in allowed if isinstance(value, str) and value not in taken]
    return next(iter(get_close_matches(guess, free, n=1, cutoff=0)), guess)
