//! Carries a player from one league to another. `docs/eras.md` explains the method.

use super::level::{HABITS, HITS, Level, MODEL, Peers, figures};
use super::{Averages, League, ParkEvents, Player, Projection, Rating, Role};
use crate::baseball::{Component, Rates};
use crate::input::{Error, Result, slug};

const STRIKEOUTS: usize = Component::Strikeout as usize;
/// Leaves room for outs in play.
const MOST_RATES: f64 = 0.95;

/// Each array has the old league, and then the new.
pub struct Carry {
    levels: [Level; 2],
    averages: [Averages; 2],
}

impl Carry {
    pub fn new(from: &League, to: &League) -> Carry {
        Carry {
            levels: [from, to].map(League::level),
            averages: [from, to].map(|league| league.settings.averages.clone()),
        }
    }

    /// His games, his stamina and his fielding stay as they were.
    pub fn restate(&self, man: &mut Player) {
        let ([from, to], [before, after]) = (&self.levels, &self.averages);
        if from == to {
            return;
        }
        let most_strikeouts = to.many_strikeouts.0.max(man.batting[Component::Strikeout]);
        man.batting = rates(&man.batting, [&from.batters, &to.batters], most_strikeouts);
        man.pitching = match man.role {
            Some(_) => rates(&man.pitching, [&from.pitchers, &to.pitchers], 1.0),
            None => after.rates(),
        };
        for (place, rating) in HABITS.into_iter().enumerate() {
            let moved = man[rating] * to.habits.mean[place].0 / from.habits.mean[place].0.max(1e-5);
            man[rating] = moved
                .min(limits(man[rating], place, [&from.habits, &to.habits])[1])
                .min(*rating.range().end());
        }
        let ground_balls = man[Rating::GroundBalls] * after.ground_balls.0 / before.ground_balls.0;
        let odds = |chance: f64| chance / (1.0 - chance);
        let stealing = odds(man[Rating::StealSuccess]) * odds(after.steal_success.0)
            / odds(before.steal_success.0);
        for (rating, value) in [
            (Rating::GroundBalls, ground_balls),
            (Rating::StealSuccess, stealing / (1.0 + stealing)),
        ] {
            man[rating] = value.clamp(*rating.range().start(), *rating.range().end());
        }
    }

    /// It is carried as the average batter there would be.
    pub fn park(&self, own: ParkEvents) -> ParkEvents {
        let (peers, [least, most]) =
            (self.levels.each_ref().map(|level| &level.batters), ParkEvents::LIMITS);
        ParkEvents(ParkEvents::EVENTS.map(|event| {
            let [before, after] = peers.map(|peers| peers.mean[event as usize].0.max(1e-5));
            let there = as_far_from_the_mean(before * own.factor(event)?, event, peers);
            Some((100.0 * there / after).round().clamp(least, most))
        }))
    }

    /// For a season in the new league, as a man of his own year. `games` are his club's: in the old league, and in the new.
    pub fn for_a_season(&self, man: &Player, year: i16, games: [u16; 2]) -> Player {
        let mut man = man.clone();
        self.restate(&mut man);
        let ([before, after], usual) = (games.map(f64::from), &MODEL.games);
        if man.projection.chart_sets_starts {
            man[Rating::Starts] = before * usual.batter;
        }
        if man.projection.chart_sets_pitching {
            let (rating, share) = match man.role {
                Some(Role::Long) => (Rating::PitchingStarts, usual.starter),
                _ => (Rating::ReliefGames, usual.reliever),
            };
            man[rating] = before * share;
        }
        for rating in Rating::PLAYING_TIME.into_iter().filter(|_| games[0] != games[1]) {
            man[rating] = (man[rating] * after / before.max(1.0)).min(after);
        }
        if self.levels[0] != self.levels[1] {
            let most = after * self.levels[1].most_starts.0 * MODEL.beyond_the_best;
            man[Rating::PitchingStarts] = man[Rating::PitchingStarts].min(most);
        }
        // The same man of another year may be in the league too.
        (man.id, man.retro_id) = (format!("{}_{year}", slug(&man.id, "_")), String::new());
        (man.stint, man.dates, man.projection) = (1, Default::default(), Projection::default());
        man
    }
}

/// The least and the most that a figure may come to. They are wider for a man who was beyond his own league's regulars.
fn limits<const N: usize>(own: f64, place: usize, [from, to]: [&Peers<N>; 2]) -> [f64; 2] {
    let beyond = |end: f64| own / end.max(1e-5);
    [
        to.least[place].0 * beyond(from.least[place].0).min(1.0 / MODEL.beyond_the_best),
        to.most[place].0 * beyond(from.most[place].0).max(MODEL.beyond_the_best),
    ]
}

/// As many of the new league's spreads from its mean as this rate is of the old one's.
fn as_far_from_the_mean(rate: f64, component: Component, peers: [&Peers<{ HITS + 1 }>; 2]) -> f64 {
    let [before, after] = peers.map(|peers| peers.mean[component as usize].0.max(1e-5).sqrt());
    let stretch = match peers.map(|peers| peers.spread[component as usize].0) {
        [0.0, _] | [_, 0.0] => after / before,
        [from, to] => to / from,
    };
    (after + stretch * (rate.sqrt() - before)).max(0.0).powi(2)
}

