//! The output buffer against `format!`.

use crate::text::Output;

#[test]
fn a_text_of_any_length_arrives_whole_and_in_order() {
    for len in [0, 65_535, 65_536, 65_537, 200_000] {
        let text: String = (0..len).map(|i| char::from(b'a' + (i % 23) as u8)).collect();
        let parts = ["<", &text, ">"];
        let written = Output::capture(|out| parts.iter().try_for_each(|part| out.text(part)));
        assert!(written.unwrap() == parts.concat().as_bytes(), "{len} bytes");
    }
}

#[test]
fn numbers_are_written_in_decimal() {
    let pairs = || (0..=u16::MAX).map(|number| [number, !number]);
    let written = Output::capture(|out| {
        out.pairs(["(", ", ", ")\n"], &Vec::from_iter(pairs()), |&pair| pair)?;
        [0, 10, u64::MAX].into_iter().try_for_each(|number| out.natural(number))
    });
    let lines: String = pairs().map(|[a, b]| format!("({a}, {b})\n")).collect();
    assert!(written.unwrap() == format!("{lines}010{}", u64::MAX).as_bytes());
}
