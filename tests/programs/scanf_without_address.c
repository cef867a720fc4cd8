// A solution of X39505 with one mistake: a call of scanf lacks its &.
#include <stdio.h>
int main() {
    int n, k = 1;
    while (scanf("%d", &n) == 1) {
        int f[1000] = {0}, c[1000] = {0};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                int x;
                scanf("%d", x);
                f[i] += x; c[j] += x;
            }
        if (k > 1) printf("\n");
        printf("Matriu %d: \n", k++);
        int t = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (f[i] == c[j]) { printf("  (%d, %d)\n", i, j); t = 1; }
        if (!t) printf("  Res\n");
    }
    return 0;
}
