//! One row of a roster.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::batting_places::BattingPlaces;
use super::dates::DateRanges;
use super::fielding_runs::FieldingRuns;
use super::projection::Projection;
use super::settings::Averages;
use crate::baseball::{
    Bats, ByRole, ByWork, Defence, Hand, Keyword, LineupRole, Position, Rates, Speed,
};
use crate::input::words_without_suffix;

/// A pitcher's job when he is not starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Closer,
    #[strum(to_string = "setup", serialize = "set_up")]
    SetUp,
    #[strum(to_string = "middle", serialize = "reliever", serialize = "RP")]
    Middle,
    #[strum(to_string = "long", serialize = "starter", serialize = "SP")]
    Long,
    #[strum(to_string = "mopup", serialize = "mop_up")]
    MopUp,
}

/// A roster's numeric columns, other than the rates. `docs/files.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Rating {
    Starts,
    PinchHits,
    Steal,
    StealSuccess,
    Bunt,
    Feared,
    DoublePlay,
    Errors,
    PassedBall,
    ThrowsOut,
    Injury,
    #[strum(serialize = "p_starts")]
    PitchingStarts,
    #[strum(serialize = "p_relief")]
    ReliefGames,
    Stamina,
    Finish,
    ReliefLength,
    WildPitch,
    Balk,
    #[strum(serialize = "p_ground_balls")]
    GroundBalls,
    SaveChances,
    Pitches,
}

impl Rating {
    /// Measured: the sacrifices per plate appearance that a `bunt` of 1 gives a position player.
    pub const BUNTS_PER_TURN: f64 = 0.007;

