//! Two teams set up for single games, even from different leagues.

use std::sync::Arc;

use super::conditions::Conditions;
use super::entrant::{EnteredTeam, Entrant};
use super::forecast::Evidence;
use super::meeting::{GameRecord, Meeting};
use super::prepared::PreparedLeague;
use crate::baseball::{BySide, Keyword, LineupRole, PlayerIndex, Purpose, Side, StreamKey};
use crate::game::{GameContext, GameResult, Log, Manager, Watcher};
use crate::input::{Fault, Result};
use crate::league::{Carry, League, Team, TeamIndex};
use crate::manager::{BestPlans, Cards, Fitness, GamePlan};
use crate::rules::Rules;
use crate::scoring::{Book, Outing};

/// The home team's league sets the rules, the park and the scale.
#[derive(Debug)]
pub struct Exhibition {
    pub prepared: PreparedLeague,
    best_plans: BySide<BestPlans>,
    /// As each side comes to the first game.
    pub fitness: BySide<Fitness>,
    /// Whether each side's talent is in doubt.
    is_projected: BySide<bool>,
    in_a_doubleheader: bool,
    /// About the starters and lineups that were named.
    pub warnings: Vec<String>,
}

impl Exhibition {
    pub const TEAMS: BySide<TeamIndex> = BySide([TeamIndex(0), TeamIndex(1)]);
    /// That of the first game. Outings before day 0 have faded.
    pub const DAY: u16 = 30;

    pub fn new(entrants: BySide<&Entrant>, rules: &Rules, no_injuries: bool) -> Result<Exhibition> {
        let BySide([away, home]) = entrants;
        let mut entered = BySide([away.enter(home, rules)?, home.enter(away, rules)?]);
        if !away.shares_a_league_with(home) {
            let carry = Carry::new(&away.league, &home.league);
            entered[Side::Away].team.players.iter_mut().for_each(|man| carry.restate(man));
        }
        let teams = Side::BOTH.map(|side| labelled(&entered[side].team, entrants, side));
        let strategies = Side::BOTH
            .map(|side| (Exhibition::TEAMS[side], entrants[side].strategy.clone().without_moves()));
        let conditions = Conditions {
            strategies: strategies.into(),
            no_injuries,
            is_an_exhibition: true,
            ..Conditions::default()
        };
        let evidence = entrants.0.map(|entrant| {
            entrant.today.as_ref().map(|today| today.evidence.clone()).unwrap_or_default()
        });
        let evidence = Evidence(evidence.into());
        let mut prepared = PreparedLeague::new(
            &League::new(home.league.settings.clone(), teams.into()),
            rules,
            &conditions,
            &evidence,
        )?;
        // On another league's scale, the visitors' manager might rank his starters differently.
        let at_home = Entrant { lineup: Vec::new(), ..away.clone() };
        let usual_starters = match away.shares_a_league_with(home) {
            true => Vec::new(),
            false => Exhibition::new(BySide([&at_home; 2]), rules, true)?.starters(Side::Home),
        };
        let has_a_dh = prepared.league.has_designated_hitter(Exhibition::TEAMS[Side::Home]);
        let best_plans = BySide::new(|side| {
            let (EnteredTeam { starters, order, .. }, index) =
                (&mut entered[side], Exhibition::TEAMS[side]);
            let (team, club) =
                (prepared.league.team(index), Arc::make_mut(&mut prepared.clubs[index.get()]));
            // With no DH, a pitcher who is named in the order is the starter.
            let pitches = |batter: &&mut Option<PlayerIndex>| {
                !has_a_dh
                    && batter.is_some_and(|man| {
                        starters[..] == [man]
                            || (starters.is_empty() && team.player(man).is_a_pitcher())
                    })
            };
            if let Some(pitcher) = order.iter_mut().find(pitches).and_then(Option::take) {
                *starters = vec![pitcher];
            }
            if !order.is_empty() {
                club.fix_the_order(order.clone());
            }
            if starters.is_empty() && side == Side::Away {
                starters.clone_from(&usual_starters);
            }
            if let Some(today) = &entrants[side].today {
                club.name_the_batters(&today.batters);
                if let Some(batters) = today.most_batters(&rules.forecast.so_far) {
                    club.hook.limit_the_starter(batters.ceil() as u16);
                }
                if starters.is_empty() && !today.outings.is_empty() {
                    *starters = BestPlans::with_starters(team, club, &[]).starters();
                    starters.sort_by_key(|&man| {
                        today
                            .outings_of(man)
                            .next()
                            .map_or(0, |outing| club.short_rest(outing.days_ago))
                    });
                }
            }
            BestPlans::with_starters(team, club, starters)
        });
        let warnings = entered.0.iter().flat_map(|team| team.warnings.clone()).collect();
        let fitness = BySide::new(|side| {
            let (club, mut fitness) = (&prepared.clubs[side as usize], Fitness::default());
            let outings = entrants[side].today.iter().flat_map(|today| &today.outings);
            for outing in outings.filter(|outing| outing.days_ago <= Exhibition::DAY) {
                fitness.record(
                    club.workload(
                        &Outing {
                            pitcher: outing.pitcher,
                            faced: outing.faced,
                            ..Outing::default()
                        },
                        outing.is_a_start,
                    ),
                    Exhibition::DAY - outing.days_ago,
                );
            }
            fitness
        });
        let mut exhibition = Exhibition {
            is_projected: BySide::new(|side| {
                entrants[side].league.is_forecast() && prepared.league.is_forecast()
            }),
            in_a_doubleheader: home.today.as_ref().is_some_and(|today| today.in_a_doubleheader),
            prepared,
            best_plans,
            fitness,
            warnings,
        };
        Side::BOTH
            .into_iter()
            .try_for_each(|side| exhibition.check_the_order(side, &entered[side].order))?;
        Ok(exhibition)
    }

