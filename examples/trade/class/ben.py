"""Wrong on purpose: it may sell on the day on which it buys."""
from itertools import accumulate

input()
prices = [int(word) for word in input().split()]
print(max(price - lowest for price, lowest in zip(prices, accumulate(prices, min))))
