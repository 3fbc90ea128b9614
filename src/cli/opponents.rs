//! The two teams of a game or a series, and the flags that name one of them.

use clap::Args;

use super::console::Console;
use super::options::WhichLeague;
use crate::input::{Fault, Result};
use crate::league::{League, TeamIndex};
use crate::run::CommandLine;
use crate::season::Entrant;
use crate::strategy::Strategy;

#[derive(Debug, Args)]
pub struct Managers {
    /// Give a team a strategy: a preset, a TOML file, or settings such as bunt=never,steal=often
    #[arg(long, value_name = "TEAM=STRATEGY", value_parser = team_and_strategy)]
    pub manager: Vec<(String, String)>,
}

fn team_and_strategy(text: &str) -> Result<(String, String), &'static str> {
    let (team, strategy) =
        text.split_once('=').ok_or("expected TEAM=STRATEGY, such as MIL=small-ball")?;
    Ok((team.to_owned(), strategy.to_owned()))
}

struct Opponent {
    /// Such as `away`.
    place: &'static str,
    /// As it was typed.
    given: String,
    league: League,
    team: TeamIndex,
}

impl Opponent {
    fn answers_to(&self, name: &str) -> bool {
        let team = match name.rsplit_once(':') {
            Some((league, team)) => {
                [self.league.name(), &self.league.opened_as].contains(&league).then_some(team)
            }
            None => Some(name),
        };
        name.eq_ignore_ascii_case(self.place)
            || team
                .is_some_and(|team| self.league.find_team(team).is_ok_and(|team| team == self.team))
    }
}

pub struct Opponents([Opponent; 2]);

impl Opponents {
    /// Each is the word for its place, and its name.
    pub fn open(
        league: &WhichLeague,
        teams: [(&'static str, &str); 2],
        console: &Console,
    ) -> Result<Opponents> {
        league.warn_if_idle(&teams.map(|team| team.1), console);
        let [first, second] = teams.map(|(place, given)| {
            league.team(given, console).map(|(league, team)| Opponent {
                place,
                given: given.to_owned(),
                league,
                team,
            })
        });
        Ok(Opponents([first?, second?]))
    }

    /// Of the team in this place, from 0.
    pub fn league(&self, place: usize) -> &League {
        &self.0[place].league
    }

    /// The start of the command that names these teams, with their managers.
    pub fn command(&self, name: &str, managers: &Managers) -> CommandLine {
        let [first, second] = self.0.each_ref().map(|own| match own.given.contains(':') {
            true => own.given.clone(),
            false => format!("{}:{}", own.league.opened_as, own.given),
        });
        let managers = managers.manager.iter().map(|(team, strategy)| format!("{team}={strategy}"));
        CommandLine::new(&[name, &first, &second]).values("--manager", managers)
    }

    /// Sorts a flag's `TEAM=VALUE`s by team.
    pub fn share_out<'v, T>(
        &self,
        flag: &str,
        values: &'v [(String, T)],
    ) -> Result<[Option<&'v T>; 2]> {
        let (mut shares, [first, second]) = ([None; 2], &self.0);
        for (name, value) in values {
            let cause = match self.0.each_ref().map(|team| team.answers_to(name)) {
                [true, true] => "could be either team",
                [false, false] => "is neither team",
                [_, is_second] if shares[usize::from(is_second)].replace(value).is_some() => {
                    "is given twice"
                }
                _ => continue,
            };
            let help = format!(
                "name each team once: {} is also `{}`, and {} is `{}`",
                first.given, first.place, second.given, second.place
            );
            return Err(Fault::unknown_name(format!("`{name}` in {flag} {cause}"))
                .help(help)
                .into());
        }
        Ok(shares)
    }

    /// Each with any strategy that it is given.
    pub fn entrants(
        &self,
        managers: &[(String, String)],
        console: &Console,
    ) -> Result<[Entrant<'_>; 2]> {
        let mut entrants = self.0.each_ref().map(|own| Entrant::new(&own.league, own.team));
        for (entrant, strategy) in entrants.iter_mut().zip(self.share_out("--manager", managers)?) {
            if let Some(name) = strategy {
                entrant.strategy = Strategy::open(name)?.with_moves(entrant.league)?;
                console.note_inputs(&entrant.strategy.inputs());
                console.warn_once(&entrant.strategy.idle_keys(entrant.league, entrant.team));
            }
        }
        Ok(entrants)
    }
}
