// Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
// A grid is a solution if every row, every column and every 3x3 box holds one to nine.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The answer for a grid that is a solution.
const string YES = "si";

typedef vector<vector<int>> Grid;

// Pre: the rectangle of that height and width whose top left cell is (top, left) is in the grid.
// Post: tells whether its numbers are all from 1 to 9, and all different.
bool all_differ(const Grid &grid, int top, int left, int height, int width) {
    vector<bool> seen(10, false);
    for (int i = top; i < top + height; ++i) {
        for (int j = left; j < left + width; ++j) {
            int number = grid[i][j];
            if (number < 1 or number > 9) return false;
            if (seen[number]) return false;
            seen[number] = true;
        }
    }
    return true;
}

// Pre: the grid has nine rows of nine numbers.
// Post: tells whether it is the solution of a Sudoku.
bool is_solution(const Grid &grid) {
    for (int k = 0; k < 9; ++k) {
        bool row_is_right = all_differ(grid, k, 0, 1, 9);
        bool column_is_right = all_differ(grid, 0, k, 9, 1);
        bool box_is_right = all_differ(grid, k / 3 * 3, k % 3 * 3, 3, 3);
        if (not (row_is_right and column_is_right and box_is_right)) return false;
    }
    return true;
}

// Pre: the input goes on with nine rows of nine numbers.
// Post: has read them, and returns them as a grid.
Grid read_grid() {
    Grid grid(9, vector<int>(9));
    for (int i = 0; i < 9; ++i) {
        for (int j = 0; j < 9; ++j) cin >> grid[i][j];
    }
    return grid;
}

// Pre: the input has a number n, and then n grids.
// Post: has written, for each grid, whether it is a solution.
int main() {
    int n;
    cin >> n;
    for (int k = 0; k < n; ++k) {
        if (is_solution(read_grid())) cout << YES << endl;
        else cout << "no" << endl;
    }
}