    /// The manager must have been able to bat everyone where he was named.
    fn check_the_order(&mut self, side: Side, order: &[Option<PlayerIndex>]) -> Result<(), Fault> {
        let (team, mut warnings) = (self.team(side), Vec::new());
        for game in 0..self.starters(side).len() {
            let lineup = self.plans(game as u64)[side].lineup;
            if order.len() > lineup.order.len() {
                let (named, places) = (order.len(), lineup.order.len());
                return Err(Fault::new(format!(
                    "the lineup of {} has {named} names, and only {places} can bat",
                    team.label()
                )));
            }
            for (slot, &named) in order.iter().enumerate() {
                let (man, role) = (team.player(lineup.order[slot]), lineup.roles[slot]);
                let is_pitching = role == LineupRole::PITCHER;
                if named.map_or(!is_pitching, |named| named != lineup.order[slot]) {
                    let name = named.map_or("the pitcher", |named| &team.player(named).name);
                    let help = match self.has_designated_hitter() {
                        true => "this park has a DH, who bats for the pitcher",
                        false => {
                            "this park has no DH: name eight fielders, and put `pitcher` in his place"
                        }
                    };
                    return Err(Fault::new(format!(
                        "{name} cannot bat in place {} for {}",
                        slot + 1,
                        team.label()
                    ))
                    .help(help));
                }
                if let LineupRole::Field(at) = role
                    && game == 0
                    && !is_pitching
                    && man.positions[at] == 0.0
                {
                    warnings.push(format!(
                        "{} plays {}, which is not one of his positions",
                        man.name,
                        at.word()
                    ));
                }
            }
        }
        self.warnings.extend(warnings);
        Ok(())
    }

    pub fn team(&self, side: Side) -> &Team {
        self.prepared.league.team(Exhibition::TEAMS[side])
    }

    /// Those who take turns.
    pub fn starters(&self, side: Side) -> Vec<PlayerIndex> {
        self.best_plans[side].starters()
    }

    fn has_designated_hitter(&self) -> bool {
        self.prepared.league.has_designated_hitter(Exhibition::TEAMS[Side::Home])
    }

    /// The first starters have game 0, and the rotations take turns after it.
    pub fn plans(&self, game: u64) -> BySide<&GamePlan> {
        self.plans_for_turns(BySide([game as usize; 2]))
    }

