"""Wrong on purpose: it looks only at the first ten days."""
input()
prices = [int(word) for word in input().split()][:10]
print(max(prices[b] - prices[a] for b in range(len(prices)) for a in range(b)))
