//! The batting table.

use super::stat_table::{
    Layout, Line, StatTable, note_rates, read_count, read_pair, read_rate, work_out,
};
use super::who::read_positions;
use crate::baseball::Keyword;
use crate::import::model::MODEL;
use crate::import::real_season::RealPlayer;
use crate::input::{Fault, Result, Row};
use crate::league::{Count, Counts};

pub const LAYOUT: Layout = Layout {
    kind: "batting",
    sheet_names: &["bat", "hit", "offen"],
    counts: &[
        ("H", Count::Hits),
        ("AB", Count::AtBats),
        ("G", Count::Games),
        ("2B", Count::Doubles),
        ("3B", Count::Triples),
        ("HR", Count::HomeRuns),
        ("BB", Count::Walks),
        ("IBB", Count::IntentionalWalks),
        ("HBP", Count::HitByPitch),
        ("SO", Count::Strikeouts),
        ("SB", Count::Steals),
        ("CS", Count::CaughtStealing),
        ("SH", Count::Bunts),
        ("SF", Count::SacrificeFlies),
        ("GIDP", Count::GroundedIntoDoublePlays),
        ("E", Count::Errors),
        ("PB", Count::PassedBalls),
    ],
    needs: &[&["H", "AVG"]],
    wants: &[
        &["2B", "ISO", "SLG"],
        &["3B"],
        &["HR"],
        &["BB", "BB%"],
        &["SO", "K%"],
        &["HBP"],
        &["SB", "SB-ATT"],
    ],
    playing_time: ["AB", "PA"],
};
const RATES: [(Count, &[&str]); 4] = [
    (Count::Hits, &["AVG"]),
    (Count::Doubles, &["ISO", "SLG"]),
    (Count::Walks, &["BB%"]),
    (Count::Strikeouts, &["K%"]),
];

pub fn read<'t>(table: &'t StatTable<'_>, notes: &mut Vec<String>) -> Result<Vec<Line<'t>>> {
    table.check_columns(notes)?;
    note_rates(table, &RATES, notes);
    let usual = &MODEL.per_hit;
    let per_hit = [
        (Count::Doubles, usual.doubles),
        (Count::Triples, usual.triples),
        (Count::HomeRuns, usual.home_runs),
        (Count::Walks, usual.walks),
    ];
    let is_given = |count: Count| {
        let mut rates = RATES.iter().filter(|rate| rate.0 == count).flat_map(|rate| rate.1);
        table.is_filled(count.word()) || rates.any(|rate| table.is_filled(rate))
    };
    let assumed: Vec<_> = per_hit.into_iter().filter(|&(count, _)| !is_given(count)).collect();
    for (count, rate) in &assumed {
        notes.push(format!(
            "{} is not given for batters: assumed {rate} a hit, as in 2025",
            count.word()
        ));
    }
    let (walks, strikeouts) = (table.shares("BB%"), table.shares("K%"));
    table.lines(notes, |row, player| {
        let (turns, counts) = (read_count(row, "PA", 10_000.0)?, &mut player.counts);
        if turns.is_some_and(|turns| counts.plate_appearances() > turns + 2.5) {
            return Err(
                row.fault("PA", "expected at least as many as AB, BB, HBP, SH and SF together")
            );
        }
        read_pairs(row, counts)?;
        let of_turns = |share: Option<f64>| share.zip(turns).map(|(share, turns)| share * turns);
        work_out(counts, Count::Walks, |_| walks(row).map(of_turns))?;
        work_out(counts, Count::Strikeouts, |_| strikeouts(row).map(of_turns))?;
        if !row.has("H") {
            hits_from_the_average(row, counts, turns)?;
        }
        assumed.iter().for_each(|&(count, rate)| assume(player, count, rate, turns));
        if player.counts[Count::AtBats].is_none() {
            if turns.is_none() && player.get(Count::Hits) + player.get(Count::Strikeouts) > 0.0 {
                return Err(
                    row.expected(if row.has("AB") { "AB" } else { "PA" }, "his times at bat")
                );
            }
            player.counts[Count::AtBats] =
                Some((turns.unwrap_or(0.0) - player.counts.plate_appearances()).max(0.0));
        }
        work_out(&mut player.counts, Count::Doubles, |counts| doubles_from_slugging(row, counts))?;
        // One more, so that a man who never batted keeps his position.
        let weight = player.counts.plate_appearances() + 1.0;
        player.set_positions(read_positions(row)?.map(|share| share * weight));
        Ok(())
    })
}

fn read_pairs(row: &Row<'_>, counts: &mut Counts) -> Result<(), Fault> {
    work_out(counts, Count::Games, |_| Ok(read_pair(row, "GP-GS")?.map(|[games, _]| games)))?;
    if let Some([steals, attempts]) =
        read_pair(row, "SB-ATT")?.filter(|_| counts[Count::CaughtStealing].is_none())
    {
        if steals > attempts {
            return Err(row.expected("SB-ATT", "steals and then attempts"));
        }
        (counts[Count::Steals], counts[Count::CaughtStealing]) =
            (Some(steals), Some(attempts - steals));
    }
    Ok(())
}

fn hits_from_the_average(
    row: &Row<'_>,
    counts: &mut Counts,
    turns: Option<f64>,
) -> Result<(), Fault> {
    work_out(counts, Count::AtBats, |counts| {
        let others = |turns: f64| {
            (counts.plate_appearances() - counts.get(Count::Walks))
                .max(turns * MODEL.rates.neither_at_bat_nor_walk)
        };
        Ok(turns.map(|turns| turns - counts.get(Count::Walks) - others(turns)))
    })?;
    let at_bats = counts.get(Count::AtBats);
    let average = if at_bats < 1.0 { Some(0.0) } else { row.number("AVG", 0.0..=1.0)? };
    counts[Count::Hits] =
        Some(at_bats * average.ok_or_else(|| row.expected("AVG", "his batting average"))?);
    Ok(())
}

fn doubles_from_slugging(row: &Row<'_>, counts: &Counts) -> Result<Option<f64>, Fault> {
    let (at_bats, hits) = (counts.get(Count::AtBats), counts.get(Count::Hits));
    let bases = read_rate(row, "ISO")?.map(|power| power * at_bats + hits);
    let bases = bases.or(read_rate(row, "SLG")?.map(|slugging| slugging * at_bats));
    let most = hits - counts.get(Count::Triples) - counts.get(Count::HomeRuns);
    Ok(bases.map(|bases| (bases - counts.total_bases()).min(most)))
}

/// Fills in a missing count, as far as his other figures leave room for it.
fn assume(player: &mut RealPlayer, count: Count, per_hit: f64, turns: Option<f64>) {
    let sum = |counts: &[Count]| counts.iter().map(|&count| player.get(count)).sum::<f64>();
    let hits = player.get(Count::Hits);
    let (least, most) = if count == Count::Walks {
        let used = player.counts.plate_appearances().max(sum(&[Count::Hits, Count::Strikeouts]));
        (player.get(Count::IntentionalWalks), turns.map_or(f64::MAX, |turns| turns - used))
    } else {
        (0.0, hits - sum(&[Count::Doubles, Count::Triples, Count::HomeRuns]))
    };
    player.counts[count] = Some((per_hit * hits).min(most).max(least));
}
