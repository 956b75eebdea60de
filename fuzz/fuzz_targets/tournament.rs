#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    dotbox_fuzz::tournament(input);
});
