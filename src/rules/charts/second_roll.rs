//! The Second Roll chart: the kind of out, and who makes it.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::grid::{self, Key, OUTS};
use super::notation::{self, Throw};
use crate::baseball::{Base, Hand, Position, Roll};
use crate::input::{Error, Folder, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Contact {
    ShallowFly,
    DeepFly,
    PopUp,
    GroundBall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum OutTable {
    Fly,
    PopUp,
    GroundBall,
    Force,
}

/// One cell of the chart. A catch is a throw from the fielder to himself.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct OutCell {
    pub throw: Throw,
    pub foul: bool,
    /// What an SD fielder does instead, if that throw has a force.
    pub superior: Option<Throw>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SecondRollChart {
    contact: Vec<Contact>,
    outs: Vec<[OutCell; 3]>,
}

impl SecondRollChart {
    pub fn read(folder: &Folder) -> Result<SecondRollChart> {
        let mut faults = Error::default();
        let contact =
            faults.keep(grid::read(folder, "second_roll.csv", &[Key::Rolls], &["ball"], |row| {
                row.word("ball")
            }));
        let keys = [Key::words::<OutTable>("table"), Key::words::<Hand>("bats"), Key::die("green")];
        let outs = faults.keep(grid::read(folder, "second_roll_outs.csv", &keys, &OUTS, |row| {
            let table: OutTable = row.word("table")?;
            grid::by_outs(|column| row.parsed(column, table.expects(), |text| table.parse(text)))
        }));
        faults.or_some(contact.zip(outs).map(|(contact, outs)| SecondRollChart { contact, outs }))
    }

    #[inline]
    pub fn contact(&self, roll: Roll) -> Contact {
        self.contact[roll.index()]
    }

    #[inline]
    fn cell(&self, table: OutTable, bats: Hand, green: u8, outs: u8) -> OutCell {
        self.outs[(table as usize * 2 + bats as usize) * 6 + usize::from(green - 1)]
            [usize::from(outs)]
    }

    /// Who takes a fly ball, or a hit.
    #[inline]
    pub fn outfielder(&self, bats: Hand, green: u8, outs: u8) -> Position {
        self.cell(OutTable::Fly, bats, green, outs).throw.from
    }

    pub fn pop_up(&self, bats: Hand, green: u8, outs: u8) -> OutCell {
        self.cell(OutTable::PopUp, bats, green, outs)
    }

    pub fn ground_ball(&self, force: bool, bats: Hand, green: u8, outs: u8) -> OutCell {
        self.cell(if force { OutTable::Force } else { OutTable::GroundBall }, bats, green, outs)
    }
}

impl OutTable {
    fn expects(self) -> &'static str {
        match self {
            OutTable::Fly => "an outfielder: 7, 8 or 9",
            OutTable::PopUp => "an infielder from 1 to 6, with `fo` for a foul",
            OutTable::GroundBall => "a play at first by anyone but the catcher, such as 5-3 or 3ua",
            OutTable::Force => {
                "a play at first or second, such as 6-4, or `4-3 SD 4-6` where SD differs"
            }
        }
    }

    fn parse(self, text: &str) -> Option<OutCell> {
        if matches!(self, OutTable::Fly | OutTable::PopUp) {
            let (chain, letters) = notation::fielders(text)?;
            let &[fielder] = chain.as_slice() else { return None };
            let foul = letters == "fo" && self == OutTable::PopUp;
            let valid =
                fielder.is_outfield() == (self == OutTable::Fly) && (foul || letters.is_empty());
            return valid.then_some(OutCell {
                throw: Throw { from: fielder, to: fielder },
                foul,
                superior: None,
            });
        }
        let text = text.to_ascii_lowercase();
        let (throw, superior) = match text.split_once("sd") {
            Some((plain, superior)) => {
                (Throw::parse(plain.trim())?, Some(Throw::parse(superior.trim())?))
            }
            None => (Throw::parse(&text)?, None),
        };
        let furthest = if self == OutTable::Force { Base::Second } else { Base::First };
        // The infield-in charts have no row for the catcher.
        let valid = throw.base() <= furthest && throw.from != Position::Catcher;
        (valid && superior.is_none_or(|other| other.from == throw.from)).then_some(OutCell {
            throw,
            foul: false,
            superior,
        })
    }
}
