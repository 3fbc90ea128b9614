//! Each man's last few years.

use std::collections::BTreeMap;

use super::clubs::park_factor;
use super::model::MODEL;
use super::statistics::Statistic;
use crate::baseball::{ByWork, Component, Position, Work};
use crate::import::parks;
use crate::import::ratings::batting_component;
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{Count, Counts, ParkEvents};

/// One man's work for one club in one year.
#[derive(Clone, Debug)]
pub struct Stint<'a> {
    /// 0 for last year.
    pub years_back: usize,
    pub team: &'a RealTeam,
    pub player: &'a RealPlayer,
    /// The line of all his league's batters, or its pitchers, that year.
    league: ByWork<Counts>,
    /// His club's, with 1 for neutral.
    park: f64,
    /// The same park's, where the game logs have it.
    events: Option<ParkEvents>,
    /// The share of his staff's outs that were not strikeouts.
    balls_in_play: f64,
}

/// The latest stint first.
#[derive(Clone, Debug, Default)]
pub struct Career<'a>(pub Vec<Stint<'a>>);

/// Pitchers' batting is left out, so that leagues with and without a DH are on one scale.
pub fn league_lines<'a>(players: impl Iterator<Item = &'a RealPlayer> + Clone) -> ByWork<Counts> {
    ByWork::new(|work| {
        let own = players
            .clone()
            .filter(|player| player.is_mainly_a_pitcher() == (work == Work::Pitching));
        Counts::sum(own.map(|player| &player.counts))
    })
}

/// By id in lower case. `seasons` has the latest first.
pub fn careers(seasons: &[RealSeason]) -> BTreeMap<String, Career<'_>> {
    let mut careers = BTreeMap::<String, Career<'_>>::new();
    for season in seasons {
        let years_back = (seasons[0].settings.year - season.settings.year) as usize;
        for team in &season.teams {
            let rivals = season.teams.iter().filter(|other| other.league == team.league);
            let league = league_lines(rivals.flat_map(|other| &other.players));
            let park = park_factor(seasons, season.settings.year, &team.id) / 100.0;
            let years = parks::years_before(seasons[0].settings.year + 1);
            let events =
                parks::events((&team.retro_id, season.settings.year), 100.0 * park, years, &[]);
            let balls_in_play = team.share_of_outs_in_play();
            for player in &team.players {
                let stint = Stint { years_back, team, player, league, park, events, balls_in_play };
                careers.entry(player.id.to_lowercase()).or_default().0.push(stint);
            }
        }
    }
    for career in careers.values_mut() {
        career.0.sort_by_key(|stint| (stint.years_back, u16::MAX - stint.player.last_stint));
    }
    careers
}

