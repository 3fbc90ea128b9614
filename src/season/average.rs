//! A league in which every player is average, which is what exact expectancy describes.

use crate::baseball::{
    Base, BaseOut, ByPosition, ByRole, BySide, ByWork, Call, Hand, Keyword, Lineup, LineupRole,
    ORDER_LENGTH, PlayerIndex, Purpose, Rates, Situation, StreamKey,
};
use crate::expectancy::{
    Advisor, CallChances, Enumerator, ExactMatchup, LuckTables, RunExpectancy, WinExpectancy,
};
use crate::game::{self, Engine, GameContext, TeamEntry};
use crate::input::{Between, Result};
use crate::league::{Batters, Habit, League, ParkEvents, Player, Rating, Role, Team, TeamIndex};
use crate::manager::{
    Card, Club, Fitness, GamePlan, Roster, TacticInputs, Tendencies, chances_by_habit,
};
use crate::personnel::{Stint, make_depth_charts};
use crate::plate::{Environment, Fielders, FixedContext, Weights};
use crate::rules::{Odds, Rules};
use crate::scoring::Book;
use crate::strategy::Strategy;

/// The batters, and a pitcher.
const ROSTER: usize = ORDER_LENGTH + 1;

#[derive(Debug)]
pub struct AverageLeague {
    pub engine: Engine,
    /// What an average pitcher, neither fresh nor tired, does to a real batter's ratings.
    pitcher: Weights,
    club: Club,
}

impl AverageLeague {
    pub fn new(league: &League, rules: &Rules) -> Result<AverageLeague> {
        let (mut league, mut rules) = (league.clone(), rules.clone());
        let stints = Stint::all(&league);
        make_depth_charts(&mut league, &stints, &rules);
        let pitcher = Environment::neutral(&rules.model).typical;
        // The league's rates already hold its platoon mix, its parks and its pitchers' fatigue.
        rules.model.matchup.right_handed_batter = Odds::EVEN;
        rules.model.steals.by_pitchers_hand.0.fill(Between(1.0));
        rules.manager.steal_moments.by_pitchers_hand.0.fill(Between(1.0));
        let habit = |habit| {
            league.teams.iter().map(|team| team.habit(habit)).sum::<f64>()
                / league.teams.len() as f64
        };
        let mut team = Team {
            park_factor: 100.0,
            park_events: ParkEvents::default(),
            runs_factors: ByWork([1.0; 2]),
            players: vec![average_player(&league); ROSTER],
            ..league.teams[0].clone()
        };
        Habit::values().for_each(|each| team.habits[each as usize] = habit(each));
        let mut league = League::new(league.settings.clone(), vec![team]);
        // Its one pitcher never leaves.
        (league.settings.rules.batters, league.settings.rules.pitch_limit) = (Batters::NINE, None);
        league.settings.rules.free_substitution = false;
        let mut engine = Engine::new(&rules, &league.settings, false);
        let mut club = Club::new(
            &league,
            TeamIndex(0),
            &Strategy::default(),
            &engine.umpire,
            &rules,
            &Stint::all(&league)[0],
        )?;
        club.park = BySide::new(|_| Environment::constant(Weights::odds(&Odds::EVEN, 1.0)));
        engine.set_tendencies(Tendencies::timeless(&rules.manager));
        Ok(AverageLeague { engine, pitcher, club })
    }

