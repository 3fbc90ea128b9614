//! What the batting table and the pitching table have in common: rows of counts, among totals and blanks.

use super::who::{Who, check_names, is_total, name_column, written_name};
use crate::baseball::Keyword;
use crate::import::real_season::RealPlayer;
use crate::input::{
    Error, Fault, Rename, Result, Row, Source, Table, columns_of, some_of, typed_as,
};
use crate::league::{Count, Counts, Settings};

const LARGEST_COUNT: f64 = 10_000.0;
/// The two ways to give a pitcher's playing time.
pub const INNINGS: [&str; 2] = ["IP", "IPouts"];

/// A table's columns. `data/columns.csv` has their other spellings.
pub struct Layout {
    pub kind: &'static str,
    /// Parts of the names that its sheet has in a workbook.
    pub sheet_names: &'static [&'static str],
    pub counts: &'static [(&'static str, Count)],
    /// Each needs one of its columns. If the first is there, it must be filled in.
    pub needs: &'static [&'static [&'static str]],
    /// The same, for those that can be assumed, but matter.
    pub wants: &'static [&'static [&'static str]],
    /// The two ways to give the playing time.
    pub playing_time: [&'static str; 2],
}

impl Layout {
    /// Whether a file or a sheet gives this table's playing time.
    pub fn is_in(&self, sheet: &Source, renames: &[Rename]) -> bool {
        Table::columns_in(sheet, &columns_of(&[self.kind], renames))
            .iter()
            .any(|column| self.playing_time.contains(column))
    }

    /// A pitchers' sheet may have at-bats too, so one with no innings is likelier to be the batters'.
    pub fn sheet<'s>(&self, source: &'s Source, renames: &[Rename]) -> Result<&'s Source, Fault> {
        let has_innings = |sheet: &Source| {
            Table::columns_in(sheet, &columns_of(&["pitching"], renames))
                .iter()
                .any(|column| INNINGS.contains(column))
        };
        source.sheet(self.sheet_names, |sheet| {
            u8::from(self.is_in(sheet, renames)) * (2 - u8::from(has_innings(sheet)))
        })
    }
}

/// One man's row of either table.
#[derive(Clone, Debug)]
pub struct Line<'t> {
    pub row: Row<'t>,
    pub who: Who,
    /// Only his counts and his positions, which are in plate appearances.
    pub figures: RealPlayer,
}

pub struct StatTable<'a> {
    pub table: Table<'a>,
    layout: &'a Layout,
    pub source: &'a Source,
    /// The counts that some row gives.
    given: Vec<Count>,
    /// A sheet with no zero anywhere leaves its zeros blank. In any other, a blank is unknown.
    writes_zeros: bool,
}

