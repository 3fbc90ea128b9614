//! What some seasons came to: whole numbers only, with the names needed to show them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::command_line::CommandLine;
use super::plan_counts::PlanCounts;
use super::player_odds::PlayerOdds;
use super::playoff_tallies::PlayoffTallies;
use crate::league::{FEWEST_PLAYERS, MOST_PLAYERS, MOST_TEAMS, Settings, TeamIndex};
use crate::scoring::{Book, PlayerStats, Totals, plate_appearances};
use crate::season::{GamesAdded, Honours, PreparedLeague, Round, SeasonOutcome, Yearbook};

/// What identifies a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunInfo {
    pub version: String,
    pub seed: u64,
    /// As asked for.
    pub seasons: u64,
    pub rules: String,
    pub league: String,
    pub fingerprint: String,
    pub credit: String,
    /// A forecast's word on its rosters. `None` for a replay.
    #[serde(default)]
    pub forecast: Option<String>,
    /// `None` in a shard from before release 0.3.0.
    #[serde(default)]
    pub command: Option<CommandLine>,
    #[serde(default)]
    pub games_added: Option<GamesAdded>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// Sums over seasons. Games that a schedule gave as already played are included.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finishes {
    /// How many seasons ended with each number of wins.
    pub by_wins: Vec<u64>,
    pub losses: u64,
    /// In the games that were simulated.
    #[serde(default)]
    pub ties: u64,
    pub runs: u64,
    pub runs_allowed: u64,
    /// Divisions, playoff places, pennants and titles.
    pub honours: [u64; 4],
    /// A shard of release 0.1.0 has none.
    #[serde(default)]
    pub postseasons: Option<Postseasons>,
    /// The counts above are for the first playing of each season's playoffs. A shard from before release 0.3.0 has no other.
    #[serde(default)]
    tallies: PlayoffTallies,
}

/// In how many seasons a team had each of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Postseasons {
    pub byes: u64,
    pub wild_cards: u64,
    /// In the order of [`Round::all`].
    pub reached: [u64; Round::COUNT],
}

impl Postseasons {
    fn of(honours: &Honours) -> Postseasons {
        Postseasons {
            byes: honours.bye.into(),
            wild_cards: honours.wild_card.into(),
            reached: honours.reached.map(u64::from),
        }
    }

    fn add(&mut self, other: &Postseasons) {
        self.byes += other.byes;
        self.wild_cards += other.wild_cards;
        self.reached.iter_mut().zip(other.reached).for_each(|(sum, more)| *sum += more);
    }
}

impl Finishes {
    fn count(&mut self, wins: usize, seasons: u64) {
        self.by_wins.resize(self.by_wins.len().max(wins + 1), 0);
        self.by_wins[wins] += seasons;
    }

    fn add(&mut self, other: &Finishes) {
        other.by_wins.iter().enumerate().for_each(|(wins, &seasons)| self.count(wins, seasons));
        self.losses += other.losses;
        self.ties += other.ties;
        self.tallies.add(&other.tallies);
        self.runs += other.runs;
        self.runs_allowed += other.runs_allowed;
        self.honours.iter_mut().zip(other.honours).for_each(|(sum, more)| *sum += more);
        other
            .postseasons
            .iter()
            .for_each(|more| self.postseasons.get_or_insert_default().add(more));
    }

    fn seasons(&self) -> u64 {
        self.by_wins.iter().sum()
    }

    /// A single season has only its own playoffs.
    pub fn playoffs(&self) -> PlayoffTallies {
        let ([.., pennants, titles], reached) =
            (self.honours, self.postseasons.unwrap_or_default().reached);
        let once = PlayoffTallies {
            playings: self.seasons(),
            pennants,
            titles,
            title_squares: titles,
            reached,
        };
        if self.tallies.playings > once.playings && once.playings > 1 { self.tallies } else { once }
    }

    /// Of its division, the playoffs, its pennant and the title.
    pub fn odds(&self) -> [f64; 4] {
        let (playoffs, seasons) = (self.playoffs(), self.seasons() as f64);
        [
            self.honours[0] as f64 / seasons,
            self.honours[1] as f64 / seasons,
            playoffs.share(playoffs.pennants),
            playoffs.share(playoffs.titles),
        ]
    }

