//! The ranking of one situation's calls.

use serde_json::{Value, json};

use crate::baseball::{BySide, Keyword, Side};
use crate::league::{Player, Team};
use crate::questions::Origin;
use crate::questions::{Advice, Moment};
use crate::report::formats::{Kind, Sheet, terminal};
use crate::report::publish::Report;

const ASSUMES: &str = "The batting order finishes the inning against this pitcher, who is neither fresh nor tired, in this park. Later \
    batters swing away, with average runners. After the inning both teams are league average, and the bullpen is not considered.";

fn batter_and_pitcher<'a>(teams: BySide<&'a Team>, question: &Moment) -> [&'a Player; 2] {
    let batting = question.situation.batting;
    [
        teams[batting].player(question.participants[0]),
        teams[batting.other()].player(question.defence.pitcher()),
    ]
}

impl Report for Advice {
    fn about(&self) -> Value {
        let (teams, question) = (self.teams.each_ref(), &self.moment);
        let [batter, pitcher] = batter_and_pitcher(teams, question);
        json!({
            "batter": batter.id,
            "pitcher": pitcher.id,
            "on_deck": teams[question.situation.batting].player(question.due_up[0]).id,
            "infield": self.infield.word(),
            "assumes": ASSUMES,
            "steal_chance": self.steal.map(|steal| steal.0),
            "steal_break_even": self.steal.and_then(|steal| steal.1),
        })
    }

    fn tables(&self) -> Vec<Sheet> {
        vec![ranking("offence", &self.offence), ranking("defence", &self.defence)]
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn text(&self) -> String {
        let (teams, question) = (self.teams.each_ref(), &self.moment);
        let table = |calls, title: String| {
            let sheet = ranking("", calls);
            terminal::extract(
                &sheet,
                &[&format!("call:{title}"), "p_win:wins", "cost_points:points lost"],
                &sheet.rows,
            )
        };
        let (batting, depth) = (question.situation.batting, self.infield.word().replace('_', "-"));
        let parts = [
            terminal::paragraph(&scene(teams, question)),
            table(
                &self.offence,
                format!("{}, with the infield {depth}", teams[batting].abbreviation),
            ),
            table(
                &self.defence,
                format!("{}, against the best reply", teams[batting.other()].abbreviation),
            ),
        ];
        let parts = parts.into_iter().chain(steal(self)).chain([terminal::paragraph(ASSUMES)]);
        parts.collect::<Vec<_>>().join("\n")
    }
}

fn scene(teams: BySide<&Team>, question: &Moment) -> String {
    let (situation, [batter, pitcher]) = (question.situation, batter_and_pitcher(teams, question));
    let runners = situation.state.bases().runners().map(|base| {
        format!(
            "{} on {}",
            teams[situation.batting].player(question.participants[base as usize]).name,
            base.name()
        )
    });
    let runners = runners
        .reduce(|before, next| format!("{before}, {next}"))
        .unwrap_or("nobody on".to_owned());
    let [away, home] =
        Side::BOTH.map(|side| format!("{} {}", teams[side].abbreviation, question.score[side]));
    let half = if situation.batting == Side::Away { "Top" } else { "Bottom" };
    let (inning, outs) = (situation.inning, situation.state.outs());
    format!(
        "{half} {inning}, {away}, {home}, {outs} out, {runners}. {} bats against {}, with {} on deck.",
        batter.name,
        pitcher.name,
        teams[situation.batting].player(question.due_up[0]).name
    )
}

fn ranking(name: &'static str, calls: &[(String, f64)]) -> Sheet {
    let mut sheet =
        Sheet::new(name, &["call"], [("p_win", Kind::Probability), ("cost_points", Kind::Rate)]);
    calls.iter().for_each(|(call, wins)| sheet.push(&[call], [*wins, 100.0 * (calls[0].1 - wins)]));
    sheet
}

fn steal(advice: &Advice) -> Option<String> {
    let (chance, break_even) = advice.steal?;
    let percent = |share| Kind::Probability.show(share, false);
    let break_even = break_even.map_or("A steal makes no difference here.".to_owned(), |rate| {
        format!("A steal breaks even at {}.", percent(rate))
    });
    Some(terminal::paragraph(&format!(
        "{break_even} With a good jump, this runner's chance on this catcher is {}.",
        percent(chance)
    )))
}
