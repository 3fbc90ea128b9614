//! One printable page for the dugout.

use askama::Template;

use crate::baseball::{Base, BaseOut, Keyword, LineupRole};
use crate::questions::{BatterAdvice, BestLineup};
use crate::report::formats::html::PageHeading;
use crate::report::formats::{Entry, Table};

const MOMENTS: [&str; 2] = ["Early, or for a big inning", "Last inning, when one run wins"];
const HOW_SURE: &str = "These go by each man's record. In 80 plate appearances, luck alone moves an on-base percentage by up to .110 \
    either way, so most neighbours in the order could swap. A runner's chance is for running about as often as his team-mates do, and \
    falls if he runs more. The opponents are average, and so is their defence against a bunt: trust your eyes over this card.";

#[derive(Template)]
#[template(path = "card.html")]
struct CardPage {
    heading: PageHeading,
    tables: [Table; 3],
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
        [] => "Swing away".to_owned(),
        _ => format!("Bunt with {}", (0..2).filter_map(with_outs).collect::<Vec<_>>().join("; ")),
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

pub fn page(BestLineup { team, best, card, credit, .. }: &BestLineup) -> askama::Result<String> {
    let table =
        |title, labels, headings: &[&str], cells: &dyn Fn(usize, &BatterAdvice) -> Vec<String>| {
            let row = |((number, &slot), advice): ((u8, &usize), _)| {
                let name = format!("{number}. {}", team.player(best.managers.order[slot]).name);
                [name].into_iter().chain(cells(slot, advice)).map(Entry::from).collect()
            };
            Table {
                rows: (1..).zip(&best.order).zip(&card.0).map(row).collect(),
                ..Table::new(title, labels, headings.iter().copied())
            }
        };
    let order = table(
        "The order",
        3,
        &["Batter", "Position", "Bats", "On base, errors too", "Safe stealing"],
        &|slot, advice| {
            let (role, bats) =
                (best.managers.roles[slot], team.player(best.managers.order[slot]).bats);
            let [on_base, steal] =
                [advice.on_base, advice.steal_chance].map(|share| format!("{:.0}%", 100.0 * share));
            let is_own_dh =
                role == LineupRole::DH && best.managers.order[slot] == best.managers.pitcher();
            vec![
                if is_own_dh { "P and DH" } else { role.abbreviation() }.to_owned(),
                bats.word().to_owned(),
                on_base,
                steal,
            ]
        },
    );
    let tables = [
        order,
        table(
            "When to bunt, by the runners on base",
            3,
            &["At bat", MOMENTS[0], MOMENTS[1]],
            &|_, advice| advice.bunts.iter().map(|states| bunts(states)).collect(),
        ),
        table("When to steal second", 3, &["On first", MOMENTS[0], MOMENTS[1]], &|_, advice| {
            advice.steals.iter().map(|outs| steals(outs)).collect()
        }),
    ];
    let heading = PageHeading {
        title: team.name.clone(),
        subtitle: format!(
            "Against an average {}HP, this order scores {:.1} runs a game. The worst scores {:.1}.",
            best.against.word(),
            best.runs,
            best.worst_runs
        ),
        notes: Vec::new(),
        credit: credit.clone(),
    };
    CardPage { heading, tables, how_sure: HOW_SURE }.render()
}
