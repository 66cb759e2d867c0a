"""Whether brackets of two kinds are balanced."""
waiting: list[str] = []
for bracket in input():
    if waiting and waiting[-1] + bracket in ("()", "[]"):
        waiting.pop()
    else:
        waiting.append(bracket)
print("no" if waiting else "yes")
