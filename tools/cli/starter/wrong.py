"""Wrong on purpose: it always buys on the cheapest day."""
count = int(input())
prices = [int(word) for word in input().split()]
buy = prices.index(min(prices[:-1]))
print(max(prices[buy + 1:]) - prices[buy])
