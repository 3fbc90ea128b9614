//! A league as the files of its folder.

use std::collections::BTreeMap;

use super::read::TEAMS_FILE;
use super::{Habit, League, RealTotals, real, roster_file, settings};
use crate::baseball::Keyword;
use crate::fault::Fault;
use crate::files::CsvText;

impl League {
    /// The contents of each file, by name.
    pub(crate) fn to_files(
        &self,
        real: Option<&RealTotals>,
    ) -> Result<BTreeMap<String, Vec<u8>>, Fault> {
        let header = ["id", "name", "league", "division", "park", "park_factor"].into_iter();
        let mut teams = CsvText::with_header(
            header.chain(Habit::values().map(Habit::word)).chain(["retro_id", "relief_games"]),
        );
        let mut files = BTreeMap::new();
        for team in &self.teams {
            [&team.id, &team.name, &team.league, &team.division, &team.park]
                .into_iter()
                .for_each(|text| teams.text(text));
            teams.rounded(team.park_factor, 1);
            team.habits.into_iter().for_each(|habit| teams.rounded(habit, 3));
            teams.text(&team.retro_id);
            teams.value(team.relief_games.map_or(String::new(), |games| games.round().to_string()));
            teams.end_row();
            files.insert(format!("{}.csv", team.id), roster_file::to_csv(&team.players));
        }
        let settings = toml::to_string(&self.settings)
            .map_err(|error| Fault::new(format!("cannot write {}: {error}", settings::FILE)))?;
        files.insert(settings::FILE.to_owned(), settings);
        files.insert(TEAMS_FILE.to_owned(), teams.finish());
        files.extend(self.calendar.as_ref().map(|calendar| {
            (self.settings.schedule.calendar.clone(), calendar.to_csv(&self.teams))
        }));
        files.extend(real.map(|real| (real::FILE.to_owned(), real.to_csv())));
        Ok(files.into_iter().map(|(name, text)| (name, text.into_bytes())).collect())
    }
}
