"""Wrong on purpose: it takes vertex 1 for an end of the longest path."""
count = int(input())
near: list[list[tuple[int, int]]] = [[] for _ in range(count + 1)]
for _ in range(count - 1):
    a, b, weight = map(int, input().split())
    near[a].append((b, weight))
    near[b].append((a, weight))


def farthest(start: int) -> tuple[int, int]:
    reached = [(0, start, 0)]
    for distance, vertex, parent in reached:
        reached += [(distance + length, other, vertex) for other, length in near[vertex] if other != parent]
    return max(reached)[:2]


print(farthest(1)[0])