impl<'a> StatTable<'a> {
    /// `more` are further kinds of column in `data/columns.csv`.
    pub fn open(
        source: &'a Source,
        layout: &'a Layout,
        renames: &[Rename],
        more: &[&str],
    ) -> Result<StatTable<'a>> {
        let source = layout.sheet(source, renames)?;
        let table = Table::parse_export(
            source,
            &columns_of(&[&["players", layout.kind], more].concat(), renames),
            Some(layout.kind),
        )?;
        let cells = |column: &'static str| table.rows().map(move |row| row.text(column));
        let given =
            layout.counts.iter().filter(|(column, _)| cells(column).any(|cell| !cell.is_empty()));
        let given: Vec<_> = given.map(|&(_, count)| count).collect();
        let writes_zeros = (layout.counts.iter()).any(|(column, _)| {
            cells(column).any(|cell| cell == "0" || cell == "0.0" || is_dash(cell))
        });
        Ok(StatTable { table, layout, source, given, writes_zeros })
    }

    pub fn check_columns(&self, notes: &mut Vec<String>) -> Result<()> {
        let (table, mut faults) = (&self.table, Error::default());
        faults.keep(check_names(table));
        for columns in self.layout.needs.iter().chain([&&self.layout.playing_time[..]]) {
            if !columns.iter().any(|column| table.has(column)) {
                faults.push(table.lacks(columns[0]));
            }
        }
        // A file in parts ends with a glossary.
        if !table.has_parts() {
            table.warn_of_short_rows();
        }
        let lacks = |columns: &&&[&str]| !columns.iter().any(|column| table.has(column));
        let missing: Vec<_> =
            self.layout.wants.iter().filter(lacks).map(|columns| columns[0]).collect();
        if let ([first, ..], unknown @ [_, ..]) = (&missing[..], &table.unknown_columns()[..]) {
            notes.push(format!(
                "the {} table has no {}; --column {first}=THEIRS would read one of the columns that are not used: {}",
                self.layout.kind,
                missing.join(" or "),
                some_of(unknown, 40)
            ));
        }
        faults.or(())
    }

    /// Reads each player's counts, has `finish` read the rest of his row, and checks the whole.
    pub fn lines(
        &self,
        notes: &mut Vec<String>,
        finish: impl Fn(&Row<'_>, &mut RealPlayer) -> Result<(), Fault>,
    ) -> Result<Vec<Line<'_>>> {
        let (mut faults, mut with_blanks, mut lines) = (Error::default(), Vec::new(), Vec::new());
        let (totals, rows): (Vec<_>, Vec<_>) = self.table.rows().partition(is_total);
        for row in rows {
            if !written_name(&row).contains(char::is_alphanumeric) {
                faults.keep(self.pass_over(&row));
                continue;
            }
            let (mut figures, who) = (RealPlayer::default(), faults.keep(Who::read(&row)));
            let read =
                self.read_counts(&row, &mut figures.counts, &mut with_blanks).and_then(|()| {
                    Ok(finish(&row, &mut figures)
                        .and_then(|()| self.check(&row, &figures.counts))?)
                });
            let needed =
                self.layout.needs.iter().copied().flatten().chain(&self.layout.playing_time);
            match needed.into_iter().find(|column| {
                read.is_err() && row.is_unknown(column) && !row.text(column).is_empty()
            }) {
                Some(column) => row.warn(
                    column,
                    format!(
                        "`{}` is not a number, so {} is left out",
                        row.text(column),
                        written_name(&row)
                    ),
                ),
                None => lines.extend(who.zip(faults.keep(read)).map(|(who, ())| Line {
                    row,
                    who,
                    figures,
                })),
            }
        }
        if !totals.is_empty() {
            let label = |row: &Row<'_>| {
                format!(
                    "`{}` on line {}",
                    Some(written_name(row))
                        .filter(|name| !name.is_empty())
                        .unwrap_or(row.first_cell().to_owned()),
                    row.line()
                )
            };
            notes.push(format!(
                "these rows of {} are passed over as totals: {}",
                self.source.name(),
                some_of(&Vec::from_iter(totals.iter().map(label)), 8)
            ));
        }
        if !with_blanks.is_empty() && !self.writes_zeros {
            notes.push(format!(
                "{} has no zeros, so its blanks are read as zeros",
                self.source.name()
            ));
        }
        faults.or(lines)
    }

    /// For a row with no name.
    fn pass_over(&self, row: &Row<'_>) -> Result<(), Fault> {
        if self
            .columns()
            .all(|(column, _)| row.text(column).is_empty() || is_dash(row.text(column)))
        {
            return Ok(());
        } else if !row.text("Team").is_empty() {
            let fault = row.fault(name_column(row), "this row has figures but no name");
            return Err(fault.help("name the player, or write Totals"));
        }
        row.warn(
            name_column(row),
            "this row has no name and no team, so it is passed over as a total",
        );
        Ok(())
    }

    fn columns(&self) -> impl Iterator<Item = (&'static str, Count)> {
        self.layout.counts.iter().copied()
    }

    fn is_needed(&self, column: &str) -> bool {
        self.table.has(column) && self.layout.needs.iter().any(|columns| columns[0] == column)
    }

    /// `with_blanks` collects the columns in which a blank has been met.
    fn read_counts(
        &self,
        row: &Row<'_>,
        counts: &mut Counts,
        with_blanks: &mut Vec<Count>,
    ) -> Result<()> {
        let has_played = self.layout.playing_time.iter().any(|column| {
            !matches!(row.text(column), "" | "0" | "0.0") && !is_dash(row.text(column))
        });
        let mut faults = Error::default();
        for (column, count) in self
            .columns()
            .filter(|&(column, count)| self.is_needed(column) || self.given.contains(&count))
        {
            let is_games = matches!(count, Count::Games | Count::GamesPitched);
            let largest = if is_games { f64::from(Settings::MOST_GAMES) } else { LARGEST_COUNT };
            let Some(value) = faults.keep(read_count(row, column, largest)) else { continue };
            counts[count] = match value {
                // A man who played has games and batters, so a zero there means that nobody counted.
                Some(0.0) | None if has_played && (is_games || count == Count::BattersFaced) => {
                    None
                }
                None if self.layout.playing_time.contains(&column) => None,
                None if !has_played => Some(0.0),
                None if self.is_needed(column) => {
                    faults.push(
                        row.fault(column, "this cell is blank")
                            .help("fill it in, with 0 if he had none"),
                    );
                    continue;
                }
                None => {
                    if !with_blanks.contains(&count) {
                        with_blanks.push(count);
                        self.warn_of_blank(row, column, count);
                    }
                    (!self.writes_zeros).then_some(0.0)
                }
                value => value,
            };
        }
        faults.or(())
    }

    fn warn_of_blank(&self, row: &Row<'_>, column: &str, count: Count) {
        use Count::*;
        let is_zero = matches!(
            count,
            Doubles
                | Triples
                | HomeRuns
                | Walks
                | SacrificeFlies
                | Errors
                | PassedBalls
                | Saves
                | GamesFinished
        );
        if self.writes_zeros {
            let reading =
                if is_zero { "read as 0" } else { "estimated from the player's other figures" };
            row.warn(column, format!("this blank, and any below it, is {reading}"));
        }
    }

    fn check(&self, row: &Row<'_>, counts: &Counts) -> Result<(), Fault> {
        let contradiction = counts.contradiction().and_then(|(count, expected)| {
            self.columns()
                .find(|&(_, listed)| listed == count)
                .map(|(column, _)| (column, expected))
        });
        contradiction.map_or(Ok(()), |(column, expected)| {
            Err(row.fault(column, format!("expected {expected}")))
        })
    }
}

