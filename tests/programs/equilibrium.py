"""A student's equilibrium, in O(n^3)."""
import sys


def punts_equilibri(m):
    cells = [(i, j) for i in range(len(m)) for j in range(len(m))]
    return [(i, j) for i, j in cells if sum(m[i]) == sum(row[j] for row in m)]


numbers = map(int, sys.stdin.read().split())
for k, n in enumerate(numbers, 1):
    matrix = [[next(numbers) for _ in range(n)] for _ in range(n)]
    if k > 1:
        print()
    print(f"Matriu {k}: ")
    for point in punts_equilibri(matrix) or ["Res"]:
        print(f"  {point}")
