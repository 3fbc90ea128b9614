//! What an import read, beside what its league then plays.

use super::model::MODEL;
use super::ratings::{Target, play, woba};
use super::real_season::{RealPlayer, RealSeason};
use crate::input::{Fault, Result, some_of};
use crate::league::{Count, Counts, League};
use crate::rules::Rules;
use crate::run::{Control, Workers};

/// Any seed that the fit has not used.
const SEED: u64 = 1000;

/// One man's batting, or his pitching, for a season.
#[derive(Clone, Debug)]
pub struct LinePair {
    pub team: String,
    pub id: String,
    pub name: String,
    pub is_pitching: bool,
    pub read: Counts,
    pub played: Counts,
    /// His wOBA once it is regressed, which is what he should play to.
    intended: f64,
    /// Whether the depth chart may leave him in the minors, whatever his projection says.
    is_a_reserve: bool,
}

impl LinePair {
    /// Plate appearances, or batters faced.
    pub fn trials(&self, line: &Counts) -> f64 {
        line.trials(self.is_pitching)
    }

    pub fn woba(&self, line: &Counts) -> f64 {
        woba(line, self.trials(line), self.is_pitching)
    }
}

#[derive(Clone, Debug)]
pub struct ReadAndPlayed {
    pub seasons: u64,
    pub lines: Vec<LinePair>,
    games: f64,
    is_forecast: bool,
}

impl ReadAndPlayed {
    /// `is_read` says which men came from the user's tables. `scale` brings their figures to the league's length.
    pub(super) fn new(
        league: &League,
        (season, targets): (&RealSeason, &[Vec<Target>]),
        (is_read, scale): (&dyn Fn(&RealPlayer) -> bool, f64),
        workers: &Workers,
        control: &Control,
    ) -> Result<ReadAndPlayed> {
        let (rules, seasons) = (Rules::open("tuned")?, MODEL.check.seasons);
        let report = play(league, &rules, SEED, seasons, workers, control)?;
        let mut lines = Vec::new();
        for ((team, targets), played) in season.teams.iter().zip(targets).zip(&report.teams) {
            let men = team.players.iter().zip(targets).zip(&played.totals.player_stats);
            for ((real, target), stats) in men.filter(|((real, _), _)| is_read(real)) {
                let line = |is_pitching| LinePair {
                    team: team.id.clone(),
                    id: real.id.clone(),
                    name: real.name.clone(),
                    is_pitching,
                    read: real.counts.times(scale),
                    played: stats.counts(seasons),
                    intended: woba(&target.rates, 1.0, is_pitching),
                    is_a_reserve: false,
                };
                lines.extend(
                    [false, true]
                        .map(line)
                        .into_iter()
                        .filter(|pair| pair.trials(&pair.read) > 0.0),
                );
            }
        }
        Ok(ReadAndPlayed {
            seasons,
            lines,
            games: league.settings.schedule.games.into(),
            is_forecast: league.is_forecast(),
        })
    }

    /// For projections that give everyone a full year, where only the best are sure to play.
    pub(super) fn expect_only_the_best(&mut self) {
        let all = self.lines.clone();
        let starts = |line: &LinePair| {
            !line.is_pitching
                || 2.0 * line.read.get(Count::PitchingStarts) > line.read.get(Count::GamesPitched)
        };
        let worth = |line: &LinePair| if line.is_pitching { -line.intended } else { line.intended };
        for line in &mut self.lines {
            let rivals = all.iter().filter(|other| {
                (&other.team, other.is_pitching) == (&line.team, line.is_pitching) && starts(other)
            });
            let ahead = rivals.filter(|other| worth(other) >= worth(line) - 1e-9).count();
            line.is_a_reserve =
                !starts(line) || ahead > MODEL.check.best_of_a_club[usize::from(line.is_pitching)];
        }
    }

