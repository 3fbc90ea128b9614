//! A change to one cell of a roster, such as `Judge:HR*1.2`. The row is read again as if its file had been edited.

use super::roster_file;
use crate::baseball::{Component, Defence, Keyword, Work};
use crate::input::{CsvText, Error, Fault, Fingerprint, Source};
use crate::league::{League, Player, Settings, TeamIndex};

const EXPECTED: &str = "write PLAYER:COLUMN=VALUE or PLAYER:COLUMN*FACTOR, such as Judge:HR*1.2";

impl League {
    /// A team's roster file, with every cell that a strategy's `edit` can change.
    pub fn roster_csv(&self, team: &str) -> Result<String, Error> {
        Ok(roster_file::to_csv(&self.team(self.find_team(team)?).players, self.is_forecast()))
    }

    pub(crate) fn edit(&mut self, team: TeamIndex, edit: &str) -> Result<(), Fault> {
        let parts = edit
            .find(['=', '*'])
            .and_then(|at| Some((edit[..at].rsplit_once(':')?, edit.split_at(at).1.split_at(1))));
        let ((name, column), (sign, value)) =
            parts.ok_or_else(|| Fault::new(format!("`{edit}` is not an edit")).help(EXPECTED))?;
        let row = self.team(team).find_player(name.trim())?.get();
        let pitchers_bat = self.pitchers_bat();
        let (club, settings) = (&mut self.teams[team.get()], &self.settings);
        club.players[row] = edited(
            &club.players[row],
            (column.trim(), sign == "*", value.trim()),
            (settings, pitchers_bat),
        )?;
        if club.can_take_the_field() { Ok(()) } else { Err(club.left_short()) }
    }
}

fn edited(
    man: &Player,
    (column, is_a_factor, value): (&str, bool, &str),
    (settings, pitchers_bat): (&Settings, bool),
) -> Result<Player, Fault> {
    let mut cells = roster_file::cells(man, settings).map_err(|error| error.faults()[0].clone())?;
    let has_fielding_runs = !man.fielding_runs.to_string().is_empty();
    // These were blank in his file, or follow from other cells.
    for (name, cell) in &mut cells {
        match *name {
            "starts" if man.games_are_assumed[Work::Batting] => cell.clear(),
            "p_starts" | "p_relief" if man.games_are_assumed[Work::Pitching] => cell.clear(),
            _ => {}
        }
    }
    let names = || cells.iter().skip(2).map(|cell| cell.0);
    let place =
        2 + names().position(|name| name.eq_ignore_ascii_case(column)).ok_or_else(|| {
            Fault::unknown_name(format!("a roster has no column `{column}` to edit"))
                .suggest(column, names())
        })?;
    let (before, (column, cell)) = (read(&cells, settings)?, &mut cells[place]);
    let column = *column;
    *cell = match (is_a_factor, cell.parse::<f64>(), value.parse::<f64>()) {
        (false, ..) => value.to_owned(),
        (true, Ok(own), Ok(factor)) => (own * factor).to_string(),
        (true, Ok(_), Err(_)) => {
            return Err(Fault::new(format!("`{value}` is not a number")).help(EXPECTED));
        }
        (true, Err(_), _) => {
            let fault = Fault::new(format!(
                "the `{column}` of {} is `{cell}`, which cannot be multiplied",
                man.name
            ));
            return Err(fault.help("give it a value with ="));
        }
    };
    let is_a_batting_rate = Component::RATED.iter().any(|rate| rate.word() == column);
    let mut after = read(&cells, settings).map_err(|fault| match is_a_batting_rate {
        true => fault.help(format!(
            "it is a chance for each plate appearance; {column}*1.2 adds a fifth to his"
        )),
        false => fault,
    })?;
    let is_overruled = column == "defence"
        && has_fielding_runs
        && Defence::from_word(value).is_some_and(|given| given != after.defence);
    if after.role.is_none() && column.starts_with("p_") && !value.is_empty() {
        return Err(
            Fault::new(format!("{} does not pitch", man.name)).help("give him a `role` first")
        );
    } else if is_overruled {
        return Err(Fault::new(format!(
            "the `fielding_runs` of {} decide his `defence`",
            man.name
        ))
        .help("edit those"));
    } else if Fingerprint::of(&after) == Fingerprint::of(&before) {
        return Ok(man.clone());
    } else if is_a_batting_rate && !man.plays_the_field() && man.role.is_some() && !pitchers_bat {
        return Err(Fault::new(format!(
            "`{column}` is for batting, and {} does not bat",
            man.name
        ))
        .help(format!("did you mean `p_{column}`?")));
    }
    // A row does not hold all that moves and a season's statistics do to a man.
    (after.benched, after.keeps_to_his_dates) = (man.benched, man.keeps_to_his_dates);
    if column != "positions" {
        after.positions = man.positions;
    }
    (after.id, after.name) = (man.id.clone(), man.name.clone());
    Ok(after)
}

fn read(cells: &[(&str, String)], settings: &Settings) -> Result<Player, Fault> {
    let mut csv = CsvText::with_header(cells.iter().map(|cell| cell.0));
    cells.iter().for_each(|cell| csv.value(&cell.1));
    csv.end_row();
    let source = Source::new("", &csv.finish());
    let mut men = roster_file::read_free_agents(&source, settings)
        .map_err(|error| error.faults()[0].clone())?;
    Ok(men.remove(0))
}
