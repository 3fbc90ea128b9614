//! What a forecast draws anew for each season: true talent, and lost time.
//!
//! A man's draws come from the season's key and his own identity, so he has the same ones on any club, and in
//! every arm of a comparison.

mod club_draw;
mod draws;
mod evidence;
mod lost_time;
mod talent;

pub use club_draw::{ClubEvidence, Evidence};
pub use draws::{DrawnClub, Uncertainty, talent_uncertainty};

use std::sync::LazyLock;

use statrs::distribution::{ContinuousCDF, Normal};

use crate::input::Fingerprint;
use crate::league::Player;

/// The middles of 256 equally likely slices, so that one random word holds eight draws. They are `f32` because
/// `statrs` calls the platform's own logarithms, whose last bits vary.
static NORMAL: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|slice| Normal::standard().inverse_cdf((slice as f64 + 0.5) / 256.0) as f32)
});

fn normal_draws(word: u64) -> [f32; 8] {
    let table = &*NORMAL;
    word.to_le_bytes().map(|byte| table[usize::from(byte)])
}

/// Names his streams.
fn stream_number(player: &Player) -> u64 {
    Fingerprint::of(&player.identity()).word() >> 8
}
