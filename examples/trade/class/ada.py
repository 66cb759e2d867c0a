"""Keeps the highest price that is still to come."""
input()
prices = [int(word) for word in input().split()]
highest = prices.pop()
gains = []
for price in reversed(prices):
    gains.append(highest - price)
    highest = max(highest, price)
print(max(gains))
