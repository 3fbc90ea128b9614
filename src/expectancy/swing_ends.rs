//! Where a batter's dice can lead from one state, with average runners and fielders.

use std::array::from_fn;

use wide::f32x4;

use super::enumerate::Enumerator;
use super::transitions::ExactMatchup;
use crate::baseball::{BaseOut, Call, Component, Infield, Keyword, Roll};
use crate::plate::{AtBat, Chances, FixedContext, Outcome, OutcomeCode};
use crate::rules::Signal;

/// A roll in the walks' range that is no walk signals nothing.
const NO_SIGNAL: Signal = Signal::Walk;

/// A state, and the runs scored on the way to it.
type End = (BaseOut, u8);

/// Where one list starts and ends in [`SwingEnds::chances`].
type Span = [u16; 2];

#[derive(Debug, Default)]
pub struct SwingEnds {
    /// Lists of ends with their chances. Few differ, so each is kept once, end to end, where it will stay in the cache.
    chances: Vec<(End, f32)>,
    /// Places in `chances`, by outcome: with no signal, and then with each that changes the play.
    rows: Vec<[Span; OutcomeCode::COUNT]>,
    row_of_signal: [u8; Signal::COUNT],
    groups: Vec<FourEnds>,
}

/// The chances of four ends, one in each lane. Each pair is the chance if the First Roll signals nothing, and what
/// its signals add.
#[derive(Debug)]
struct FourEnds {
    ends: [End; 4],
    /// The mean over its outcomes. Balls in play are in `in_play_from`.
    by_component: [[f32x4; 2]; Component::COUNT],
    /// The sum over the balls in play from each roll up, since the hits take the lowest rolls.
    in_play_from: [[f32x4; 2]; Roll::COUNT + 1],
}

impl SwingEnds {
    pub fn new(exact: &ExactMatchup<'_>, state: BaseOut, infield: Infield) -> SwingEnds {
        let (umpire, mut own) = (exact.umpire, SwingEnds::default());
        let mut context = FixedContext { infield, ..exact.context.clone() };
        let signals = Signal::values()
            .filter(|&signal| umpire.rare_events.of(signal, state).changes_the_play());
        let signals: Vec<_> = signals.collect();
        for &signal in [NO_SIGNAL].iter().chain(&signals) {
            let mut row = own.rows.first().copied().unwrap_or([[0; 2]; OutcomeCode::COUNT]);
            for code in
                OutcomeCode::all().filter(|code| signal == NO_SIGNAL || !code.is_free_pass())
            {
                let at_bat = AtBat {
                    second: Roll::nth(code.index()),
                    ..AtBat::plain(state, exact.bats, code)
                };
                let ruling = |context: &mut FixedContext<Enumerator>| {
                    umpire.swing(signal, Call::SwingAway, at_bat, context)
                };
                let mut list = Vec::<(End, f32)>::new();
                Enumerator::every(&mut context, ruling, |end, chance| {
                    match list.iter_mut().find(|known| known.0 == end) {
                        Some(known) => known.1 += chance as f32,
                        None => list.push((end, chance as f32)),
                    }
                });
                row[code.index()] = own.keep(&list);
            }
            own.row_of_signal[signal as usize] = own.rows.len() as u8;
            own.rows.push(row);
        }
        let share = |&signal: &Signal| {
            (signal, umpire.charts.first_roll.count(signal) as f32 / Roll::COUNT as f32)
        };
        let shares: Vec<_> = signals.iter().map(share).collect();
        let mut ends: Vec<_> = own.chances.iter().map(|chance| chance.0).collect();
        ends.sort_by_key(|&(state, runs)| (state.index(), runs));
        ends.dedup();
        SwingEnds { groups: ends.chunks(4).map(|ends| own.group(ends, &shares)).collect(), ..own }
    }

    fn keep(&mut self, chances: &[(End, f32)]) -> Span {
        let known = self.chances.windows(chances.len()).rposition(|list| list == chances);
        let start = known.unwrap_or_else(|| {
            self.chances.extend(chances);
            self.chances.len() - chances.len()
        });
        [start, start + chances.len()].map(|place| place as u16)
    }

    /// `signals` have their shares of the First Roll. Lanes left over have no chance.
    fn group(&self, ends: &[End], signals: &[(Signal, f32)]) -> FourEnds {
        let chances = |signal, code| {
            let chance = |end: &End| {
                self.after(signal, code)
                    .iter()
                    .find(|chance| chance.0 == *end)
                    .map(|chance| chance.1)
            };
            f32x4::from(from_fn::<_, 4, _>(|lane| ends.get(lane).and_then(chance).unwrap_or(0.0)))
        };
        let mut group = FourEnds {
            ends: from_fn(|lane| ends[lane % ends.len()]),
            by_component: Default::default(),
            in_play_from: [Default::default(); Roll::COUNT + 1],
        };
        let mut sums = [f32x4::ZERO; 2];
        for code in OutcomeCode::all().rev() {
            let plain = chances(NO_SIGNAL, code);
            let added = signals.iter().fold(f32x4::ZERO, |sum, &(signal, share)| {
                sum + (chances(signal, code) - plain) * share
            });
            let (sum, share) = match code.outcome() {
                Outcome::InPlay(_) => (&mut sums, 1.0),
                Outcome::Hit(..) => {
                    (&mut group.by_component[code.component() as usize], 1.0 / 36.0)
                }
                _ => (&mut group.by_component[code.component() as usize], 1.0),
            };
            *sum = [sum[0] + plain * share, sum[1] + added * share];
            if let Outcome::InPlay(roll) = code.outcome() {
                group.in_play_from[roll.index()] = sums;
            }
        }
        group
    }

    /// Once both rolls are read.
    #[inline]
    pub fn after(&self, signal: Signal, code: OutcomeCode) -> &[(End, f32)] {
        let [start, end] =
            self.rows[usize::from(self.row_of_signal[signal as usize])][code.index()];
        &self.chances[start.into()..end.into()]
    }

    /// Gives `each` every end, four at a time, with their chances for a batter who has these chances.
    #[inline(always)]
    pub fn before_the_dice(&self, chances: &Chances, mut each: impl FnMut(&[End; 4], f32x4)) {
        let (hit, strikeout) = (chances.hit as f32, chances.strikeout as f32);
        let (walk, hit_by_pitch) = (chances.walk as f32, chances.hit_by_pitch as f32);
        // The hits end part of the way through one roll.
        let edge = hit * Roll::COUNT as f32;
        let (roll, part) = (usize::from(edge as u8), edge - f32::from(edge as u8));
        let in_play = (1.0 - strikeout) / Roll::COUNT as f32;
        // A free pass has no signal, so the signals' shares need no allowance for it.
        let swung = |[plain, added]: [f32x4; 2]| plain * (1.0 - walk - hit_by_pitch) + added;
        for group in &self.groups {
            let of = |component: Component| group.by_component[component as usize];
            let mut sum = of(Component::Walk)[0] * walk
                + of(Component::HitByPitch)[0] * hit_by_pitch
                + swung(of(Component::Strikeout)) * ((1.0 - hit) * strikeout)
                + swung(group.in_play_from[roll]) * (in_play * (1.0 - part))
                + swung(group.in_play_from[roll + 1]) * (in_play * part);
            for kind in 0..chances.kinds.len() {
                sum += swung(of(Component::RATED[kind])) * (hit * chances.kinds[kind] as f32);
            }
            each(&group.ends, sum);
        }
    }
}
