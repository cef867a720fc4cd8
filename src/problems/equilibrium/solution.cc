// Jutge X39505, "Punts d'equilibri d'una matriu quadrada", by Bernardino Casas.
// Cell (i, j) is an equilibrium point when row i and column j have the same sum.
#include <iostream>
#include <vector>
using namespace std;

// Whether a blank line follows every matrix. If not, one stands between each two.
const bool FINAL_BLANK_LINE = false;

struct Parella { int fil; int col; };

// Pre: mat is a square matrix.
// Post: punts has just the equilibrium points of mat, by row and then by column.
void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts) {
    int n = mat.size();
    vector<long long> row_sums(n, 0);
    vector<long long> column_sums(n, 0);
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            row_sums[i] += mat[i][j];
            column_sums[j] += mat[i][j];
        }
    }
    punts.clear();
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            if (row_sums[i] == column_sums[j]) punts.push_back({i, j});
        }
    }
}

// Pre: n >= 0, and the input goes on with n rows of n integers.
// Post: has read them, and returns them as a matrix.
vector<vector<int>> read_matrix(int n) {
    vector<vector<int>> mat(n, vector<int>(n));
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) cin >> mat[i][j];
    }
    return mat;
}

// Pre: true.
// Post: has written each point on a line, or Res if there is none.
void write_points(const vector<Parella> &punts) {
    if (punts.empty()) cout << "  Res\n";
    for (const Parella &p : punts) cout << "  (" << p.fil << ", " << p.col << ")\n";
}

// Pre: the input has any number of square matrices, each after its size.
// Post: has written the equilibrium points of each.
int main() {
    int n;
    int number = 0;
    while (cin >> n) {
        ++number;
        vector<Parella> punts;
        punts_equilibri(read_matrix(n), punts);
        if (number > 1 and not FINAL_BLANK_LINE) cout << '\n';
        cout << "Matriu " << number << ": \n";
        write_points(punts);
        if (FINAL_BLANK_LINE) cout << '\n';
    }
}
