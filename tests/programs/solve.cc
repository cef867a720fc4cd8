// A student's sudoku-solve: plain backtracking.
#include <iostream>
#include <vector>
using namespace std;
using Grid = vector<vector<char>>;

bool fits(const Grid& g, int i, int j, char c) {
    for (int k = 0; k < 9; ++k)
        if (g[i][k] == c or g[k][j] == c or g[i / 3 * 3 + k / 3][j / 3 * 3 + k % 3] == c) return false;
    return true;
}

void solve(Grid& g, int cell) {
    if (cell == 81) {
        cout << endl;
        for (auto& row : g)
            for (int j = 0; j < 9; ++j) cout << row[j] << (j < 8 ? ' ' : '\n');
        return;
    }
    int i = cell / 9, j = cell % 9;
    if (g[i][j] != '.') return solve(g, cell + 1);
    for (char c = '1'; c <= '9'; ++c)
        if (fits(g, i, j, c)) {
            g[i][j] = c;
            solve(g, cell + 1);
            g[i][j] = '.';
        }
}

int main() {
    int n;
    cin >> n;
    cout << n << endl;
    while (n--) {
        Grid g(9, vector<char>(9));
        for (auto& row : g)
            for (char& c : row) cin >> c;
        solve(g, 0);
    }
}
