//! A league as the files of its folder.

use std::collections::BTreeMap;

use super::read::{FREE_AGENTS_FILE, RUNS_FACTORS, TEAMS_FILE};
use super::real_totals::RealTotals;
use super::{real_totals as real, roster_file};
use crate::baseball::Keyword;
use crate::input::{CsvText, Fault};
use crate::league::park::ParkEvents;
use crate::league::team::Habit;
use crate::league::{League, settings};

impl League {
    /// The contents of each file, by name.
    pub(crate) fn to_files(
        &self,
        real: Option<&RealTotals>,
    ) -> Result<BTreeMap<String, Vec<u8>>, Fault> {
        let header = ["id", "name", "league", "division", "park", "park_factor"].into_iter();
        let is_forecast = self.is_forecast();
        let mut teams = CsvText::with_header(
            header
                .chain(Habit::values().map(Habit::word))
                .chain(["retro_id", "relief_games"])
                .chain(RUNS_FACTORS.into_iter().filter(|_| is_forecast))
                .chain(ParkEvents::COLUMNS),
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
            if is_forecast {
                team.runs_factors.0.into_iter().for_each(|factor| teams.rounded(factor, 3));
            }
            team.park_events.0.into_iter().for_each(|factor| {
                teams.value(factor.map_or(String::new(), |factor| factor.round().to_string()))
            });
            teams.end_row();
            files.insert(
                format!("{}.csv", team.id),
                roster_file::to_csv(&team.players, is_forecast),
            );
        }
        if !self.free_agents.is_empty() {
            files.insert(
                FREE_AGENTS_FILE.to_owned(),
                roster_file::to_csv(&self.free_agents, is_forecast),
            );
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
