"""Wrong on purpose: it never trades at a loss."""
input()
prices = [int(word) for word in input().split()]
lowest = prices[0]
best = 0
for price in prices[1:]:
    best = max(best, price - lowest)
    lowest = min(lowest, price)
print(best)