fn rates(
    own: &Rates,
    peers @ [from, to]: [&Peers<{ HITS + 1 }>; 2],
    most_strikeouts: f64,
) -> Rates {
    let his = figures(own);
    let in_his_style =
        Rates::new(|component| as_far_from_the_mean(own[component], component, peers));
    let with = |factor: f64| {
        let mut rates = Rates::new(|component| {
            let (place, rate) = (component as usize, in_his_style[component]);
            let [least, most] = limits(his[place], place, peers);
            if place == STRIKEOUTS { rate.min(most_strikeouts) } else { rate * factor }
                .max(least)
                .min(most)
        });
        let fewer_hits =
            (limits(his[HITS], HITS, peers)[1] / figures(&rates)[HITS].max(1e-9)).min(1.0);
        rates.0[..=Component::HomeRun as usize].iter_mut().for_each(|rate| *rate *= fewer_hits);
        let excess = (rates.0.iter().sum::<f64>() / MOST_RATES).max(1.0);
        Rates(rates.0.map(|rate| rate / excess))
    };
    let [before, after] =
        [from, to].map(|peers| Rates::new(|component| peers.mean[component as usize].0).woba());
    let worth = own.woba() * after / before.max(1e-5);
    let (mut low, mut high) = (1.0 / MODEL.most_for_his_worth, MODEL.most_for_his_worth);
    for _ in 0..20 {
        let factor = f64::midpoint(low, high);
        (low, high) = if with(factor).woba() < worth { (factor, high) } else { (low, factor) };
    }
    with(high)
}

impl League {
    /// One row for his whole season, if he has one with each of several clubs.
    pub(crate) fn whole_season_of(&self, man: &Player) -> Player {
        let everyone = self.teams.iter().flat_map(|team| &team.players);
        let mut stints: Vec<_> =
            everyone.filter(|row| row.identity() == man.identity() && !row.benched).collect();
        stints.sort_by(|a, b| b.workload().total_cmp(&a.workload()));
        stints.dedup_by(|a, b| a.is_copy_of(b, self.settings.schedule.games));
        if stints.is_empty() {
            stints.push(man);
        }
        let mut whole = stints[0].clone();
        whole.benched = false;
        for rating in Rating::PLAYING_TIME {
            whole[rating] = stints.iter().map(|stint| stint[rating]).sum();
        }
        whole.dates.0 = match stints.iter().any(|stint| stint.dates.is_empty()) {
            true => Vec::new(),
            false => stints.iter().flat_map(|stint| stint.dates.0.clone()).collect(),
        };
        whole
    }

    /// Those of the club that he played for most.
    pub(crate) fn games_of_his_club(&self, man: &Player) -> u16 {
        let row =
            |team| self.team(team).players.iter().find(|row| row.identity() == man.identity());
        let clubs = self
            .indices()
            .filter_map(|team| Some((row(team)?.workload(), self.scheduled_games(team))));
        clubs.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(self.settings.schedule.games, |club| club.1)
    }

    /// The man whom a name such as `1927:Ruth` brings from another league. `None` if it names none.
    pub(crate) fn player_from_elsewhere(&self, given: &str) -> Result<Option<Player>, Error> {
        let Some((league, name)) =
            given.rsplit_once(':').filter(|_| self.players_called(given).is_empty())
        else {
            return Ok(None);
        };
        let from = League::open(league.trim())?;
        let man = from.whole_season_of(from.find_player(name)?);
        let games = [from.games_of_his_club(&man), self.settings.schedule.games];
        Ok(Some(Carry::new(&from, self).for_a_season(&man, from.settings.year, games)))
    }

    /// A man from another league waits among the free agents until he is signed.
    pub(crate) fn admit(&mut self, man: &Player) {
        if self.everyone_mut().all(|other| other.identity() != man.identity()) {
            self.free_agents.push(man.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_regular_keeps_his_worth_and_stays_near_what_the_new_leagues_best_reach() {
        let leagues = ["1927", "1975", "2025"].map(|year| League::open(year).unwrap());
        for (from, to) in leagues.iter().flat_map(|from| leagues.iter().map(move |to| (from, to))) {
            let carry = Carry::new(from, to);
            let [before, after] = carry
                .levels
                .each_ref()
                .map(|level| Rates::new(|rate| level.batters.mean[rate as usize].0).woba());
            let men = from.teams.iter().flat_map(|team| &team.players);
            for man in men.filter(|man| man[Rating::Starts] > 100.0) {
                let mut carried = man.clone();
                carry.restate(&mut carried);
                let kept = carried.batting.woba() / after / (man.batting.woba() / before);
                assert!((kept - 1.0).abs() < 0.02, "{} to {}: {kept}", man.name, to.name());
                for (figure, most) in
                    figures(&carried.batting).into_iter().zip(carry.levels[1].batters.most.0)
                {
                    assert!(figure <= 1.04 * most.0, "{} to {}", man.name, to.name());
                }
                assert_eq!(carried.batting == man.batting, from.name() == to.name());
            }
        }
    }
}