    pub fn regulars(&self, is_pitching: bool) -> impl Iterator<Item = &LinePair> {
        let least =
            if is_pitching { MODEL.check.regulars_batters } else { MODEL.tables.regulars_turns };
        self.lines.iter().filter(move |line| {
            line.is_pitching == is_pitching
                && !line.is_a_reserve
                && line.trials(&line.read) >= least * self.games
        })
    }

    /// A league of full seasons that plays nothing like its figures, as one of stars from many years does, is not to be written.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let turns = Vec::from_iter(self.regulars(false).map(|line| line.trials(&line.read)));
        let is_long = turns.iter().sum::<f64>() > MODEL.tables.small_sample * turns.len() as f64;
        for (is_pitching, who) in [(false, "batters"), (true, "pitchers")] {
            let gap = surplus(&Vec::from_iter(
                self.lines.iter().filter(|line| line.is_pitching == is_pitching),
            ));
            if is_long && gap.abs() > MODEL.check.most_league_woba {
                let fault = Fault::new(format!(
                    "these figures are not one league's: the {who} would play {gap:+.3} from their wOBA"
                ));
                return Err(fault.help("for players from different years or leagues, use `boxscore import teams --draft`"));
            }
        }
        Ok(())
    }

    /// Of the regulars and the clubs that are far off.
    pub fn warnings(&self) -> Vec<String> {
        let (model, mut time, mut rates, mut clubs) =
            (&MODEL.check, Vec::new(), Vec::new(), Vec::new());
        for is_pitching in [false, true] {
            let side: Vec<_> =
                self.lines.iter().filter(|line| line.is_pitching == is_pitching).collect();
            // The league's level is the batters' to set, so pitchers are judged against one another.
            let level = if is_pitching { surplus(&side) } else { 0.0 };
            if self.is_forecast && level.abs() > model.club_woba {
                clubs.push((f64::MAX, format!("all pitchers, since the batters' projections set the league's level ({level:+.3})")));
            }
            let (unit, who) = if is_pitching { ("innings", "pitchers") } else { ("PA", "batters") };
            for line in self.regulars(is_pitching) {
                let [read, played] = [&line.read, &line.played].map(|counts| {
                    if is_pitching {
                        counts.get(Count::Outs) / 3.0
                    } else {
                        counts.plate_appearances()
                    }
                });
                if (played / read - 1.0).abs() > model.playing_time {
                    time.push((
                        (played - read).abs(),
                        format!("{} ({played:.0} {unit} for {read:.0})", line.name),
                    ));
                } else if (surplus(&[line]) - level).abs() > model.player_woba {
                    let [read, played] = [&line.read, &line.played].map(|counts| line.woba(counts));
                    rates.push((
                        (played - read).abs(),
                        format!("{} ({played:.3} for {read:.3})", line.name),
                    ));
                }
            }
            for club in side.chunk_by(|a, b| a.team == b.team) {
                let gap = surplus(club) - level;
                if gap.abs() > model.club_woba {
                    clubs.push((gap.abs(), format!("{}'s {who} ({gap:+.3})", club[0].team)));
                }
            }
        }
        let lists = [
            (
                time,
                "these regulars play much more or less than was read, most likely because their club has too many or too few for the job",
            ),
            (rates, "these regulars play to another wOBA than was read"),
            (clubs, "these play to another wOBA than was read"),
        ];
        let warning = |(mut found, words): (Vec<(f64, String)>, &str)| {
            found.sort_by(|a, b| b.0.total_cmp(&a.0));
            let names: Vec<_> = found.into_iter().map(|entry| entry.1).collect();
            (!names.is_empty()).then(|| format!("{words}: {}", some_of(&names, 8)))
        };
        lists.into_iter().filter_map(warning).collect()
    }
}

/// The wOBA that these men played to, less that which was intended.
fn surplus(lines: &[&LinePair]) -> f64 {
    let sum = |figure: &dyn Fn(&LinePair) -> f64| {
        lines.iter().map(|line| line.trials(&line.played) * figure(line)).sum::<f64>()
    };
    sum(&|line| line.woba(&line.played) - line.intended) / sum(&|_| 1.0).max(1e-9)
}
