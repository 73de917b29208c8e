//! The naive player in `tests/` sees only the mode that is tried first, which is enough for any
//! routine that it can play. So here the other modes, and random plays, are held to it.

#[path = "../../../../tests/routine_random/grammar.rs"]
mod grammar;

use proptest::prelude::*;

use super::*;
use crate::core::random::Seed;
use crate::core::routine::parse::Numbering;
use crate::core::routine::play::{Performance, Script, sample};
use crate::core::testing::seeded;
use grammar::written;

fn fails_with_real_cards(routine: &Routine, timing: MixTiming, picks: &[Choice]) -> bool {
    let script = Script::following(routine, timing, picks, &Vec::new());
    Performance::new(routine, script, Seed(1)).finish().failure.is_some()
}

fn check(text: &str) {
    let routine = Routine::read(text, Numbering::ByStatement).unwrap();
    let prove = |timing| {
        let mut budget = Budget::of(300_000);
        let mut prover = Prover::new(&routine, timing, &mut budget);
        prover.run(&mut every_way).ok()?;
        assert!(prover.failure.iter().all(|it| fails_with_real_cards(&routine, timing, it)));
        let working: num_bigint::BigUint = prover.cases().map(|(_, reach)| &reach.cases).sum();
        let counts = (!prover.has_drawn).then(|| (working, prover.failing.cases.clone()));
        Some((prover.failing.chance, (counts, prover.positions(), prover.is_claimed)))
    };
    let Some((risk, late)) = prove(MixTiming::Late) else { return };
    for (other_risk, other) in [MixTiming::Early, MixTiming::Mixed].into_iter().filter_map(prove) {
        assert_eq!(late, other);
        assert!((risk - other_risk).abs() < 1e-9, "{risk} {other_risk}");
    }

    let Some(plays) = sample(&routine, &Budget::of(40_000)).unwrap() else { return };
    assert!(plays.failure.iter().all(|it| fails_with_real_cards(&routine, MixTiming::Late, it)));
    assert!(plays.positions.is_subset(&late.1));
    // Five standard deviations, and two plays more for a rare failure.
    let count = plays.plays as f64;
    let failed = (plays.plays - plays.working) as f64;
    let margin = 5.0 * (count * risk * (1.0 - risk)).abs().sqrt() + 2.0;
    assert!((failed - count * risk).abs() <= margin, "{failed} of {count}, for {risk}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_mix_may_be_decided_late_or_early(text in written("{medley}; {mix}", "{medley step}", "{medley ending}")) {
        check(&text);
    }

    #[test]
    fn a_counted_pile_may_be_sorted(text in written("{counted}; {mix}", "{counted step}", "expect {counted claim}")) {
        check(&text);
    }

    #[test]
    fn a_riffle_may_be_swept(text in written("{packet}; deal {n} and riffle", "{step}", "expect {/not }{groups/matching groups} of {2/3}")) {
        check(&text);
    }
}
