"""2048: every sequence of five moves."""
import sys

Board = list[list[int]]


def slide(line: list[int]) -> list[int]:
    moved: list[int] = []
    may_merge = False
    for tile in filter(None, line):
        if may_merge and moved[-1] == tile:
            moved[-1] *= 2
            may_merge = False
        else:
            moved.append(tile)
            may_merge = True
    return moved + [0] * (len(line) - len(moved))


def largest(board: Board, moves: int) -> int:
    if moves == 0:
        return max(max(row) for row in board)
    columns = [list(column) for column in zip(*board)]
    views = (board, [row[::-1] for row in board], columns, [column[::-1] for column in columns])
    return max(largest([slide(line) for line in view], moves - 1) for view in views)


side = int(sys.stdin.readline())
print(largest([[int(word) for word in sys.stdin.readline().split()] for _ in range(side)], 5))
