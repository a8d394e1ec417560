"""How the code of one codec refers to classes, functions and its own modules."""

from dataclasses import dataclass

from .._merge.protocol import UNKNOWN_CONTENT, Protocol, local_name, package_of
from .._plan.facts import CodecPlan
from .._shapes import ModelRef
from .naming import Attribute, attributes_of, module_name, stem

# What generated functions use themselves, and so cannot be the name of a member's variable.
_RESERVED_LOCALS = frozenset(
    [
        "at",
        "bool",
        "check",
        "checks",
        "core",
        "dict",
        "ext",
        "float",
        "gaps",
        "int",
        "is_plain_object",
        "isfinite",
        "len",
        "list",
        "members",
        "misfit",
        "obj",
        "put",
        "str",
        "type",
        "types",
        "unions",
        "unread",
        "value",
        "wire",
        "without_unknown",
        "written",
    ]
)


@dataclass(frozen=True)
class Scope:
    protocol: Protocol
    codec: CodecPlan

    @property
    def revision(self) -> str:
        return self.codec.revision

    @property
    def package(self) -> str:
        return self.codec.package

    @property
    def host_module(self) -> str:
        return "any_revision" if self.codec.is_any else module_name(self.revision)

    @property
    def module(self) -> str:
        return f"{self.package}_{self.host_module}" if self.package else self.host_module

    def field(self, model: str, member: str) -> Attribute:
        return next(a for a in attributes_of(self.protocol.models[model]) if a.wire_name == member)

    def members(self, ref: ModelRef) -> str:
        """The constant that lists a view's members."""
        return stem(ref.model, ref.variant).upper()

    def class_of(self, key: str) -> str:
        return f"{'ext' if package_of(key) else 'types'}.{local_name(key)}"

    def function(self, verb: str, ref: ModelRef) -> str:
        """The reader or writer of a model's view, as this package's code refers to it."""
        if ref.model == UNKNOWN_CONTENT:
            return f"unions.{verb}_unknown_block"
        name = f"{verb}_{stem(ref.model, ref.variant)}"
        return name if package_of(ref.model) == self.package else f"core.{name}"

    def variable(self, field: Attribute) -> str:
        """A name for the field's value that hides nothing which generated functions use."""
        verb, _, rest = field.name.partition("_")
        named = (*self.protocol.models, *self.protocol.aliases)
        is_function = verb in ("read", "write") and any(rest.startswith(stem(key)) for key in named)
        return f"{field.name}_" if is_function or field.name in _RESERVED_LOCALS else field.name
