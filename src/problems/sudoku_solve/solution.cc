// Jutge P76807, "Sudoku", by Jordi Petit: fill in the empty cells of each puzzle.
// Backtracking: write a number in the next empty cell, solve the rest, and take it back if
// that fails.
#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;
typedef vector<vector<bool>> Marks;

// A puzzle, with 0 in an empty cell. in_row[i][x] tells whether row i has the number x.
struct Board {
    Grid grid = Grid(9, vector<int>(9, 0));
    Marks in_row = Marks(9, vector<bool>(10, false));
    Marks in_column = in_row;
    Marks in_box = in_row;
};

// Pre: 0 <= i, j < 9 and 1 <= x <= 9. Cell (i, j) is empty if present is true, and else has x.
// Post: x is in that cell and marked as used if present is true, and else is taken back.
void set_cell(Board &b, int i, int j, int x, bool present) {
    b.grid[i][j] = present ? x : 0;
    b.in_row[i][x] = present;
    b.in_column[j][x] = present;
    b.in_box[i / 3 * 3 + j / 3][x] = present;
}

// Pre: the cells before (i, j) are filled, and no row, column or box repeats a number.
// Post: tells whether the other cells can be filled. If so they are, and else b is as it was.
bool solve(Board &b, int i, int j) {
    if (i == 9) return true;
    if (j == 9) return solve(b, i + 1, 0);
    if (b.grid[i][j] != 0) return solve(b, i, j + 1);
    for (int x = 1; x <= 9; ++x) {
        if (not (b.in_row[i][x] or b.in_column[j][x] or b.in_box[i / 3 * 3 + j / 3][x])) {
            set_cell(b, i, j, x, true);
            if (solve(b, i, j + 1)) return true;
            set_cell(b, i, j, x, false);
        }
    }
    return false;
}

// Pre: the input goes on with nine rows of nine cells, each a digit from 1 to 9 or a dot.
// Post: has read them, and returns them as a board.
Board read_board() {
    Board b;
    for (int i = 0; i < 9; ++i) {
        for (int j = 0; j < 9; ++j) {
            char c;
            cin >> c;
            if (c != '.') set_cell(b, i, j, c - '0', true);
        }
    }
    return b;
}

// Pre: the grid has nine rows of nine numbers.
// Post: has written them, a row on each line.
void write_grid(const Grid &grid) {
    for (int i = 0; i < 9; ++i) {
        for (int j = 0; j < 8; ++j) cout << grid[i][j] << ' ';
        cout << grid[i][8] << '\n';
    }
}

// Pre: the input has a number n, and then n puzzles with one solution each.
// Post: has written n, and then the solution of each puzzle.
int main() {
    int n;
    cin >> n;
    cout << n << '\n';
    for (int k = 0; k < n; ++k) {
        Board b = read_board();
        solve(b, 0, 0);
        cout << '\n';
        write_grid(b.grid);
    }
}
