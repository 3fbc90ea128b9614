//! A forecast: every player rated from earlier years alone.

mod calibration;
mod career;
mod carry_over;
mod clubs;
mod model;
mod organisations;
mod players;
mod ratios;
mod rosters_file;
mod statistics;
mod supplied;
mod supplied_clubs;

pub use players::UNKNOWN_POSITIONS;
pub use rosters_file::is_a_lahman_id;
pub use supplied::Supplied;

use super::details::Details;
use super::ratings::estimates;
use super::ratings::fielders;
use super::real_season::RealSeason;
use super::{NewLeague, era, lahman};
use crate::input::Between;
use crate::input::{Folder, Result, Source};
use crate::league::{Count, ForecastSettings, League, Settings, Team};
use crate::run::{Control, Workers};
use model::MODEL;

/// The seasons that it is made from, and what had to be assumed.
#[derive(Debug)]
pub struct Forecast {
    /// The latest first.
    seasons: Vec<RealSeason>,
    pub notes: Vec<String>,
}

impl Forecast {
    /// Of `year`, and so from nothing later than the year before.
    pub fn read_lahman(folder: &Folder, year: i16, leagues: &[String]) -> Result<Forecast> {
        let mut seasons =
            lahman::read_years(folder, year - MODEL.history.years..=year - 1, leagues)?;
        seasons.iter_mut().for_each(estimates::fill);
        seasons.iter_mut().for_each(fielders::estimate);
        let notes =
            seasons[0].notes.iter().map(|note| format!("in {}, {note}", year - 1)).collect();
        Ok(Forecast { seasons, notes })
    }

    /// With no `rosters`, each man stays where he finished.
    pub fn build(
        &mut self,
        rosters: Option<&Source>,
        details: &Details,
        workers: &Workers,
        control: &Control,
    ) -> Result<NewLeague> {
        let (seasons, last) = (&self.seasons, &self.seasons[0]);
        let (clubs, careers) = (clubs::clubs(seasons), career::careers(seasons));
        let listings = rosters
            .map(|source| {
                rosters_file::read(
                    source,
                    last.settings.year + 1,
                    &clubs,
                    &careers,
                    &mut self.notes,
                )
            })
            .transpose()?;
        let groups = organisations::organisations(&clubs, careers, listings, &mut self.notes);
        let League { settings, mut teams, .. } =
            players::rate(&groups.concat(), last, settings(last, rosters.is_some()));
        let Team { habits, players: mut rest, .. } = teams.remove(0);

        let real = last.total();
        let relievers_a_game =
            real.get(Count::GamesPitched) / real.get(Count::PitchingStarts).max(1.0) - 1.0;
        let team = |(club, men): (&clubs::Club<'_>, &Vec<_>)| Team {
            players: rest.drain(..men.len()).collect(),
            habits,
            relief_games: Some(
                relievers_a_game * f64::from(settings.schedule.games_of(&club.team)),
            ),
            ..club.team.clone()
        };
        let teams = clubs.iter().zip(&groups).map(team).collect();
        let mut league = League { free_agents: rest, ..League::new(settings, teams) };
        details.apply(&mut league, &[])?;
        if let Some(report) = calibration::calibrate(&mut league, seasons, workers, control)? {
            let model = if rosters.is_some() {
                &MODEL.clubs.with_their_rosters
            } else {
                &MODEL.clubs.before_the_winter
            };
            carry_over::set_runs_factors(&mut league, &clubs, seasons, &report, model);
        }
        NewLeague::new(&league, None)
    }
}

/// The rules and length of the year after `last`.
fn settings(last: &RealSeason, has_rosters: bool) -> Settings {
    let year = last.settings.year + 1;
    let (mut lengths, known) = (era::lengths(year - 1, &last.teams), era::games(year));
    lengths.iter_mut().for_each(|(league, games)| *games = *known.get(league).unwrap_or(games));
    let settings = era::settings(year, &lengths);
    let rosters = if has_rosters {
        "the rosters given".to_owned()
    } else {
        format!("rosters at the end of {}", year - 1)
    };
    let extra_doubt = Between(if has_rosters { 0.0 } else { MODEL.clubs.extra_doubt });
    Settings { forecast: Some(ForecastSettings { rosters, extra_doubt }), ..settings }
}
