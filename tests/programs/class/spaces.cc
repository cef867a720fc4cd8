// A student's equilibrium, with a mistake: no space follows "Matriu k:".
#include <iostream>
#include <vector>
using namespace std;

void punts_equilibri(const vector<int>& rows, const vector<int>& columns) {
    bool found = false;
    for (int i = 0; i < rows.size(); ++i) {
        for (int j = 0; j < columns.size(); ++j) {
            if (rows[i] != columns[j]) continue;
            cout << "  (" << i << ", " << j << ")\n";
            found = true;
        }
    }
    if (not found) cout << "  Res\n";
}

int main() {
    for (int k = 1, n, x; cin >> n; ++k) {
        vector<int> rows(n), columns(n);
        for (int cell = 0; cell < n * n and cin >> x; ++cell) {
            rows[cell / n] += x;
            columns[cell % n] += x;
        }
        cout << (k > 1 ? "\n" : "") << "Matriu " << k << ":\n";
        punts_equilibri(rows, columns);
    }
}