    pub const PLAYING_TIME: [Rating; 4] =
        [Rating::Starts, Rating::PinchHits, Rating::PitchingStarts, Rating::ReliefGames];

    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Rating::Starts | Rating::PinchHits | Rating::PitchingStarts | Rating::ReliefGames => {
                0.0..=400.0
            }
            Rating::StealSuccess => 0.01..=0.99,
            Rating::GroundBalls => 0.0..=1.0,
            Rating::Pitches => 0.25..=3.0,
            Rating::Injury => 0.0..=2.0,
            Rating::Stamina | Rating::ReliefLength => 1.0..=60.0,
            Rating::ThrowsOut => 0.05..=20.0,
            _ => 0.0..=100.0,
        }
    }

    /// Whether it counts games or batters, and so cannot be a percentage.
    pub fn is_a_count(self) -> bool {
        use Rating::*;
        matches!(self, Starts | PinchHits | PitchingStarts | ReliefGames | Stamina | ReliefLength)
    }

    pub fn is_for_pitchers(self) -> bool {
        self >= Rating::PitchingStarts
    }

    /// What a blank cell means.
    pub fn average(self, averages: &Averages) -> f64 {
        match self {
            Rating::Starts | Rating::PinchHits | Rating::PitchingStarts | Rating::ReliefGames => {
                0.0
            }
            Rating::StealSuccess => averages.steal_success.0,
            Rating::GroundBalls => averages.ground_balls.0,
            Rating::Stamina => averages.stamina.0,
            Rating::Finish => averages.finish.0,
            Rating::ReliefLength => averages.relief_length.0,
            _ => 1.0,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Player {
    pub id: String,
    /// Empty if unknown.
    pub retro_id: String,
    pub name: String,
    pub bats: Bats,
    pub throws: Hand,
    /// Orders the teams of a player who is on several rosters.
    pub stint: u16,
    /// His time at each, on any scale.
    pub positions: ByRole<f64>,
    pub places: BattingPlaces,
    /// His real plate appearances for each start, which show how high he batted and how often he was hit for.
    pub turns_per_start: Option<f64>,
    pub dates: DateRanges,
    /// Whether he never plays outside his `dates`. Otherwise a part-timer can be called up on other days too.
    pub keeps_to_his_dates: bool,
    pub projection: Projection,
    /// Whether his row leaves his games blank in a replay, so that they are only assumed.
    pub games_are_assumed: ByWork<bool>,
    pub batting: Rates,
    /// His grade where he has no `fielding_runs`, or else that of his main position.
    pub defence: Defence,
    pub fielding_runs: FieldingRuns,
    pub top_arm: bool,
    pub speed: Speed,
    /// The share of his bunts that he gets down as well as the charts say. `None` leaves it to his `bunt`.
    pub bunt_skill: Option<f64>,
    /// `None` for a man who does not pitch.
    pub role: Option<Role>,
    pub pitching: Rates,
    /// Set by a strategy's roster move: he keeps his row, but never plays.
    pub benched: bool,
    ratings: [f64; Rating::COUNT],
}

impl Player {
    /// League average in everything, with no position and no playing time.
    pub fn average(id: &str, name: &str, averages: &Averages) -> Player {
        let mut player = Player {
            id: id.to_owned(),
            retro_id: String::new(),
            name: name.to_owned(),
            bats: Bats::Right,
            throws: Hand::Right,
            stint: 1,
            positions: ByRole::default(),
            places: BattingPlaces::default(),
            turns_per_start: None,
            dates: DateRanges::default(),
            keeps_to_his_dates: false,
            projection: Projection::default(),
            games_are_assumed: ByWork::default(),
            batting: averages.rates(),
            defence: Defence::Average,
            fielding_runs: FieldingRuns::default(),
            top_arm: false,
            speed: Speed::Average,
            bunt_skill: None,
            role: None,
            pitching: averages.rates(),
            benched: false,
            ratings: [0.0; Rating::COUNT],
        };
        Rating::values().for_each(|rating| player[rating] = rating.average(averages));
        player
    }

    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.id)
    }

    /// The same on every roster that he is on. An id alone is not enough, since home-made rosters
    /// often number their players from 1.
    pub fn identity(&self) -> (&str, &str) {
        (&self.id, &self.name)
    }

    pub fn plays_the_field(&self) -> bool {
        self.positions.most() > 0.0
    }

    /// Whether he takes a pitcher's place on the roster. A two-way player does not.
    pub fn is_a_pitcher(&self) -> bool {
        let pitched = self[Rating::PitchingStarts] + self[Rating::ReliefGames];
        self.role.is_some() && (!self.plays_the_field() || pitched > self[Rating::Starts])
    }

    /// Whether a depth chart has left him in the minors, to pitch only when he is called up.
    pub fn is_a_reserve_pitcher(&self) -> bool {
        self.projection.chart_sets_pitching
            && self[Rating::PitchingStarts] + self[Rating::ReliefGames] == 0.0
            && self.is_a_pitcher()
    }

    /// At a position that he lists.
    pub fn defence_at(&self, at: Position) -> Defence {
        self.fielding_runs.at(at).map_or(self.defence, |runs| Defence::of(runs, at))
    }

    /// His grade follows them.
    pub fn set_fielding_runs(&mut self, runs: FieldingRuns) {
        self.fielding_runs = runs;
        let main = Position::ALL
            .into_iter()
            .rev()
            .max_by(|&a, &b| self.positions[a].total_cmp(&self.positions[b]));
        self.defence = main.map_or(self.defence, |at| self.defence_at(at));
    }

    /// For a reliever who starts: this share of the way from his relief to a start.
    pub fn stamina_as_an_opener(&self, share: f64) -> f64 {
        let (start, relief) = (self[Rating::Stamina], self[Rating::ReliefLength]);
        start.min(relief + share * (start - relief))
    }

    /// Where he plays most.
    pub fn main_role(&self) -> LineupRole {
        self.positions.busiest()
    }

    /// Roughly the share of a 162-game season that his playing time stands for.
    pub fn workload(&self) -> f64 {
        let batting = (self[Rating::Starts] + self[Rating::PinchHits]) / 150.0;
        batting
            .max(self[Rating::PitchingStarts] / 32.0 + self[Rating::ReliefGames] / 65.0)
            .max(0.005)
    }

    /// Whether two rows of one man are a copy and its original, and not the two parts of his season.
    pub fn is_copy_of(&self, other: &Player, games: u16) -> bool {
        (self.stint, &self.dates) == (other.stint, &other.dates)
            && (self.workload() + other.workload()) * 150.0 > f64::from(games)
    }

    /// What a user might call him.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str(), self.id.as_str()].into_iter().chain(self.name.rsplit(' ').next())
    }

    /// Those whose id, name or surname is the text, or else those whose name holds it.
    pub fn matching<'a, K>(
        given: &str,
        players: impl Iterator<Item = (K, &'a Player)> + Clone,
    ) -> Vec<K> {
        // Accents are ignored, since few keyboards have them all.
        let wanted = deunicode::deunicode(given.trim()).to_lowercase();
        let plain = |text| deunicode::deunicode_with_tofu_cow(text, "?");
        let words = words_without_suffix(given);
        let tests: [&dyn Fn(&'a Player) -> bool; 4] = [
            &|player| plain(&player.id).eq_ignore_ascii_case(&wanted),
            &|player| plain(&player.name).eq_ignore_ascii_case(&wanted),
            &|player| !words.is_empty() && words_without_suffix(&player.name).ends_with(&words),
            &|player| {
                !wanted.is_empty() && plain(&player.name).to_ascii_lowercase().contains(&wanted)
            },
        ];
        let found = tests.into_iter().map(|test| {
            players
                .clone()
                .filter(|(_, player)| test(player))
                .map(|(key, _)| key)
                .collect::<Vec<_>>()
        });
        found.into_iter().find(|keys| !keys.is_empty()).unwrap_or_default()
    }
}

impl Index<Rating> for Player {
    type Output = f64;

    fn index(&self, rating: Rating) -> &f64 {
        &self.ratings[rating as usize]
    }
}

impl IndexMut<Rating> for Player {
    fn index_mut(&mut self, rating: Rating) -> &mut f64 {
        &mut self.ratings[rating as usize]
    }
}

pub fn check_player_id(id: &str) -> Result<(), &'static str> {
    if id.len() <= 100 && !id.contains(char::is_control) {
        Ok(())
    } else {
        Err("an id of up to 100 characters on one line")
    }
}
