//! The Infield All the Way In and Infield Half-Way In charts.

use serde::Serialize;

use super::grid::{self, Key};
use super::notation::Throw;
use crate::baseball::{Base, Infield, Position};
use crate::input::{Folder, Result};

#[derive(Clone, Copy, Debug, Serialize)]
pub enum DrawnIn {
    Single,
    /// To first, or to the plate.
    Out(Throw),
}

#[derive(Clone, Debug, Serialize)]
pub struct InfieldChart(Vec<[DrawnIn; 2]>);

impl InfieldChart {
    pub fn read(folder: &Folder) -> Result<InfieldChart> {
        let keys = [
            Key::Column("infield", vec!["half_way", "in"]),
            Key::Column("fielder", vec!["P", "1B", "2B", "3B", "SS"]),
            Key::die("white"),
        ];
        let parse = |text: &str| match Throw::parse(text) {
            Some(throw) => {
                matches!(throw.base(), Base::First | Base::Home).then_some(DrawnIn::Out(throw))
            }
            None => text.eq_ignore_ascii_case("single").then_some(DrawnIn::Single),
        };
        let cells = grid::read(folder, "infield_in.csv", &keys, &["not_forced", "forced"], |row| {
            let cell = |column| {
                row.parsed(column, "`single`, or a play at first or home such as 5-3 or 5-2", parse)
            };
            Ok([cell("not_forced")?, cell("forced")?])
        });
        cells.map(InfieldChart)
    }

    pub fn result(&self, infield: Infield, fielder: Position, white: u8, forced: bool) -> DrawnIn {
        let row = usize::from(infield == Infield::In) * 5 + (fielder as usize).saturating_sub(1);
        self.0[row * 6 + usize::from(white - 1)][usize::from(forced)]
    }
}
