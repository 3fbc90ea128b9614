//! A best-of-N series laid out game by game, and played many times. Pairs have the higher seed first.

use std::collections::BTreeMap;

use crate::baseball::{BySide, PlayerIndex, Purpose, Side, StreamKey};
use crate::game::GameContext;
use crate::input::{Fault, Result};
use crate::league::Team;
use crate::manager::{Fitness, GamePlan};
use crate::rules::Rules;
use crate::run::{Control, Workers};
use crate::season::{Entrant, Exhibition, play_a_series};

/// Series that a worker takes at a time.
const BATCH: u64 = 200;

#[derive(Clone, Debug)]
pub struct SeriesFormat {
    /// For each game, whether the higher seed is at home.
    pub at_the_higher_seeds: Vec<bool>,
    /// The games, from 1, that a day off follows.
    pub off_days_after: Vec<u8>,
    /// The wins so far.
    pub score: [u8; 2],
    pub has_fatigue: bool,
    pub has_injuries: bool,
}

/// One that may yet be played.
#[derive(Clone, Debug)]
pub struct SeriesGame {
    /// From 1.
    pub number: u8,
    pub day: u16,
    /// 0 for the higher seed.
    pub host: usize,
    pub starters: [PlayerIndex; 2],
    plans: BySide<GamePlan>,
}

/// Each host's league sets the rules and the scale of its own games.
#[derive(Debug)]
pub struct SeriesPlan {
    pub format: SeriesFormat,
    /// By host.
    exhibitions: [Exhibition; 2],
    pub games: Vec<SeriesGame>,
}

#[derive(Clone, Debug, Default)]
pub struct ManySeries {
    /// How many ended with each winner, after each number of games.
    pub endings: BTreeMap<(usize, u8), u64>,
    /// By game's number and winner.
    pub game_wins: BTreeMap<(u8, usize), u64>,
    pub runs: [u64; 2],
}

impl SeriesPlan {
    pub fn new(
        [higher, lower]: [&Entrant; 2],
        format: SeriesFormat,
        rules: &Rules,
    ) -> Result<SeriesPlan> {
        let meet = |away, home| Exhibition::new(BySide([away, home]), rules, !format.has_injuries);
        let exhibitions = [meet(lower, higher)?, meet(higher, lower)?];
        let played = usize::from(format.score[0] + format.score[1]);
        // A rotation that is named, or that follows from the rest that they have had, begins with the next game.
        let first_turns = [higher, lower].map(|entrant| {
            let is_rested = entrant.today.as_ref().is_none_or(|today| today.outings.is_empty());
            if entrant.starters.is_empty() && is_rested { 0 } else { played }
        });
        let (mut games, mut day, mut last_starts) = (Vec::new(), 0, BTreeMap::new());
        for (place, &is_at_home) in format.at_the_higher_seeds.iter().enumerate() {
            let host = usize::from(!is_at_home);
            let (exhibition, seeds) = (&exhibitions[host], BySide([1 - host, host]));
            let turns = BySide(seeds.0.map(|seed| place.saturating_sub(first_turns[seed])));
            let (usual, mut starters) = (exhibition.plans_for_turns(turns), [PlayerIndex(0); 2]);
            let plans = BySide::new(|side| {
                let (seed, club) = (seeds[side], &exhibition.prepared.clubs[side as usize]);
                starters[seed] = usual[side].lineup.pitcher();
                let is_known = format.has_fatigue && place >= first_turns[seed];
                let last =
                    is_known.then(|| last_starts.insert((seed, starters[seed]), day)).flatten();
                usual[side].on_short_rest(last.map_or(0, |last| club.short_rest(day - last)))
            });
            let number = place as u8 + 1;
            games.extend((place >= played).then_some(SeriesGame {
                number,
                day,
                host,
                starters,
                plans,
            }));
            day += 1 + u16::from(format.off_days_after.contains(&number));
        }
        Ok(SeriesPlan { format, exhibitions, games })
    }

    pub fn team(&self, seed: usize) -> &Team {
        self.exhibitions[seed].team(Side::Home)
    }