    /// The standard errors of its odds of the playoffs and of the title. They are undefined for a single season.
    pub fn errors(&self) -> [Option<f64>; 2] {
        let (playoffs, seasons) = (self.playoffs(), self.seasons() as f64);
        let counts = [
            (self.honours[1], self.honours[1], seasons),
            (playoffs.titles, playoffs.title_squares, playoffs.playings as f64),
        ];
        // One more is allowed, so that what has not yet happened is not taken to be impossible.
        counts.map(|(sum, squares, trials)| {
            (seasons > 1.0).then(|| {
                (squares as f64 - (sum as f64).powi(2) / seasons + 1.0).max(0.0).sqrt() / trials
            })
        })
    }

    pub fn wins(&self) -> u64 {
        (0..).zip(&self.by_wins).map(|(wins, seasons)| wins * seasons).sum()
    }

    pub fn percentage(&self) -> Option<f64> {
        let games = self.wins() + self.losses;
        (games > 0).then(|| self.wins() as f64 / games as f64)
    }

    /// Undefined for a single season.
    pub fn wins_deviation(&self) -> Option<f64> {
        let seasons = self.seasons() as f64;
        let mean = self.wins() as f64 / seasons;
        let squares: f64 = (0..)
            .zip(&self.by_wins)
            .map(|(wins, &count)| {
                count as f64 * (f64::from(wins) - mean) * (f64::from(wins) - mean)
            })
            .sum();
        (seasons > 1.0).then(|| (squares / (seasons - 1.0)).sqrt())
    }

