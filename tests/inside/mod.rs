//! Tests that call into the crate, for what a process cannot show or is too slow for. There is no
//! library to link to, so src/main.rs includes this module.

mod fast_paths;
mod memory_streams;
#[path = "../support/oracle.rs"]
#[expect(dead_code, reason = "the other tests use the rest")]
mod oracle;
mod output;
#[path = "../support/random.rs"]
#[expect(dead_code, reason = "the other tests use the rest")]
mod random;
mod reading;
mod reading_oracle;
mod shrink;
mod traps;
