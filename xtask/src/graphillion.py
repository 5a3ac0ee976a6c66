"""Counts a maze's paths with Graphillion, and prints the count and the seconds that it took.

Arguments: a maze with one goal in mazelab's `json` format, and a memory limit in bytes.
"""

import importlib
import json
import sys
import time
from pathlib import Path

Tile = tuple[int, int]


def edges_by_rows(grid: list[str]) -> list[tuple[Tile, Tile]]:
    """The maze's edges in reading order: between cells if it has them, else between tiles."""
    floor = {
        (r, c)
        for r, row in enumerate(grid)
        for c, tile in enumerate(row)
        if tile != "#"
    }
    has_cells = all(r % 2 or c % 2 for r, c in floor)
    step = 2 if has_cells else 1
    nodes = {(r, c) for r, c in floor if not has_cells or (r % 2 and c % 2)}
    edges = []
    for r, c in sorted(nodes):
        for down, right in ((0, 1), (1, 0)):
            neighbour = (r + step * down, c + step * right)
            if (r + down, c + right) in floor and neighbour in nodes:
                edges.append(((r, c), neighbour))
    return edges


def limit_memory(most_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def main() -> None:
    maze = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    limit_memory(int(sys.argv[2]))
    edges = edges_by_rows(maze["grid"])
    # By name, since to a type checker a plain import would mean this file.
    graphillion = importlib.import_module("graphillion")

    began = time.perf_counter()
    graphillion.Universe.set_universe(edges, traversal="as-is")
    count = graphillion.GraphSet.paths(
        tuple(maze["start"]), tuple(maze["goals"][0])
    ).len()
    print(count, time.perf_counter() - began)


if __name__ == "__main__":
    main()
