//! The clubs of the year that is forecast: last year's, after any expansion, move or realignment.

use std::sync::LazyLock;

use serde::Deserialize;

use super::model::MODEL;
use crate::baseball::{ByWork, Keyword};
use crate::import::parks;
use crate::import::real_season::{RealSeason, RealTeam};
use crate::input::built_in;
use crate::league::{Habit, MajorClub, ParkEvents, Team};

static CHANGES: LazyLock<Vec<Change>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        changes: Vec<Change>,
    }
    let file: File = built_in(include_str!("../../../data/realignments.toml"));
    file.changes
});

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Change {
    year: i16,
    was: Option<String>,
    id: Option<String>,
    retro_id: Option<String>,
    name: Option<String>,
    league: Option<String>,
    division: Option<String>,
    moved: bool,
}

/// What made the club that has this id in this year.
fn change_into(year: i16, id: &str) -> Option<&'static Change> {
    CHANGES.iter().find(|change| {
        change.year == year
            && change.id.as_ref().or(change.was.as_ref()).is_some_and(|known| known == id)
    })
}

/// `None` for a new club.
fn id_the_year_before(year: i16, id: &str) -> Option<&str> {
    change_into(year, id).map_or(Some(id), |change| change.was.as_deref())
}

/// `seasons` has the latest first. A published factor rests on the following year too, so the latest that may be
/// used is that of the year before last. A park that had none by then counts as neutral.
pub fn park_factor(seasons: &[RealSeason], year: i16, id: &str) -> f64 {
    let factor = if year >= seasons[0].settings.year {
        let has_moved = change_into(year, id).is_some_and(|change| change.moved);
        id_the_year_before(year, id)
            .filter(|_| !has_moved)
            .map(|id| park_factor(seasons, year - 1, id))
    } else {
        let season = seasons.iter().filter(|season| season.settings.year == year);
        season
            .flat_map(|season| &season.teams)
            .find(|team| team.id == id)
            .and_then(|team| team.park_factor)
            .map(|published| 100.0 + MODEL.history.share_of_a_park_factor * (published - 100.0))
    };
    factor.unwrap_or(100.0)
}

#[derive(Clone, Debug)]
pub struct Club<'a> {
    /// With no players yet.
    pub team: Team,
    pub last_year: Option<&'a RealTeam>,
    /// Those that its franchise has had, and that other sources give it.
    pub other_ids: Vec<String>,
}

/// In order of id.
pub fn clubs(seasons: &[RealSeason]) -> Vec<Club<'_>> {
    let (last, unchanged, blank) = (&seasons[0], Change::default(), RealTeam::default());
    let year = last.settings.year + 1;
    let changes = || CHANGES.iter().filter(|change| change.year == year);
    let is_played = |league: &String| last.teams.iter().any(|team| team.league == *league);
    let old = last.teams.iter().map(|team| {
        (
            Some(team),
            changes().find(|change| change.was.as_ref() == Some(&team.id)).unwrap_or(&unchanged),
        )
    });
    let new = changes()
        .filter(|change| change.was.is_none() && change.league.as_ref().is_some_and(is_played));
    let club = |(last_year, change): (Option<_>, &Change)| {
        let was: &RealTeam = last_year.unwrap_or(&blank);
        let now = |new: &Option<String>, old: &String| new.as_ref().unwrap_or(old).clone();
        let id = now(&change.id, &was.id);
        let mut other_ids = was.other_ids.clone();
        let mut earlier = Some(id.as_str());
        for year in (CHANGES[0].year..=year).rev() {
            other_ids.extend(earlier.and_then(|id| change_into(year, id)?.retro_id.clone()));
            earlier = earlier.and_then(|id| id_the_year_before(year, id));
            other_ids.extend(earlier.map(str::to_owned));
        }
        other_ids.dedup();
        let retro_id = now(&change.retro_id, &was.retro_id);
        let park = parks::park_id(&retro_id, year);
        let in_that_park = seasons.iter().filter(|season| {
            park.is_none() || parks::park_id(&retro_id, season.settings.year) == park
        });
        let park = in_that_park
            .flat_map(|season| &season.teams)
            .find(|team| team.id == was.id && !change.moved);
        let team = Team {
            retro_id,
            name: MajorClub::real_name(&id, now(&change.name, &was.name), year),
            abbreviation: id.clone(),
            league: now(&change.league, &was.league),
            division: now(&change.division, &was.division),
            park: park.map_or(String::new(), |team| team.park.clone()),
            park_events: ParkEvents::default(),
            park_factor: park_factor(seasons, year, &id),
            habits: [1.0; Habit::COUNT],
            relief_games: None,
            runs_factors: ByWork([1.0; 2]),
            players: Vec::new(),
            id,
        };
        Club { team, last_year, other_ids }
    };
    let mut clubs: Vec<_> = old.chain(new.map(|change| (None, change))).map(club).collect();
    clubs.sort_by(|a, b| a.team.id.cmp(&b.team.id));
    clubs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn season(year: i16, teams: &[(&str, &str, f64)]) -> RealSeason {
        let team = |&(id, league, park): &(&str, &str, f64)| RealTeam {
            id: id.to_owned(),
            league: league.to_owned(),
            park_factor: Some(park),
            ..RealTeam::default()
        };
        let mut season =
            RealSeason { teams: teams.iter().map(team).collect(), ..RealSeason::default() };
        season.settings.year = year;
        season
    }

    #[test]
    fn clubs_move_and_are_added_and_keep_the_park_of_the_year_before_last() {
        let seasons = [
            season(1960, &[("BOS", "AL", 120.0), ("WS1", "AL", 90.0)]),
            season(1959, &[("BOS", "AL", 110.0), ("WS1", "AL", 90.0)]),
        ];
        let clubs = clubs(&seasons);
        let parks: Vec<_> =
            clubs.iter().map(|club| (club.team.id.as_str(), club.team.park_factor)).collect();
        assert_eq!(parks, [("BOS", 108.0), ("LAA", 100.0), ("MIN", 100.0), ("WS2", 100.0)]);
        assert!(clubs[2].other_ids.contains(&"WS1".to_owned()) && clubs[3].last_year.is_none());
    }
}
