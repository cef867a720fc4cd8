//! Tests that call into the crate, for what a process cannot show or is too slow for. There is no
//! library to link to, so src/main.rs includes this module.

mod fast_paths;
mod memory_streams;
mod output;
mod shrink;
