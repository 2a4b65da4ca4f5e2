#!/usr/bin/env python3
"""Writes assets/basin.glb, the `fountain` example's basin, column and overflow pipe."""

import json
import math
import struct
from itertools import pairwise
from pathlib import Path
from typing import Any

Point = tuple[float, float]

# Each is a line of (radius, height) in metres, with the solid on its left, turned round y.
BASIN = [(0, -0.04), (1.0, -0.04), (1.0, 0.04), (0.96, 0.06), (0.94, 0.3), (0.99, 0.33),
         (1.0, 0.36), (0.99, 0.385), (0.96, 0.4), (0.9, 0.4), (0.87, 0.385), (0.86, 0.36),
         (0.85, 0.1), (0.83, 0.06), (0.78, 0.04), (0, 0.04)]
COLUMN = [(0, 0.02), (0.17, 0.02), (0.17, 0.1), (0.11, 0.14), (0.08, 0.22), (0.07, 0.4),
          (0.08, 0.52), (0.13, 0.58), (0.24, 0.62), (0.33, 0.67), (0.38, 0.73), (0.385, 0.745),
          (0.37, 0.75), (0.32, 0.7), (0.23, 0.665), (0.12, 0.65), (0.085, 0.66), (0.07, 0.74),
          (0.08, 0.77), (0.08, 0.79), (0, 0.79)]
PIPE = [(0.11, 0.02), (0.12, 0.02), (0.12, 0.17), (0.135, 0.19), (0.135, 0.2), (0.12, 0.2),
        (0.11, 0.18), (0.11, 0.02)]
STONE, BRONZE = 0, 1
MATERIALS = [([0.52, 0.47, 0.4, 1], 0.0, 0.85), ([0.55, 0.33, 0.14, 1], 0.6, 0.45)]
PARTS: list[tuple[str, list[Point], int, int, list[float]]] = [
    ("basin", BASIN, 64, STONE, [0, 0, 0]),
    ("column", COLUMN, 40, STONE, [0, 0, 0]),
    ("pipe", PIPE, 24, BRONZE, [-0.45, 0, -0.45]),
]
# Faces that meet at a smaller angle are shaded as one.
SMOOTH = math.cos(math.radians(42))


def rings(profile: list[Point]) -> list[tuple[Point, Point]]:
    """The point and the normal at both ends of each segment."""
    segments = list(pairwise(profile))
    normals = [unit((b[1] - a[1], a[0] - b[0])) for a, b in segments]
    ends = []
    for k, segment in enumerate(segments):
        for point, other in zip(segment, (max(k - 1, 0), min(k + 1, len(segments) - 1))):
            (x, y), (u, v) = normals[k], normals[other]
            ends.append((point, unit((x + u, y + v)) if x * u + y * v > SMOOTH else (x, y)))
    return ends


def unit(vector: Point) -> Point:
    length = math.hypot(*vector)
    return vector[0] / length, vector[1] / length


def turn(points: list[Point], sides: int) -> list[float]:
    angles = [math.tau * side / sides for side in range(sides)]
    return [round(part, 6) for radius, height in points for angle in angles
            for part in (radius * math.cos(angle), height, radius * math.sin(angle))]


def main() -> None:
    data = bytearray()
    views: list[dict[str, Any]] = []
    accessors: list[dict[str, Any]] = []

    def store(values: list[float] | list[int], code: str) -> int:
        packed = struct.pack(f"<{len(values)}{code}", *values)
        views.append({"buffer": 0, "byteOffset": len(data), "byteLength": len(packed)})
        data.extend(packed)
        accessor = {"componentType": 5123, "type": "SCALAR", "count": len(values)}
        if code == "f":
            accessor = {"componentType": 5126, "type": "VEC3", "count": len(values) // 3,
                        "min": [min(values[axis::3]) for axis in range(3)],
                        "max": [max(values[axis::3]) for axis in range(3)]}
        accessors.append({"bufferView": len(views) - 1, **accessor})
        return len(accessors) - 1

    meshes = []
    for name, profile, sides, material, _ in PARTS:
        ends = rings(profile)
        indices: list[int] = []
        for first in range(0, len(ends) * sides, 2 * sides):
            for side in range(sides):
                a, b = first + side, first + (side + 1) % sides
                indices += [a, a + sides, b, b, a + sides, b + sides]
        attributes = {"POSITION": store(turn([point for point, _ in ends], sides), "f"),
                      "NORMAL": store(turn([normal for _, normal in ends], sides), "f")}
        primitive = {"attributes": attributes, "indices": store(indices, "H"), "material": material}
        meshes.append({"name": name, "primitives": [primitive]})

    document = json.dumps({
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(PARTS)))}],
        "nodes": [{"name": part[0], "mesh": k, "translation": part[4]} for k, part in enumerate(PARTS)],
        "meshes": meshes,
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": color, "metallicFactor": metallic,
                                                "roughnessFactor": roughness}}
                      for color, metallic, roughness in MATERIALS],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"byteLength": len(data)}],
    }).encode()
    document += b" " * (-len(document) % 4)
    chunks = b"".join(struct.pack("<I4s", len(body), kind) + body
                      for kind, body in [(b"JSON", document), (b"BIN\0", bytes(data))])
    path = Path(__file__).resolve().parent.parent / "assets" / "basin.glb"
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


if __name__ == "__main__":
    main()
