//! The core's faults as refusals: a sentence, and the nearest request as a change of flags.

mod pairs;
