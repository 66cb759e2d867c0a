"""Keeps the lowest price so far."""
input()
prices = [int(word) for word in input().split()]
lowest = prices[0]
best = prices[1] - prices[0]
for price in prices[1:]:
    best = max(best, price - lowest)
    lowest = min(lowest, price)
print(best)
