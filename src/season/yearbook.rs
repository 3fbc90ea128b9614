//! What one season leaves besides its totals: the race, the bracket, rare feats and streaks.
//!
//! A game's lines are read as the change in the season's books, so the games are played the quick way.

use serde::{Deserialize, Serialize};

use super::postseason::{Honours, PlayoffGame, Round};
use super::prepared::PreparedLeague;
use crate::baseball::{BySide, Event, Side};
use crate::league::{Calendar, TeamIndex};
use crate::scoring::{Book, Pitching, PlayerStats, TeamCount};

/// Teams and players are places in the league's lists, and days count from the opening day.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Yearbook {
    pub opening_day: String,
    /// By team, each regular-season game's day and whether it was won. Ties are left out.
    pub results: Vec<Vec<(u16, bool)>>,
    /// By team and player, his longest in the games that were simulated.
    pub hitting_streaks: Vec<Vec<u16>>,
    pub no_hitters: Vec<NoHitter>,
    /// By team, or 0.
    pub seeds: Vec<u8>,
    pub series: Vec<PlayedSeries>,
    #[serde(default)]
    pub feats: Vec<Feat>,
}

/// A cycle or a triple play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feat {
    pub day: u16,
    /// The one that did it first.
    pub teams: [u8; 2],
    /// Who hit for the cycle, if it was one.
    pub batter: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoHitter {
    pub day: u16,
    /// The pitchers' team first.
    pub teams: [u8; 2],
    pub runs: [u16; 2],
    /// The starter first.
    pub pitchers: Vec<u8>,
    pub is_perfect: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedSeries {
    pub round: Round,
    pub teams: [u8; 2],
    /// In the order of `teams`.
    pub scores: Vec<[u16; 2]>,
    /// The most that it may have.
    #[serde(default)]
    pub games: u8,
}

impl PlayedSeries {
    /// The winner or the leader first.
    pub fn by_result(&self) -> PlayedSeries {
        let ([first, second], mut series) = (self.wins(), self.clone());
        if first < second {
            series.teams.reverse();
            series.scores.iter_mut().for_each(|score| score.reverse());
        }
        series
    }

    pub fn is_over(&self) -> bool {
        self.wins().iter().any(|&wins| 2 * wins > self.games.into())
    }

    pub fn wins(&self) -> [usize; 2] {
        [0, 1].map(|side| self.scores.iter().filter(|score| score[side] > score[1 - side]).count())
    }
}

impl Yearbook {
    /// Whether it names only teams and players of rosters of these sizes.
    pub fn is_sound(&self, rosters: &[usize]) -> bool {
        let are_teams =
            |teams: &[u8; 2]| teams.iter().all(|&team| usize::from(team) < rosters.len());
        let is_known = |teams: &[u8; 2], men: &[u8]| {
            are_teams(teams)
                && men.iter().all(|&man| usize::from(man) < rosters[usize::from(teams[0])])
        };
        [self.results.len(), self.seeds.len()] == [rosters.len(); 2]
            && self.hitting_streaks.iter().map(Vec::len).eq(rosters.iter().copied())
            && self.no_hitters.iter().all(|game| is_known(&game.teams, &game.pitchers))
            && self.feats.iter().all(|feat| is_known(&feat.teams, feat.batter.as_slice()))
            && self.series.iter().all(|series| are_teams(&series.teams))
    }
}

/// The few counts of a player's that a yearbook needs.
#[derive(Clone, Copy, Debug, Default)]
struct Line {
    /// By [`Event::HITS`].
    hits: [u32; 4],
    /// Rule 9.23(b): the turns at bat that can end a streak.
    chances: u32,
    /// Times on base without a hit.
    passes: u32,
    outs_pitched: u32,
    games_pitched: u32,
    starts: u32,
}

impl Line {
    fn of(stats: &PlayerStats<u32>) -> Line {
        let sum = |events: &[Event]| events.iter().map(|&event| stats[event]).sum::<u32>();
        let awards =
            sum(&[Event::Walk, Event::IntentionalWalk, Event::HitByPitch, Event::Interference]);
        Line {
            hits: Event::HITS.map(|hit| stats[hit]),
            chances: stats.plate_appearances() as u32 - awards - stats[Event::SacrificeBunt],
            passes: awards + stats[Event::ReachedOnError],
            outs_pitched: stats[Pitching::Outs],
            games_pitched: stats[Pitching::Games],
            starts: stats[Pitching::Starts],
        }
    }

    fn since(self, earlier: Line) -> Line {
        Line {
            hits: std::array::from_fn(|kind| self.hits[kind] - earlier.hits[kind]),
            chances: self.chances - earlier.chances,
            passes: self.passes - earlier.passes,
            outs_pitched: self.outs_pitched - earlier.outs_pitched,
            games_pitched: self.games_pitched - earlier.games_pitched,
            starts: self.starts - earlier.starts,
        }
    }
}

/// One team, as of its last game.
#[derive(Clone, Debug)]
struct TeamSoFar {
    lines: Vec<Line>,
    left_on_base: u32,
    triple_plays: u32,
    /// By player, in that game alone.
    last_game: Vec<Line>,
    streaks: Vec<u16>,
}

/// Follows a season whose books were empty when it began.
#[derive(Clone, Debug)]
pub(super) struct YearbookKeeper {
    yearbook: Yearbook,
    innings: u16,
    teams: Vec<TeamSoFar>,
}

impl YearbookKeeper {
    pub fn new(prepared: &PreparedLeague, calendar: &Calendar) -> YearbookKeeper {
        let rosters = || prepared.league.teams.iter().map(|team| team.players.len());
        let team = |size| TeamSoFar {
            lines: vec![Line::default(); size],
            left_on_base: 0,
            triple_plays: 0,
            last_game: vec![Line::default(); size],
            streaks: vec![0; size],
        };
        YearbookKeeper {
            yearbook: Yearbook {
                opening_day: calendar.opening_day.to_string(),
                results: rosters().map(|_| Vec::new()).collect(),
                hitting_streaks: rosters().map(|size| vec![0; size]).collect(),
                ..Yearbook::default()
            },
            innings: prepared.league.settings.rules.innings,
            teams: rosters().map(team).collect(),
        }
    }

    #[inline(never)]
    pub fn add_result(&mut self, day: u16, teams: BySide<TeamIndex>, runs: BySide<u16>) {
        for side in Side::BOTH.into_iter().filter(|_| runs[Side::Away] != runs[Side::Home]) {
            self.yearbook.results[teams[side].get()].push((day, runs[side] > runs[side.other()]));
        }
    }

    /// After a regular-season game that was simulated.
    #[inline(never)]
    pub fn add_game(
        &mut self,
        day: u16,
        teams: BySide<TeamIndex>,
        runs: BySide<u16>,
        books: &[Book],
    ) {
        self.read_the_books(day, teams, runs, books);
        for team in teams.0.map(TeamIndex::get) {
            let TeamSoFar { last_game, streaks, .. } = &mut self.teams[team];
            let longest = &mut self.yearbook.hitting_streaks[team];
            for ((line, streak), longest) in last_game.iter().zip(streaks).zip(longest) {
                if line.chances > 0 {
                    *streak = if line.hits != [0; 4] { *streak + 1 } else { 0 };
                    *longest = (*streak).max(*longest);
                }
            }
        }
    }

    /// The playoffs have books of their own.
    pub fn begin_the_playoffs(&mut self) {
        for team in &mut self.teams {
            team.lines.fill(Line::default());
            (team.left_on_base, team.triple_plays) = (0, 0);
        }
    }

    /// After a deciding game, or one of the playoffs.
    pub fn add_to_a_series(
        &mut self,
        day: u16,
        game: &PlayoffGame,
        runs: BySide<u16>,
        books: &[Book],
    ) {
        match game.round {
            Round::Tiebreaker => self.add_game(day, game.teams, runs, books),
            _ => self.read_the_books(day, game.teams, runs, books),
        }
        let (all, teams) = (&mut self.yearbook.series, game.teams.0.map(|team| team.0));
        if game.number == 0 {
            all.push(PlayedSeries {
                round: game.round,
                teams,
                scores: Vec::new(),
                games: game.games,
            });
        }
        if let Some(series) = all.last_mut() {
            series.scores.push(if series.teams == teams { runs.0 } else { [runs.0[1], runs.0[0]] });
        }
    }

    fn read_the_books(
        &mut self,
        day: u16,
        teams: BySide<TeamIndex>,
        runs: BySide<u16>,
        books: &[Book],
    ) {
        let left_on_base = BySide::new(|side| {
            let (team, book) = (&mut self.teams[teams[side].get()], &books[teams[side].get()]);
            for ((line, game), stats) in
                team.lines.iter_mut().zip(&mut team.last_game).zip(&book.player_stats)
            {
                let now = Line::of(stats);
                (*game, *line) = (now.since(*line), now);
            }
            let cycles = (0..).zip(&team.last_game).filter(|(_, line)| !line.hits.contains(&0));
            let before = std::mem::replace(&mut team.triple_plays, book[TeamCount::TriplePlays]);
            let feats = cycles
                .map(|(batter, _)| Some(batter))
                .chain((before..team.triple_plays).map(|_| None));
            let teams = [side, side.other()].map(|side| teams[side].0);
            self.yearbook.feats.extend(feats.map(|batter| Feat { day, teams, batter }));
            let now = book[TeamCount::LeftOnBase];
            now - std::mem::replace(&mut team.left_on_base, now)
        });
        for side in Side::BOTH {
            let sides = [side, side.other()];
            let [own, other] = sides.map(|side| &self.teams[teams[side].get()].last_game);
            // Visitors who lose without pitching the last inning get no credit.
            if other.iter().all(|line| line.hits == [0; 4])
                && own.iter().map(|line| line.outs_pitched).sum::<u32>()
                    >= 3 * u32::from(self.innings)
            {
                let mut pitchers: Vec<_> =
                    (0..).zip(own).filter(|(_, line)| line.games_pitched > 0).collect();
                pitchers.sort_by_key(|(_, line)| line.starts == 0);
                self.yearbook.no_hitters.push(NoHitter {
                    day,
                    teams: sides.map(|side| teams[side].0),
                    runs: sides.map(|side| runs[side]),
                    pitchers: pitchers.into_iter().map(|(pitcher, _)| pitcher).collect(),
                    is_perfect: other.iter().all(|line| line.passes == 0)
                        && left_on_base[side.other()] == 0
                        && runs[side.other()] == 0,
                });
            }
        }
    }

    pub fn finish(self, honours: &[Honours]) -> Yearbook {
        let mut yearbook = self.yearbook;
        yearbook.seeds = honours.iter().map(|team| team.seed).collect();
        yearbook.results.iter_mut().for_each(|games| games.sort_by_key(|game| game.0));
        yearbook.no_hitters.sort_by_key(|game| (game.day, game.teams));
        yearbook.feats.sort_by_key(|feat| (feat.day, feat.teams));
        yearbook
    }
}
