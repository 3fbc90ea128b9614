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
    /// By state, hand and line. Past the end of `plays` where a ruling is needed.
    places: Vec<u16>,
    plays: Vec<Play>,
}

impl Routine {
    pub fn new(umpire: &Umpire) -> Routine {
        let (mut places, mut plays) = (Vec::new(), Vec::new());
        for state in BaseOut::all() {
            let first = plays.len();
            for (bats, line) in [Hand::Left, Hand::Right]
                .into_iter()
                .flat_map(|bats| Line::all().map(move |line| (bats, line)))
            {
                let mut field = Staged::new(Unused);
                let play = umpire.ruling(&AtBat::plain(state, bats, line), &mut field);
                if field.consulted.get() {
                    places.push(u16::MAX);
                    continue;
                }
                let known = plays[first..].iter().position(|known| *known == play);
                places.push(known.map_or(plays.len(), |place| first + place) as u16);
                plays.extend(known.is_none().then_some(play));
            }
        }
        Routine { places, plays }
    }

    /// The play when nothing was signalled or called, unless it takes a ruling.
    #[inline]
    pub fn play(&self, state: BaseOut, bats: Hand, line: Line) -> Option<&Play> {
        let place = self.places[(state.index() * 2 + bats as usize) * Line::COUNT + line.index()];
        self.plays.get(usize::from(place))
    }
}
