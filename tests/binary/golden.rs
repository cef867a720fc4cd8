//! Every sample, byte for byte.

use crate::samples::{self, Sample};
use crate::support::graella;

#[test]
fn samples_give_their_expected_output() {
    let fault = |sample: &Sample| {
        sample.fault(&graella(&format!("{} {}", sample.subcommand, sample.flags), &sample.input))
    };
    let faults: Vec<String> = samples::all().iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
