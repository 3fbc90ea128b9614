//! The best batting order, as a report and as a strategy file.

use serde_json::{Value, json};

use super::{dugout_card, field_plan, strategy_file};
use crate::baseball::Keyword;
use crate::input::Result;
use crate::questions::{BestLineup, OrderPolicy, Origin};
use crate::report::formats::{Kind, Sheet, html, terminal};
use crate::report::publish::Report;

const LEAVES_OUT: &str = "That is exact for these batters against an average club in a neutral park, in games that end as the league's rules \
    say. Every runner runs and steals as an average one does, and there are no bunts, intentional walks or substitutes.";
const NOT_EXHAUSTIVE: &str = "There are too many orders to try them all: no move of one batter, or swap of two, improves this one.";

/// With a plan for the fielders, `POS` is for the first inning, and each inning has a column.
fn sheet(lineup @ BestLineup { team, best, .. }: &BestLineup) -> Sheet {
    let innings = field_plan::headings(lineup, "inning_");
    let labels = ["player_id", "name", "POS", "managers_choice"]
        .into_iter()
        .chain(innings.iter().map(String::as_str));
    let mut sheet = Sheet::new("order", &Vec::from_iter(labels), [("slot", Kind::Whole)]);
    for (slot, &from) in best.order.iter().enumerate() {
        let [player, managers_choice] =
            [from, slot].map(|place| team.player(best.managers.order[place]));
        let places = lineup
            .field_plan
            .as_ref()
            .map(|plan| field_plan::positions(lineup, plan, slot))
            .unwrap_or_default();
        let position =
            places.first().map_or(best.managers.roles[from].abbreviation(), String::as_str);
        let labels = [&player.id, &player.name, position, &managers_choice.name]
            .into_iter()
            .chain(places.iter().map(String::as_str));
        sheet.push(&Vec::from_iter(labels), [(slot + 1) as f64]);
    }
    sheet
}

impl BestLineup {
    /// The text of a strategy file, for `--variant` or `--manager`.
    pub fn strategy(&self) -> String {
        let what = if matches!(self.policy, OrderPolicy::Ranked(_)) {
            "against each hand"
        } else {
            "of the nine who were chosen"
        };
        let heading = format!("{}: the best order {what}.", self.team.id);
        strategy_file::text(&heading, &self.policy.to_toml(&self.team))
    }
}

impl Report for BestLineup {
    fn about(&self) -> Value {
        let best = &self.best;
        json!({
            "team": self.team.id,
            "vs": best.against.word(),
            "runs_per_game": best.runs,
            "managers_runs_per_game": best.managers_runs,
            "worst_runs_per_game": best.worst_runs,
            "gain_runs_per_season": self.runs.difference,
            "gain_runs_se": self.runs.standard_error,
            "gain_wins_per_season": self.wins.difference,
            "gain_wins_se": self.wins.standard_error,
            "seasons": self.seasons,
            "exhaustive": best.is_exhaustive(),
            "leaves_out": LEAVES_OUT,
            "strategy": self.strategy(),
        })
    }

    fn tables(&self) -> Vec<Sheet> {
        vec![sheet(self)]
    }

    /// The card for the dugout.
    fn page(&self) -> Result<Option<String>> {
        html::file(dugout_card::page(self))
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn text(&self) -> String {
        let (best, sheet) = (&self.best, sheet(self));
        let innings = field_plan::headings(self, "");
        let places = if innings.is_empty() {
            vec!["POS".to_owned()]
        } else {
            innings.iter().map(|inning| format!("inning_{inning}")).collect()
        };
        let names = ["slot", "name"]
            .into_iter()
            .chain(places.iter().map(String::as_str))
            .chain(["managers_choice"]);
        let columns = Vec::from_iter(names.map(|name| sheet.column(name)));
        let rows = sheet
            .rows
            .iter()
            .map(|row| columns.iter().map(|&column| sheet.show(row, column)).collect::<Vec<_>>());
        let (heading, whose) = if self.is_chosen {
            ("As given", "the one given")
        } else {
            ("The manager's", "the manager's")
        };
        let over_the_places =
            innings.iter().map(String::as_str).chain(innings.is_empty().then_some(""));
        let headings = ["", "Best order"].into_iter().chain(over_the_places).chain([heading]);
        let strategy = match self.policy {
            OrderPolicy::Ranked(_) => {
                "A season has days off and both hands, so the strategy ranks the batters against each."
            }
            OrderPolicy::Fixed(_) => "The strategy bats these nine in this order every day.",
        };
        let for_a_day = format!(
            "The best order scores {:.3} runs a game, {whose} {:.3} and the worst {:.3}. {LEAVES_OUT} {}",
            best.runs,
            best.managers_runs,
            best.worst_runs,
            if best.is_exhaustive() { "" } else { NOT_EXHAUSTIVE }
        );
        let [runs, wins] = [(self.runs, 1), (self.wins, 2)].map(|(gain, decimals)| {
            format!(
                "{:+.decimals$} (give or take {:.decimals$})",
                gain.difference,
                gain.margin.unwrap_or(0.0)
            )
        });
        let for_a_season = format!(
            "{strategy} In {} full seasons it changed the runs by {runs}, and the wins by {wins}.{}",
            self.seasons,
            if self.runs.difference > self.runs.margin.unwrap_or(0.0) {
                ""
            } else {
                " That shows no gain over the manager's orders."
            }
        );
        [
            terminal::paragraph(&format!("{} against {}HP", self.team.name, best.against.word())),
            terminal::table(headings, rows, columns.len())
                + &self
                    .field_plan
                    .as_ref()
                    .map(|plan| {
                        format!("\n{}", terminal::paragraph(&field_plan::notes(self, plan)))
                    })
                    .unwrap_or_default(),
            terminal::paragraph(for_a_day.trim_end()),
            terminal::paragraph(&for_a_season),
            strategy_file::offer(&self.strategy(), self.saved_as.as_deref()),
        ]
        .join("\n")
    }
}
