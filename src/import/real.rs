//! A season's statistics as a source gave them. `None` is unknown, which is not zero.
//!
//! Counts are floats because projections are fractional.

/// Everything that an importer found.
#[derive(Clone, Debug, Default)]
pub struct RealSeason {
    pub name: String,
    pub year: i16,
    /// The notice that the source asks for.
    pub credit: Option<String>,
    pub teams: Vec<RealTeam>,
    /// What the importer assumed, one sentence each, for the user.
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct RealTeam {
    /// Letters, digits, `_` and `-` only: it names the roster file.
    pub id: String,
    pub retro_id: Option<String>,
    pub name: String,
    pub league: String,
    /// Empty in a league without divisions.
    pub division: String,
    pub park: String,
    /// 100 is neutral. As published, so already halved for the road games.
    pub park_factor: Option<f64>,
    pub games: Option<f64>,
    pub wins: Option<f64>,
    pub losses: Option<f64>,
    pub runs: Option<f64>,
    pub runs_allowed: Option<f64>,
    /// One for each player, his stints with this team added up, in order of id.
    pub players: Vec<RealPlayer>,
}

#[derive(Clone, Debug, Default)]
pub struct RealPlayer {
    /// The same on every team that he played for.
    pub id: String,
    pub retro_id: Option<String>,
    pub name: String,
    /// `L`, `R` or `S`.
    pub bats: Option<char>,
    /// `L` or `R`.
    pub throws: Option<char>,
    /// Orders a traded player's teams: his first stint with this one, from 1.
    pub stint: u8,
    pub batting: RealBatting,
    pub pitching: Option<RealPitching>,
    /// By scorer's number less one: P, C, 1B, 2B, 3B, SS, LF, CF, RF.
    pub fielding: [RealFielding; 9],
    pub games_as_dh: f64,
    pub games_as_pinch_hitter: Option<f64>,
    pub games_as_pinch_runner: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RealBatting {
    pub games: f64,
    pub at_bats: f64,
    pub hits: f64,
    pub doubles: f64,
    pub triples: f64,
    pub home_runs: f64,
    /// Intentional walks included.
    pub walks: f64,
    pub intentional_walks: Option<f64>,
    pub hit_by_pitch: Option<f64>,
    pub strikeouts: Option<f64>,
    pub stolen_bases: Option<f64>,
    pub caught_stealing: Option<f64>,
    pub sacrifice_bunts: Option<f64>,
    pub sacrifice_flies: Option<f64>,
    pub grounded_into_double_plays: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RealPitching {
    pub games: f64,
    pub starts: f64,
    pub complete_games: Option<f64>,
    pub games_finished: Option<f64>,
    pub saves: Option<f64>,
    pub outs: f64,
    pub batters_faced: Option<f64>,
    pub hits: f64,
    pub home_runs: Option<f64>,
    /// Intentional walks included.
    pub walks: f64,
    pub intentional_walks: Option<f64>,
    pub hit_by_pitch: Option<f64>,
    pub strikeouts: f64,
    pub wild_pitches: Option<f64>,
    pub balks: Option<f64>,
    pub double_plays_induced: Option<f64>,
}

/// A player's work at one position. No games means that he did not play there.
#[derive(Clone, Copy, Debug, Default)]
pub struct RealFielding {
    pub games: f64,
    pub starts: Option<f64>,
    /// Outs recorded while he stood there.
    pub outs: Option<f64>,
    pub putouts: Option<f64>,
    pub assists: Option<f64>,
    pub errors: Option<f64>,
    pub passed_balls: Option<f64>,
    pub steals_allowed: Option<f64>,
    pub caught_stealing: Option<f64>,
}
