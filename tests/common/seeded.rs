//! How many random cases a property test tries. The tests inside `src/` use this too.
//!
//! `cargo test` tries a tenth of them, and `.ci/run` sets `TRICK_TEST_TENTHS=10` for all. For a
//! longer run set it higher, and `TRICK_TEST_SEED` to any number.

use proptest::test_runner::{Config, RngSeed};

fn setting(name: &str, usual: u32) -> u32 {
    std::env::var(name).map_or(usual, |it| it.parse().expect(name))
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases: (cases * setting("TRICK_TEST_TENTHS", 1)).div_ceil(10),
        rng_seed: RngSeed::Fixed(setting("TRICK_TEST_SEED", 9).into()),
        failure_persistence: None,
        max_shrink_time: 10_000,
        ..Default::default()
    }
}
