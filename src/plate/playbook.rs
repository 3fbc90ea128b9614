//! Plays that are built once, so that a ruling has only to say which.

use crate::baseball::{BaseOut, Play, PlaySummary};

/// The play that a ruling comes to.
#[derive(Clone, Copy, Debug)]
pub enum Ruling<'p> {
    /// In a table. Most plays are scored from the summary alone, and the summaries stay in the cache.
    Listed(&'p PlaySummary, &'p Play),
    Built(Play),
}

impl Ruling<'_> {
    #[inline(always)]
    pub fn parts(&self) -> (&PlaySummary, &Play) {
        match self {
            Ruling::Listed(summary, play) => (summary, play),
            Ruling::Built(play) => (&play.summary, play),
        }
    }

    #[inline(always)]
    pub fn play(&self) -> Play {
        *self.parts().1
    }
}

#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
struct Entry(Play);

/// For each state, a play for each of some number of cases.
#[derive(Clone, Debug)]
pub struct Playbook<const CASES: usize> {
    places: Vec<[u16; CASES]>,
    summaries: Vec<PlaySummary>,
    plays: Vec<Entry>,
}

impl<const CASES: usize> Playbook<CASES> {
    /// `play` gives none for a case that cannot arise in that state.
    pub fn new(play: impl Fn(BaseOut, usize) -> Option<Play>) -> Self {
        let mut plays = Vec::new();
        let places = BaseOut::all().map(|state| {
            let first = plays.len();
            std::array::from_fn(|case| {
                let Some(entry) = play(state, case).map(|play| Entry(play.settled())) else {
                    return u16::MAX;
                };
                let known = plays[first..].iter().rposition(|each| *each == entry);
                known.map(|place| first + place).unwrap_or_else(|| {
                    plays.push(entry);
                    plays.len() - 1
                }) as u16
            })
        });
        let places = places.collect();
        Playbook { places, summaries: plays.iter().map(|entry| entry.0.summary).collect(), plays }
    }

    #[inline(always)]
    pub fn ruling(&self, state: BaseOut, case: usize) -> Ruling<'_> {
        let place = usize::from(self.places[state.index()][case]);
        Ruling::Listed(&self.summaries[place], &self.plays[place].0)
    }
}
