//! A division's pennant race: each team's wins less its losses, day by day.

use crate::report::season::sheets::divisions;
use crate::report::season::yearbook::date;
use crate::run::{SeasonReport, TeamReport};
use crate::season::Yearbook;

/// The plot's edges, in the units of a chart 420 wide and 240 high.
const LEFT: f64 = 32.0;
const RIGHT: f64 = 372.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 218.0;
const LABEL_HEIGHT: f64 = 12.0;

pub struct RaceChart {
    pub title: String,
    pub lines: Vec<RaceLine>,
    /// Each with its place: up the side, and along the bottom.
    pub levels: Vec<(String, f64)>,
    pub months: Vec<(String, f64)>,
}

pub struct RaceLine {
    pub label: String,
    pub label_at: f64,
    pub points: String,
}

pub fn race_charts(report: &SeasonReport, yearbook: &Yearbook) -> Vec<RaceChart> {
    let last_day = yearbook.results.iter().flatten().map(|game| game.0).max().unwrap_or(0);
    let x = |day: f64| (LEFT + (RIGHT - LEFT) * day / (f64::from(last_day) + 1.0)).round();
    let course = |team: &TeamReport| -> Vec<(u16, i32)> {
        let games =
            report.teams.iter().zip(&yearbook.results).filter(|(other, _)| other.id == team.id);
        let after = |over: &mut i32, &(day, won): &(u16, bool)| {
            *over += if won { 1 } else { -1 };
            Some((day, *over))
        };
        games.flat_map(|(_, games)| games).scan(0, after).collect()
    };
    let firsts = (0..=last_day)
        .filter_map(|day| Some((day, date(yearbook, day).filter(|date| date.day() == 1)?)));
    let months: Vec<_> =
        firsts.map(|(day, date)| (date.strftime("%b").to_string(), x(day.into()))).collect();
    let chart = |(title, teams): (String, Vec<&TeamReport>)| {
        let courses: Vec<_> = teams.iter().map(|team| course(team)).collect();
        let (low, high) = courses
            .iter()
            .flatten()
            .fold((-2, 2), |(low, high), point| (point.1.min(low), point.1.max(high)));
        let y = |over: i32| {
            (10.0 * (TOP + (BOTTOM - TOP) * f64::from(high - over) / f64::from(high - low))).round()
                / 10.0
        };
        let line = |(team, course): (&&TeamReport, &Vec<(u16, i32)>)| {
            let points = course
                .iter()
                .map(|&(day, over)| format!(" {},{}", x(f64::from(day) + 1.0), y(over)));
            RaceLine {
                label: crate::report::formats::terminal::shorten(team.abbreviation(), 6),
                label_at: y(course.last().map_or(0, |point| point.1)),
                points: format!("{LEFT},{}{}", y(0), points.collect::<String>()),
            }
        };
        let mut lines: Vec<_> = teams.iter().zip(&courses).map(line).collect();
        spread_the_labels(&mut lines);
        let step =
            [2, 5, 10, 20, 50].into_iter().find(|step| high - low <= 8 * step).unwrap_or(100);
        let level =
            |over: i32| (if over == 0 { ".500".to_owned() } else { format!("{over:+}") }, y(over));
        let levels = (low..=high).filter(|over| over % step == 0).map(level).collect();
        RaceChart { title, lines, levels, months: months.clone() }
    };
    divisions(report).into_iter().map(chart).collect()
}

/// Moves labels down until none overlap, and then up until all fit.
fn spread_the_labels(lines: &mut [RaceLine]) {
    let gap = LABEL_HEIGHT.min((BOTTOM - TOP) / lines.len() as f64);
    let (mut least, mut most) = (TOP, BOTTOM);
    for line in lines.iter_mut() {
        line.label_at = line.label_at.max(least);
        least = line.label_at + gap;
    }
    for line in lines.iter_mut().rev() {
        line.label_at = line.label_at.min(most).round();
        most = line.label_at - gap;
    }
}
