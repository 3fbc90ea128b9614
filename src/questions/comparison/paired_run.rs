//! Plays a baseline and its variants on the same dice.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::BlockTotals;
use super::length::{Effort, Length};
use super::metric::{Figures, Metric, figures};
use super::totals::{PairedTotals, StrategyTotals};
use crate::baseball::{Keyword, PlayerIndex, Purpose, StreamKey};
use crate::input::{Error, Result};
use crate::league::{League, TeamIndex};
use crate::manager::Card;
use crate::rules::Rules;
use crate::run::{Control, MOST_SEASONS, Shard, Workers};
use crate::scoring::{Book, plate_appearances};
use crate::season::{
    AverageLeague, BaselineGames, Conditions, Evidence, PlayMode, PreparedLeague, Rerun,
    RestOfTheLeague, SeasonKey, SeasonPlan,
};
use crate::strategy::{Strategy, Tactic};

/// `--precision` looks at the interval only after this many seasons and this many blocks.
const FEWEST_SEASONS: u64 = 100;
const FEWEST_BLOCKS: u64 = 20;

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
    length: Length,
}

/// By club: its figures as they came out, and as well as they can be estimated.
type SeasonFigures = Vec<(Figures, [f64; Metric::COUNT])>;

/// The baseline, or one variant.
#[derive(Debug)]
struct Arm {
    prepared: Arc<PreparedLeague>,
    /// By team, whether its games must be played whatever the baseline's were.
    changed: Vec<bool>,
    /// The team, and the other clubs whose rosters are not as in the baseline. The baseline has every arm's.
    clubs: Vec<TeamIndex>,
    replaced: Option<(PlayerIndex, Card)>,
}