/// A dash is zero, as it is in printed tables and in a spreadsheet's accounting format.
pub fn read_count(row: &Row<'_>, column: &str, largest: f64) -> Result<Option<f64>, Fault> {
    match row.text(column) {
        cell if is_dash(cell) => Ok(Some(0.0)),
        _ if row.is_unknown(column) => Ok(None),
        _ => row.count(column, 0.0..=largest),
    }
}

fn is_dash(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(|c| "-–—−".contains(c))
}

/// Two counts in one cell, such as `52-50` under `GP-GS`. `None` for a blank.
///
/// If a spreadsheet has made them into a date, it is known which is the larger: games, and attempts.
pub fn read_pair(row: &Row<'_>, column: &str) -> Result<Option<[f64; 2]>, Fault> {
    let pair = |text: &str| -> Option<[f64; 2]> {
        let (first, second) = text.split_once(['-', '–', '/'])?;
        let [first, second] = [first, second].map(|part| {
            part.trim().parse::<u16>().ok().filter(|&count| count <= Settings::MOST_GAMES)
        });
        Some([first?.into(), second?.into()])
    };
    let text = row.text(column);
    match typed_as(text).first().and_then(|typed| pair(typed)) {
        _ if row.is_unknown(column) => Ok(None),
        _ if is_dash(text) => Ok(Some([0.0; 2])),
        Some(mut counts) => {
            counts.sort_by(|a, b| if column == "SB-ATT" { a.total_cmp(b) } else { b.total_cmp(a) });
            Ok(Some(counts))
        }
        None => row.parsed(column, "two counts, such as 12-9", pair).map(Some),
    }
}

/// Notes the counts that no column gave, and that were worked out from these rates.
pub fn note_rates(table: &StatTable<'_>, sources: &[(Count, &[&str])], notes: &mut Vec<String>) {
    let worked_out = sources.iter().filter(|(count, _)| !table.given.contains(count)).filter_map(
        |(count, rates)| {
            let rate = rates.iter().find(|rate| table.is_filled(rate))?;
            Some(format!("{} from {rate}", count.word().trim_start_matches("p_")))
        },
    );
    let worked_out: Vec<_> = worked_out.collect();
    if !worked_out.is_empty() {
        notes.push(format!(
            "{} gives rates, so these are worked out: {}",
            table.source.name(),
            worked_out.join(", ")
        ));
    }
}

impl StatTable<'_> {
    pub fn is_filled(&self, column: &str) -> bool {
        self.table.rows().any(|row| !row.text(column).is_empty())
    }

    /// Reads a column such as `K%`, in which 22.5, 22.5% and 0.225 are the same.
    pub fn shares(
        &self,
        column: &'static str,
    ) -> impl Fn(&Row<'_>) -> Result<Option<f64>, Fault> + use<> {
        let read = move |row: &Row<'_>| read_rate(row, column);
        let is_in_percent =
            self.table.rows().any(|row| read(&row).is_ok_and(|share| share > Some(1.0)));
        move |row| {
            let is_plain = is_in_percent && !row.text(column).ends_with('%');
            Ok(read(row)?.map(|share| if is_plain { share / 100.0 } else { share }))
        }
    }
}

/// A dash, `-.--` or `inf` is a rate of nothing, and so unknown.
pub fn read_rate(row: &Row<'_>, column: &str) -> Result<Option<f64>, Fault> {
    if row.is_unknown(column) || !row.text(column).contains(char::is_alphanumeric) {
        Ok(None)
    } else {
        row.number(column, 0.0..=1000.0)
    }
}

/// Fills in a count that no column gave. The rate is read only if it is needed.
pub fn work_out(
    counts: &mut Counts,
    count: Count,
    value: impl FnOnce(&Counts) -> Result<Option<f64>, Fault>,
) -> Result<(), Fault> {
    if counts[count].is_none() {
        counts[count] = value(counts)?.map(|value| value.max(0.0));
    }
    Ok(())
}
