//! An input of matrices that is empty, or ends too soon.

use crate::support::inputs::ONE_POINT;
use crate::support::run::graella;

#[test]
fn no_matrices_give_no_output() {
    for input in ["", " \n\n", "\u{feff}", "\x1a"] {
        assert_eq!(graella("equilibrium", input).answer(), "");
        assert_eq!(graella("equilibrium --final-blank-line", input).answer(), "");
    }
}

#[test]
fn a_short_matrix_keeps_the_earlier_answers() {
    let parts = ["line 6", "matrix 2 ends after 3 of 4 values", "cell (1, 1)"];
    graella("equilibrium", "1\n5\n2\n1\n2\n3").complains(1, ONE_POINT, &parts);
    graella("equilibrium", "10000 1 2 3").complains(1, "", &["3 of 100000000 values"]);
}
