//! The two teams of a game or a series, and what each is told to do.

use std::sync::Arc;

use crate::input::{Fault, Inputs, Result};
use crate::league::League;
use crate::questions::Simulation;
use crate::questions::origin::Origin;
use crate::rules::Rules;
use crate::run::Workers;
use crate::run::{CommandLine, Control};
use crate::season::Day;
use crate::season::Entrant;
use crate::strategy::Strategy;

#[derive(Clone, Debug)]
pub struct Opponents {
    pub entrants: [Entrant; 2],
    /// The word for each one's place, such as `away`.
    places: [&'static str; 2],
    /// Each as the caller named it.
    names: [String; 2],
    /// Each `TEAM=STRATEGY`, with the place of its team.
    managers: Vec<(usize, String)>,
    pub rules: Arc<Rules>,
    pub has_injuries: bool,
    pub control: Control,
    /// Those of their strategies.
    pub inputs: Inputs,
    /// For a heading.
    pub occasion: &'static str,
    /// Those that give the day.
    day_flags: CommandLine,
}

impl Opponents {
    pub fn new(
        teams: [(&League, &str); 2],
        places: [&'static str; 2],
        rules: &Rules,
    ) -> Result<Opponents> {
        let [first, second] = teams.map(|(league, name)| {
            league.find_team(name).map(|team| Entrant::new(Arc::new(league.clone()), team))
        });
        Ok(Opponents {
            entrants: [first?, second?],
            places,
            names: teams.map(|(_, name)| name.to_owned()),
            managers: Vec::new(),
            rules: Arc::new(rules.clone()),
            has_injuries: true,
            control: Control::default(),
            inputs: Inputs::default(),
            occasion: "",
            day_flags: CommandLine::default(),
        })
    }

    /// Both come as they stand on the simulation's day.
    pub fn take_the_day(&mut self, simulation: &Simulation) -> Result<Day> {
        let Simulation { league, rules, conditions, .. } = simulation;
        let is_its_league =
            |other: &League| (other.name(), other.team_ids()) == (league.name(), league.team_ids());
        if !self.entrants.iter().all(|entrant| is_its_league(&entrant.league)) {
            return Err(Fault::usage(format!(
                "a date, scores, moves and statistics need both teams to be of {}",
                league.name()
            ))
            .into());
        }
        let day =
            Workers::new(self.control.threads)?.run(|| Day::new(league, rules, conditions))?;
        for entrant in &mut self.entrants {
            let Entrant { league, today, .. } = day.entrant(entrant.team);
            (entrant.league, entrant.today) = (league, today);
        }
        self.occasion = if conditions.so_far.is_some() { "with the season so far, " } else { "" };
        self.inputs.extend(&simulation.inputs);
        self.day_flags = simulation.file_flags.clone().values("--as-of", conditions.as_of);
        Ok(day)
    }

    /// The place of the team that a flag names. `is_taken` says which have been given that flag already.
    pub fn place_of(
        &self,
        name: &str,
        flag: &str,
        is_taken: impl Fn(usize) -> bool,
    ) -> Result<usize, Fault> {
        let answers = |place: usize| {
            let Entrant { league, team, .. } = &self.entrants[place];
            let (in_league, team_name) = name.rsplit_once(':').unwrap_or((league.name(), name));
            let is_its_league = [league.name(), &league.opened_as].contains(&in_league);
            name.eq_ignore_ascii_case(self.places[place])
                || (is_its_league && league.find_team(team_name).is_ok_and(|found| found == *team))
        };
        let cause = match [0, 1].map(answers) {
            [true, true] => "could be either team",
            [false, false] => "is neither team",
            [_, is_second] if is_taken(is_second.into()) => "is given twice",
            [_, is_second] => return Ok(is_second.into()),
        };
        let ([first, second], [first_place, second_place]) = (&self.names, self.places);
        Err(Fault::unknown_name(format!("`{name}` in {flag} {cause}")).help(format!(
            "name each team once: {first} is also `{first_place}`, and {second} is `{second_place}`"
        )))
    }

    pub fn set_manager(&mut self, team: &str, strategy: &str) -> Result<()> {
        let place = self.place_of(team, "--manager", |place| {
            self.managers.iter().any(|given| given.0 == place)
        })?;
        let entrant = &mut self.entrants[place];
        entrant.strategy = Strategy::open(strategy)?.with_moves(&entrant.league)?;
        self.inputs.extend(&entrant.strategy.inputs());
        self.inputs.warnings.extend(entrant.strategy.idle_keys(&entrant.league, entrant.team));
        self.managers.push((place, format!("{team}={strategy}")));
        Ok(())
    }

    /// The start of the command that names these teams, with their managers.
    pub fn command(&self, name: &str) -> CommandLine {
        let [first, second] = [0, 1].map(|place| {
            format!("{}:{}", self.entrants[place].league.opened_as, self.names[place])
        });
        CommandLine::new(&[name, &first, &second])
            .values("--manager", self.managers.iter().map(|given| &given.1))
            .and(&self.day_flags)
    }

    pub fn origin(&self, warnings: &[String], command: Option<CommandLine>) -> Origin {
        let leagues = self.entrants.each_ref().map(|entrant| &*entrant.league);
        let mut origin = Origin::new(&leagues, &self.rules, self.inputs.clone());
        origin.inputs.warnings.extend_from_slice(warnings);
        Origin { command, ..origin }
    }
}
