"""The shortest way from vertex 1 to vertex n, by Dijkstra's method."""
import heapq

count, edges = map(int, input().split())
near: list[list[tuple[int, int]]] = [[] for _ in range(count + 1)]
for _ in range(edges):
    a, b, weight = map(int, input().split())
    near[a].append((b, weight))
    near[b].append((a, weight))

best = {1: 0}
queue = [(0, 1)]
while queue:
    distance, vertex = heapq.heappop(queue)
    for other, weight in near[vertex]:
        if other not in best or distance + weight < best[other]:
            best[other] = distance + weight
            heapq.heappush(queue, (best[other], other))
print(best[count])
