//! A forecast's roster rows, from each man's career.

use super::career::{Career, league_lines};
use super::model::MODEL;
use super::ratios::Ratios;
use super::statistics::{Statistic, line_of};
use crate::baseball::{
    Bats, ByPosition, ByRole, ByWork, Component, Hand, Keyword, LineupRole, Position, Rates, Work,
};
use crate::import::model::MODEL as IMPORT;
use crate::import::ratings::{Target, batting_component, first_ratings, regress, within_bounds};
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{
    Count, Counts, FieldingRuns, League, Player, Projection, Rating, Role, Settings,
};

/// Enough games to say what a newcomer does, and too few to say how well.
const A_TRACE: f64 = 0.01;
/// Where a newcomer plays if nobody has said.
pub const UNKNOWN_POSITIONS: [Position; 2] = [Position::LeftField, Position::SecondBase];

/// A man with no record.
#[derive(Clone, Debug, Default)]
pub struct Newcomer {
    pub id: String,
    pub name: String,
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
    /// Other than pitcher.
    pub positions: Vec<LineupRole>,
    pub role: Option<Role>,
    /// His projected rates, at bat or for a pitcher on the mound.
    pub line: Option<Rates>,
}

impl Newcomer {
    pub fn has_no_position(&self) -> bool {
        self.positions.is_empty() && self.role.is_none()
    }
}

/// One man to be rated.
#[derive(Clone, Debug)]
pub struct Candidate<'a> {
    career: Career<'a>,
    summed: RealPlayer,
    pub role: Option<Role>,
    /// All are zero for a man who only pitches.
    pub positions: ByRole<f64>,
    line: Option<Rates>,
}

impl<'a> Candidate<'a> {
    pub fn with_a_record(career: Career<'a>) -> Option<Candidate<'a>> {
        let (summed, model) = (career.summed()?, &MODEL.jobs);
        let pitches = summed.is_mainly_a_pitcher()
            || summed.get(Count::PitchingStarts) >= model.two_way_starts;
        let role = pitches.then(|| {
            if career.share_of_starts(model.decay) >= model.starter_from {
                Role::Long
            } else if career.in_year(0, |stint| stint.player.get(Count::Saves)) >= model.closer_from
            {
                Role::Closer
            } else {
                Role::Middle
            }
        });
        Some(Candidate { positions: positions(&summed), career, summed, role, line: None })
    }

    pub fn with_none(newcomer: &Newcomer) -> Candidate<'a> {
        let Newcomer { id, name, bats, throws, role, .. } = newcomer.clone();
        let mut summed = RealPlayer { id, name, bats, throws, ..RealPlayer::default() };
        summed.counts[Count::GamesPitched] = role.map(|_| A_TRACE);
        let unknown = UNKNOWN_POSITIONS
            .map(LineupRole::Field)
            .into_iter()
            .filter(|_| newcomer.has_no_position());
        for role in newcomer.positions.iter().copied().chain(unknown) {
            match role {
                LineupRole::Field(at) => summed.fielding[at].games = A_TRACE,
                _ => summed.games_as_dh = A_TRACE,
            }
        }
        Candidate {
            positions: positions(&summed),
            career: Career::default(),
            summed,
            role,
            line: newcomer.line,
        }
    }

    pub fn id(&self) -> &str {
        &self.summed.id
    }

    pub fn sample(&self) -> f64 {
        self.career.sample(self.main_work())
    }

    pub fn main_work(&self) -> Work {
        if self.summed.is_mainly_a_pitcher() { Work::Pitching } else { Work::Batting }
    }

    fn ratios<'b>(&'b self, work: Work, league: &'b Counts, year: i16) -> Ratios<'b> {
        Ratios::new(&self.career, &self.summed, work, league, year)
    }
}

/// Those that he has played much, and the easier ones that go with the main one.
pub fn positions(summed: &RealPlayer) -> ByRole<f64> {
    if summed.is_mainly_a_pitcher() {
        return ByRole::default();
    }
    let least = MODEL.jobs.least_share_of_a_position * summed.games_in_lineup().max(A_TRACE);
    let mut games = summed.positions().map(|games| if games >= least { games } else { 0.0 });
    let played = games.pairs().filter(|&(_, games)| games > 0.0);
    let main = played.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(LineupRole::DH, |most| most.0);
    let also = MODEL.jobs.can_also_play.iter().filter(|(at, _)| Some(at.0) == main.position());
    for role in also.flat_map(|(_, also)| also).map(|at| at.0.into()).chain([main]) {
        games[role] = games[role].max(least);
    }
    // As percentages, since a roster file keeps whole numbers.
    let total = games.total();
    games.map(|games| (100.0 * games / total).ceil())
}

/// For the positions that he is to have. At one that he has not played he is average.
fn fielding_runs(player: &Player) -> FieldingRuns {
    let is_rated = |at| at > Position::Catcher && player.positions[at] > 0.0;
    FieldingRuns(ByPosition::new(|at| {
        is_rated(at).then(|| player.fielding_runs.at(at).unwrap_or(0.0))
    }))
}

