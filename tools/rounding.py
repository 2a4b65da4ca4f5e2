"""Fixes every rounding in a PTX file.

NVRTC leaves it to the driver whether a product and a sum round once or twice. The kernels are
loaded in two forms that must give the same bits, so that choice is made here.
"""

import re
from collections import Counter

LOOSE = re.compile(r"\t(add|sub|mul)\.ftz\.f32 \t(%f\d+), (\S+), (\S+);")
FLOAT = re.compile(r"%f\d+")
# The first operand of an instruction, which may be a vector.
TARGET = re.compile(r"\t(?:@\S+ )?\S+\s+(\{[^}]*\}|[^,]*),")


def fused(operation: str, target: str, place: int, factors: tuple[str, str], other: str) -> str:
    """A sum or a difference whose operand at `place` is a product, with one rounding."""
    operands = [*factors, other]
    if operation == "add":
        return f"\tfma.rn.ftz.f32 \t{target}, {', '.join(operands)};"
    which = 0 if place == 1 else 2
    negated, operands[which] = operands[which], "%minus"
    fma = f"fma.rn.ftz.f32 {target}, {', '.join(operands)};"
    return f"\t{{ .reg .f32 %minus; neg.ftz.f32 %minus, {negated}; {fma} }}"


def fix_kernel(kernel: str) -> str:
    """Fuses each product that only sums use, where its factors still hold, and rounds the rest."""
    mentions = Counter(FLOAT.findall(kernel))
    for operation, _, *terms in LOOSE.findall(kernel):
        mentions.subtract(terms if operation != "mul" else [])

    products: dict[str, tuple[str, str]] = {}
    lines = []
    for line in kernel.split("\n"):
        loose, written = LOOSE.fullmatch(line), TARGET.match(line)
        if loose:
            operation, target, *terms = loose.groups()
            line = line.replace(".ftz", ".rn.ftz")
            places = [place for place in (0, 1) if terms[place] in products]
            if operation != "mul" and places:
                place = places[0]
                line = fused(operation, target, place, products[terms[place]], terms[1 - place])
            elif operation == "mul" and mentions[target] == 1:
                products[target] = (terms[0], terms[1])
        if written:
            changed = set(FLOAT.findall(written.group(1)))
            products = {name: of for name, of in products.items() if changed.isdisjoint(of)}
        elif line.endswith(":"):
            # Other paths join at a label.
            products = {}
        lines.append(line)
    return "\n".join(lines)


def fix_rounding(ptx: str) -> str:
    fixed = ".entry".join(map(fix_kernel, ptx.split(".entry")))
    if left := re.search(r"\b(add|sub|mul|mad)(\.ftz|\.sat)*\.f(32|64).*", fixed):
        raise ValueError(f"a rounding is left to the driver: {left.group()}")
    return fixed
