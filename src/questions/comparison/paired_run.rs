//! Plays a baseline and its variants on the same dice.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::{BlockTotals, LARGEST_BLOCK};
use super::metric::figures;
use super::totals::{PairedTotals, StrategyTotals};
use crate::baseball::{Keyword, PlayerIndex};
use crate::input::{Error, Fault, Result};
use crate::league::{League, TeamIndex};
use crate::manager::Card;
use crate::questions::origin::check_count;
use crate::rules::Rules;
use crate::run::{Control, MOST_SEASONS, Shard, Workers};
use crate::scoring::{Book, plate_appearances};
use crate::season::{
    AverageLeague, BaselineGames, Conditions, Evidence, PlayMode, PreparedLeague, Rerun,
    RerunOutcome, RestOfTheLeague, SeasonKey,
};
use crate::strategy::{Strategy, Tactic};

/// `--precision` looks at the interval only after this many seasons and this many blocks.
const FEWEST_SEASONS: u64 = 100;
const FEWEST_BLOCKS: u64 = 20;

/// How long a comparison goes on.
#[derive(Clone, Copy, Debug)]
pub enum Length {
    Seasons(u64),
    /// Until every interval on wins is this narrow on each side.
    Precision(f64),
}

impl Length {
    pub const PRECISIONS: std::ops::RangeInclusive<f64> = 0.001..=100.0;
    pub const EXPECTED_PRECISION: &str = "expected a number of wins from 0.001 to 100";

    pub fn check(self) -> Result<(), Fault> {
        match self {
            Length::Seasons(seasons) => check_count(seasons, MOST_SEASONS, "seasons"),
            Length::Precision(wins) if Length::PRECISIONS.contains(&wins) => Ok(()),
            Length::Precision(_) => Err(Fault::usage(Length::EXPECTED_PRECISION)),
        }
    }

