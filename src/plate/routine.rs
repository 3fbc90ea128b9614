//! The plays that need no rating and no further roll, worked out once.

use super::{AtBat, Dice, Line, Staged, Umpire};
use crate::baseball::{BaseOut, Event, Gist, Hand, Play};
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

/// A state's routine plays, past which the rest are ruled on each time. The last place means none.
const PLACES: usize = 64;
const NONE: u8 = PLACES as u8 - 1;
/// Powers of two, so that a look-up needs no test of its bounds.
const STATES: usize = BaseOut::COUNT.next_power_of_two();
const LINES: usize = Line::COUNT.next_power_of_two();

/// Filled by running the rulings themselves, so it cannot disagree with them.
#[derive(Clone, Debug)]
pub struct Routine {
    rows: Box<[Row; STATES]>,
    plays: Box<[[Play; PLACES]; STATES]>,
}

/// What a plain turn reads in one state.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
struct Row {
    /// By line and hand. A byte for each keeps the commonest states in the first-level cache.
    places: [[u8; 2]; LINES],
    gists: [Gist; PLACES],
}

impl Default for Routine {
    fn default() -> Routine {
        let unused = Play::new(Event::Out, BaseOut::START);
        Routine {
            rows: Box::new(
                [Row { places: [[NONE; 2]; LINES], gists: [unused.gist; PLACES] }; STATES],
            ),
            plays: Box::new([[unused; PLACES]; STATES]),
        }
    }
}

impl Routine {
    pub fn new(umpire: &Umpire) -> Routine {
        let mut routine = Routine::default();
        BaseOut::all().for_each(|state| routine.fill(umpire, state));
        routine
    }

    fn fill(&mut self, umpire: &Umpire, state: BaseOut) {
        let (row, plays, mut known) =
            (&mut self.rows[state.index()], &mut self.plays[state.index()], 0);
        for (bats, line) in [Hand::Left, Hand::Right]
            .into_iter()
            .flat_map(|bats| Line::all().map(move |line| (bats, line)))
        {
            let mut field = Staged::new(Unused);
            let play = umpire.ruling(&AtBat::plain(state, bats, line), &mut field);
            if field.consulted.get() {
                continue;
            }
            let place = plays[..known].iter().rposition(|each| *each == play).unwrap_or(known);
            if place < usize::from(NONE) {
                row.places[line.index()][bats as usize] = place as u8;
                (plays[place], row.gists[place]) = (play, play.gist);
                known = known.max(place + 1);
            }
        }
    }

    /// The play when nothing was signalled or called, unless it takes a ruling.
    #[inline(always)]
    pub fn play(&self, state: BaseOut, bats: Hand, line: Line) -> Option<(&Gist, &Play)> {
        let row = &self.rows[state.index()];
        let place = usize::from(row.places[line.index() % LINES][bats as usize]);
        (place < usize::from(NONE)).then(|| (&row.gists[place], &self.plays[state.index()][place]))
    }
}
