//! Plays that are built once, so that a ruling has only to say which.

use crate::baseball::{BaseOut, Play};

#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
struct Entry(Play);

/// For each state, a play for each of some number of cases.
#[derive(Clone, Debug)]
pub struct Playbook<const CASES: usize> {
    places: Vec<[u16; CASES]>,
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
        Playbook { places: places.collect(), plays }
    }

    #[inline(always)]
    pub fn play(&self, state: BaseOut, case: usize) -> Play {
        self.plays[usize::from(self.places[state.index()][case])].0
    }
}