    /// The most that will be played.
    pub fn seasons(self) -> u64 {
        match self {
            Length::Seasons(seasons) => seasons,
            Length::Precision(_) => MOST_SEASONS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Every game of every season, with its luck left in.
    Plain,
    /// The clubs' own games many times for each season of the rest of the league, with their luck taken out.
    Reruns { with_playoffs: bool },
}

/// Some blocks of seasons to be played.
struct Blocks {
    numbers: Range<u64>,
    /// The seasons that a block has room for, and how many of them are played.
    size: u64,
    each: u64,
    /// Seasons outside this are another shard's.
    within: Range<u64>,
}

/// The baseline, or one variant.
#[derive(Debug)]
struct Arm {
    prepared: Arc<PreparedLeague>,
    /// By team, whether its games must be played whatever the baseline's were.
    changed: Vec<bool>,
    replaced: Option<(PlayerIndex, Card)>,
}

/// The same league once for each strategy of one team.
#[derive(Debug)]
pub struct PairedRun {
    /// The team, and then each other club whose roster differs between the arms.
    clubs: Vec<TeamIndex>,
    arms: Vec<Arm>,
    method: Method,
}

impl PairedRun {
    /// The baseline comes first in `strategies`.
    pub fn new(
        league: &League,
        rules: &Rules,
        conditions: &Conditions,
        team: TeamIndex,
        strategies: &[Strategy],
        method: Method,
    ) -> Result<PairedRun> {
        let (mut faults, evidence) = (Error::default(), Evidence::new(league, rules, conditions)?);
        let luck_tables = match method {
            Method::Plain => None,
            _ => Some(Arc::new(AverageLeague::new(league, rules)?.luck_tables())),
        };
        let prepared = |strategy: &Strategy| {
            let mut conditions = Conditions {
                odds_only: true,
                luck_tables: luck_tables.clone(),
                ..conditions.clone()
            };
            conditions.strategies.insert(team, strategy.clone());
            faults.keep(PreparedLeague::new(league, rules, &conditions, &evidence))
        };
        let mut leagues: Vec<_> = strategies.iter().filter_map(prepared).collect();
        faults.or(())?;

        if let [baseline, variants @ ..] = &mut leagues[..] {
            variants.iter_mut().for_each(|variant| variant.share_plans_with(baseline, team));
        }
        let changes: Vec<_> =
            leagues.iter().map(|prepared| prepared.changes_from(&leagues[0])).collect();
        let is_involved = |other: &TeamIndex| {
            *other != team && changes.iter().any(|changed| changed[other.get()])
        };
        let clubs = [team].into_iter().chain(league.indices().filter(is_involved)).collect();
        let arm = |(prepared, mut changed): (PreparedLeague, Vec<bool>)| {
            // The team's own tactics are counted in every game, and so are the calls that a defence remembers.
            changed[team.get()] = true;
            changed
                .iter_mut()
                .zip(&prepared.clubs)
                .for_each(|(changed, club)| *changed |= club.may_call_more);
            Arm { prepared: Arc::new(prepared), changed, replaced: None }
        };
        Ok(PairedRun { clubs, arms: leagues.into_iter().zip(changes).map(arm).collect(), method })
    }

    pub fn baseline(&self) -> &PreparedLeague {
        &self.arms[0].prepared
    }

    /// Adds a variant that is the baseline with a replacement-level man in this player's place.
    pub fn add_a_replacement(&mut self, player: PlayerIndex) {
        let (prepared, team) = (Arc::clone(&self.arms[0].prepared), self.clubs[0]);
        let card = prepared.clubs[team.get()].replacement(
            &prepared.league,
            team,
            player,
            &prepared.engine.umpire,
        );
        self.arms.push(Arm { prepared, changed: Vec::new(), replaced: Some((player, card)) });
    }

    /// A run to a precision has no shards.
    pub fn play(
        &self,
        seed: u64,
        length: Length,
        shard: Shard,
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let seasons = match length {
            Length::Seasons(seasons) => seasons,
            Length::Precision(wins) => {
                return self.play_to_a_precision(seed, wins, workers, control);
            }
        };
        let size = (seasons / FEWEST_BLOCKS).clamp(1, LARGEST_BLOCK);
        let own = shard.seasons(seasons);
        control.progress.start(own.end - own.start);
        let numbers = if own.is_empty() { 0..0 } else { own.start / size..own.end.div_ceil(size) };
        self.play_blocks(seed, Blocks { numbers, size, each: size, within: own }, workers, control)
    }

    /// The first blocks are short, since an easy question needs no more. A hard one goes on with longer.
    fn play_to_a_precision(
        &self,
        seed: u64,
        wins: f64,
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let size = LARGEST_BLOCK;
        let play = |numbers, each| {
            self.play_blocks(
                seed,
                Blocks { numbers, size, each, within: 0..u64::MAX },
                workers,
                control,
            )
        };
        let shortest = ((1.0 / wins).round() as u64).max(FEWEST_SEASONS / FEWEST_BLOCKS).min(size);
        let mut blocks = FEWEST_BLOCKS.max(FEWEST_SEASONS / shortest);
        control.progress.start(blocks * shortest);
        let mut totals = play(0..blocks, shortest);
        loop {
            let (done, needed) =
                (totals.seasons, totals.seasons_for_precision(wins).min(MOST_SEASONS));
            if needed <= done || control.is_stopped() {
                return totals;
            }
            control.progress.set_length(needed);
            let each = (needed / FEWEST_BLOCKS).clamp(shortest, size);
            // Half-way there, since what is needed is only an estimate.
            let more = ((needed - done) / 2).min(done).div_ceil(each).max(2);
            totals.add(&play(blocks..blocks + more, each));
            blocks += more;
        }
    }

    fn play_blocks(
        &self,
        seed: u64,
        Blocks { numbers, size, each, within }: Blocks,
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let mut shares = workers.states(|| self.empty(size));
        workers.share(&mut shares, numbers, control, |totals, block| {
            let own = within.start.max(block * size)..within.end.min(block * size + each);
            // The workers count one for the block.
            control.progress.advance(own.end - own.start - 1);
            match self.method {
                Method::Plain => own.for_each(|season| {
                    let key = SeasonKey {
                        dice: SeasonKey::new(seed, season).dice,
                        ..SeasonKey::of_a_block(seed, block)
                    };
                    self.play_plainly(totals, block, key)
                }),
                Method::Reruns { with_playoffs } => {
                    self.rerun(totals, seed, block, own, with_playoffs)
                }
            }
        });
        let mut total = self.empty(size);
        shares.iter().for_each(|share| total.add(share));
        total
    }

    fn empty(&self, size: u64) -> PairedTotals {
        let totals = |arm: &Arm| {
            let strategy = &arm.prepared.clubs[self.clubs[0].get()].strategy;
            StrategyTotals {
                name: strategy.name.clone(),
                sums: Default::default(),
                tactics: vec![0; Tactic::COUNT],
                rule_calls: strategy.rule_calls(),
                rules_fired: vec![0; strategy.rule_count()],
                assumed_costs: strategy.assumed_costs(),
                benches_someone: strategy.benches_someone(),
            }
        };
        let of_club = |team: &TeamIndex| PairedTotals {
            team: self.baseline().league.team(*team).id.clone(),
            abbreviation: Some(self.baseline().league.team(*team).abbreviation.clone()),
            seasons: 0,
            plate_appearances: 0,
            strategies: self.arms.iter().map(totals).collect(),
            blocks: Some(BlockTotals::new(size, self.arms.len())),
            other_clubs: Vec::new(),
        };
        PairedTotals {
            other_clubs: self.clubs[1..].iter().map(of_club).collect(),
            ..of_club(&self.clubs[0])
        }
    }

    fn play_plainly(&self, totals: &mut PairedTotals, block: u64, key: SeasonKey) {
        let (mut seasons, mut baseline_games) = (Vec::new(), BaselineGames::default());
        for (place, Arm { prepared, changed, .. }) in self.arms.iter().enumerate() {
            let mode = match place {
                0 => PlayMode::Baseline(&mut baseline_games),
                _ => PlayMode::Variant { baseline_games: &baseline_games, changed },
            };
            let [mut books, mut playoff_books] = [(); 2].map(|()| prepared.books());
            seasons.push((
                prepared.play_season(key, &mut books, &mut playoff_books, mode),
                vec![[0.0; 3]; self.clubs.len()],
            ));
            self.add_books(totals, place, [&books, &playoff_books]);
        }
        self.add_season(totals, block, &seasons);
    }

    fn rerun(
        &self,
        totals: &mut PairedTotals,
        seed: u64,
        block: u64,
        seasons: Range<u64>,
        with_playoffs: bool,
    ) {
        let (baseline, key) = (self.baseline(), SeasonKey::of_a_block(seed, block));
        let (plan, mut books) = (baseline.new_plan(key.plan, None), baseline.books());
        let league = RestOfTheLeague::play(baseline, &plan, key.dice, &self.clubs, &mut books);
        // A block that two shards divide is counted by the first.
        if totals.blocks.iter().all(|blocks| seasons.start == block * blocks.size()) {
            totals.plate_appearances += plate_appearances(&books);
        }
        let mut by_season = vec![Vec::new(); seasons.clone().count()];
        for (place, Arm { prepared, changed, replaced }) in self.arms.iter().enumerate() {
            let own_plan = (!prepared.has_the_plans_of(baseline))
                .then(|| prepared.new_plan(key.plan, Some((&plan, changed))));
            let [mut books, mut playoff_books] = [(); 2].map(|()| prepared.books());
            for (season, arms) in seasons.clone().zip(&mut by_season) {
                let (plan, dice) =
                    (own_plan.as_ref().unwrap_or(&plan), SeasonKey::new(seed, season).dice);
                let rerun =
                    Rerun { prepared, plan, dice, replaced: replaced.as_ref(), with_playoffs };
                arms.push(league.rerun(rerun, [&mut books, &mut playoff_books]));
            }
            self.add_books(totals, place, [&books, &playoff_books]);
        }
        by_season.iter().for_each(|arms| self.add_season(totals, block, arms));
    }

    fn add_season(&self, totals: &mut PairedTotals, block: u64, arms: &[RerunOutcome]) {
        let add = |totals: &mut PairedTotals, club: usize| {
            let own: Vec<_> =
                arms.iter().map(|(outcome, _)| figures(outcome, self.clubs[club])).collect();
            totals.add_season(&own);
            if let Some(blocks) = &mut totals.blocks {
                let less_luck = own.iter().zip(arms).map(|(arm, (_, luck))| {
                    std::array::from_fn(|metric| {
                        arm[metric] as f64 - luck[club].get(metric).unwrap_or(&0.0)
                    })
                });
                blocks.add_season(block, &less_luck.collect::<Vec<_>>());
            }
        };
        add(totals, 0);
        (1..).zip(&mut totals.other_clubs).for_each(|(club, totals)| add(totals, club));
    }

    /// The regular season's, and the playoffs'.
    fn add_books(&self, totals: &mut PairedTotals, arm: usize, books: [&[Book]; 2]) {
        totals.plate_appearances += books.into_iter().map(plate_appearances).sum::<u64>();
        let (own, book) = (&mut totals.strategies[arm], &books[0][self.clubs[0].get()]);
        Tactic::values()
            .for_each(|tactic| own.tactics[tactic as usize] += u64::from(book[tactic.count()]));
        own.rules_fired
            .iter_mut()
            .zip(&book.rules_fired)
            .for_each(|(sum, &fired)| *sum += u64::from(fired));
    }
}
