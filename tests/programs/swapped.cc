// A student's solution of X39505, with one mistake: it swaps rows and columns.
#include <iostream>
#include <vector>
using namespace std;

struct Parella { int fil; int col; };

void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts) {
    int n = mat.size();
    vector<int> rows(n, 0);
    vector<int> columns(n, 0);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            rows[i] += mat[i][j];
            columns[j] += mat[i][j];
        }
    }
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            if (rows[j] == columns[i]) punts.push_back({i, j});
        }
    }
}

int main() {
    int n;
    for (int number = 1; cin >> n; ++number) {
        vector<vector<int>> mat(n, vector<int>(n));
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) cin >> mat[i][j];
        }
        vector<Parella> punts;
        punts_equilibri(mat, punts);
        if (number > 1) cout << '\n';
        cout << "Matriu " << number << ": \n";
        if (punts.empty()) cout << "  Res\n";
        for (Parella p : punts) cout << "  (" << p.fil << ", " << p.col << ")\n";
    }
}