    /// The average batter against the average pitcher, with average men around them.
    pub fn exact(&self) -> ExactMatchup<'_> {
        let card = self.club.card(PlayerIndex(0));
        let context = FixedContext {
            errors: ByPosition::new(|at| card.error_chance(at)),
            steal_odds: [card.steal_odds_on(Base::First, card, card); 4],
            botches: [1.0 - card.bunt_skill; 2],
            balk: card.balk,
            wild_pitch: card.wild_pitch,
            passed_ball: card.passed_ball,
            loose_balls: card.loose_balls,
            double_play: card.against(Hand::Right).double_play,
            ..FixedContext::new(Enumerator::default())
        };
        ExactMatchup {
            umpire: &self.engine.umpire,
            matchup: card.against(Hand::Right).batting.into(),
            bats: Hand::Right,
            fielders: Fielders::AVERAGE,
            context,
        }
    }

    /// A real batter against an average pitcher of this hand.
    pub fn exact_for(&self, batter: &Card, pitcher: Hand) -> ExactMatchup<'_> {
        let split = batter.against(pitcher);
        let mut exact = ExactMatchup {
            matchup: Weights::from(split.batting) * self.pitcher,
            bats: split.bats,
            ..self.exact()
        };
        (exact.context.double_play, exact.context.throws) = (split.double_play, pitcher);
        exact
    }

    pub fn steal_odds(&self, runner: &Card) -> f32 {
        let average = self.club.card(PlayerIndex(0));
        runner.steal_odds_on(Base::First, average, average)
    }

    /// On a field that favours neither side.
    pub fn runs(&self) -> RunExpectancy {
        self.runs_of(self.exact())
    }

    fn runs_of(&self, mut exact: ExactMatchup<'_>) -> RunExpectancy {
        RunExpectancy::new(&mut exact, &self.engine.rules, |state| self.usual_calls(state))
    }

    fn usual_calls(&self, state: BaseOut) -> CallChances {
        let card = self.club.card(PlayerIndex(0));
        let at = TacticInputs {
            situation: Situation::opening(self.engine.rules.innings, state),
            batting: &self.club,
            fielding: &self.club,
            batter: card,
            pitcher_batting: false,
            pitcher_throws: Hand::Right,
            runner: card,
        };
        chances_by_habit(&self.engine.tendencies, &at)
    }

    /// The chance that an average runner is sent.
    pub fn steal_calls(&self, state: BaseOut) -> f64 {
        self.usual_calls(state)
            .iter()
            .filter(|((call, _), _)| *call == Call::Steal)
            .map(|call| call.1)
            .sum()
    }

    /// With the home field's edge.
    pub fn wins(&self) -> WinExpectancy {
        let runs = BySide::new(|side| {
            let exact = self.exact();
            self.runs_of(ExactMatchup {
                matchup: exact.matchup * Weights::home_field(&self.engine.umpire.model, side),
                ..exact
            })
        });
        WinExpectancy::new(runs.each_ref(), &self.engine.rules)
    }

    pub fn luck_tables(&self) -> LuckTables {
        LuckTables::new(&self.exact(), &self.engine.rules)
    }

    pub fn advisor(&self) -> Advisor {
        Advisor::new(&mut self.exact(), self.wins(), &self.club.model.optimal)
    }

    fn plan(&self) -> GamePlan {
        let lineup = Lineup::new(
            (0..ORDER_LENGTH as u8).map(PlayerIndex).collect(),
            LineupRole::WITH_A_DH.into(),
            PlayerIndex(ORDER_LENGTH as u8),
        );
        GamePlan::new(&self.club, lineup, Roster { active: lineup.players(), ..Roster::default() })
    }

    fn sides() -> [(Fitness, Book); 2] {
        [(); 2].map(|()| (Fitness::default(), Book::new(ROSTER, 0)))
    }

    fn entries<'a>(
        &'a self,
        plan: &'a GamePlan,
        sides: &'a mut [(Fitness, Book); 2],
    ) -> BySide<TeamEntry<'a>> {
        BySide(sides.each_mut().map(|(fitness, book)| TeamEntry {
            club: &self.club,
            cards: &self.club.cards,
            plan,
            fitness,
            book,
        }))
    }

    /// Has the game engine itself play out half-innings from a state: their mean runs, and its standard error.
    pub fn sample(&self, state: BaseOut, stream_key: StreamKey, count: u64) -> [f64; 2] {
        let (plan, mut sides) = (self.plan(), AverageLeague::sides());
        let (mut sum, mut squares) = (0.0, 0.0);
        for trial in 0..count {
            let stream_key = stream_key.at(Purpose::Game, trial << 5 | state.index() as u64);
            let runs = f64::from(game::play_from(
                &self.engine,
                GameContext::new(stream_key, 0),
                self.entries(&plan, &mut sides),
                state,
            ));
            (sum, squares) = (sum + runs, squares + runs * runs);
        }
        let count = count as f64;
        [sum / count, ((squares - sum * sum / count) / (count - 1.0) / count).sqrt()]
    }
}

