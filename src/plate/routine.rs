//! The plays that need no rating and no further roll, worked out once.

use super::{AtBat, Dice, Line, Staged, Umpire};
use crate::baseball::{BaseOut, Hand, Play};
use crate::dice::Roll;

/// Its answers are never kept: a ruling that rolls is not routine.
struct Unused;

impl Dice for Unused {
    fn roll(&mut self, _: &'static str) -> Roll {
        Roll::LOWEST
    }

    fn check(&mut self, _: &'static str, _: f32) -> bool {
        false
    }
}

/// Filled by running the rulings themselves, so it cannot disagree with them.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    /// By state. A byte for each line keeps the commonest states in the first-level cache.
    states: Vec<Plays>,
}

#[derive(Clone, Debug)]
struct Plays {
    /// By hand and line. Past the end of `plays` where a ruling is needed.
    places: [[u8; Line::COUNT]; 2],
    plays: Vec<Play>,
}

impl Plays {
    fn new(umpire: &Umpire, state: BaseOut) -> Plays {
        let (mut places, mut plays) = ([[u8::MAX; Line::COUNT]; 2], Vec::new());
        for (bats, line) in [Hand::Left, Hand::Right]
            .into_iter()
            .flat_map(|bats| Line::all().map(move |line| (bats, line)))
        {
            let mut field = Staged::new(Unused);
            let play = umpire.ruling(&AtBat::plain(state, bats, line), &mut field);
            let place = plays.iter().position(|known| *known == play).unwrap_or(plays.len());
            if !field.consulted.get() && place < usize::from(u8::MAX) {
                places[bats as usize][line.index()] = place as u8;
                plays.extend((place == plays.len()).then_some(play));
            }
        }
        Plays { places, plays }
    }
}

impl Routine {
    pub fn new(umpire: &Umpire) -> Routine {
        Routine { states: BaseOut::all().map(|state| Plays::new(umpire, state)).collect() }
    }

    /// The play when nothing was signalled or called, unless it takes a ruling.
    #[inline]
    pub fn play(&self, state: BaseOut, bats: Hand, line: Line) -> Option<&Play> {
        let Plays { places, plays } = &self.states[state.index()];
        plays.get(usize::from(places[bats as usize][line.index()]))
    }
}
