"""Lanes: 64 unsigned integers that kernels work on at once.

They are LLVM vectors, so each processor gets the widest instructions it has. A comparison gives a
*mask*: all ones in the lanes where it holds, and zero elsewhere. Subtracting a mask adds one.
The second operand of any operation may be a plain integer.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from wordsieve.support.arrays import Array

WIDTH = 64
HALF = WIDTH // 2  # for short rows, such as one lane for each letter of an alphabet

Lanes = Any


class Instruction:
    """An operation that only compiled code has. instructions.py says what each one becomes."""

    def __call__(self, *operands: Any) -> Any:
        raise TypeError("Only a kernel can work on lanes.")


# Lanes are as wide as the array's items. An index counts items from the array's start, whatever
# its shape, and nothing checks that all the lanes are inside it.
zeros, half_zeros = Instruction(), Instruction()  # (array)
load, load_half = Instruction(), Instruction()  # (array, index)
store = Instruction()  # (array, index, lanes)
prefetch = Instruction()  # (array, index), which is harmless past the end

plus, minus = Instruction(), Instruction()
both, either, differ = Instruction(), Instruction(), Instruction()  # and, or, exclusive or
equal, less = Instruction(), Instruction()
widen, widen_mask = Instruction(), Instruction()  # to 32 bits
one_bit = Instruction()  # 1 << lane, or 0 if that does not fit
count_bits = Instruction()
as_bits: Callable[[Lanes], int] = Instruction()  # a mask as an integer, with a bit for each lane
lowest_bit = Instruction()  # its place in an integer, which must have one


def whole_blocks(count: int, width: int = WIDTH) -> int:
    """`count` rounded up to a multiple of the width."""
    return -(-count // width) * width


def aligned(count: int, kind: DTypeLike) -> Array:
    """An array of zeros that starts a cache line, so that no load straddles two."""
    spare = np.zeros(count + WIDTH, kind)
    return spare[-spare.ctypes.data % 64 // spare.itemsize :][:count]
