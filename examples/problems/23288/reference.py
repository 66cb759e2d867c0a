"""The second dice problem: the die steers by its bottom face, and scores the region that it lands on."""
rows, columns, moves = map(int, input().split())
cells = {(r, c): int(word) for r in range(rows) for c, word in enumerate(input().split())}
HEADINGS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # Clockwise from east.


def region_size(start: tuple[int, int]) -> int:
    region = [start]
    for r, c in region:
        near = [(r + down, c + across) for down, across in HEADINGS]
        region += [place for place in near if cells.get(place) == cells[start] and place not in region]
    return len(region)


worth = {place: value * region_size(place) for place, value in cells.items()}
sides = [3, 5, 4, 2]  # The faces toward each heading. Opposite faces add up to 7.
bottom, heading, row, column, score = 6, 0, 0, 0, 0
for _ in range(moves):
    if (row + HEADINGS[heading][0], column + HEADINGS[heading][1]) not in cells:
        heading ^= 2
    row, column = row + HEADINGS[heading][0], column + HEADINGS[heading][1]
    bottom, sides[heading], sides[heading ^ 2] = sides[heading], 7 - bottom, bottom
    score += worth[row, column]
    heading = (heading + (bottom > cells[row, column]) - (bottom < cells[row, column])) % 4
print(score)
