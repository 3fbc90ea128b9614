//! A comparison as sheets and as sentences.

use std::collections::BTreeSet;

use crate::baseball::Keyword;
use crate::questions::{Metric, PairedTotals, Verdict};
use crate::report::formats::{Cell, Kind, Sheet, terminal};
use crate::strategy::{AssumedCost, Tactic};

pub const SHEETS: [&str; 4] = ["compare", "tactics", "verdicts", "other_clubs"];

#[derive(Clone, Debug)]
pub struct ComparisonSheets {
    pub compare: Sheet,
    pub tactics: Sheet,
    pub verdicts: Sheet,
    pub other_clubs: Sheet,
}

fn sheet_of_estimates(name: &'static str, labels: &[&str]) -> Sheet {
    let figures = ["baseline", "value", "diff", "se", "ci_low", "ci_high", "p_value"]
        .map(|name| (name, Kind::Statistic));
    Sheet::new(
        name,
        labels,
        figures.into_iter().chain([("seasons", Kind::Whole), ("pairing_gain", Kind::Rate)]),
    )
}

fn figures(club: &PairedTotals, variant: usize, metric: Metric) -> [Option<f64>; 9] {
    let estimate = club.estimate(variant, metric);
    [
        Some(estimate.baseline),
        Some(estimate.value),
        Some(estimate.difference),
        estimate.standard_error,
        estimate.interval.map(|[low, _]| low),
        estimate.interval.map(|[_, high]| high),
        estimate.p_value,
        Some(club.seasons as f64),
        estimate.pairing_gain,
    ]
}

pub fn sheets(comparison: &PairedTotals) -> ComparisonSheets {
    let mut compare = sheet_of_estimates("compare", &["variant", "metric"]);
    let mut other_clubs = sheet_of_estimates("other_clubs", &["variant", "team", "metric"]);
    let mut verdicts = Sheet::new::<&str>("verdicts", &["variant", "verdict"], []);
    for (variant, strategy) in comparison.strategies.iter().enumerate().skip(1) {
        for metric in Metric::values() {
            compare.push(&[&strategy.name, metric.word()], figures(comparison, variant, metric));
        }
        for club in comparison.clubs_touched_by(variant) {
            for metric in Metric::values() {
                other_clubs.push(
                    &[&strategy.name, &club.team, metric.word()],
                    figures(club, variant, metric),
                );
            }
        }
        verdicts.push::<Cell>(&[&strategy.name, &verdict(comparison, variant)], []);
    }
    let mut tactics = Sheet::new(
        "tactics",
        &["strategy"],
        Tactic::values().map(|tactic| (tactic.word(), Kind::Count)),
    );
    tactics.of_means = true;
    for strategy in &comparison.strategies {
        tactics.push(
            &[&strategy.name],
            Tactic::values().map(|tactic| {
                strategy
                    .tactics
                    .get(tactic as usize)
                    .map(|&uses| uses as f64 / comparison.seasons as f64)
            }),
        );
    }
    ComparisonSheets { compare, tactics, verdicts, other_clubs }
}

pub fn verdict(comparison: &PairedTotals, variant: usize) -> String {
    let (arms, mut text) =
        ([0, variant].map(|place| &comparison.strategies[place]), on_wins(comparison, variant));
    if comparison.verdict(variant) == Verdict::Identical {
        return text;
    }
    text.extend(
        leans_on(arms.iter().flat_map(|arm| &arm.assumed_costs))
            .map(|sentence| format!(" {sentence}")),
    );
    if arms.iter().any(|arm| arm.benches_someone) {
        text += " `bench` measures a man against the club's own next man, and `value` against a replacement level.";
    }
    text
}

pub fn leans_on<'a>(costs: impl Iterator<Item = &'a AssumedCost>) -> Option<String> {
    let names = costs.collect::<BTreeSet<_>>().into_iter().map(|cost| match cost {
        AssumedCost::Steals => "running more often",
        AssumedCost::Bunts => "bunting more often",
        AssumedCost::HitAndRuns => "a hit and run",
        AssumedCost::Overwork => "overworking a pitcher",
    });
    let names = names.collect::<Vec<_>>().join(", and of ");
    (!names.is_empty())
        .then(|| format!("This leans on an assumed cost of {names}: see docs/costs.md."))
}