impl Arm {
    fn rerun<'a>(&'a self, plan: &'a SeasonPlan, dice: StreamKey) -> Rerun<'a> {
        let Arm { prepared, clubs, replaced, .. } = self;
        Rerun { prepared, plan, dice, clubs, replaced: replaced.as_ref() }
    }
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
            PreparedLeague::new(league, rules, &conditions, &evidence)
        };
        let baseline = faults.keep(prepared(&strategies[0])).map(Arc::new);
        let arm = |prepared: Arc<PreparedLeague>, mut changed: Vec<bool>| {
            let others = league.indices().filter(|&other| other != team && changed[other.get()]);
            let clubs = [team].into_iter().chain(others).collect();
            // The team's own tactics are counted in every game, and so are the calls that a defence remembers.
            changed[team.get()] = true;
            changed
                .iter_mut()
                .zip(&prepared.clubs)
                .for_each(|(changed, club)| *changed |= club.may_call_more);
            Arm { prepared, changed, clubs, replaced: None }
        };
        let variant = |strategy| {
            let mut variant = faults.keep(prepared(strategy))?;
            let changed = variant.share_with(baseline.as_ref()?, team);
            Some(arm(Arc::new(variant), changed))
        };
        let variants: Vec<_> = strategies[1..].iter().filter_map(variant).collect();
        faults.or(())?;
        let changed = league
            .indices()
            .map(|other| variants.iter().any(|arm| arm.clubs.contains(&other)))
            .collect();
        let arms: Vec<_> =
            baseline.map(|baseline| arm(baseline, changed)).into_iter().chain(variants).collect();
        Ok(PairedRun { clubs: arms[0].clubs.clone(), arms, method })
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
        self.arms.push(Arm {
            prepared,
            changed: Vec::new(),
            clubs: vec![team],
            replaced: Some((player, card)),
        });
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
            Length::Precision(margin, metric) => {
                return self.play_to_a_precision(seed, (margin, metric), workers, control);
            }
        };
        let size = (seasons / FEWEST_BLOCKS).clamp(1, self.effort(length).seasons_per_plan);
        let own = shard.seasons(seasons);
        control.progress.start(own.end - own.start);
        let numbers = if own.is_empty() { 0..0 } else { own.start / size..own.end.div_ceil(size) };
        self.play_blocks(
            seed,
            Blocks { numbers, size, each: size, within: own, length },
            workers,
            control,
        )
    }

    /// The first blocks are short, since an easy question needs no more. A hard one goes on with longer.
    fn play_to_a_precision(
        &self,
        seed: u64,
        (margin, metric): (f64, Metric),
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let length = Length::Precision(margin, metric);
        let size = self.effort(length).seasons_per_plan;
        let play = |numbers, each| {
            self.play_blocks(
                seed,
                Blocks { numbers, size, each, within: 0..u64::MAX, length },
                workers,
                control,
            )
        };
        let shortest =
            ((1.0 / margin).round() as u64).max(FEWEST_SEASONS / FEWEST_BLOCKS).min(size);
        let mut blocks = FEWEST_BLOCKS.max(FEWEST_SEASONS / shortest);
        let margin = if metric == Metric::Wins { margin } else { margin / 100.0 };
        control.progress.start(blocks * shortest);
        let mut totals = play(0..blocks, shortest);
        loop {
            let (done, needed) =
                (totals.seasons, totals.seasons_for_precision(margin, metric).min(MOST_SEASONS));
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

    fn effort(&self, length: Length) -> Effort {
        let with_odds = self.method == Method::Reruns { with_playoffs: true };
        Effort::new(length, with_odds, self.clubs.len() > 1)
    }

    fn play_blocks(
        &self,
        seed: u64,
        Blocks { numbers, size, each, within, length }: Blocks,
        workers: &Workers,
        control: &Control,
    ) -> PairedTotals {
        let Effort { playoffs_each, seasons_per_league, .. } = self.effort(length);
        let mut shares = workers.states(|| self.empty(size, playoffs_each));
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
                Method::Reruns { .. } => {
                    self.rerun(totals, seed, (block, size), own, seasons_per_league)
                }
            }
        });
        let mut total = self.empty(size, playoffs_each);
        shares.iter().for_each(|share| total.add(share));
        total
    }

    fn empty(&self, size: u64, playoffs_each: u8) -> PairedTotals {
        let totals = |arm: &Arm, team| {
            let strategy = &arm.prepared.clubs[self.clubs[0].get()].strategy;
            StrategyTotals {
                name: strategy.name.clone(),
                sums: Default::default(),
                tactics: vec![0; Tactic::COUNT],
                rule_calls: strategy.rule_calls(),
                rules_fired: vec![0; strategy.rule_count()],
                assumed_costs: strategy.assumed_costs(),
                benches_someone: strategy.benches_someone(),
                is_untouched: !arm.clubs.contains(&team),
            }
        };
        let of_club = |team: &TeamIndex| PairedTotals {
            team: self.baseline().league.team(*team).id.clone(),
            abbreviation: Some(self.baseline().league.team(*team).abbreviation.clone()),
            seasons: 0,
            plate_appearances: 0,
            strategies: self.arms.iter().map(|arm| totals(arm, *team)).collect(),
            blocks: Some(BlockTotals::new(size, self.arms.len())),
            other_clubs: Vec::new(),
            playoffs_each,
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
            let outcome = prepared.play_season(key, &mut books, &mut playoff_books, mode);
            let own = self
                .clubs
                .iter()
                .map(|team| figures(outcome.records[team.get()], outcome.honours[team.get()]));
            seasons.push(own.map(|own| (own, own.map(|figure| figure as f64))).collect());
            self.add_books(totals, place, [&books, &playoff_books]);
        }
        self.add_season(totals, block, &seasons);
    }

    /// Some of a block's seasons.
    fn rerun(
        &self,
        totals: &mut PairedTotals,
        seed: u64,
        (block, size): (u64, u64),
        seasons: Range<u64>,
        seasons_per_league: u64,
    ) {
        let (baseline, key) = (self.baseline(), SeasonKey::of_a_block(seed, block));
        let plan = baseline.new_plan(key.plan, None);
        let league_of = |season: u64| (season - block * size) / seasons_per_league;
        for seasons in Vec::from_iter(seasons).chunk_by(|&a, &b| league_of(a) == league_of(b)) {
            let (dice, mut books) =
                (key.dice.at(Purpose::Block, league_of(seasons[0])), baseline.books());
            let league = RestOfTheLeague::play(baseline, &plan, dice, &self.clubs, &mut books);
            // One that two shards divide is counted by the first.
            if (seasons[0] - block * size).is_multiple_of(seasons_per_league) {
                totals.plate_appearances += plate_appearances(&books);
            }
            let dice =
                Vec::from_iter(seasons.iter().map(|&season| SeasonKey::new(seed, season).dice));
            for arms in self.rerun_against(&league, (&plan, key.plan), &dice, totals) {
                self.add_season(totals, block, &arms);
            }
        }
    }

    /// Plays a season of every arm with each of the dice. It gives their figures, by season and then by arm.
    fn rerun_against(
        &self,
        league: &RestOfTheLeague<'_>,
        (plan, plans_key): (&SeasonPlan, StreamKey),
        dice: &[StreamKey],
        totals: &mut PairedTotals,
    ) -> Vec<Vec<SeasonFigures>> {
        let (mut baselines, mut by_season) = (Vec::new(), vec![Vec::new(); dice.len()]);
        let keeps_arrivals = self.arms.iter().any(|arm| arm.clubs != self.clubs);
        for (place, arm) in self.arms.iter().enumerate() {
            let [mut books, mut playoff_books] = [(); 2].map(|()| arm.prepared.books());
            if place == 0 {
                let play =
                    |&dice| league.rerun(arm.rerun(plan, dice), None, keeps_arrivals, &mut books);
                baselines = dice.iter().map(play).collect();
            }
            let own_plan = (!arm.prepared.has_the_plans_of(self.baseline()))
                .then(|| arm.prepared.new_plan(plans_key, Some((plan, &arm.changed))));
            for ((baseline, &dice), arms) in baselines.iter().zip(dice).zip(&mut by_season) {
                let rerun = arm.rerun(own_plan.as_ref().unwrap_or(plan), dice);
                let variant =
                    (place > 0).then(|| league.rerun(rerun, Some(baseline), false, &mut books));
                let own = variant.as_ref().unwrap_or(baseline);
                let odds = league.odds(
                    own,
                    baseline,
                    &arm.clubs,
                    totals.playoffs_each,
                    &mut playoff_books,
                );
                let of_club = |team: &TeamIndex| {
                    let ((record, luck), odds) = (own.records[team.get()], odds[team.get()]);
                    let plain = figures(record, odds.first);
                    let [wins, runs, allowed] =
                        std::array::from_fn(|metric| plain[metric] as f64 - luck[metric]);
                    (plain, [wins, runs, allowed, odds.playoffs, odds.title])
                };
                arms.push(self.clubs.iter().map(of_club).collect());
            }
            self.add_books(totals, place, [&books, &playoff_books]);
        }
        by_season
    }

    fn add_season(&self, totals: &mut PairedTotals, block: u64, arms: &[SeasonFigures]) {
        let add = |totals: &mut PairedTotals, club: usize| {
            let of_arm = |(own, strategy): (&SeasonFigures, &StrategyTotals)| {
                if strategy.is_untouched { arms[0][club] } else { own[club] }
            };
            let (plain, estimates): (Vec<_>, Vec<_>) =
                arms.iter().zip(&totals.strategies).map(of_arm).unzip();
            totals.add_season(&plain);
            totals.blocks.iter_mut().for_each(|blocks| blocks.add_season(block, &estimates));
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
