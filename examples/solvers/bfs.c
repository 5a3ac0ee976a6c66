/* A right shortest-path solver: breadth-first search from the goal, so that
 * the moves can be printed from the start without turning them round.
 *
 *     cc -O2 -o bfs examples/solvers/bfs.c && mazelab check -- ./bfs
 */
#include <stdio.h>
#include <stdlib.h>

enum { WALL, UNSEEN, GOAL, FIRST_MOVE };

int main(void) {
    long rows, cols, start_row, start_col, goal_row, goal_col;
    if (scanf("%ld %ld %ld %ld %ld %ld", &rows, &cols, &start_row, &start_col,
              &goal_row, &goal_col) != 6)
        return EXIT_FAILURE;

    /* A ring of wall around the grid saves every test for the edge. */
    const long stride = cols + 2, steps[] = {stride, 1, -stride, -1};
    const size_t count = (size_t)((rows + 2) * stride);
    unsigned char *tiles = calloc(count, sizeof *tiles);
    long *queue = calloc(count, sizeof *queue);
    if (!tiles || !queue)
        return EXIT_FAILURE;
    for (long row = 1; row <= rows; row++) {
        for (long col = 1; col <= cols; col++) {
            char tile;
            if (scanf(" %c", &tile) != 1)
                return EXIT_FAILURE;
            tiles[row * stride + col] = tile == '#' ? WALL : UNSEEN;
        }
    }

    size_t head = 0, tail = 1;
    queue[0] = (goal_row + 1) * stride + goal_col + 1;
    tiles[queue[0]] = GOAL;
    while (head < tail) {
        const long at = queue[head++];
        for (int move = 0; move < 4; move++) {
            const long from = at - steps[move];
            if (tiles[from] == UNSEEN) {
                tiles[from] = (unsigned char)(FIRST_MOVE + move);
                queue[tail++] = from;
            }
        }
    }

    long at = (start_row + 1) * stride + start_col + 1;
    if (tiles[at] == UNSEEN)
        fputs("NO PATH", stdout);
    for (; tiles[at] >= FIRST_MOVE; at += steps[tiles[at] - FIRST_MOVE])
        putchar("DRUL"[tiles[at] - FIRST_MOVE]);
    putchar('\n');
    free(queue);
    free(tiles);
    return EXIT_SUCCESS;
}
