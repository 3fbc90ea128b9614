//! The pitching table.

use super::stat_table::{
    INNINGS, Layout, Line, StatTable, note_rates, read_count, read_pair, read_rate, work_out,
};
use super::who::is_total;
use crate::import::model::MODEL;
use crate::input::{Fault, Result, Row, some_of};
use crate::league::{Count, Counts};

pub const LAYOUT: Layout = Layout {
    kind: "pitching",
    sheet_names: &["pitch"],
    counts: &[
        ("H", Count::HitsAllowed),
        ("BB", Count::WalksAllowed),
        ("SO", Count::StrikeoutsThrown),
        ("IPouts", Count::Outs),
        ("G", Count::GamesPitched),
        ("GS", Count::PitchingStarts),
        ("CG", Count::CompleteGames),
        ("GF", Count::GamesFinished),
        ("SV", Count::Saves),
        ("BF", Count::BattersFaced),
        ("HR", Count::HomeRunsAllowed),
        ("IBB", Count::IntentionalWalksAllowed),
        ("HBP", Count::HitBatters),
        ("WP", Count::WildPitches),
        ("BK", Count::Balks),
        ("Pitches", Count::Pitches),
    ],
    needs: &[&["H", "H/9", "WHIP", "BABIP"], &["BB", "BB/9", "BB%"], &["SO", "K/9", "K%"]],
    wants: &[&["HR", "HR/9"], &["G", "APP-GS", "date"], &["GS", "APP-GS"], &["HBP"]],
    playing_time: INNINGS,
};
const RATES: [(Count, &[&str]); 4] = [
    (Count::StrikeoutsThrown, &["K/9", "K%"]),
    (Count::WalksAllowed, &["BB/9", "BB%"]),
    (Count::HomeRunsAllowed, &["HR/9"]),
    (Count::HitsAllowed, &["H/9", "WHIP", "BABIP"]),
];
const MOST_INNINGS: f64 = 3000.0;

/// Without the men who never pitched, whom a club's sheet lists too.
pub fn read<'t>(table: &'t StatTable<'_>, notes: &mut Vec<String>) -> Result<Vec<Line<'t>>> {
    table.check_columns(notes)?;
    note_rates(table, &RATES, notes);
    // One figure such as 150.7 shows that the column is plain decimals.
    let is_decimal = |row: &Row<'_>| {
        let tenths =
            row.number("IP", 0.0..=MOST_INNINGS).ok().flatten().unwrap_or(0.0).fract() * 10.0;
        tenths > 2.01 || (tenths - tenths.round()).abs() > 0.01
    };
    let decimal = table.table.rows().find(|row| is_decimal(row) && !is_total(row));
    notes.extend(decimal.filter(|row| !row.has("IPouts")).map(|row| {
        format!(
            "IP is read as plain decimals, and not as innings and outs, because line {} has {}",
            row.line(),
            row.text("IP")
        )
    }));
    let (walks, strikeouts) = (table.shares("BB%"), table.shares("K%"));
    let mut lines = table.lines(notes, |row, player| {
        let counts = &mut player.counts;
        work_out(counts, Count::Outs, |counts| match row.text("IP") {
            "" if is_idle(counts) && row.has("H") => Ok(Some(0.0)),
            _ => outs(row, decimal.is_some()).map(Some),
        })?;
        if let Some(games) = read_pair(row, "APP-GS")? {
            [counts[Count::GamesPitched], counts[Count::PitchingStarts]] = games.map(Some);
        }
        let per_nine = |column, counts: &Counts| {
            Ok(read_rate(row, column)?.map(|rate| rate * counts.get(Count::Outs) / 27.0))
        };
        let of_batters = |share: Option<f64>, counts: &Counts| {
            share.zip(counts[Count::BattersFaced]).map(|(share, faced)| share * faced)
        };
        work_out(counts, Count::StrikeoutsThrown, |counts| {
            Ok(per_nine("K/9", counts)?.or(of_batters(strikeouts(row)?, counts)))
        })?;
        work_out(counts, Count::WalksAllowed, |counts| {
            Ok(per_nine("BB/9", counts)?.or(of_batters(walks(row)?, counts)))
        })?;
        work_out(counts, Count::HomeRunsAllowed, |counts| per_nine("HR/9", counts))?;
        work_out(counts, Count::HitsAllowed, |counts| per_nine("H/9", counts))?;
        work_out(counts, Count::HitsAllowed, |counts| hits_from_other_rates(row, counts))?;
        check_rates(row, counts)
    })?;
    let idle: Vec<_> = lines
        .extract_if(.., |line| is_idle(&line.figures.counts))
        .map(|line| line.who.name)
        .collect();
    // In one game, a man may come in and leave without facing anyone.
    if !idle.is_empty() && !table.table.has("date") {
        notes.push(format!(
            "these never pitched, so their rows as pitchers are passed over: {}",
            some_of(&idle, 8)
        ));
    }
    Ok(lines)
}

