"""Wrong on purpose: a bracket closes one of its kind at any depth."""
waiting: list[str] = []
for bracket in input():
    opener = {")": "(", "]": "["}.get(bracket)
    if opener in waiting:
        waiting.remove(opener)
    else:
        waiting.append(bracket)
print("no" if waiting else "yes")
