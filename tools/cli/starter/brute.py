"""The most that one purchase and one later sale can gain; it may be a loss."""
count = int(input())
prices = [int(word) for word in input().split()]
print(max(prices[sell] - prices[buy] for sell in range(count) for buy in range(sell)))
