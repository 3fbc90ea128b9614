//! The First Roll chart.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::grid::{self, Key};
use crate::baseball::Roll;
use crate::input::{Folder, Result};

/// What the First Roll makes possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Signal {
    Nothing,
    Walk,
    Balk,
    WildPitch,
    PassedBall,
    #[strum(serialize = "pick_off_by_pitcher")]
    PitcherPickOff,
    #[strum(serialize = "pick_off_by_catcher")]
    CatcherPickOff,
    SureDoublePlay,
    DoublePlay,
    Injury,
    LineOut,
    Interference,
    RarePlay,
    Error,
}

#[derive(Clone, Debug)]
pub struct FirstRollChart {
    /// Padded so that any byte indexes it.
    signals: [Signal; 256],
}

impl FirstRollChart {
    pub fn read(folder: &Folder) -> Result<FirstRollChart> {
        let file = "first_roll.csv";
        let rolls = grid::read(folder, file, &[Key::Rolls], &["event"], |row| row.word("event"))?;
        let mut chart = FirstRollChart { signals: [Signal::Nothing; 256] };
        chart.signals[..Roll::COUNT].copy_from_slice(&rolls);
        let walks = chart.count(Signal::Walk);
        if walks > Roll::COUNT / 2 || rolls[..walks].iter().any(|&signal| signal != Signal::Walk) {
            let source = folder.open(file)?;
            let at = source.text().rfind("walk").unwrap_or(0);
            let message = "column `event`: expected walks in one range that starts at 1-1-1 and ends by 3-6-6";
            return Err(source.fault(at..at + 4, message).into());
        }
        Ok(chart)
    }

    #[inline]
    pub fn signal(&self, roll: Roll) -> Signal {
        self.signals[roll.index()]
    }

    /// Has the rolls that mean nothing give this signal too.
    pub fn fill_with(&mut self, signal: Signal) {
        self.signals
            .iter_mut()
            .filter(|own| **own == Signal::Nothing)
            .for_each(|own| *own = signal);
    }

    /// How many rolls give this signal.
    pub fn count(&self, signal: Signal) -> usize {
        Roll::all().filter(|&roll| self.signal(roll) == signal).count()
    }
}

impl Serialize for FirstRollChart {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.signals[..Roll::COUNT].serialize(serializer)
    }
}
