//! A short digest that tells whether two runs had the same inputs.

use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde::Serialize;

use crate::baseball::mix;

const FIRST_HASH: u64 = 0xcbf2_9ce4_8422_2325;

fn with_a_byte(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
}

/// FNV-1a. It guards against mix-ups and damage, not against forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// Digests the values that were read, so the way a file was saved is ignored. Postcard writes no
    /// names of types or fields, so renaming one changes nothing.
    pub fn of(value: &impl Serialize) -> Fingerprint {
        let bytes = postcard::to_extend(value, Vec::new());
        Fingerprint::of_bytes(
            &bytes.expect("every list and table in a run's inputs knows its length"),
        )
    }

    /// Stored files hold these as checksums, so it can never change.
    pub fn of_bytes(bytes: &[u8]) -> Fingerprint {
        Fingerprint(mix(bytes.iter().copied().fold(FIRST_HASH, with_a_byte)))
    }

    /// The same for a file of any size.
    pub fn of_file(path: &Path) -> io::Result<Fingerprint> {
        let mut bytes = BufReader::new(File::open(path)?).bytes();
        let hash =
            bytes.try_fold(FIRST_HASH, |hash, byte| byte.map(|byte| with_a_byte(hash, byte)));
        hash.map(|hash| Fingerprint(mix(hash)))
    }

    pub fn word(self) -> u64 {
        self.0
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::settings::Between;

    #[test]
    fn a_fingerprint_depends_on_every_value_and_on_no_name() {
        #[derive(Serialize)]
        struct Before {
            rate: Between<0, 1000>,
        }
        #[derive(Serialize)]
        struct After {
            chance: Between<0, 1000>,
        }
        let before = Fingerprint::of(&Before { rate: Between(0.25) });
        assert_eq!(before, Fingerprint::of(&After { chance: Between(0.25) }));
        assert_ne!(before, Fingerprint::of(&Before { rate: Between(0.250_000_1) }));
    }
}
