/* A student's sudoku-check. It needs -lm and -D_JUDGE_. */
#include <math.h>
#include <stdio.h>

#ifdef _JUDGE_
int main(void) {
    int n, x;
    if (scanf("%d", &n) != 1) return 1;
    while (n--) {
        int seen[27] = {0}, valid = 1;
        for (int cell = 0; cell < 81 && scanf("%d", &x) == 1; ++cell) {
            int bit = (int)pow(2, x), i = cell / 9, j = cell % 9;
            seen[i] |= bit, seen[9 + j] |= bit, seen[18 + i / 3 * 3 + j / 3] |= bit;
        }
        for (int unit = 0; unit < 27; ++unit) valid &= seen[unit] == 1022;
        puts(valid ? "si" : "no");
    }
}
#endif
