// A student's equilibrium, right but in O(n^3), and without the function punts_equilibri.
#include <cstdio>

int m[300][300];

int main() {
    for (int k = 1, n; scanf("%d", &n) == 1; ++k) {
        for (int cell = 0; cell < n * n; ++cell) {
            if (scanf("%d", &m[cell / n][cell % n]) != 1) return 1;
        }
        printf("%sMatriu %d: \n", k > 1 ? "\n" : "", k);
        int found = 0;
        for (int cell = 0; cell < n * n; ++cell) {
            long long difference = 0;
            for (int t = 0; t < n; ++t) difference += 1LL * m[cell / n][t] - m[t][cell % n];
            if (difference == 0) found += printf("  (%d, %d)\n", cell / n, cell % n);
        }
        if (found == 0) puts("  Res");
    }
}
