//! Where each signal and outcome can lead from one state, with average runners and fielders.

use std::ops::Range;

use super::{Enumerator, ExactMatchup};
use crate::baseball::{BaseOut, Call, Infield, Keyword};
use crate::charts::Signal;
use crate::dice::Roll;
use crate::plate::{AtBat, FixedContext, OutcomeCode};

/// A roll in the walks' range that is no walk signals nothing.
pub const NO_SIGNAL: Signal = Signal::Walk;
/// Everyone is accounted for, so a state leaves one number of runs, or two if the batter may bat again. The third out
/// leaves at most four.
pub const MOST_ENDS: usize = 2 * BaseOut::COUNT + 4;

/// Places in [`SwingEnds::ends`], with their chances.
type Chances = Vec<(u8, f32)>;

#[derive(Debug, Default)]
pub struct SwingEnds {
    /// A state, and the runs scored on the way to it.
    pub ends: Vec<(BaseOut, u8)>,
    /// Few lists differ, so each is kept once, end to end, where it will stay in the cache.
    chances: Chances,
    lists: Vec<Range<u32>>,
    /// Places in `lists`, by signal and outcome.
    by_signal: Vec<[u16; OutcomeCode::COUNT]>,
    /// By outcome, the sum over the signals of their share of the First Roll times what they change.
    added: Vec<Chances>,
}

fn add(chances: &mut Chances, end: u8, chance: f32) {
    match chances.iter_mut().find(|known| known.0 == end) {
        Some(known) => known.1 += chance,
        None => chances.push((end, chance)),
    }
}

impl SwingEnds {
    pub fn new(exact: &ExactMatchup<'_>, state: BaseOut, infield: Infield) -> SwingEnds {
        let (umpire, mut own) = (exact.umpire, SwingEnds::default());
        let mut context = FixedContext { infield, ..exact.context.clone() };
        let mut list = |signal, code: OutcomeCode| {
            let at_bat =
                AtBat { second: Roll::nth(code.index()), ..AtBat::plain(state, exact.bats, code) };
            let ruling = |context: &mut FixedContext<Enumerator>| {
                umpire.swing(signal, Call::SwingAway, at_bat, context)
            };
            let mut chances = Chances::new();
            Enumerator::every(&mut context, ruling, |end, chance| {
                add(&mut chances, own.place_of(end), chance as f32)
            });
            own.keep(&chances)
        };
        let mut plain = [0; OutcomeCode::COUNT];
        OutcomeCode::all().for_each(|code| plain[code.index()] = list(NO_SIGNAL, code));
        let mut by_signal = vec![plain; Signal::COUNT];
        let signals = Signal::values()
            .filter(|&signal| umpire.rare_events.of(signal, state).changes_the_play());
        let signals: Vec<_> = signals.collect();
        for code in OutcomeCode::all().filter(|code| !code.is_free_pass()) {
            signals
                .iter()
                .for_each(|&signal| by_signal[signal as usize][code.index()] = list(signal, code));
        }
        own.by_signal = by_signal;
        let added = |code| {
            let mut chances = Chances::new();
            for &signal in &signals {
                let share = umpire.charts.first_roll.count(signal) as f32 / Roll::COUNT as f32;
                for (signal, share) in [(signal, share), (NO_SIGNAL, -share)] {
                    own.after(signal, code)
                        .iter()
                        .for_each(|&(end, chance)| add(&mut chances, end, share * chance));
                }
            }
            chances
        };
        SwingEnds { added: OutcomeCode::all().map(added).collect(), ..own }
    }

    fn place_of(&mut self, end: (BaseOut, u8)) -> u8 {
        self.ends.iter().position(|&known| known == end).unwrap_or_else(|| {
            self.ends.push(end);
            self.ends.len() - 1
        }) as u8
    }

    fn keep(&mut self, chances: &Chances) -> u16 {
        (0..self.lists.len()).rfind(|&list| self.list(list) == chances).unwrap_or_else(|| {
            let start = self.chances.len() as u32;
            self.chances.extend(chances);
            self.lists.push(start..self.chances.len() as u32);
            self.lists.len() - 1
        }) as u16
    }

    #[inline]
    fn list(&self, list: usize) -> &[(u8, f32)] {
        &self.chances[self.lists[list].start as usize..self.lists[list].end as usize]
    }

    #[inline]
    pub fn after(&self, signal: Signal, code: OutcomeCode) -> &[(u8, f32)] {
        self.list(self.by_signal[signal as usize][code.index()].into())
    }

    pub fn added_by_signals(&self, code: OutcomeCode) -> &[(u8, f32)] {
        &self.added[code.index()]
    }
}
