//! One printable page for the dugout.

use askama::Template;

use super::field_plan;
use crate::baseball::{Base, BaseOut, Keyword, LineupRole};
use crate::questions::{BatterAdvice, BestLineup};
use crate::report::formats::html::PageHeading;
use crate::report::formats::{Entry, Table};

const MOMENTS: &str = "Early is for any inning in which you want many runs. Late is the last inning, when one run wins.";
const HOW_SURE: &str = "These go by each player's record. In 80 plate appearances, luck alone moves an on-base percentage by up to .110 \
    either way, so most neighbours in the order could swap. A runner's chance is for running about as often as team-mates do, and \
    falls with more running. The opponents are average, and so is their defence against a bunt: trust your eyes over this card.";

#[derive(Template)]
#[template(path = "card.html")]
struct CardPage {
    heading: PageHeading,
    tables: [Table; 2],
    how_sure: &'static str,
}

fn bunts(states: &[BaseOut]) -> String {
    let runners = |state: &BaseOut| {
        let bases = [(Base::First, "1st"), (Base::Second, "2nd")]
            .into_iter()
            .filter(|&(base, _)| state.bases().has(base));
        bases.map(|(_, name)| name).collect::<Vec<_>>().join(" & ")
    };
    let with_outs = |outs: u8| {
        let own: Vec<_> = states.iter().filter(|state| state.outs() == outs).map(runners).collect();
        (!own.is_empty()).then(|| format!("{outs} out: {}", own.join(", ")))
    };
    match states {
        [] => "No".to_owned(),
        _ => format!("With {}", (0..2).filter_map(with_outs).collect::<Vec<_>>().join("; ")),
    }
}

fn steals(outs: &[u8]) -> String {
    match outs {
        [] => "Stay".to_owned(),
        [_, _, _] => "Go".to_owned(),
        _ => format!(
            "Go with {} out",
            outs.iter().map(u8::to_string).collect::<Vec<_>>().join(" or ")
        ),
    }
}

pub fn page(
    lineup @ BestLineup { team, best, card, credit, field_plan: plan, .. }: &BestLineup,
) -> askama::Result<String> {
    let table = |title,
                 labels,
                 headings: &[&str],
                 footnote,
                 cells: &dyn Fn(usize, &BatterAdvice) -> Vec<String>| {
        let row = |(slot, advice)| {
            let name = format!("{}. {}", slot + 1, team.player(best.batters()[slot]).name);
            [name].into_iter().chain(cells(slot, advice)).map(Entry::from).collect()
        };
        Table {
            rows: card.0.iter().enumerate().map(row).collect(),
            footnote,
            ..Table::new(title, labels, headings.iter().copied())
        }
    };
    let position = |slot: usize| match best.managers.roles[best.order[slot]] {
        LineupRole::DH if best.batters()[slot] == best.managers.pitcher() => "P and DH",
        role => role.abbreviation(),
    };
    let (title, places, notes) = match plan {
        Some(plan) => (
            "The order, and positions by inning",
            field_plan::headings(lineup, ""),
            field_plan::notes(lineup, plan),
        ),
        None => ("The order", vec!["Position".to_owned()], String::new()),
    };
    let headings = Vec::from_iter(
        ["Batter"]
            .into_iter()
            .chain(places.iter().map(String::as_str))
            .chain(["Bats", "On base, errors too"]),
    );
    let percent = |share: f64| format!("{:.0}%", 100.0 * share);
    let order = table(title, headings.len() - 1, &headings, notes, &|slot, advice| {
        let places = plan.as_ref().map_or(vec![position(slot).to_owned()], |plan| {
            field_plan::positions(lineup, plan, slot)
        });
        [
            places,
            vec![team.player(best.batters()[slot]).bats.word().to_owned(), percent(advice.on_base)],
        ]
        .concat()
    });
    let headings =
        ["Player", "Bunt early", "Bunt late", "Steal early", "Steal late", "Safe stealing"];
    let calls = table(
        "When to bunt, and when to steal second",
        5,
        &headings,
        MOMENTS.to_owned(),
        &|_, advice| {
            let calls = advice
                .bunts
                .iter()
                .map(|states| bunts(states))
                .chain(advice.steals.iter().map(|outs| steals(outs)));
            calls.chain([percent(advice.steal_chance)]).collect()
        },
    );
    let tables = [order, calls];
    let heading = PageHeading {
        title: team.name.clone(),
        subtitle: format!(
            "Against an average {}HP, this order scores {:.1} runs a game. The worst {}scores {:.1}.",
            best.against.word(),
            best.runs,
            if best.is_exhaustive() { "" } else { "that was found " },
            best.worst_runs
        ),
        notes: Vec::new(),
        credit: credit.clone(),
    };
    CardPage { heading, tables, how_sure: HOW_SURE }.render()
}