impl Career<'_> {
    fn weighted(&self, decay: f64, figure: impl Fn(&Stint<'_>) -> f64) -> f64 {
        self.0.iter().map(|stint| libm::pow(decay, stint.years_back as f64) * figure(stint)).sum()
    }

    /// His stints as one, with the recent ones counting for more.
    pub fn summed(&self) -> Option<RealPlayer> {
        let sum = |figure: &dyn Fn(&RealPlayer) -> f64| {
            self.weighted(MODEL.history.decay, |stint| figure(stint.player))
        };
        let line = |stint: &Stint<'_>| {
            stint.player.counts.times(libm::pow(MODEL.history.decay, stint.years_back as f64))
        };
        let mut all = RealPlayer {
            stint: 1,
            counts: Counts::sum(&self.0.iter().map(line).collect::<Vec<_>>()),
            games_as_dh: sum(&|own| own.games_as_dh),
            ..self.0.first()?.player.clone()
        };
        for (at, work) in Position::ALL.into_iter().zip(&mut all.fielding.0) {
            work.games = sum(&|own| own.fielding[at].games);
            work.runs = Some(sum(&|own| own.fielding[at].runs.unwrap_or(0.0)))
                .filter(|_| at > Position::Catcher);
            work.errors = sum(&|own| own.fielding[at].errors);
            work.steals_allowed = sum(&|own| own.fielding[at].steals_allowed);
            work.caught_stealing = sum(&|own| own.fielding[at].caught_stealing);
            // A staff that strikes out more leaves its fielders fewer plays.
            let plays = |plays: &dyn Fn(&RealPlayer) -> f64| {
                self.weighted(MODEL.history.decay, |stint| {
                    plays(stint.player) / stint.balls_in_play
                })
            };
            work.putouts = plays(&|own| own.fielding[at].putouts);
            work.assists = plays(&|own| own.fielding[at].assists);
        }
        Some(all)
    }

    /// Weighted plate appearances, or batters faced.
    pub fn sample(&self, work: Work) -> f64 {
        self.weighted(MODEL.history.decay, |stint| work.turns(&stint.player.counts))
    }

    /// Of his games as a pitcher, with each year counting for `decay` times the next.
    pub fn share_of_starts(&self, decay: f64) -> f64 {
        let games = |count| self.weighted(decay, |stint| stint.player.get(count));
        games(Count::PitchingStarts) / games(Count::GamesPitched).max(1e-9)
    }

    /// In the year that is forecast. A man whose birth is unknown is taken to be at his peak.
    pub fn years_past_peak(&self, year: i16) -> f64 {
        let born = self.0.first().and_then(|stint| stint.player.born);
        born.map_or(0.0, |born| f64::from(year) - born - MODEL.history.peak_age)
    }

    /// His weighted count of a statistic, and the count that was usual in his leagues and parks.
    pub fn against_the_usual(&self, work: Work, statistic: Statistic, decay: f64) -> [f64; 2] {
        let count = |stint: &Stint<'_>| work.count(statistic, &stint.player.counts);

        let usual = self.weighted(decay, |stint| {
            let park = f64::midpoint(1.0, stint.park_factor(statistic));
            count(stint)[1] * work.rate(statistic, &stint.league[work]) * park
        });
        [self.weighted(decay, |stint| count(stint)[0]), usual]
    }

    /// The share of a season that he can be expected to miss. `quality` is his wOBA less the league's.
    pub fn lost_time(&self, work: Work, quality: f64, year: i16) -> f64 {
        let model = &MODEL.lost_time;
        let terms = if work == Work::Batting { &model.batting } else { &model.pitching };
        let years = [0, 1].map(|years_back| self.in_year(years_back, |stint| stint.workload(work)));
        let games = |stint: &Stint<'_>| match work {
            Work::Batting => stint.player.get(Count::Games),
            Work::Pitching => stint.workload(work),
        };
        let is_his_first_year = self.0.iter().all(|stint| stint.years_back == 0);
        let pace = f64::from(is_his_first_year) * years[0] / self.in_year(0, games).max(1e-9);
        let [last_year, year_before] = years.map(|share| share.max(model.first_year * pace));
        let lost = terms.base
            + terms.last_year * last_year
            + terms.year_before * year_before
            + terms.per_year_past_peak * self.years_past_peak(year).max(0.0)
            + terms.if_a_starter * self.share_of_starts(MODEL.history.decay)
            + terms.per_woba * quality;
        model.limits.clamp(lost)
    }

    /// A figure for each of his clubs' games, added up over one year's stints.
    pub fn in_year(&self, years_back: usize, figure: impl Fn(&Stint<'_>) -> f64) -> f64 {
        let games = |team: &RealTeam| {
            (team.counts.get(Count::Wins) + team.counts.get(Count::Losses)).max(1.0)
        };
        let stints = self.0.iter().filter(|stint| stint.years_back == years_back);
        stints.map(|stint| figure(stint) / games(stint.team)).sum()
    }
}

impl Stint<'_> {
    /// What his park does to a statistic, in the games that are played there.
    fn park_factor(&self, statistic: Statistic) -> f64 {
        let Some(events) = self.events else {
            return MODEL.parks.get(&statistic).map_or(1.0, |&power| libm::pow(self.park, power));
        };
        let (usual, mut there) = (&self.league[Work::Batting], self.league[Work::Batting]);
        for component in ParkEvents::EVENTS {
            let more = batting_component(usual, component)
                * (events.factor(component).unwrap_or(1.0) - 1.0);
            let counts: &[Count] = match component {
                Component::Single => &[Count::Hits],
                Component::Double => &[Count::Hits, Count::Doubles],
                Component::Triple => &[Count::Hits, Count::Triples],
                Component::HomeRun => &[Count::Hits, Count::HomeRuns],
                Component::Walk => &[Count::Walks],
                _ => &[Count::Strikeouts],
            };
            counts.iter().for_each(|&count| there.add(count, Some(more)));
        }
        there.add(Count::AtBats, Some(usual.get(Count::Walks) - there.get(Count::Walks)));
        (Work::Batting.rate(statistic, &there) + 1e-9)
            / (Work::Batting.rate(statistic, usual) + 1e-9)
    }

    /// The club's games in which a fit regular would have done as much.
    fn workload(&self, work: Work) -> f64 {
        let (full, player) = (&MODEL.full_season, self.player);
        if work == Work::Pitching {
            let starts = player.get(Count::PitchingStarts);
            return starts / full.starts + (player.get(Count::GamesPitched) - starts) / full.relief;
        }
        let catching = player.fielding[Position::Catcher].games / player.games_in_lineup().max(1.0);
        player.counts.plate_appearances()
            / (full.turns + catching * (full.catchers_turns - full.turns))
    }
}