    /// With each side's starter of its `turns`th game.
    pub fn plans_for_turns(&self, turns: BySide<usize>) -> BySide<&GamePlan> {
        BestPlans::against_each_other(
            self.best_plans.each_ref(),
            turns,
            self.has_designated_hitter(),
        )
    }

    pub fn books(&self) -> [Book; 2] {
        Exhibition::TEAMS.0.map(|team| self.prepared.book(team))
    }

    /// Those that it is scheduled for.
    pub fn innings(&self) -> u16 {
        self.prepared.engine.rules.scheduled_innings(self.in_a_doubleheader)
    }

    /// For [`Self::draw_talent`] to change.
    pub fn cards(&self) -> BySide<Box<Cards>> {
        BySide::new(|side| self.prepared.clubs[side as usize].cards.clone())
    }

    /// In a forecast, gives the active men a new draw of their true talent.
    pub fn draw_talent(&self, stream_key: StreamKey, cards: &mut BySide<Box<Cards>>) {
        for side in Side::BOTH.into_iter().filter(|&side| self.is_projected[side]) {
            let (club, active) =
                (&self.prepared.clubs[side as usize], self.plans(0)[side].roster.active);
            active.players().for_each(|man| cards[side][man].clone_from(club.card(man)));
            let model = &self.prepared.engine.umpire.model;
            self.prepared.uncertainty[side as usize].draw_talent(
                &mut cards[side],
                active.players(),
                model,
                stream_key,
            );
        }
    }

    pub fn meeting<'a>(plans: BySide<&'a GamePlan>, cards: &'a BySide<Box<Cards>>) -> Meeting<'a> {
        Meeting { teams: Exhibition::TEAMS, plans, cards: BySide::new(|side| &*cards[side]) }
    }

    fn game_context(&self, seed: u64, game: u64) -> GameContext {
        let usual =
            GameContext::new(StreamKey::root(seed).at(Purpose::Game, game), Exhibition::DAY);
        GameContext { may_be_tied: true, in_a_doubleheader: self.in_a_doubleheader, ..usual }
    }

    /// No game tires or hurts anyone for the next.
    pub fn play(
        &self,
        seed: u64,
        game: u64,
        cards: &mut BySide<Box<Cards>>,
        books: &mut [Book; 2],
        watcher: &mut impl Watcher,
    ) -> GameResult {
        let (context, mut fitness) = (self.game_context(seed, game), self.fitness.clone());
        self.draw_talent(context.stream_key, cards);
        self.prepared.play_game(
            context,
            Exhibition::meeting(self.plans(game), cards),
            fitness.0.each_mut(),
            books.each_mut(),
            watcher,
        )
    }

    pub fn record(
        &self,
        seed: u64,
        managers: BySide<&mut dyn Manager>,
        with_dice: bool,
    ) -> GameRecord {
        let BySide([away, home]) = managers;
        let managers =
            Some((BySide([away as &mut dyn Manager, home]), BySide::new(|side| self.team(side))));
        let (context, mut fitness, mut cards) =
            (self.game_context(seed, 0), self.fitness.clone(), self.cards());
        self.draw_talent(context.stream_key, &mut cards);
        self.prepared.record_game(
            context,
            Exhibition::meeting(self.plans(0), &cards),
            fitness.0.each_mut(),
            self.books().each_mut(),
            Log { notes: Vec::new(), with_dice, managers },
        )
    }
}

/// Teams from different leagues are told apart by their years, or else by their leagues' names.
fn labelled(team: &Team, entrants: BySide<&Entrant>, side: Side) -> Team {
    let (own, other) = (entrants[side], entrants[side.other()]);
    let label = |text: &str| match own.league.settings.year {
        year if year != other.league.settings.year => format!("{year} {text}"),
        _ if own.league.name() != other.league.name() => format!("{} {text}", own.league.name()),
        _ => text.to_owned(),
    };
    Team { name: label(&team.name), abbreviation: label(&team.abbreviation), ..team.clone() }
}
