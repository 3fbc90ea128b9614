//! The Double Play chart.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::grid::{self, Key, OUTS};
use super::notation::{self, Throw};
use crate::baseball::{Base, BaseOut, Bases, Position, Roll};
use crate::input::{Folder, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Runners {
    First,
    FirstAndSecond,
    Loaded,
    LoadedInfieldIn,
    SecondAndThird,
    Second,
    Third,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub enum DoublePlay {
    /// Two forces, the lead one first.
    Turned(Throw, Throw),
    /// The first baseman tags the runner from first, and then the bag.
    TagAndStep,
    /// Caught, and a runner is doubled off the receiver's base.
    Liner(Throw),
}

#[derive(Clone, Debug, Serialize)]
pub struct DoublePlayChart(Vec<[DoublePlay; 2]>);

impl DoublePlayChart {
    pub fn read(folder: &Folder) -> Result<DoublePlayChart> {
        let keys = [Key::words::<Runners>("runners"), Key::Rolls];
        let cells = grid::read(folder, "double_play.csv", &keys, &OUTS[..2], |row| {
            let bases = row.word::<Runners>("runners")?.bases();
            let what = "a double play that these runners allow, such as 6-4-3 or 6-5";
            let cell = |column| row.parsed(column, what, |text| parse(text, bases));
            Ok([cell(OUTS[0])?, cell(OUTS[1])?])
        });
        cells.map(DoublePlayChart)
    }

    /// Needs a runner, and under two out.
    pub fn play(&self, state: BaseOut, infield_in: bool, roll: Roll) -> DoublePlay {
        let bases = state.bases();
        let runners =
            match (bases.has(Base::First), bases.has(Base::Second), bases.has(Base::Third)) {
                (true, false, _) => Runners::First,
                (true, true, false) => Runners::FirstAndSecond,
                (true, true, true) if infield_in => Runners::LoadedInfieldIn,
                (true, true, true) => Runners::Loaded,
                (false, true, true) => Runners::SecondAndThird,
                (false, true, false) => Runners::Second,
                (false, false, _) => Runners::Third,
            };
        self.0[runners as usize * Roll::COUNT + roll.index()][usize::from(state.outs())]
    }
}

impl Runners {
    fn bases(self) -> Bases {
        let occupied: &[Base] = match self {
            Runners::First => &[Base::First],
            Runners::FirstAndSecond => &[Base::First, Base::Second],
            Runners::Loaded | Runners::LoadedInfieldIn => &[Base::First, Base::Second, Base::Third],
            Runners::SecondAndThird => &[Base::Second, Base::Third],
            Runners::Second => &[Base::Second],
            Runners::Third => &[Base::Third],
        };
        occupied.iter().fold(Bases::EMPTY, |bases, &base| bases.with(base))
    }
}

/// The printed footnotes A to E follow from the rules, except that E makes `3ua` a grounder.
fn parse(text: &str, bases: Bases) -> Option<DoublePlay> {
    let text = text.to_ascii_lowercase();
    let unmarked = text
        .strip_suffix(['a', 'b', 'c', 'd', 'e'])
        .filter(|rest| !rest.ends_with('u'))
        .unwrap_or(&text);
    if let Some(throw) = Throw::parse(unmarked) {
        let grounder =
            text.ends_with('e') && throw.from == Position::FirstBase && throw.to == throw.from;
        let play = if grounder { DoublePlay::TagAndStep } else { DoublePlay::Liner(throw) };
        return bases.has(throw.base()).then_some(play);
    }
    let (chain, letters) = notation::fielders(unmarked)?;
    let &[from, pivot, to] = chain.as_slice() else { return None };
    let (lead, relay) = (Throw { from, to: pivot }, Throw { from: pivot, to });
    let valid = letters.is_empty()
        && chain.iter().all(|fielder| !fielder.is_outfield())
        && bases.is_forced(lead.forced_runner())
        && relay.base() < lead.base();
    valid.then_some(DoublePlay::Turned(lead, relay))
}
