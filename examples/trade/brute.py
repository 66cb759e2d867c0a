"""Tries every pair of days."""
input()
prices = [int(word) for word in input().split()]
print(max(sell - buy for day, buy in enumerate(prices) for sell in prices[day + 1:]))
