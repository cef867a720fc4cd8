//! The function that the statement tells solutions to write and to use.

use crate::problems::{Declaration, RequiredFunction};

pub const FUNCTION: RequiredFunction =
    RequiredFunction { name: "punts_equilibri", declarations: &[SIGNATURE, PARELLA] };

/// A function can be cast to a pointer only of its own type, whatever typedefs it is written with.
const SIGNATURE: Declaration = Declaration {
    what: "the signature of punts_equilibri",
    in_statement: "void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts)",
    probe: "
        typedef void GraellaSignature(const std::vector<std::vector<int>> &, std::vector<Parella> &);
        static_assert(sizeof(static_cast<GraellaSignature *>(punts_equilibri)) > 0);",
};

/// Both fields are `int`, `fil` comes first, and there is no room for a third.
const PARELLA: Declaration = Declaration {
    what: "the struct Parella",
    in_statement: "just the two fields int fil and int col, in that order",
    probe: "
        static_assert(sizeof(static_cast<int Parella::*>(&Parella::fil)) > 0);
        static_assert(sizeof(static_cast<int Parella::*>(&Parella::col)) > 0);
        static_assert(__builtin_offsetof(Parella, fil) == 0);
        static_assert(sizeof(Parella) == 2 * sizeof(int));",
};
