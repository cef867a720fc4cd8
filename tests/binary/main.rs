//! Tests that drive the real binary, as a user would. The folders mirror those of src/.
//!
//! Those marked `#[ignore]` are long tests: they take time, or need other compilers.
//! .ci/run runs them too.

// Many tests run only on Linux, so elsewhere their helpers are left over.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]

mod cli;
mod grade;
mod judge;
#[cfg(unix)]
mod manual;
mod mathematics;
mod problems;
mod samples;
mod text;

#[expect(dead_code, reason = "declared so that rustfmt and clippy see it")]
#[path = "../programs/mistakes.rs"]
mod mistakes;
#[path = "../support/mod.rs"]
mod support;
