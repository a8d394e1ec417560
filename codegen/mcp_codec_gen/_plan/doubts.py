"""Collects all that a spec folder leaves open or gets wrong."""

from .._doubts import Doubt
from .._load.spec import Spec
from .package import PackagePlan
from .undecided import undecided


def doubts_of(spec: Spec, plan: PackagePlan) -> tuple[Doubt, ...]:
    hosts = (doubt for extension in spec.extensions for doubt in extension.doubts)
    return (*hosts, *plan.conversation.doubts, *undecided(plan.all_codecs))
