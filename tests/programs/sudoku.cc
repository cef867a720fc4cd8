// A student's sudoku-check.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    while (n--) {
        vector<vector<bool>> seen(27, vector<bool>(10));
        bool valid = true;
        for (int i = 0; i < 9; ++i)
            for (int j = 0; j < 9; ++j) {
                int x;
                cin >> x;
                for (int unit : {i, 9 + j, 18 + i / 3 * 3 + j / 3}) {
                    if (seen[unit][x]) valid = false;
                    seen[unit][x] = true;
                }
            }
        cout << (valid ? "si" : "no") << endl;
    }
}
