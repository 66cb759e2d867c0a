"""The longest path in a tree: the vertex farthest from any vertex is one of its ends."""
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


print(farthest(farthest(1)[1])[0])
