//! The real totals behind an imported league. No game reads them.

use std::collections::BTreeMap;

use crate::baseball::Keyword;
use crate::input::{CsvText, Error, Fault, Folder, Result, Row, Table, same_but_for_case};
use crate::league::counts::{Count, Counts};
use crate::league::team::Team;

pub const FILE: &str = "real_totals.csv";

/// By team id and player id. A team's own row has an empty player id.
#[derive(Clone, Debug, Default)]
pub struct RealTotals(pub BTreeMap<(String, String), Counts>);

impl RealTotals {
    /// Given a league's teams, ids take their spelling, and any other team gets a warning.
    pub fn read(folder: &Folder, teams: Option<&[Team]>) -> Result<Option<RealTotals>> {
        if !folder.has(FILE) {
            return Ok(None);
        }
        let source = folder.open(FILE)?;
        let columns: Vec<_> = Count::values().map(Count::word).collect();
        let table = Table::parse(&source, &["team", "player_id"], &columns)?;
        table.warn_of_unknown_columns("rename it, or delete it");
        table.warn_of_short_rows();
        let (mut totals, mut faults) = (RealTotals::default(), Error::default());
        table.rows().for_each(|row| _ = faults.keep(totals.read_row(&row, teams)));
        faults.or(Some(totals))
    }

    fn read_row(&mut self, row: &Row<'_>, teams: Option<&[Team]>) -> Result<(), Fault> {
        let mut counts = Counts::default();
        for count in Count::values() {
            counts[count] = row.count(count.word(), 0.0..=1e6)?;
        }
        if let Some((count, expected)) = counts.contradiction() {
            row.warn(count.word(), format!("expected {expected}"));
        }
        let (mut team, mut player) = (row.required("team")?, row.text("player_id"));
        if let Some(teams) = teams {
            match teams.iter().find(|known| same_but_for_case(&known.id, team)) {
                Some(known) => {
                    let ids = known.players.iter().map(|known| known.id.as_str());
                    let alike = ids.filter(|id| same_but_for_case(id, player));
                    (team, player) =
                        (&known.id, alike.max_by_key(|&id| id == player).unwrap_or(player));
                }
                None if self
                    .0
                    .range((team.to_owned(), String::new())..)
                    .next()
                    .is_none_or(|(key, _)| key.0 != team) =>
                {
                    row.warn(
                        "team",
                        format!("the league has no team `{team}`, so its rows are not used"),
                    );
                }
                None => {}
            }
        }
        match self.0.insert((team.to_owned(), player.to_owned()), counts) {
            Some(_) => Err(row
                .fault("player_id", "an earlier row has the same team and player")
                .help("keep one of them")),
            None => Ok(()),
        }
    }

    pub fn to_csv(&self) -> String {
        let mut csv = CsvText::with_header(
            ["team", "player_id"].into_iter().chain(Count::values().map(Count::word)),
        );
        for ((team, player), counts) in &self.0 {
            csv.text(team);
            csv.text(player);
            for count in Count::values() {
                match counts[count] {
                    Some(count) => csv.rounded(count, 3),
                    None => csv.value(""),
                }
            }
            csv.end_row();
        }
        csv.finish()
    }

    pub fn player(&self, team: &str, player: &str) -> Option<&Counts> {
        self.0.get(&(team.to_owned(), player.to_owned()))
    }

    /// The team's own row, and all its players'.
    pub fn team(&self, team: &str) -> Counts {
        Counts::sum(self.0.iter().filter(|((id, _), _)| id == team).map(|(_, counts)| counts))
    }
}
