//! The best batting order, as a report and as a strategy file.

use serde_json::{Value, json};

use super::{dugout_card, strategy_file};
use crate::baseball::Keyword;
use crate::input::Result;
use crate::questions::{BestLineup, OrderPolicy, Origin};
use crate::report::formats::{Kind, Sheet, html, terminal};
use crate::report::publish::Report;

const LEAVES_OUT: &str = "That is exact for these nine against an average pitcher in a neutral park, over whole innings. It leaves out each \
    runner's own speed, steals, bunts, intentional walks, substitutes and the score.";

fn sheet(BestLineup { team, best, .. }: &BestLineup) -> Sheet {
    let mut sheet = Sheet::new(
        "order",
        &["player_id", "name", "POS", "managers_choice"],
        [("slot", Kind::Whole)],
    );
    for (slot, &from) in best.order.iter().enumerate() {
        let [player, managers_choice] =
            [from, slot].map(|place| team.player(best.managers.order[place]));
        let labels = [
            &player.id,
            &player.name,
            best.managers.roles[from].abbreviation(),
            &managers_choice.name,
        ];
        sheet.push(&labels, [(slot + 1) as f64]);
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
        let columns = ["slot", "name", "POS", "managers_choice"].map(|name| sheet.column(name));
        let rows =
            sheet.rows.iter().map(|row| columns.map(|column| sheet.show(row, column)).to_vec());
        let (heading, whose, strategy) = match self.policy {
            OrderPolicy::Ranked(_) => (
                "The manager's",
                "the manager's",
                "A season has rest days and both hands, so the strategy ranks all the batters against each.",
            ),
            OrderPolicy::Fixed(_) => (
                "As given",
                "the one given",
                "The strategy bats these nine in this order every day.",
            ),
        };
        let for_a_day = format!(
            "The best order scores {:.3} runs a game, {whose} {:.3} and the worst {:.3}. {LEAVES_OUT}",
            best.runs, best.managers_runs, best.worst_runs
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
            terminal::table(["", "Best order", "", heading], rows, columns.len()),
            terminal::paragraph(&for_a_day),
            terminal::paragraph(&for_a_season),
            strategy_file::offer(&self.strategy(), self.saved_as.as_deref()),
        ]
        .join("\n")
    }
}
