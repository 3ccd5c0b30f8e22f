"""The LLVM instructions for each operation of lanes.py."""

from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from wordsieve.kernels import lanes
from wordsieve.kernels.lanes import HALF, WIDTH

Emit = Callable[..., Any]  # takes a builder and the operands
Definition = tuple[Any, Callable[..., Any]]  # Numba's signature, and what generates the code


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int, width: int) -> None:
        self.bits, self.width = bits, width
        super().__init__(f"Lanes{bits}x{width}")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _LanesType) -> None:
        super().__init__(manager, kind, _vector(kind.bits, kind.width))


register_model(_LanesType)(_LanesModel)


def _vector(bits: int, width: int) -> Any:
    return ir.VectorType(ir.IntType(bits), width)


def _resize(builder: Any, value: Any, bits: int) -> Any:
    if value.type.element.width == bits:
        return value
    resize = builder.zext if value.type.element.width < bits else builder.trunc
    return resize(value, _vector(bits, value.type.count))


def _spread(builder: Any, value: Any, kind: _LanesType) -> Any:
    """Lanes as they are, or an integer copied into every lane."""
    if isinstance(value.type, ir.VectorType):
        return value
    empty = ir.VectorType(value.type, kind.width)(None)
    first = builder.insert_element(empty, value, ir.IntType(32)(0))
    copies = builder.shuffle_vector(first, first, _vector(32, kind.width)(None))
    return _resize(builder, copies, kind.bits)


def _lanewise(emit: Emit, left: Any, right: Any) -> Definition:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, values[0], _spread(builder, values[1], left))

    return left(left, right), generate


def _compare(operator: str, builder: Any, left: Any, right: Any) -> Any:
    return builder.sext(builder.icmp_unsigned(operator, left, right), left.type)


def _unary(emit: Emit, kind: Any, result: Any = None) -> Definition:
    return (result or kind)(kind), lambda context, builder, _, values: emit(builder, *values)


def _widen(extend: Emit, kind: _LanesType) -> Definition:
    wide = _vector(32, kind.width)
    return _unary(lambda b, value: extend(b, value, wide), kind, _LanesType(32, kind.width))


def _address(context: Any, builder: Any, kind: Any, values: Any, target: Any) -> Any:
    array, index = values[:2]
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), target.as_pointer())


def _zeros(width: int, array: Any) -> Definition:
    bits = array.dtype.bitwidth
    return _LanesType(bits, width)(array), lambda *_: _vector(bits, width)(None)


def _load(width: int, array: Any, index: Any) -> Definition:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = _vector(array.dtype.bitwidth, width)
        return builder.load(_address(context, builder, array, values, vector), align=1)

    return _LanesType(array.dtype.bitwidth, width)(array, types.int64), generate


def _store(array: Any, index: Any, kind: Any) -> Definition:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        fitted = _resize(builder, values[2], array.dtype.bitwidth)
        builder.store(fitted, _address(context, builder, array, values, fitted.type), align=1)

    return types.void(array, types.int64, kind), generate


def _prefetch(array: Any, index: Any) -> Definition:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, array, values, ir.IntType(8))
        arguments = [address, *map(cgutils.int32_t, (0, 3, 1))]  # to read, to keep, data
        _call_llvm(builder, "llvm.prefetch.p0", ir.VoidType(), arguments)

    return types.void(array, types.int64), generate


def _call_llvm(builder: Any, name: str, result: Any, arguments: list[Any]) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _one_bit(builder: Any, places: Any) -> Any:
    inside = builder.icmp_unsigned("<", places, places.type(places.type.element.width))
    return builder.select(inside, builder.shl(places.type(1), places), places.type(None))


def _count_bits(builder: Any, value: Any) -> Any:
    name = f"llvm.ctpop.v{WIDTH}i{value.type.element.width}"
    return _call_llvm(builder, name, value.type, [value])


def _signs(builder: Any, mask: Any) -> Any:
    return builder.bitcast(builder.icmp_signed("<", mask, mask.type(None)), ir.IntType(WIDTH))


def _lowest_bit(kind: Any) -> Definition:
    return _unary(lambda builder, bits: builder.cttz(bits, cgutils.true_bit), types.int64)


INSTRUCTIONS: dict[Callable[..., Any], Callable[..., Definition]] = {
    lanes.zeros: partial(_zeros, WIDTH),
    lanes.half_zeros: partial(_zeros, HALF),
    lanes.load: partial(_load, WIDTH),
    lanes.load_half: partial(_load, HALF),
    lanes.store: _store,
    lanes.prefetch: _prefetch,
    lanes.plus: partial(_lanewise, ir.IRBuilder.add),
    lanes.minus: partial(_lanewise, ir.IRBuilder.sub),
    lanes.both: partial(_lanewise, ir.IRBuilder.and_),
    lanes.either: partial(_lanewise, ir.IRBuilder.or_),
    lanes.differ: partial(_lanewise, ir.IRBuilder.xor),
    lanes.equal: partial(_lanewise, partial(_compare, "==")),
    lanes.less: partial(_lanewise, partial(_compare, "<")),
    lanes.widen: partial(_widen, ir.IRBuilder.zext),
    lanes.widen_mask: partial(_widen, ir.IRBuilder.sext),
    lanes.one_bit: partial(_unary, _one_bit),
    lanes.count_bits: partial(_unary, _count_bits),
    lanes.as_bits: partial(_unary, _signs, result=types.int64),
    lanes.lowest_bit: _lowest_bit,
}