    /// The fewest wins that at least this percentage of seasons did not exceed.
    pub fn wins_percentile(&self, percent: u64) -> usize {
        let (seasons, mut so_far) = (self.seasons(), 0);
        let reaches = |&count: &u64| {
            so_far += count;
            so_far * 100 >= seasons * percent
        };
        self.by_wins.iter().position(reaches).unwrap_or(0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamReport {
    pub id: String,
    pub name: String,
    pub league: String,
    pub division: String,
    pub players: Vec<Named>,
    /// The regular season.
    pub totals: Totals,
    pub finishes: Finishes,
    /// Its wins and losses in the games that count as played.
    #[serde(default)]
    pub record_now: [u16; 2],
    /// And its ties in them.
    #[serde(default)]
    pub ties: u16,
    /// A shard of release 0.1.0 has neither of these.
    #[serde(default)]
    abbreviation: Option<String>,
    /// In hundredths, since a shard holds only whole numbers.
    #[serde(default)]
    park_factor: Option<u32>,
    /// The lines in the games that count as played, if they were given. Each season in `totals` has them.
    #[serde(default)]
    pub so_far: Option<Totals>,
}

impl TeamReport {
    pub fn abbreviation(&self) -> &str {
        self.abbreviation.as_deref().unwrap_or(&self.id)
    }

    pub fn mean_ties(&self, seasons: u64) -> f64 {
        f64::from(self.ties) + self.finishes.ties as f64 / seasons as f64
    }

    /// What its parks multiply runs by over a season, with half its games on the road.
    pub fn runs_for_its_parks(&self) -> Option<f64> {
        self.park_factor.map(|hundredths| (1.0 + f64::from(hundredths) / 10_000.0) / 2.0)
    }

    pub fn player_stats(&self) -> impl Iterator<Item = (&Named, &PlayerStats)> {
        self.players.iter().zip(&self.totals.player_stats)
    }

    pub fn stats(&self) -> PlayerStats {
        PlayerStats::sum(&self.totals.player_stats)
    }
}

/// The answer to a question such as `Judge HR>=60`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    /// As it was asked.
    pub question: String,
    /// As it was understood.
    pub meaning: String,
    /// Those in which it came true.
    pub seasons: u64,
    /// Whether it must come out the same way in every season.
    #[serde(default)]
    pub is_settled: bool,
    /// Empty in a shard from before release 0.3.0.
    #[serde(default)]
    pub by_plan: PlanCounts,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonReport {
    pub seasons: u64,
    /// All that were simulated, the playoffs' too.
    pub plate_appearances: u64,
    pub teams: Vec<TeamReport>,
    /// Only a run of one season has one.
    #[serde(default)]
    pub yearbook: Option<Yearbook>,
    #[serde(default)]
    pub player_odds: Option<PlayerOdds>,
    #[serde(default)]
    pub chances: Vec<Chance>,
    /// Whether the games had no scorer, so that every player's counts are zero.
    #[serde(default)]
    pub odds_only: bool,
}

impl SeasonReport {
    /// The widest of the clubs' 95% intervals on playoff odds and on title odds, in percentage points on each side.
    pub fn widest_margins(&self) -> Option<[f64; 2]> {
        let widest = |odds: usize| {
            self.teams.iter().filter_map(|team| team.finishes.errors()[odds]).reduce(f64::max)
        };
        Some([widest(0)?, widest(1)?].map(|error| 100.0 * 1.96 * error))
    }

    pub fn empty(prepared: &PreparedLeague) -> SeasonReport {
        let team = |index: TeamIndex| {
            let (team, [wins, losses, ties]) =
                (prepared.league.team(index), prepared.record_so_far(index));
            TeamReport {
                id: team.id.clone(),
                name: team.name.clone(),
                league: team.league.clone(),
                division: team.division.clone(),
                players: team
                    .players
                    .iter()
                    .map(|player| Named { id: player.id.clone(), name: player.name.clone() })
                    .collect(),
                totals: prepared.book(index).widened(),
                finishes: Finishes::default(),
                record_now: [wins, losses],
                ties,
                so_far: prepared.lines_so_far(index),
                abbreviation: Some(team.abbreviation.clone()),
                park_factor: Some((100.0 * team.park_factor).round() as u32),
            }
        };
        SeasonReport {
            seasons: 0,
            plate_appearances: 0,
            teams: prepared.league.indices().map(team).collect(),
            yearbook: None,
            player_odds: None,
            chances: Vec::new(),
            odds_only: !prepared.keeps_books,
        }
    }

    pub(super) fn add_outcome(&mut self, outcome: &SeasonOutcome) {
        self.seasons += 1;
        self.yearbook.clone_from(&outcome.yearbook);
        for ((team, record), honours) in
            self.teams.iter_mut().zip(&outcome.records).zip(&outcome.honours)
        {
            team.so_far.iter().for_each(|lines| team.totals.add(lines));
            let finishes = &mut team.finishes;
            finishes.count(usize::from(record.wins), 1);
            finishes.losses += u64::from(record.losses);
            finishes.ties += u64::from(record.ties.saturating_sub(team.ties));
            finishes.runs += u64::from(record.runs);
            finishes.runs_allowed += u64::from(record.runs_allowed);
            let won = [honours.division, honours.playoffs, honours.pennant, honours.title];
            finishes.honours.iter_mut().zip(won).for_each(|(count, won)| *count += u64::from(won));
            finishes.postseasons.get_or_insert_default().add(&Postseasons::of(honours));
        }
        for (place, team) in self.teams.iter_mut().enumerate() {
            team.finishes.tallies.add_a_season(
                [&outcome.honours]
                    .into_iter()
                    .chain(&outcome.more_honours)
                    .map(|honours| &honours[place]),
            );
        }
    }

    pub(super) fn add_books(&mut self, books: &[Book], playoff_books: &[Book]) {
        self.teams.iter_mut().zip(books).for_each(|(team, book)| team.totals.add(book));
        self.plate_appearances += plate_appearances(books) + plate_appearances(playoff_books);
    }

    pub fn add(&mut self, other: &SeasonReport) {
        self.seasons += other.seasons;
        self.plate_appearances += other.plate_appearances;
        for (team, other) in self.teams.iter_mut().zip(&other.teams) {
            team.totals.add(&other.totals);
            team.finishes.add(&other.finishes);
        }
        self.yearbook = self.yearbook.take().or_else(|| other.yearbook.clone());
        self.player_odds.iter_mut().zip(&other.player_odds).for_each(|(odds, more)| odds.add(more));
        for (own, more) in self.chances.iter_mut().zip(&other.chances) {
            own.seasons += more.seasons;
            own.by_plan.add(&more.by_plan);
        }
    }

    /// Whether its parts agree with each other, as those of a real run do.
    pub fn is_sound(&self) -> bool {
        let is_sound = |TeamReport { players, totals, finishes, so_far, .. }: &TeamReport| {
            let seasons = finishes.by_wins.iter().map(|&seasons| u128::from(seasons)).sum::<u128>();
            (FEWEST_PLAYERS..=MOST_PLAYERS).contains(&players.len())
                && so_far
                    .iter()
                    .chain([totals])
                    .all(|lines| players.len() == lines.player_stats.len())
                && finishes.by_wins.len() <= 2 * usize::from(Settings::MOST_GAMES)
                && seasons == u128::from(self.seasons)
                && finishes.honours.iter().all(|&won| won <= self.seasons)
        };
        let rosters: Vec<_> = self.teams.iter().map(|team| team.players.len()).collect();
        (2..=MOST_TEAMS).contains(&self.teams.len())
            && self.teams.iter().all(is_sound)
            && self.yearbook.iter().all(|yearbook| yearbook.is_sound(&rosters))
            && self.player_odds.iter().all(|odds| odds.is_sound(self))
            && self.chances.iter().all(|chance| chance.seasons <= self.seasons)
    }

    /// Whether any game counts as played.
    pub fn is_under_way(&self) -> bool {
        self.teams.iter().any(|team| team.record_now != [0; 2] || team.ties > 0)
    }

    /// Whether players' lines leave out some games that count as played.
    pub fn is_for_the_games_left(&self) -> bool {
        self.is_under_way() && !self.has_lines_so_far()
    }

    pub fn has_lines_so_far(&self) -> bool {
        self.teams.iter().any(|team| team.so_far.is_some())
    }

    /// Whether it has the same teams and players.
    pub fn is_like(&self, other: &SeasonReport) -> bool {
        let [ours, theirs] =
            [self, other].map(|report| report.teams.iter().map(|team| (&team.id, &team.players)));
        ours.eq(theirs)
            && self.player_odds.is_some() == other.player_odds.is_some()
            && self.chances.len() == other.chances.len()
            && self.odds_only == other.odds_only
    }

    /// Their names, in order.
    pub fn leagues(&self) -> Vec<&str> {
        let names: BTreeSet<_> = self.teams.iter().map(|team| team.league.as_str()).collect();
        names.into_iter().collect()
    }

    /// Those that its playoffs have, each with its place in [`Round::all`].
    pub fn rounds(&self) -> Vec<(usize, Round)> {
        let all = || self.teams.iter().flat_map(|team| &team.finishes.postseasons);
        Round::all()
            .enumerate()
            .filter(|&(place, _)| all().any(|counts| counts.reached[place] > 0))
            .collect()
    }

    /// Every player's counts added up.
    pub fn stats(&self) -> PlayerStats {
        PlayerStats::sum(self.teams.iter().flat_map(|team| &team.totals.player_stats))
    }
}

/// By league, by division from east to west, and the best first.
pub fn in_standings_order(report: &SeasonReport) -> Vec<&TeamReport> {
    let place = |team: &TeamReport| {
        let name = division_name(&team.division).to_lowercase();
        let from_the_east = ["east", "central", "west"].iter().position(|part| name.contains(part));
        (team.league.clone(), from_the_east, name)
    };
    let merit =
        |team: &TeamReport| (team.finishes.percentage().unwrap_or(-1.0), team.finishes.honours);
    let mut teams: Vec<_> = report.teams.iter().collect();
    teams.sort_by(|a, b| {
        let (first, second) = (merit(a), merit(b));
        place(a).cmp(&place(b)).then(second.0.total_cmp(&first.0)).then(second.1.cmp(&first.1))
    });
    teams
}

pub fn division_name(division: &str) -> &str {
    match division {
        "E" => "East",
        "C" => "Central",
        "W" => "West",
        other => other,
    }
}
