"""Lanes: 64 unsigned integers that kernels work on at once.

They are LLVM vectors, so each processor gets the widest instructions it has. A comparison gives a
*mask*: all ones in the lanes where it holds, and zero elsewhere. Subtracting a mask adds one.
The second operand of any operation may be a plain integer.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import DTypeLike

from wordsieve.support.arrays import Array

WIDTH = 64
HALF = WIDTH // 2  # for short rows, such as one lane for each letter of an alphabet

Lanes = Any
Emit = Callable[..., Any]


class LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int, width: int) -> None:
        self.bits, self.width = bits, width
        super().__init__(f"Lanes{bits}x{width}")


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: LanesType) -> None:
        super().__init__(manager, kind, _vector(kind.bits, kind.width))


register_model(LanesType)(_LanesModel)


def whole_blocks(count: int, width: int = WIDTH) -> int:
    """`count` rounded up to a multiple of the width."""
    return -(-count // width) * width


def aligned(count: int, kind: DTypeLike) -> Array:
    """An array of zeros that starts a cache line, so that no load straddles two."""
    spare = np.zeros(count + WIDTH, kind)
    return spare[-spare.ctypes.data % 64 // spare.itemsize :][:count]


def _vector(bits: int, width: int = WIDTH) -> Any:
    return ir.VectorType(ir.IntType(bits), width)


def _resize(builder: Any, value: Any, bits: int) -> Any:
    if value.type.element.width == bits:
        return value
    resize = builder.zext if value.type.element.width < bits else builder.trunc
    return resize(value, _vector(bits, value.type.count))


def _spread(builder: Any, value: Any, kind: LanesType) -> Any:
    """Lanes as they are, or an integer copied into every lane."""
    if isinstance(value.type, ir.VectorType):
        return value
    empty = ir.VectorType(value.type, kind.width)(None)
    first = builder.insert_element(empty, value, ir.IntType(32)(0))
    copies = builder.shuffle_vector(first, first, _vector(32, kind.width)(None))
    return _resize(builder, copies, kind.bits)


def _lanewise(emit: Emit) -> Callable[[Lanes, Lanes], Lanes]:
    def define(typing: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return emit(builder, values[0], _spread(builder, values[1], left))

        return left(left, right), generate

    return intrinsic(define)  # type: ignore[no-any-return]


def _comparison(operator: str) -> Callable[[Lanes, Lanes], Lanes]:
    return _lanewise(lambda b, x, y: b.sext(b.icmp_unsigned(operator, x, y), x.type))


def _unary(result: Callable[[LanesType], Any], emit: Emit) -> Callable[[Lanes], Any]:
    def define(typing: Any, lanes: Any) -> Any:
        return result(lanes)(lanes), lambda context, builder, _, values: emit(builder, *values)

    return intrinsic(define)  # type: ignore[no-any-return]


def _address(context: Any, builder: Any, kind: Any, values: Any, target: Any) -> Any:
    array, index = values[:2]
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), target.as_pointer())


def _zeros(width: int) -> Callable[[Array], Lanes]:
    def define(typing: Any, array: Any) -> Any:
        bits = array.dtype.bitwidth
        return LanesType(bits, width)(array), lambda *_: _vector(bits, width)(None)

    return intrinsic(define)  # type: ignore[no-any-return]


def _load(width: int) -> Callable[[Array, int], Lanes]:
    def define(typing: Any, array: Any, index: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            vector = _vector(array.dtype.bitwidth, width)
            return builder.load(_address(context, builder, array, values, vector), align=1)

        return LanesType(array.dtype.bitwidth, width)(array, types.intp), generate

    return intrinsic(define)  # type: ignore[no-any-return]


def _store(typing: Any, array: Any, index: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        fitted = _resize(builder, values[2], array.dtype.bitwidth)
        builder.store(fitted, _address(context, builder, array, values, fitted.type), align=1)

    return types.void(array, types.intp, lanes), generate


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = _address(context, builder, array, values, ir.IntType(8))
        arguments = [address, *map(cgutils.int32_t, (0, 3, 1))]  # to read, to keep, data
        _call_llvm(builder, "llvm.prefetch.p0", ir.VoidType(), arguments)

    return types.void(array, types.intp), generate


def _call_llvm(builder: Any, name: str, result: Any, arguments: list[Any]) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _one_bit(builder: Any, places: Any) -> Any:
    bits = places.type.element.width
    inside = builder.icmp_unsigned("<", places, places.type(bits))
    return builder.select(inside, builder.shl(places.type(1), places), places.type(None))


def _count_bits(builder: Any, lanes: Any) -> Any:
    return _call_llvm(
        builder, f"llvm.ctpop.v{WIDTH}i{lanes.type.element.width}", lanes.type, [lanes]
    )


def _signs(builder: Any, mask: Any) -> Any:
    return builder.bitcast(builder.icmp_signed("<", mask, mask.type(None)), ir.IntType(WIDTH))


# Memory. Lanes are as wide as the array's items; an index counts items from the array's start,
# whatever its shape, and nothing checks that all 64 are inside it.
zeros, half_zeros = _zeros(WIDTH), _zeros(HALF)
load, load_half = _load(WIDTH), _load(HALF)
store: Callable[[Array, int, Lanes], None] = intrinsic(_store)
prefetch: Callable[[Array, int], None] = intrinsic(_prefetch)  # harmless past the end

plus = _lanewise(lambda b, x, y: b.add(x, y))
minus = _lanewise(lambda b, x, y: b.sub(x, y))
both = _lanewise(lambda b, x, y: b.and_(x, y))
either = _lanewise(lambda b, x, y: b.or_(x, y))
differ = _lanewise(lambda b, x, y: b.xor(x, y))
equal = _comparison("==")
less = _comparison("<")

widen = _unary(lambda kind: LanesType(32, kind.width), lambda b, x: _resize(b, x, 32))
widen_mask = _unary(
    lambda kind: LanesType(32, kind.width), lambda b, x: b.sext(x, _vector(32, x.type.count))
)
one_bit = _unary(lambda same: same, _one_bit)  # 1 << lane, or 0 if that does not fit
count_bits = _unary(lambda same: same, _count_bits)
as_bits: Callable[[Lanes], int] = _unary(
    lambda _: types.int64, _signs
)  # a mask as one bit for each lane


def _lowest_bit(typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.true_bit)

    return types.int64(types.int64), generate


lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)  # its place; there must be one
