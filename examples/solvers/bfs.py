"""A right shortest-path solver: breadth-first search.

mazelab check -- python3 examples/solvers/bfs.py
"""

import sys
from collections import deque

Tile = tuple[int, int]
MOVES = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}


def solve(grid: list[str], start: Tile, goal: Tile) -> str:
    came_by = {start: ""}
    queue = deque([start])
    while queue and goal not in came_by:
        row, col = queue.popleft()
        for move, (down, right) in MOVES.items():
            r, c = row + down, col + right
            is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if is_inside and grid[r][c] != "#" and (r, c) not in came_by:
                came_by[r, c] = move
                queue.append((r, c))
    if goal not in came_by:
        return "NO PATH"
    moves = []
    while move := came_by[goal]:
        moves.append(move)
        goal = (goal[0] - MOVES[move][0], goal[1] - MOVES[move][1])
    return "".join(reversed(moves))


def main() -> None:
    _size, ends, *grid = sys.stdin.read().splitlines()
    start_row, start_col, goal_row, goal_col = map(int, ends.split())
    print(solve(grid, (start_row, start_col), (goal_row, goal_col)))


if __name__ == "__main__":
    main()
