//! The versions of a problem, such as the one that answers `si` and the one that answers `yes`.

pub struct Versions<P> {
    /// The one that the user asked for. It decides the verdict.
    pub chosen: P,
    pub others: Vec<OtherVersion<P>>,
}

pub struct OtherVersion<P> {
    pub version: P,
    /// How the user could ask for it instead, such as "with --lang en".
    pub how: String,
}
