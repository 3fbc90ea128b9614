//! Run and win expectancy, as sheets and as text.

use serde_json::{Value, json};

use super::formats::{Cell, Kind, Sheet, terminal};
use crate::baseball::{BaseOut, Bases, Keyword, Side};
use crate::expectancy::RunExpectancy;
use crate::questions::Expectancy;
use crate::questions::Origin;
use crate::report::publish::Report;

pub const SHEETS: [&str; 2] = ["run_expectancy", "win_expectancy"];
const ASSUMES: &str =
    "Exact for league-average players, with the league's usual tactics for each base-out state.";

fn assumes(tables: &Expectancy) -> String {
    let rules = tables.wins.rules();
    let cap =
        rules.run_cap.map(|cap| format!(" An inning ends at {} runs, and has none yet.", cap.0));
    format!(
        "{ASSUMES}{}{}",
        cap.unwrap_or_default(),
        if rules.ties { " A tie counts as half a win." } else { "" }
    )
}

impl Report for Expectancy {
    fn about(&self) -> Value {
        json!({ "league": self.league, "rules": self.rules, "assumes": assumes(self) })
    }

    fn tables(&self) -> Vec<Sheet> {
        vec![run_sheet(self), win_sheet(self)]
    }

    fn text(&self) -> String {
        [
            terminal::paragraph(&format!(
                "{}, {} rules. {}",
                self.league,
                self.rules,
                assumes(self)
            )),
            if self.simulated.is_some() {
                terminal::whole(&run_sheet(self))
            } else {
                run_table(&self.runs)
            },
            "The home team's chance as a half-inning begins, by its lead\n".to_owned()
                + &win_table(self),
        ]
        .join("\n")
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }
}

fn run_sheet(tables: &Expectancy) -> Sheet {
    let exact =
        [("outs", Kind::Whole), ("mean_runs", Kind::Statistic), ("p_score", Kind::Probability)];
    let simulated = tables.simulated.iter().flat_map(|_| ["simulated_runs", "simulated_se"]);
    let mut sheet = Sheet::new(
        "run_expectancy",
        &["bases"],
        exact.into_iter().chain(simulated.map(|name| (name, Kind::Statistic))),
    );
    for state in BaseOut::all() {
        let exact = [
            f64::from(state.outs()),
            tables.runs.mean(state),
            tables.runs.chance_of_scoring(state),
        ];
        let simulated = tables.simulated.iter().flat_map(|samples| samples[state.index()]);
        sheet.push(&[&state.bases().to_string()], exact.into_iter().chain(simulated));
    }
    sheet
}

fn half_innings(innings: u16) -> impl Iterator<Item = (u16, Side)> {
    (1..=innings).flat_map(|inning| Side::BOTH.map(|side| (inning, side)))
}

/// The last inning stands for every extra inning.
fn win_sheet(tables: &Expectancy) -> Sheet {
    let columns = [
        ("inning", Kind::Whole),
        ("half", Kind::Text),
        ("bases", Kind::Text),
        ("outs", Kind::Whole),
        ("home_lead", Kind::Whole),
        ("p_home_win", Kind::Probability),
    ];
    let mut sheet = Sheet::new("win_expectancy", &[], columns);
    for half in half_innings(tables.innings + 1) {
        for (state, lead) in
            BaseOut::all().flat_map(|state| (-8..=8).map(move |lead| (state, lead)))
        {
            if let Some(chance) = tables.home_wins(half, lead, state) {
                let [inning, outs, lead, chance] =
                    [f64::from(half.0), f64::from(state.outs()), f64::from(lead), chance]
                        .map(Cell::from);
                sheet.push(
                    &[],
                    [
                        inning,
                        half.1.word().into(),
                        Cell::Text(state.bases().to_string()),
                        outs,
                        lead,
                        chance,
                    ],
                );
            }
        }
    }
    sheet
}

fn run_table(runs: &RunExpectancy) -> String {
    let row = |bases: Bases| {
        let states = [0, 1, 2].map(|outs| BaseOut::new(outs, bases));
        let means = states.map(|state| format!("{:.3}", runs.mean(state)));
        [bases.to_string()]
            .into_iter()
            .chain(means)
            .chain(states.map(|state| Kind::Probability.show(runs.chance_of_scoring(state), false)))
            .collect()
    };
    terminal::table(
        ["Bases", "Runs: 0 out", "1 out", "2 out", "Scores: 0 out", "1 out", "2 out"],
        Bases::all().map(row),
        1,
    )
}

fn win_table(tables: &Expectancy) -> String {
    let row = |half: (u16, Side)| {
        let chances = (-4..=4).map(|lead| tables.home_wins(half, lead, BaseOut::START));
        let cells = chances.map(|chance| {
            chance.map_or(String::new(), |chance| Kind::Probability.show(chance, false))
        });
        [format!("{} {}", half.1.word(), half.0)].into_iter().chain(cells).collect()
    };
    terminal::table(
        ["", "-4", "-3", "-2", "-1", "tied", "+1", "+2", "+3", "+4"],
        half_innings(tables.innings).map(row),
        1,
    )
}
