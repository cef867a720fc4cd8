// A student's equilibrium, with a mistake: no space follows "Matriu k:".
#include <iostream>
#include <vector>
using namespace std;

struct Parella { int fil; int col; };

void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts) {
    int n = mat.size();
    vector<int> rows(n), columns(n);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            rows[i] += mat[i][j];
            columns[j] += mat[i][j];
        }
    }
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            if (rows[i] == columns[j]) punts.push_back({i, j});
        }
    }
}

int main() {
    for (int k = 1, n; cin >> n; ++k) {
        vector<vector<int>> mat(n, vector<int>(n));
        for (vector<int> &row : mat) {
            for (int &value : row) cin >> value;
        }
        vector<Parella> punts;
        punts_equilibri(mat, punts);
        cout << (k > 1 ? "\n" : "") << "Matriu " << k << ":\n";
        for (Parella p : punts) cout << "  (" << p.fil << ", " << p.col << ")\n";
        if (punts.empty()) cout << "  Res\n";
    }
}
