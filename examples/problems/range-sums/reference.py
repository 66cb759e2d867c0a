"""Sums of ranges, in several test cases."""
import sys
from itertools import accumulate

numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    count, queries = next(numbers), next(numbers)
    sums = [0, *accumulate(next(numbers) for _ in range(count))]
    for _ in range(queries):
        first, last = next(numbers), next(numbers)
        print(sums[last] - sums[first - 1])