    pub fn warnings(&self) -> Vec<String> {
        let short_rest = self.games.iter().flat_map(|game| {
            let seeds = BySide([1 - game.host, game.host]);
            let worn = Side::BOTH.into_iter().filter(|&side| game.plans[side].short_rest > 1);
            worn.map(move |side| &self.team(seeds[side]).player(game.starters[seeds[side]]).name)
        });
        let short_rest = short_rest.map(|name| {
            format!("{name} starts again on very short rest, since a rotation repeats")
        });
        self.exhibitions[0].warnings.iter().cloned().chain(short_rest).collect()
    }

    pub fn wins_needed(&self) -> u8 {
        self.format.at_the_higher_seeds.len() as u8 / 2 + 1
    }

    pub fn play(
        &self,
        seed: u64,
        times: u64,
        workers: &Workers,
        control: &Control,
    ) -> Result<ManySeries> {
        let mut parts = workers.states(ManySeries::default);
        control.progress.set_length(times.div_ceil(BATCH));
        workers.share(&mut parts, 0..times.div_ceil(BATCH), control, |part, batch| {
            self.play_some(
                StreamKey::root(seed),
                batch * BATCH..times.min((batch + 1) * BATCH),
                part,
            )
        });
        let mut all = ManySeries::default();
        for part in parts {
            part.endings
                .into_iter()
                .for_each(|(key, more)| *all.endings.entry(key).or_default() += more);
            part.game_wins
                .into_iter()
                .for_each(|(key, more)| *all.game_wins.entry(key).or_default() += more);
            all.runs = [0, 1].map(|seed| all.runs[seed] + part.runs[seed]);
        }
        match all.times() {
            0 => Err(Fault::cancelled("interrupted before any series was finished").into()),
            _ => Ok(all),
        }
    }

    fn play_some(&self, root: StreamKey, times: std::ops::Range<u64>, totals: &mut ManySeries) {
        let mut books = self.exhibitions.each_ref().map(Exhibition::books);
        let mut cards = self.exhibitions.each_ref().map(Exhibition::cards);
        for time in times {
            let BySide([lower, higher]) = self.exhibitions[0].fitness.clone();
            let (mut fitness, mut last) = ([higher, lower], 0);
            for (exhibition, cards) in self.exhibitions.iter().zip(&mut cards) {
                exhibition.draw_talent(root.at(Purpose::Season, time), cards);
            }
            let best_of = self.format.at_the_higher_seeds.len() as u8;
            let winner = play_a_series(best_of, self.format.score, |played| {
                let SeriesGame { number, day, host, ref plans, .. } =
                    self.games[usize::from(played + 1 - self.games[0].number)];
                let stream_key =
                    root.at(Purpose::Season, time).at(Purpose::Playoffs, number.into());
                let (prepared, seeds) =
                    (&self.exhibitions[host].prepared, BySide([1 - host, host]));
                let [higher, lower] = &mut fitness;
                let result = prepared.play_game(
                    GameContext {
                        playoff: true,
                        ..GameContext::new(stream_key, Exhibition::DAY + day - self.games[0].day)
                    },
                    Exhibition::meeting(plans.each_ref(), &cards[host]),
                    if host == 0 { [lower, higher] } else { [higher, lower] },
                    books[host].each_mut(),
                    &mut (),
                );
                if !self.format.has_fatigue {
                    fitness.iter_mut().for_each(Fitness::rest_everyone);
                }
                Side::BOTH
                    .into_iter()
                    .for_each(|side| totals.runs[seeds[side]] += u64::from(result.runs[side]));
                let winner = seeds[result.winner()];
                *totals.game_wins.entry((number, winner)).or_default() += 1;
                last = number;
                winner
            });
            *totals.endings.entry((winner, last)).or_default() += 1;
        }
    }
}

impl ManySeries {
    pub fn times(&self) -> u64 {
        self.endings.values().sum()
    }

    pub fn wins(&self, seed: usize) -> u64 {
        self.endings.range((seed, 0)..(seed + 1, 0)).map(|(_, times)| times).sum()
    }
}
