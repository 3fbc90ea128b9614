//! `[playoffs]` in `league.toml`.

use serde::{Deserialize, Serialize};

const LONGEST_SERIES: u8 = 15;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct PlayoffFormat {
    /// Those who qualify through their divisions first, then wild cards.
    pub teams_per_league: u8,
    /// The most games in each round within a league, ending with the round for the pennant.
    pub rounds: Vec<u8>,
    /// The most games in a series between pennant winners.
    pub world_series: u8,
    pub places_per_division: u8,
    /// Each division goes to the winner of a series between the leaders of the season's two halves.
    pub split_season: bool,
    /// Whether teams that are level for a division or for the last place play a game for it.
    pub deciding_game: bool,
    /// The leagues in which they play a best of three.
    pub deciding_series: Vec<String>,
    /// Whether they play for a division even when the loser is sure of a wild card.
    pub deciding_game_when_both_are_in: bool,
    /// `BetterRecord` is by the tiebreakers.
    pub deciding_game_home_field: HomeField,
    /// Whether a wild card is kept from opening against its own division's winner.
    pub wild_card_avoids_its_division: bool,
    pub tiebreakers: Vec<Tiebreaker>,
    /// Each is for the series of its own length.
    pub home_games: Vec<HomeGames>,
    /// Between division winners. Any other team is always behind one.
    pub home_field: HomeField,
    pub world_series_home_field: HomeField,
    /// The divisions, such as `AL E`, and the leagues whose turn it is. Their winners are seeded first, whatever their records.
    pub home_field_by_turn: Vec<String>,
    /// Whether every round after the first is in a neutral park, with no days for travel.
    pub neutral_parks: bool,
    pub world_series_designated_hitter: SeriesDesignatedHitter,
}

impl Default for PlayoffFormat {
    fn default() -> PlayoffFormat {
        PlayoffFormat {
            teams_per_league: 1,
            rounds: vec![7],
            world_series: 7,
            places_per_division: 1,
            split_season: false,
            deciding_game: false,
            deciding_series: Vec::new(),
            deciding_game_when_both_are_in: true,
            deciding_game_home_field: HomeField::BetterRecord,
            wild_card_avoids_its_division: false,
            home_field_by_turn: Vec::new(),
            neutral_parks: false,
            tiebreakers: vec![Tiebreaker::HeadToHead, Tiebreaker::RunDifference],
            home_games: Vec::new(),
            home_field: HomeField::BetterRecord,
            world_series_home_field: HomeField::BetterRecord,
            world_series_designated_hitter: SeriesDesignatedHitter::HomePark,
        }
    }
}

impl PlayoffFormat {
    pub fn is_series(games: u8) -> bool {
        games % 2 == 1 && games <= LONGEST_SERIES
    }

    /// Whether the team with the home field is host for this game, from 0, of a series.
    pub fn hosts(&self, games: u8, number: u8) -> bool {
        match self.home_games.iter().find(|pattern| pattern.games() == games) {
            Some(pattern) => pattern.hosts(number),
            // All of a short series, and otherwise 2-2-1 or 2-3-2.
            None => games <= 3 || number < 2 || number >= 2 + games / 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tiebreaker {
    /// Within the tied group.
    HeadToHead,
    /// Each team's, against its own division.
    DivisionRecord,
    /// Each team's, against its own league's other divisions.
    InterdivisionRecord,
    /// The same for the last half of its games within its league, and then for one game more at a time.
    LastHalf,
    RunDifference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HomeField {
    BetterRecord,
    /// Also for the years when it went by the All-Star Game.
    Lot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SeriesDesignatedHitter {
    HomePark,
    Always,
    Never,
}

/// The games in each park in turn, such as `2-3-2`. The team with the home field has the greater number.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct HomeGames(Vec<u8>);

impl HomeGames {
    /// For each game, whether it is in the first game's park.
    fn in_first_park(&self) -> impl Iterator<Item = bool> {
        self.0
            .iter()
            .enumerate()
            .flat_map(|(stop, &games)| std::iter::repeat_n(stop % 2 == 0, games.into()))
    }

    pub fn games(&self) -> u8 {
        self.0.iter().fold(0, |sum, &games| sum.saturating_add(games))
    }

    pub fn hosts(&self, number: u8) -> bool {
        let first_has_most =
            2 * self.in_first_park().filter(|&first| first).count() > self.games().into();
        self.in_first_park().nth(number.into()) == Some(first_has_most)
    }
}

impl TryFrom<String> for HomeGames {
    type Error = String;

    fn try_from(text: String) -> Result<HomeGames, String> {
        let stops =
            text.split('-').map(|games| games.trim().parse().ok().filter(|&games| games > 0));
        let pattern = stops.collect::<Option<_>>().map(HomeGames);
        pattern.filter(|pattern| PlayoffFormat::is_series(pattern.games())).ok_or_else(|| {
            format!("expected games that add up to an odd number up to {LONGEST_SERIES}, such as \"2-3-2\", found `{text}`")
        })
    }
}

impl From<HomeGames> for String {
    fn from(pattern: HomeGames) -> String {
        pattern.0.iter().map(u8::to_string).collect::<Vec<_>>().join("-")
    }
}
