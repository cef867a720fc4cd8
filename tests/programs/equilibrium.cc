// A student's equilibrium, in O(n^3).
#include <iostream>
#include <vector>
using namespace std;

struct Parella {
    int fil, col;
};

vector<Parella> punts_equilibri(const vector<vector<int>>& m) {
    vector<Parella> points;
    int n = m.size();
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < n; ++j) {
            int row = 0, column = 0;
            for (int k = 0; k < n; ++k) row += m[i][k], column += m[k][j];
            if (row == column) points.push_back({i, j});
        }
    return points;
}

int main() {
    int n;
    for (int k = 1; cin >> n; ++k) {
        vector<vector<int>> m(n, vector<int>(n));
        for (auto& row : m)
            for (int& x : row) cin >> x;
        if (k > 1) cout << endl;
        cout << "Matriu " << k << ": " << endl;
        vector<Parella> points = punts_equilibri(m);
        for (Parella p : points) cout << "  (" << p.fil << ", " << p.col << ")" << endl;
        if (points.empty()) cout << "  Res" << endl;
    }
}