fn is_idle(counts: &Counts) -> bool {
    [Count::Outs, Count::BattersFaced, Count::HitsAllowed, Count::WalksAllowed]
        .iter()
        .all(|&count| counts.get(count) == 0.0)
}

fn hits_from_other_rates(row: &Row<'_>, counts: &Counts) -> Result<Option<f64>, Fault> {
    let (outs, home_runs) = (counts.get(Count::Outs), counts.get(Count::HomeRunsAllowed));
    let from_runners = read_rate(row, "WHIP")?
        .map(|rate| (rate * outs / 3.0 - counts.get(Count::WalksAllowed)).max(home_runs));
    let outs_in_play =
        MODEL.rates.in_play_share_of_outs * (outs - counts.get(Count::StrikeoutsThrown)).max(0.0);
    let from_balls_in_play = |average: f64| {
        home_runs + if average < 1.0 { outs_in_play * average / (1.0 - average) } else { 1.0 }
    };
    Ok(from_runners.or(read_rate(row, "BABIP")?.map(from_balls_in_play)))
}

/// A count that is needed must have come from some rate, unless he got nobody out.
fn check_rates(row: &Row<'_>, counts: &mut Counts) -> Result<(), Fault> {
    for (count, rates) in RATES.into_iter().filter(|&(count, _)| count != Count::HomeRunsAllowed) {
        if counts[count].is_none() && counts.get(Count::Outs) > 0.0 {
            let column = rates.iter().find(|rate| row.has(rate)).unwrap_or(&rates[0]);
            return Err(row.expected(
                column,
                if column.ends_with('%') {
                    "a rate, with his batters faced in BF"
                } else {
                    "a rate"
                },
            ));
        }
        counts[count].get_or_insert(0.0);
    }
    Ok(())
}

/// From `6.1`, `6 1/3` or `6⅓`, or from plain decimals.
fn outs(row: &Row<'_>, is_decimal: bool) -> Result<f64, Fault> {
    let expected = || row.expected("IP", "innings pitched, such as 6.1 or 6 1/3");
    for (fraction, outs) in [("1/3", 1.0), ("⅓", 1.0), ("2/3", 2.0), ("⅔", 2.0), ("0/3", 0.0)] {
        // `751/3` has lost its space, or is no third at all.
        let stands_apart = |whole: &&str| {
            fraction.chars().count() == 1 || !whole.ends_with(|c: char| c.is_ascii_digit())
        };
        if let Some(whole) = row.text("IP").strip_suffix(fraction).filter(stands_apart) {
            let innings = match whole.trim_end().trim_end_matches(['-', '+']) {
                "" => 0,
                digits => digits
                    .parse::<u16>()
                    .ok()
                    .filter(|&innings| f64::from(innings) <= MOST_INNINGS)
                    .ok_or_else(expected)?,
            };
            return Ok(3.0 * f64::from(innings) + outs);
        }
    }
    let innings = read_count(row, "IP", MOST_INNINGS)?.ok_or_else(expected)?;
    Ok(if is_decimal {
        3.0 * innings
    } else {
        3.0 * innings.trunc() + (innings.fract() * 10.0).round()
    })
}
