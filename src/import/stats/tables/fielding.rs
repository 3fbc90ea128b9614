//! The Fielding part of a file that has one, as GameChanger's does: errors, passed balls, and innings at each position.

use super::stat_table::{Line, read_count};
use crate::baseball::{ByRole, LineupRole};
use crate::input::{Result, Source, Table};
use crate::league::Count;

/// `lines` are the same file's batters.
pub fn add(source: &Source, lines: &mut [Line<'_>]) -> Result<()> {
    let positions = LineupRole::WITH_A_DH.map(LineupRole::abbreviation);
    let columns: Vec<_> =
        positions.iter().chain(&["E", "PB"]).map(|name| format!("{name}={name}")).collect();
    let table = Table::parse_export(source, &columns, Some("fielding"))?;
    for row in table.rows().filter(|_| table.has_parts()) {
        let Ok(place) = lines.binary_search_by_key(&row.line(), |line| line.row.line()) else {
            continue;
        };
        let figures = &mut lines[place].figures;
        let mut innings = ByRole::default();
        for (innings, column) in innings.0.iter_mut().zip(positions) {
            *innings = read_count(&row, column, 5000.0)?.unwrap_or(0.0);
        }
        if figures.games_in_lineup() == 0.0 {
            figures.set_positions(innings);
        }
        for (count, column) in [(Count::Errors, "E"), (Count::PassedBalls, "PB")] {
            figures.counts[count] = figures.counts[count].or(read_count(&row, column, 1000.0)?);
        }
    }
    Ok(())
}
