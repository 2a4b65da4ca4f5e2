"""Finds what is known of each pointer before the shader runs.

WGSL has no pointer arithmetic, so a pointer becomes an index into an array, its root. A root is the
signature, one of its buffers, a local or a workgroup array, or the pool. The pool is the one buffer
that all pointers inside records point into.
"""

from math import gcd
from typing import NamedTuple

from .ir import Function, Instruction, Module, Operand, Untranslatable

SIGNATURE, POOL = "signature", "pool"
# The alignment of every root, and the unit in which the host gives a pointer.
ALIGN = 16
KEEP_FACTORS = ("lshr", "shl", "mul", "and", "add", "sub", "or", "phi", "select", "trunc", "zext", "sext")
MAX_DEPTH = 8


class Pointer(NamedTuple):
    """The address is `offset` + `stride` · index bytes into one of `roots`."""

    roots: frozenset[str]
    # 0 if there is no index.
    stride: int
    offset: int


NULL = Pointer(frozenset(), 0, 0)


class Pointers:
    def __init__(self, module: Module, function: Function, buffers: dict[int, str]) -> None:
        """`buffers` has the name of each buffer by the offset of its pointer in the signature."""
        self.buffers = buffers
        self.definitions = {own.name: own for own in function.instructions() if own.name}
        self.known = {name: Pointer(frozenset([name]), 0, 0) for name in module.shared}
        self.known[function.parameter] = Pointer(frozenset([SIGNATURE]), 0, 0)
        # Roots only grow and strides only shrink, so this ends.
        previous: dict[str, Pointer] = {}
        while previous != self.known:
            previous = dict(self.known)
            for own in self.definitions.values():
                try:
                    if own.type == "ptr":
                        self.known[own.name] = self._derive(own)
                except Untranslatable as error:
                    raise module.refusal(own, error) from None

    def of(self, operand: Operand) -> Pointer:
        if operand.text.startswith("@") and operand.text not in self.known:
            raise Untranslatable("a global variable or table")
        is_defined = operand.text in self.definitions or operand.text in self.known
        if not is_defined and operand.text not in ("null", "undef", "poison"):
            raise Untranslatable(f"the pointer `{operand.text}`")
        pointer = self.known.get(operand.text, NULL)
        return pointer._replace(offset=pointer.offset + operand.offset)

    def factor(self, index: Operand, path: tuple[str, ...] = ()) -> int:
        """A power of two, up to ALIGN, that divides an integer. `path` has the values above it."""
        if index.text.lstrip("-").isdigit():
            return gcd(int(index.text), ALIGN)
        # A loop's counter keeps whatever factor its start and its step have.
        if index.text in (*path, "undef", "poison"):
            return ALIGN
        own = self.definitions.get(index.text)
        if not own or len(path) > MAX_DEPTH or own.opcode not in KEEP_FACTORS:
            return 1
        operands = own.operands[1:] if own.opcode == "select" else own.operands
        factors = [self.factor(operand, (*path, own.name)) for operand in operands]
        if own.opcode == "lshr":
            return max(factors[0] >> int(operands[1].text), 1) if operands[1].text.isdigit() else 1
        if own.opcode == "shl":
            factors[1] = 1 << int(operands[1].text) if operands[1].text.isdigit() else 1
        if own.opcode in ("shl", "mul"):
            return gcd(factors[0] * factors[1], ALIGN)
        return max(factors) if own.opcode == "and" else min(factors)

    def _derive(self, own: Instruction) -> Pointer:
        if own.opcode == "alloca":
            return Pointer(frozenset([own.name]), 0, 0)
        if own.opcode in ("getelementptr", "addrspacecast", "freeze"):
            base = self.of(own.operands[0])
            terms = [self.factor(index) * by for index, by in zip(own.operands[1:], own.strides)]
            stride = gcd(ALIGN, base.stride, *terms) if terms else base.stride
            return Pointer(base.roots, stride, base.offset + own.bytes) if base.roots else NULL
        if own.opcode == "load":
            source = self.of(own.operands[0])
            if SIGNATURE in source.roots and (source.stride or len(source.roots) > 1):
                raise Untranslatable("a pointer from a varying place in the signature")
            root = self.buffers.get(source.offset, POOL) if SIGNATURE in source.roots else POOL
            return Pointer(frozenset([root]), ALIGN, 0) if source.roots else NULL
        if own.opcode in ("phi", "select"):
            choices = [self.of(choice) for choice in own.operands if choice.type == "ptr"]
            choices = [choice for choice in choices if choice.roots]
            if not choices:
                return NULL
            first = choices[0].offset
            stride = gcd(ALIGN, *(gcd(one.stride, one.offset - first) for one in choices))
            return Pointer(
                frozenset().union(*(one.roots for one in choices)), stride, first % stride
            )
        raise Untranslatable(f"a pointer that comes from `{own.variant or own.opcode}`")
