// A student's equilibrium, with a mistake: punts_equilibri takes rows for columns.
#include <cstdio>
#include <vector>
using Sums = std::vector<int>;

int punts_equilibri(const Sums& rows, const Sums& columns) {
    int found = 0;
    for (size_t i = 0; i < rows.size(); ++i)
        for (size_t j = 0; j < rows.size(); ++j)
            if (rows[j] == columns[i]) ++found, printf("  (%zu, %zu)\n", i, j);
    return found;
}

int main() {
    for (int k = 1, n, x; scanf("%d", &n) == 1; ++k) {
        Sums rows(n), columns(n);
        for (int cell = 0; cell < n * n && scanf("%d", &x) == 1; ++cell)
            rows[cell / n] += x, columns[cell % n] += x;
        printf("%sMatriu %d: \n", k > 1 ? "\n" : "", k);
        if (punts_equilibri(rows, columns) == 0) puts("  Res");
    }
}
