//! A comparison as a page.

use super::sheets::{self as comparison, ComparisonSheets};
use askama::Template;

use crate::baseball::Keyword;
use crate::questions::{Metric, PairedTotals};

use crate::report::formats::html::PageHeading;
use crate::report::formats::{Sheet, Table};

/// One metric's intervals, with places in percent of the plot's width and zero in the middle.
struct Plot {
    title: &'static str,
    reach: String,
    intervals: Vec<Interval>,
}

struct Interval {
    name: String,
    /// The low end, the estimate and the high end.
    places: [String; 3],
    label: String,
}

#[derive(Template)]
#[template(path = "comparison.html")]
struct ComparisonPage<'a> {
    heading: &'a PageHeading,
    verdicts: Vec<String>,
    plots: Vec<Plot>,
    tables: Vec<Table>,
}

pub fn comparison_page(
    heading: &PageHeading,
    comparison: &PairedTotals,
    sheets: &ComparisonSheets,
) -> askama::Result<String> {
    let variants = 1..comparison.strategies.len();
    let plot = |metric| {
        let (title, scale) = comparison::label(metric);
        let estimates = variants.clone().map(|variant| comparison.estimate(variant, metric));
        let ends: Vec<_> = estimates
            .map(|estimate| {
                let [low, high] = estimate.interval.unwrap_or([estimate.difference; 2]);
                [low, estimate.difference, high].map(|end| scale * end)
            })
            .collect();
        let reach = 1.1 * ends.iter().flatten().fold(0.01_f64, |most, end| most.max(end.abs()));
        let interval = |(variant, ends): (usize, [f64; 3])| Interval {
            name: comparison.strategies[variant].name.clone(),
            places: ends.map(|end| format!("{:.1}", 50.0 + 50.0 * end / reach)),
            label: format!("{:+.2} ± {:.2}", ends[1], (ends[2] - ends[1]).max(ends[1] - ends[0])),
        };
        Plot {
            title,
            reach: format!("{reach:.2}"),
            intervals: variants.clone().zip(ends).map(interval).collect(),
        }
    };
    let table = |(title, sheet): (&str, &Sheet)| Table::whole(title, sheet);
    ComparisonPage {
        heading,
        verdicts: variants
            .clone()
            .flat_map(|variant| {
                let clubs = [comparison].into_iter().chain(comparison.clubs_touched_by(variant));
                clubs.map(move |club| comparison::verdict(club, variant))
            })
            .collect(),
        plots: Metric::values().map(plot).collect(),
        tables: [
            ("All figures", &sheets.compare),
            ("Other clubs", &sheets.other_clubs),
            ("Calls a season", &sheets.tactics),
        ]
        .into_iter()
        .filter(|(_, sheet)| !sheet.rows.is_empty())
        .map(table)
        .collect(),
    }
    .render()
}
