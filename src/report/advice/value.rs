//! A club's players, by wins above replacement.

use serde_json::{Value, json};

use crate::league::Team;
use crate::questions::ClubValue;
use crate::report::formats::{Kind, Sheet, sheets_as_json, terminal};
use crate::rules::manager::Replacement;

pub fn sheet(team: &Team, value: &ClubValue) -> Sheet {
    let mut sheet = Sheet::new(
        "value",
        &["player_id", "name"],
        ["WAR", "se"].map(|name| (name, Kind::Statistic)),
    );
    for &(player, wins) in &value.players {
        let player = team.player(player);
        sheet.push(&[&player.id, &player.name], [Some(0.0 - wins.difference), wins.standard_error]);
    }
    sheet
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

pub fn json(team: &Team, value: &ClubValue, model: &Replacement, seed: u64) -> Value {
    let about = json!({ "team": team.id, "seed": seed, "seasons": value.seasons, "replacement_level": level(model) });
    sheets_as_json(about, [&sheet(team, value)])
}

pub fn text(team: &Team, value: &ClubValue, model: &Replacement, seed: u64) -> String {
    let rows = value.players.iter().map(|&(player, wins)| {
        let figures = [0.0 - wins.difference, wins.margin.unwrap_or(0.0)]
            .map(|figure| format!("{figure:.2}"));
        [team.player(player).name.clone()].into_iter().chain(figures).collect()
    });
    [
        terminal::paragraph(&format!(
            "{}: wins above replacement, from {} seasons, seed {seed}",
            team.name, value.seasons
        )),
        terminal::table(["", "WAR", "give or take"], rows, 1),
        terminal::paragraph(&format!(
            "{} The margins are 95% intervals, and take the ratings as true.",
            level(model)
        )),
    ]
    .join("\n")
}
