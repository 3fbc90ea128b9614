//! A club's players, by wins above replacement.

use serde_json::{Value, json};

use crate::questions::Origin;
use crate::questions::{PlayerValue, PlayerValues};
use crate::report::formats::{Kind, Sheet, terminal};
use crate::report::publish::Report;
use crate::rules::manager::Replacement;

impl Report for PlayerValues {
    fn about(&self) -> Value {
        json!({ "team": self.team.id, "seed": self.seed, "seasons": self.seasons, "replacement_level": level(&self.level) })
    }

    fn tables(&self) -> Vec<Sheet> {
        let mut sheet = Sheet::new(
            "value",
            &["player_id", "name"],
            ["WAR", "se"].map(|name| (name, Kind::Statistic)),
        );
        for PlayerValue { player_id, name, wins, standard_error, .. } in &self.players {
            sheet.push(&[player_id, name], [Some(*wins), *standard_error]);
        }
        vec![sheet]
    }

    fn text(&self) -> String {
        let PlayerValues { team, seasons, seed, .. } = self;
        let row = |player: &PlayerValue| {
            vec![
                player.name.clone(),
                format!("{:.2}", player.wins),
                format!("{:.2}", player.margin.unwrap_or(0.0)),
            ]
        };
        [
            terminal::paragraph(&format!(
                "{}: wins above replacement{}, from {seasons} seasons, seed {seed}",
                team.name,
                if self.is_for_the_games_left { " in the games left" } else { "" }
            )),
            terminal::table(["", "WAR", "give or take"], self.players.iter().map(row), 1),
            terminal::paragraph(&format!(
                "{} The margins are 95% intervals, and take the ratings as true.",
                level(&self.level)
            )),
        ]
        .join("\n")
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }
}

fn level(model: &Replacement) -> String {
    let percent = |factor: f64| format!("{:.0}%", 100.0 * factor);
    format!(
        "Each man is replaced, in his own games, by an average fielder and runner who bats for {} of an average batter's runs at \
         catcher, {} at shortstop and {} at first base. A replacement starter allows {} of the average runs, and a reliever {}.",
        percent(model.batters[1].0),
        percent(model.batters[5].0),
        percent(model.batters[2].0),
        percent(model.starter.0),
        percent(model.reliever.0),
    )
}
