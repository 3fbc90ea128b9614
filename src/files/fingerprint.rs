//! A short digest that tells whether two runs had the same inputs.

use std::fmt::{self, Write};

use crate::dice::mix;

/// FNV-1a. It guards against mix-ups and damage, not against forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Digests what was understood rather than the bytes, so the way a file was saved is ignored.
    pub fn of(value: &impl fmt::Debug) -> Fingerprint {
        let mut print = Fingerprint(0xcbf2_9ce4_8422_2325);
        // Writing to a fingerprint cannot fail.
        let _ = write!(print, "{value:?}");
        Fingerprint(mix(print.0))
    }
}

impl Write for Fingerprint {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = text
            .bytes()
            .fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Ok(())
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
