// A solution of P16893 with one mistake: it never reads the number of grids.
#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int>> Matriu;

bool files(const Matriu& m) {
    for (int i = 0; i < 9; ++i) {
        vector<bool> vist(10, false);
        for (int j = 0; j < 9; ++j) {
            if (vist[m[i][j]]) return false;
            vist[m[i][j]] = true;
        }
    }
    return true;
}

bool columnes(const Matriu& m) {
    for (int j = 0; j < 9; ++j) {
        vector<bool> v(10, false);
        for (int i = 0; i < 9; ++i) {
            if (v[m[i][j]]) return false;
            v[m[i][j]] = true;
        }
    }
    return true;
}

bool quadrat(const Matriu& m, int a, int b) {
    vector<bool> q(10, false);
    for (int i = a; i < a + 3; ++i) {
        for (int j = b; j < b + 3; ++j) {
            if (q[m[i][j]]) return false;
            q[m[i][j]] = true;
        }
    }
    return true;
}

int main() {
    {
        Matriu m(9, vector<int>(9));
        for (int i = 0; i < 9; ++i)
            for (int j = 0; j < 9; ++j) cin >> m[i][j];
        bool ok = files(m) and columnes(m);
        for (int a = 0; a < 9; a += 3)
            for (int b = 0; b < 9; b += 3)
                if (not quadrat(m, a, b)) ok = false;
        if (ok) cout << "si" << endl;
        else cout << "no" << endl;
    }
}
