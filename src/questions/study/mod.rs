//! Questions about one club: its players' values, its best strategy and its best batting order.

mod lineup;
mod optimize;
mod run;
mod value;

pub use lineup::{BatterAdvice, BestLineup, FieldPlan, OrderPolicy, is_unlisted};
pub use optimize::BestStrategy;
pub use value::{PlayerValue, PlayerValues};

use std::sync::Arc;

use super::Simulation;
use crate::baseball::Hand;
use crate::input::Inputs;
use crate::input::Result;
use crate::league::{League, TeamIndex};
use crate::rules::Rules;
use crate::run::{Control, Workers, control_methods};
use crate::season::Conditions;
use run::StudyRun;

/// One club, to ask questions about. A cancelled study gives an error, and no partial answer.
#[derive(Clone, Debug)]
pub struct Study {
    league: Arc<League>,
    rules: Arc<Rules>,
    team: TeamIndex,
    conditions: Conditions,
    inputs: Inputs,
    pitchers: Vec<String>,
    pub(crate) control: Control,
}

impl Study {
    /// The club is a league, and an id or part of a name.
    ///
    /// # Errors
    ///
    /// If the league has no such team, or several.
    pub fn new((league, team): (&League, &str), rules: &Rules) -> Result<Study> {
        let (team, control) = (league.find_team(team)?, Control::default());
        Ok(Study {
            league: Arc::new(league.clone()),
            rules: Arc::new(rules.clone()),
            team,
            conditions: Conditions::default(),
            inputs: Inputs::default(),
            pitchers: Vec::new(),
            control,
        })
    }

    /// As [`Self::new`], for the games that a simulation has left, and with its statistics and its moves.
    pub fn during(simulation: &Simulation, team: &str) -> Result<Study> {
        simulation.check_the_season()?;
        let Simulation { league, rules, conditions, inputs, .. } = simulation.clone();
        Ok(Study { conditions, inputs, ..Study::new((&league, team), &rules)? })
    }

    control_methods!(control);

    /// Gives each player his wins above replacement, playing until every 95% interval is this narrow on each side.
    pub fn value(&self, precision: f64, seed: u64) -> Result<PlayerValues> {
        value::value(&self.run()?, precision, seed)
    }

    /// Searches for the best tactics, hook, use of the closer and batting order, and measures them on fresh dice.
    pub fn optimize(&self, seed: u64) -> Result<BestStrategy> {
        optimize::optimize(&self.run()?, seed)
    }

    /// Finds the best order against a pitcher of this hand, and what better orders gain in a season. `players`
    /// are those who bat, or none for the manager's choice.
    pub fn lineup(&self, against: Hand, players: &[&str], seed: u64) -> Result<BestLineup> {
        lineup::best_lineup(&self.run()?, against, players, &self.pitchers, seed)
    }

    /// Names the day's pitchers in turn, for the fielders' plan that [`Self::lineup`] makes where substitution is free.
    #[must_use]
    pub fn pitchers(self, names: &[&str]) -> Study {
        Study { pitchers: names.iter().map(|&name| name.to_owned()).collect(), ..self }
    }

    fn run(&self) -> Result<StudyRun<'_>> {
        let Study { league, rules, team, conditions, inputs, control, .. } = self;
        Ok(StudyRun {
            league,
            rules,
            team: *team,
            conditions,
            inputs,
            workers: Workers::new(control.threads)?,
            control,
        })
    }
}