/// The depth chart gives him his games, and his lost time covers his injuries.
pub fn clear_playing_time(player: &mut Player) {
    Rating::PLAYING_TIME
        .into_iter()
        .chain([Rating::Injury])
        .for_each(|rating| player[rating] = 0.0);
}

/// Without the intentional walks, which managers give.
pub fn rates(line: &Counts) -> Rates {
    let turns = line.plate_appearances().max(1e-9);
    within_bounds(Rates::new(|component| match component {
        Component::Walk => {
            (line.get(Count::Walks) - line.get(Count::IntentionalWalks)).max(0.0) / turns
        }
        _ => batting_component(line, component) / turns,
    }))
}

/// A league of one team that has them all, in their order, so that each is ranked against the rest.
pub fn rate(candidates: &[Candidate<'_>], last: &RealSeason, settings: Settings) -> League {
    let (year, lines) = (settings.year, league_lines(last.players()));
    let players = candidates.iter().map(|candidate| candidate.summed.clone()).collect();
    let pool = RealSeason {
        settings,
        teams: vec![RealTeam { players, ..RealTeam::default() }],
        ..RealSeason::default()
    };
    let mut targets = regress(&pool, 1.0);
    // Pitchers have too few turns at bat to be told apart, so all bat alike.
    let pitchers = Counts::sum(
        pool.players().filter(|real| real.is_mainly_a_pitcher()).map(|real| &real.counts),
    );
    let have_batted = pitchers.plate_appearances() >= IMPORT.pitchers_batting.least_league_turns;
    for (candidate, Target { rates, .. }) in candidates.iter().zip(&mut targets[0]) {
        let batting = match candidate.main_work() {
            Work::Batting => candidate.ratios(Work::Batting, &lines[Work::Batting], year).line(),
            Work::Pitching if have_batted => {
                line_of(|statistic| Work::Batting.rate(statistic, &pitchers))
            }
            Work::Pitching => continue,
        };
        for count in Count::values() {
            rates[count] = batting[count].or(rates[count]);
        }
    }
    let mut league = first_ratings(&pool, &targets);
    let averages = &mut league.settings.averages;
    averages.set_rates(rates(&last.total()));
    let scale = Scale { year, lines, averages: averages.rates(), stamina: averages.stamina.0 };
    for ((player, candidate), target) in
        league.teams[0].players.iter_mut().zip(candidates).zip(&targets[0])
    {
        scale.project(player, candidate, target);
    }
    league
}

/// Last year's league, which every projection is stated against.
struct Scale {
    year: i16,
    lines: ByWork<Counts>,
    averages: Rates,
    stamina: f64,
}

impl Scale {
    fn project(&self, player: &mut Player, candidate: &Candidate<'_>, target: &Target) {
        let (career, work) = (&candidate.career, candidate.main_work());
        (player.role, player.positions, player.turns_per_start) =
            (candidate.role, candidate.positions, None);
        player.set_fielding_runs(fielding_runs(player));
        clear_playing_time(player);
        player.batting[Component::Walk] =
            (target.rates.get(Count::Walks) - target.rates.get(Count::IntentionalWalks)).max(0.0);
        if player.role.is_some() {
            self.project_pitching(player, candidate);
        }
        if let Some(line) = candidate.line {
            *(if work == Work::Batting { &mut player.batting } else { &mut player.pitching }) =
                within_bounds(line);
        }
        // A reliever's own starts, if he had any, were an opener's.
        if player.role == Some(Role::Long)
            && career.share_of_starts(MODEL.jobs.decay) < MODEL.jobs.starter_from
        {
            player[Rating::Stamina] = player[Rating::Stamina].max(self.stamina);
        }
        let quality = match work {
            Work::Batting => player.batting.woba() - rates(&self.lines[Work::Batting]).woba(),
            Work::Pitching => player.pitching.woba() - self.averages.woba(),
        };
        player.projection = Projection {
            sample: (work == Work::Batting).then(|| career.sample(Work::Batting)),
            pitching_sample: player.role.map(|_| career.sample(Work::Pitching)),
            lost_time: Some(career.lost_time(work, quality, self.year)),
            chart_sets_starts: work == Work::Batting,
            chart_sets_pitching: player.role.is_some(),
        };
    }

    fn project_pitching(&self, player: &mut Player, candidate: &Candidate<'_>) {
        let (work, league) = (Work::Pitching, &self.lines[Work::Pitching]);
        let ratios = candidate.ratios(work, league, self.year);
        let own = rates(&ratios.line());
        let usual = rates(&line_of(|statistic| work.rate(statistic, league)));
        player.pitching = within_bounds(Rates::new(|component| {
            // A pitcher's lesser hits are all counted as singles.
            let is_long = matches!(component, Component::Double | Component::Triple);
            let measure = if is_long { Component::Single } else { component };
            self.averages[component] * (own[measure] + 1e-9) / (usual[measure] + 1e-9)
        }));
        for (rating, statistic) in
            [(Rating::WildPitch, Statistic::WildPitches), (Rating::Balk, Statistic::Balks)]
        {
            player[rating] = ratios.of(statistic);
        }
    }
}
