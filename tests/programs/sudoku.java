// A student's sudoku-check. És correcte.
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n > 0; --n) {
            boolean[][] seen = new boolean[27][10];
            boolean valid = true;
            for (int cell = 0; cell < 81; ++cell) {
                int x = in.nextInt(), i = cell / 9, j = cell % 9;
                for (int unit : new int[] {i, 9 + j, 18 + i / 3 * 3 + j / 3}) {
                    valid &= !seen[unit][x];
                    seen[unit][x] = true;
                }
            }
            System.out.println(valid ? "si" : "no");
        }
    }
}
