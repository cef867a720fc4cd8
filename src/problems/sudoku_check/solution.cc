// Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
// A grid is a solution if every row, every column and every 3x3 box holds one to nine.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The answer for a grid that is a solution.
const string YES = "si";

typedef vector<vector<int>> Grid;

// Tells whether no number repeats in the rectangle of that height and width
// whose top left cell is (top, left). Nine such cells then hold one to nine.
bool all_differ(const Grid &grid, int top, int left, int height, int width) {
    vector<bool> seen(10, false);
    for (int i = top; i < top + height; ++i) {
        for (int j = left; j < left + width; ++j) {
            int number = grid[i][j];
            if (seen[number]) return false;
            seen[number] = true;
        }
    }
    return true;
}

// Tells whether a grid of numbers from 1 to 9 is the solution of a Sudoku.
bool is_solution(const Grid &grid) {
    for (int k = 0; k < 9; ++k) {
        bool row_is_right = all_differ(grid, k, 0, 1, 9);
        bool column_is_right = all_differ(grid, 0, k, 9, 1);
        bool box_is_right = all_differ(grid, k / 3 * 3, k % 3 * 3, 3, 3);
        if (not (row_is_right and column_is_right and box_is_right)) return false;
    }
    return true;
}

// Reads nine rows of nine numbers.
Grid read_grid() {
    Grid grid(9, vector<int>(9));
    for (int i = 0; i < 9; ++i) {
        for (int j = 0; j < 9; ++j) cin >> grid[i][j];
    }
    return grid;
}

// Reads the number of grids, and answers for each of them.
int main() {
    int n;
    cin >> n;
    for (int k = 0; k < n; ++k) {
        if (is_solution(read_grid())) cout << YES << endl;
        else cout << "no" << endl;
    }
}
