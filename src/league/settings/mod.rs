//! `league.toml`. Every key may be left out; the defaults are roughly 2025's.

mod amateur_rules;
mod playoff_format;
mod schedule_shape;

pub(crate) use amateur_rules::{Batters, Mercy};
pub(crate) use playoff_format::{
    HomeField, HomeGames, PlayoffFormat, SeriesDesignatedHitter, Tiebreaker,
};
pub(crate) use schedule_shape::ScheduleShape;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::limits::FEWEST_PLAYERS;
use crate::baseball::{
    Base, BaseOut, Bases, FULL_GAME_INNINGS, ORDER_LENGTH, Position, Rates, Side, Situation,
};
use crate::input::{Between, Chance, Error, List, Result, Source, Whole, one_line};

pub const FILE: &str = "league.toml";
const FORMAT_VERSION: u32 = 2;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub format_version: u32,
    pub name: String,
    pub year: i16,
    /// The notice that the source of the figures asks for.
    pub credit: String,
    /// `None` for a replay.
    pub forecast: Option<ForecastSettings>,
    pub rules: GameRules,
    pub roster: RosterLimits,
    pub customs: Customs,
    pub schedule: ScheduleShape,
    pub playoffs: PlayoffFormat,
    pub averages: Averages,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct ForecastSettings {
    /// Says in the output whose rosters these are.
    pub rosters: String,
    /// About each club, for a winter whose moves are not known. It is on the scale of `spread` in `forecast.toml`.
    pub extra_doubt: Between<0, 500>,
}

impl Default for ForecastSettings {
    fn default() -> ForecastSettings {
        ForecastSettings { rosters: String::new(), extra_doubt: Between(0.0) }
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct GameRules {
    pub innings: u16,
    /// The leagues whose parks have one, or `all`.
    pub designated_hitter: Vec<String>,
    pub extra_inning_runner: bool,
    pub three_batter_minimum: bool,
    /// Whether a reliever who comes in ahead and finishes has a save, however large the lead.
    pub saves_at_any_lead: bool,
    /// Whether the starting pitcher may also be the designated hitter.
    pub pitcher_as_designated_hitter: bool,
    /// The runs that a team must trail by before it chooses to have a position player pitch.
    pub position_player_pitches_behind_by: u8,
    /// The lead with which it may have one pitch.
    pub position_player_pitches_ahead_by: Option<u8>,
    /// The length of both games of a doubleheader, if they are shorter than the rest.
    pub doubleheader_innings: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mercy: Vec<Mercy>,
    #[serde(skip_serializing_if = "Batters::is_nine")]
    pub batters: Batters,
    /// A half-inning ends at this many runs, though all of a home run's count.
    pub run_cap: Option<Whole<1, 20>>,
    /// A pitcher who has thrown this many faces no new batter.
    pub pitch_limit: Option<Whole<10, 255>>,
    /// Whether anyone in the order may take any position, at any time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub free_substitution: bool,
    /// Whether a game of the regular season has no extra innings.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ties: bool,
}

impl GameRules {
    /// The runs that a half-inning has room for, once it has had these.
    #[inline]
    pub fn room(&self, runs: u8) -> u8 {
        self.run_cap.map_or(u8::MAX, |cap| cap.0.saturating_sub(runs))
    }

    /// Whether the game would have ended before it came to this.
    pub fn is_after_the_end(
        &self,
        &Situation { inning, innings, batting, lead, .. }: &Situation,
    ) -> bool {
        let home_lead = if batting == Side::Home { lead } else { -lead };
        let last_chance = if batting == Side::Home { inning } else { inning - 1 };
        home_lead >= self.deciding_lead(last_chance, innings) || self.ties && inning > innings
    }

    pub fn extra_inning_start(&self) -> BaseOut {
        if self.extra_inning_runner {
            BaseOut::new(0, Bases::EMPTY.with(Base::Second))
        } else {
            BaseOut::START
        }
    }

    pub fn are_for_amateurs(&self) -> bool {
        self.pitch_limit.is_some() || self.moves_fielders()
    }

    /// Whether men change positions with one another, and not with substitutes.
    pub fn moves_fielders(&self) -> bool {
        self.free_substitution || self.batters.most() > ORDER_LENGTH
    }

    pub fn scheduled_innings(&self, in_a_doubleheader: bool) -> u16 {
        self.doubleheader_innings.filter(|_| in_a_doubleheader).unwrap_or(self.innings)
    }

    /// The lead that ends a game of this length in this inning, once the side that trails has batted.
    #[inline]
    pub fn deciding_lead(&self, inning: u16, innings: u16) -> i32 {
        if inning >= innings {
            return 1;
        }
        let in_force = self.mercy.iter().filter(|mercy| inning >= mercy.inning.into());
        in_force.map(|mercy| mercy.runs.into()).min().unwrap_or(u16::MAX.into())
    }
}

/// The most men that a club may have active on one day.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct RosterLimits {
    pub players: u8,
    pub pitchers: u8,
    pub september_players: u8,
    pub september_pitchers: u8,
}

/// What the managers of an era do.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct Customs {
    /// The share of starts that are made on three days' rest or less.
    pub short_rest: Chance,
    pub best_hitter_bats: Whole<2, 3>,
    /// Whether a man in the lineup comes in to pitch, and bats on the days that he starts, as amateurs do.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub two_way_players: bool,
}

