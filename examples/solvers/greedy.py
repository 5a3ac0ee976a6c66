"""A solver with a classic fault: it ranks tiles only by how near the goal they are.

A* adds the steps taken so far. Without them the path is often, not always, a shortest.

mazelab check -- python3 examples/solvers/greedy.py
"""

import heapq
import sys

Tile = tuple[int, int]
MOVES = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}


def solve(grid: list[str], start: Tile, goal: Tile) -> str:
    seen = {start}
    heap = [(0, start, "")]
    while heap:
        _, (row, col), moves = heapq.heappop(heap)
        if (row, col) == goal:
            return moves
        for move, (down, right) in MOVES.items():
            r, c = row + down, col + right
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                distance = abs(goal[0] - r) + abs(goal[1] - c)
                heapq.heappush(heap, (distance, (r, c), moves + move))
    return "NO PATH"


def main() -> None:
    _size, ends, *grid = sys.stdin.read().splitlines()
    start_row, start_col, goal_row, goal_col = map(int, ends.split())
    print(solve(grid, (start_row, start_col), (goal_row, goal_col)))


if __name__ == "__main__":
    main()
