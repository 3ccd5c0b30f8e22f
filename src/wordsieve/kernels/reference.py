"""Passing a named tuple of arrays as one pointer.

Numba passes a tuple as all its parts, seven words for each array, which makes calls slow and
compiling slower. A reference reads like the tuple that it points to.
"""

from typing import Any, TypeVar

from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_getattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import NativeValue, models, register_model, typeof_impl, unbox

Class = TypeVar("Class", bound=type)


class _Reference(types.Type):  # type: ignore[misc]
    def __init__(self, target: Any) -> None:
        self.target = target
        super().__init__(f"&{target}")

    def field(self, name: str) -> Any:
        """The type of a field. A named tuple inside is a reference in its turn."""
        kind = self.target[self.target.fields.index(name)]
        return _Reference(kind) if isinstance(kind, types.BaseNamedTuple) else kind


class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Reference) -> None:
        super().__init__(manager, kind, manager[kind.target].get_value_type().as_pointer())


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, kind: _Reference, name: str) -> Any:
        return kind.field(name)


def _get_field(context: Any, builder: Any, kind: _Reference, pointer: Any, name: str) -> Any:
    address = cgutils.gep_inbounds(builder, pointer, 0, kind.target.fields.index(name))
    return address if isinstance(kind.field(name), _Reference) else builder.load(address)


def _unbox(kind: _Reference, value: Any, unboxer: Any) -> Any:
    fields = unboxer.unbox(kind.target, value)
    pointer = cgutils.alloca_once_value(unboxer.builder, fields.value)
    return NativeValue(pointer, fields.is_error, fields.cleanup)


register_model(_Reference)(_Model)
infer_getattr(_Fields)
lower_getattr_generic(_Reference)(_get_field)
unbox(_Reference)(_unbox)


def by_reference(named_tuple: Class) -> Class:
    """A class decorator: kernels get its instances by reference."""
    as_tuple = typeof_impl.dispatch(tuple)
    typeof_impl.register(named_tuple, lambda value, context: _Reference(as_tuple(value, context)))
    return named_tuple