type Rate = Between<0, 600>;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, default)]
pub struct Averages {
    pub single: Rate,
    pub double: Rate,
    pub triple: Rate,
    pub home_run: Rate,
    pub walk: Rate,
    pub hit_by_pitch: Rate,
    pub strikeout: Rate,
    pub steal_success: Between<10, 990>,
    pub stamina: Between<1000, 60_000>,
    pub finish: Between<0, 100_000>,
    pub relief_length: Between<1000, 60_000>,
    /// Above 1, this and the passed balls and errors need the house rule `loose_play`.
    pub wild_pitch: Between<0, 30_000>,
    pub balk: Chance,
    pub passed_ball: Between<0, 30_000>,
    /// By position, from pitcher to right field.
    pub errors: List<Between<0, 2000>, { Position::ALL.len() }>,
    pub daring: Between<1000, 6000>,
    pub tagging: Between<0, 2500>,
    pub ground_balls: Between<100, 900>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format_version: FORMAT_VERSION,
            name: "League".to_owned(),
            year: 2025,
            credit: String::new(),
            forecast: None,
            rules: GameRules::default(),
            roster: RosterLimits::default(),
            customs: Customs::default(),
            schedule: ScheduleShape::default(),
            playoffs: PlayoffFormat::default(),
            averages: Averages::default(),
            level: None,
        }
    }
}

impl Default for GameRules {
    fn default() -> GameRules {
        GameRules {
            innings: FULL_GAME_INNINGS,
            designated_hitter: vec!["all".to_owned()],
            extra_inning_runner: false,
            three_batter_minimum: false,
            saves_at_any_lead: false,
            pitcher_as_designated_hitter: true,
            position_player_pitches_behind_by: 0,
            position_player_pitches_ahead_by: None,
            doubleheader_innings: None,
            mercy: Vec::new(),
            batters: Batters::NINE,
            run_cap: None,
            pitch_limit: None,
            free_substitution: false,
            ties: false,
        }
    }
}

impl Default for RosterLimits {
    fn default() -> RosterLimits {
        RosterLimits { players: 26, pitchers: 13, september_players: 28, september_pitchers: 14 }
    }
}

impl Default for Customs {
    fn default() -> Customs {
        Customs { short_rest: Between(0.0), best_hitter_bats: Whole(3), two_way_players: false }
    }
}

impl Default for Averages {
    /// Measured: rounded from the import of 2025. `tagging` is between 1975's and 2025's.
    fn default() -> Averages {
        Averages {
            single: Between(0.143),
            double: Between(0.042),
            triple: Between(0.0034),
            home_run: Between(0.031),
            walk: Between(0.081),
            hit_by_pitch: Between(0.0105),
            strikeout: Between(0.222),
            steal_success: Between(0.78),
            stamina: Between(22.0),
            finish: Between(0.1),
            relief_length: Between(5.0),
            wild_pitch: Between(0.65),
            balk: Between(0.08),
            passed_ball: Between(0.1),
            errors: List([0.14, 0.23, 0.15, 0.15, 0.3, 0.19, 0.08, 0.04, 0.08].map(Between)),
            daring: Between(1.0),
            tagging: Between(1.6),
            ground_balls: Between(0.42),
        }
    }
}

impl Averages {
    pub fn rates(&self) -> Rates {
        Rates(
            [
                self.single,
                self.double,
                self.triple,
                self.home_run,
                self.walk,
                self.hit_by_pitch,
                self.strikeout,
            ]
            .map(|rate| rate.0),
        )
    }