/// He has the league's own rates, and its batters' mean ratings for everything else.
fn average_player(league: &League) -> Player {
    let mut average = Player::average("average", "Average", &league.settings.averages);
    let mean = |rating: Rating, weight: &dyn Fn(&Player) -> f64| {
        let players = league
            .teams
            .iter()
            .flat_map(|team| &team.players)
            .map(|player| (player[rating], weight(player) + 1e-9));
        let (sum, total) = players.fold((0.0, 0.0), |(sum, total), (value, weight)| {
            (sum + value * weight, total + weight)
        });
        sum / total
    };
    for rating in [Rating::Steal, Rating::Bunt, Rating::DoublePlay] {
        average[rating] = mean(rating, &|player| player[Rating::Starts]);
    }
    average[Rating::StealSuccess] =
        mean(Rating::StealSuccess, &|player| player[Rating::Starts] * player[Rating::Steal]);
    // The league's walks include the intentional ones, and its outs the sacrifices that he will add.
    average[Rating::Feared] = 0.0;
    let swings = (1.0 - Rating::BUNTS_PER_TURN * average[Rating::Bunt])
        .max(1.0 - average.batting.in_play_outs());
    average.batting = Rates(average.batting.0.map(|rate| rate / swings));
    (average.positions, average.role) = (ByRole::new(|_| 1.0), Some(Role::Middle));
    average[Rating::Stamina] = *Rating::Stamina.range().end();
    average
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::baseball::Side;
    use crate::game::{Log, Note};

    /// In each inning, half and lead, the games that got there must be won as often as the exact table says.
    #[test]
    fn exact_win_expectancy_agrees_with_the_engine() {
        let mut average =
            AverageLeague::new(&League::open("2025").unwrap(), &Rules::open("tuned").unwrap())
                .unwrap();
        let (exact, innings) = (average.wins(), average.engine.rules.innings);
        average.club.park = BySide::new(|side| {
            Environment::constant(Weights::home_field(&average.engine.umpire.model, side))
        });
        let plan = average.plan();
        // The wins beyond those expected, and their variance.
        let mut groups = BTreeMap::<_, [f64; 2]>::new();
        for number in 0..40_000 {
            let context = GameContext::new(StreamKey::root(number), 0);
            let (mut log, mut sides) = (Log::default(), AverageLeague::sides());
            let winner =
                game::play(&average.engine, context, average.entries(&plan, &mut sides), &mut log)
                    .winner();
            let (mut now, mut runs, mut plays) =
                (Situation::opening(innings, BaseOut::START), BySide([0; 2]), 0);
            for note in log.notes {
                match note {
                    Note::HalfInning { inning, batting } => {
                        (now.inning, now.batting, plays) = (inning, batting, 0)
                    }
                    Note::Play { play, .. } => {
                        (now.state, now.lead) =
                            (play.before, runs[now.batting] - runs[now.batting.other()]);
                        // Each game counts once in a group: before a half-inning's first play, or its third.
                        if [0, 2].contains(&plays) && now.inning <= innings + 1 {
                            let chance = exact.batting(&now);
                            let group = groups
                                .entry((now.inning, now.batting, now.lead.clamp(-3, 3), plays))
                                .or_default();
                            group[0] += f64::from(winner == now.batting) - chance;
                            group[1] += chance * (1.0 - chance);
                        }
                        runs[now.batting] += i32::from(play.runs);
                        plays += 1;
                    }
                    _ => {}
                }
            }
        }
        groups.retain(|_, [_, variance]| *variance > 20.0);
        assert!(groups.len() > 200 && groups.contains_key(&(innings + 1, Side::Home, -1, 0)));
        for (group, [surplus, variance]) in groups {
            assert!(
                surplus.abs() < 4.2 * variance.sqrt(),
                "{group:?}: {surplus} wins, with a variance of {variance}"
            );
        }
    }
}