fn on_wins(comparison: &PairedTotals, variant: usize) -> String {
    let (name, team, wins) = (
        &comparison.strategies[variant].name,
        comparison.shown_team(),
        comparison.estimate(variant, Metric::Wins),
    );
    let (size, margin) = (wins.difference.abs(), wins.margin.unwrap_or(0.0));
    let sure =
        |verb| format!("{name} {verb} {team} {size:.2} wins a season, give or take {margin:.2}.");
    match comparison.verdict(variant) {
        Verdict::Better => sure("gains"),
        Verdict::Worse => sure("costs"),
        Verdict::Identical => format!(
            "{name} made no difference to {team} in {}.",
            terminal::count(comparison.seasons, "season")
        ),
        Verdict::CannotTell { .. } if wins.margin.is_none() => {
            format!("One season cannot tell whether {name} helps {team}: play at least 100.")
        }
        Verdict::CannotTell { seasons_needed: needed } => {
            let more = match needed {
                Some(seasons) => format!(
                    "a difference of the size seen would take about {seasons} seasons to show"
                ),
                None => format!("{} seasons would halve that range", 4 * comparison.seasons),
            };
            let (low, high) = (wins.difference - margin, wins.difference + margin);
            format!(
                "This run cannot tell whether {name} helps {team}: it is worth between {low:+.2} and {high:+.2} wins a season, and {more}."
            )
        }
    }
}

/// A metric's name, and what its figures are multiplied by for people.
pub fn label(metric: Metric) -> (&'static str, f64) {
    match metric {
        Metric::Wins => ("Wins", 1.0),
        Metric::Runs => ("Runs", 1.0),
        Metric::RunsAllowed => ("Runs allowed", 1.0),
        Metric::Playoffs => ("Playoff odds, %", 100.0),
        Metric::Title => ("Title odds, %", 100.0),
    }
}

pub fn text(comparison: &PairedTotals, sheets: &ComparisonSheets) -> String {
    let mut out = String::new();
    for (variant, strategy) in comparison.strategies.iter().enumerate().skip(1) {
        let row = |club: &PairedTotals, metric| {
            let (estimate, (name, scale)) = (club.estimate(variant, metric), label(metric));
            let difference = scale * estimate.difference;
            let interval = estimate
                .interval
                .map(|[low, high]| format!("{:+.2} to {:+.2}", scale * low, scale * high));
            let p_value = estimate
                .p_value
                .map(|p| if p < 0.001 { "<0.001".to_owned() } else { format!("{p:.3}") });
            let [baseline, value] =
                [estimate.baseline, estimate.value].map(|figure| format!("{:.2}", scale * figure));
            vec![
                name.to_owned(),
                baseline,
                value,
                format!("{difference:+.2}"),
                interval.unwrap_or_default(),
                p_value.unwrap_or_default(),
            ]
        };
        for club in [comparison].into_iter().chain(comparison.clubs_touched_by(variant)) {
            let title = if club.team == comparison.team {
                strategy.name.clone()
            } else {
                format!("For {}", club.shown_team())
            };
            out += &terminal::table(
                [title.as_str(), "baseline", "variant", "diff", "95% interval", "p"],
                Metric::values().map(|metric| row(club, metric)),
                1,
            );
            out = out + "\n" + &terminal::paragraph(&verdict(club, variant)) + "\n";
        }
    }
    let columns = [
        "strategy:Calls a season",
        "bunt",
        "squeeze",
        "steal",
        "hit_and_run:H&R",
        "infield_in:inf in",
        "intentional_walk:IBB",
        "pinch_hit:PH",
        "hook",
    ];
    out + &terminal::extract(&sheets.tactics, &columns, &sheets.tactics.rows)
}