    pub fn set_rates(&mut self, rates: Rates) {
        [
            self.single,
            self.double,
            self.triple,
            self.home_run,
            self.walk,
            self.hit_by_pitch,
            self.strikeout,
        ] = rates.0.map(|rate| Between(rate.min(0.6)));
    }
}

impl Settings {
    pub const MOST_GAMES: u16 = 400;

    /// In format version 1 a roster's playing time was a fitted weight, and not a count of games.
    pub fn counts_real_games(&self) -> bool {
        self.format_version >= 2
    }

    /// Forgets what an era's rules say of the leagues that are not played.
    pub fn keep_to_leagues(&mut self, is_played: impl Fn(&str) -> bool) {
        self.rules.designated_hitter.retain(|name| name == "all" || is_played(name));
        self.schedule.leagues.retain(|name, _| is_played(name));
        self.playoffs.deciding_series.retain(|name| is_played(name));
        self.playoffs
            .home_field_by_turn
            .retain(|name| name.split(' ').next().is_some_and(&is_played));
    }

    pub fn read(source: &Source) -> Result<Settings> {
        let mut settings: Settings = source.toml(FORMAT_VERSION)?;
        (settings.name, settings.credit) = (one_line(&settings.name), one_line(&settings.credit));
        let Settings { rules, roster, schedule, playoffs, averages, .. } = &settings;
        let is_series = |games: &u8| PlayoffFormat::is_series(*games);
        let lengths: BTreeSet<_> = playoffs.home_games.iter().map(HomeGames::games).collect();
        let is_season = |games: u16| (1..=Settings::MOST_GAMES).contains(&games);
        let own_lengths = schedule.leagues.values().filter_map(|league| league.games);
        let is_roster = |players: u8| usize::from(players) > FEWEST_PLAYERS;
        let checks = [
            ("year", (1800..=2999).contains(&settings.year), "a year from 1800 to 2999"),
            ("innings", (3..=12).contains(&rules.innings), "from 3 to 12 innings"),
            (
                "doubleheader_innings",
                rules
                    .doubleheader_innings
                    .is_none_or(|innings| (3..=rules.innings).contains(&innings)),
                "from 3 to `innings`",
            ),
            (
                "mercy",
                rules.mercy.iter().all(|mercy| mercy.starts_before(rules.innings)),
                "innings before the last, such as [\"10@5\"]",
            ),
            ("games", own_lengths.chain([schedule.games]).all(is_season), "from 1 to 400 games"),
            (
                "days",
                schedule.days.is_none_or(|days| (1..=1000).contains(&days)),
                "from 1 to 1000 days",
            ),
            (
                "doubleheaders",
                schedule.doubleheaders <= schedule.games / 2,
                "no more than half of `games`",
            ),
            ("players", is_roster(roster.players), "at least 11"),
            ("september_players", is_roster(roster.september_players), "at least 11"),
            ("pitchers", roster.pitchers >= 2, "at least 2"),
            ("september_pitchers", roster.september_pitchers >= 2, "at least 2"),
            (
                "interleague_games",
                schedule.interleague_games <= schedule.games,
                "no more than `games`",
            ),
            ("teams_per_league", playoffs.teams_per_league > 0, "at least 1"),
            (
                "rounds",
                !playoffs.rounds.is_empty() && playoffs.rounds.iter().all(is_series),
                "odd numbers up to 15, such as [5, 7]",
            ),
            ("places_per_division", playoffs.places_per_division > 0, "at least 1"),
            (
                "home_games",
                lengths.len() == playoffs.home_games.len()
                    && lengths.iter().all(|games| {
                        playoffs.rounds.contains(games) || *games == playoffs.world_series
                    }),
                "at most one pattern for each length in `rounds` and `world_series`, and no others",
            ),
            ("world_series", is_series(&playoffs.world_series), "an odd number up to 15"),
            (
                "[averages]",
                averages.rates().in_play_outs() >= 0.01,
                "rates per plate appearance that add up to at most 0.99",
            ),
        ];
        let mut faults = Error::default();
        for (key, _, expected) in checks.into_iter().filter(|check| !check.1) {
            faults.push(source.fault_at_key(key, format!("`{key}`: expected {expected}")));
        }
        faults.or(settings)
    }
}
