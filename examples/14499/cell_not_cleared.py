"""Wrong on purpose: a cell keeps its number after the die takes it."""
import sys

STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
# Faces: top, east, west, north, south, bottom. After a command, face i shows what face SOURCE[command][i] did.
SOURCE = {1: (2, 0, 5, 3, 4, 1), 2: (1, 5, 0, 3, 4, 2), 3: (4, 1, 2, 0, 5, 3), 4: (3, 1, 2, 5, 0, 4)}

rows, columns, row, column, _ = map(int, sys.stdin.readline().split())
cells = [[int(word) for word in sys.stdin.readline().split()] for _ in range(rows)]
die = [0] * 6
for command in map(int, sys.stdin.readline().split()):
    down, across = STEPS[command]
    if not (0 <= row + down < rows and 0 <= column + across < columns):
        continue
    row, column = row + down, column + across
    die = [die[face] for face in SOURCE[command]]
    if cells[row][column] == 0:
        cells[row][column] = die[5]
    else:
        die[5] = cells[row][column]
    print(die[0])
