//! A team's roster as CSV, in and out.

use std::collections::BTreeMap;

use crate::baseball::{
    Bats, ByRole, ByWork, Component, Defence, Hand, Keyword, LineupRole, Position, Rates,
};
use crate::input::{
    CsvText, Error, Fault, Result, Row, Source, Table, key, one_line, same_but_for_case,
};
use crate::league::batting_places::BattingPlaces;
use crate::league::dates::DateRanges;
use crate::league::fielding_runs::FieldingRuns;
use crate::league::player::{Player, Rating, Role, check_player_id};
use crate::league::positions::{Listed, listed_positions};
use crate::league::projection::Projection;
use crate::league::settings::Settings;
use crate::league::{FEWEST_PLAYERS, MOST_PLAYERS};

const PITCHING_RATES: [&str; 7] = ["p_1B", "p_2B", "p_3B", "p_HR", "p_BB", "p_HBP", "p_SO"];
const PROJECTION: [&str; 3] = ["sample", "p_sample", "lost_time"];
const TOP_ARM: &str = "T-1";
/// Enough decimals for one triple in a career.
const RATE_DECIMALS: usize = 5;

/// Users rely on the order of the columns that came before these.
const LAST_RATINGS: [Rating; 3] = [Rating::GroundBalls, Rating::SaveChances, Rating::Pitches];

fn ratings(pitchers: bool) -> impl Iterator<Item = Rating> {
    Rating::values().filter(move |rating| {
        rating.is_for_pitchers() == pitchers && !LAST_RATINGS.contains(rating)
    })
}

fn columns(is_forecast: bool) -> Vec<&'static str> {
    let mut columns = vec!["player_id", "name", "bats", "throws", "positions"];
    columns.extend(Component::RATED.map(Component::word));
    columns.extend(["defence", "arm", "speed"]);
    columns.extend(ratings(false).map(Rating::word));
    columns.push("role");
    columns.extend(PITCHING_RATES);
    columns.extend(ratings(true).map(Rating::word));
    columns.extend(["stint", "retro_id", "batting_place", "pa_per_start", "dates", "bunt_skill"]);
    columns.extend(PROJECTION.into_iter().filter(|_| is_forecast));
    columns.push("fielding_runs");
    columns.extend(LAST_RATINGS.map(Rating::word));
    columns
}

fn parse<'a>(source: &'a Source, settings: &Settings) -> Result<Table<'a>> {
    let columns = columns(settings.forecast.is_some());
    let optional =
        columns[2..].iter().map(|&name| if name == "defence" { "defence|defense" } else { name });
    Table::parse(source, &columns[..2], &optional.collect::<Vec<_>>())
}

pub fn read(source: &Source, settings: &Settings) -> Result<Vec<Player>> {
    let table = parse(source, settings)?;
    if !(FEWEST_PLAYERS..=MOST_PLAYERS).contains(&table.rows().len()) {
        let found = table.rows().len();
        return Err(table
            .fault(format!(
                "expected from {FEWEST_PLAYERS} to {MOST_PLAYERS} players, found {found}"
            ))
            .into());
    }
    let mut faults = Error::default();
    let players = read_rows(&table, settings, &mut faults);
    if players.iter().all(|player| player.role.is_none()) {
        faults.push(
            table.fault("the team has no pitcher").help("give someone a `role`, or the position P"),
        );
    }
    faults.or(players)
}

/// As a roster, of any size.
pub fn read_free_agents(source: &Source, settings: &Settings) -> Result<Vec<Player>> {
    let mut faults = Error::default();
    let players = read_rows(&parse(source, settings)?, settings, &mut faults);
    faults.or(players)
}

fn read_rows(table: &Table<'_>, settings: &Settings, faults: &mut Error) -> Vec<Player> {
    table.warn_of_unknown_columns("the manual's page on file formats lists a roster's columns");
    table.warn_of_short_rows();
    // Those who could be each other have the same id or the same name, and the free agents may be thousands.
    let (mut players, mut alike) = (Vec::<Player>::new(), BTreeMap::<String, Vec<usize>>::new());
    for row in table.rows() {
        let player = read_player(&row, settings, faults);
        let keys = [player.id.to_lowercase(), player.name.clone()];
        let earlier =
            || keys.iter().flat_map(|key| alike.get(key)).flatten().map(|&place| &players[place]);
        let is_he = |earlier: &Player| {
            earlier.id == player.id
                || (same_but_for_case(&earlier.id, &player.id)
                    && key(&earlier.name) == key(&player.name))
        };
        let is_alike = |earlier: &&Player| {
            same_but_for_case(&earlier.id, &player.id)
                || (earlier.name == player.name
                    && earlier.batting == player.batting
                    && earlier.pitching == player.pitching)
        };
        if !player.id.is_empty() && earlier().any(is_he) {
            let fault =
                row.fault("player_id", format!("`{}` is already on this roster", player.id));
            faults.push(fault.help("keep one row for each player"));
        } else if let Some(earlier) = earlier().find(is_alike) {
            row.warn("player_id", format!("this is taken as another man than {}", earlier.label()));
        }
        keys.into_iter().for_each(|key| alike.entry(key).or_default().push(players.len()));
        players.push(player);
    }
    players.sort_by(|a, b| a.id.cmp(&b.id));
    players
}

/// Cells at fault are left at their averages, so that the rest of the row is still checked.
fn read_player(row: &Row<'_>, settings: &Settings, faults: &mut Error) -> Player {
    let id = faults.keep(row.required("player_id")).unwrap_or("");
    faults.keep(check_player_id(id).map_err(|expected| row.expected("player_id", expected)));
    let name = one_line(faults.keep(row.required("name")).unwrap_or(""));
    let mut player = Player::average(id, &name, &settings.averages);
    player.retro_id = one_line(row.text("retro_id"));
    player.bats = faults.keep(row.optional_word("bats")).flatten().unwrap_or(Bats::Right);
    player.throws = faults.keep(row.optional_word("throws")).flatten().unwrap_or(Hand::Right);
    player.defence = faults.keep(row.word("defence")).unwrap_or_default();
    player.speed = faults.keep(row.word("speed")).unwrap_or_default();
    let arm =
        |text: &str| ["", TOP_ARM, "T1"].iter().position(|word| word.eq_ignore_ascii_case(text));
    player.top_arm =
        faults.keep(row.parsed("arm", "T-1, or a blank", arm)).is_some_and(|word| word > 0);
    player.stint = faults.keep(row.whole("stint", 1..=99)).flatten().unwrap_or(1);
    read_rates(row, Component::RATED.map(Component::word), &mut player.batting, faults);
    read_rates(row, PITCHING_RATES, &mut player.pitching, faults);
    for rating in Rating::values() {
        let read = if rating.is_a_count() { Row::count } else { Row::number };
        player[rating] = faults
            .keep(read(row, rating.word(), rating.range()))
            .flatten()
            .unwrap_or(player[rating]);
    }
    let (positions, listed_as_pitcher) = faults.keep(read_positions(row)).unwrap_or_default();
    player.positions = positions;
    faults.keep(read_fielding_runs(row, &mut player));
    let pitches =
        listed_as_pitcher || player[Rating::PitchingStarts] + player[Rating::ReliefGames] > 0.0;
    player.role =
        faults.keep(row.optional_word("role")).flatten().or(pitches.then_some(Role::Middle));
    if let Some(column) = PITCHING_RATES
        .into_iter()
        .find(|column| player.role.is_none() && !matches!(row.text(column), "" | "0"))
    {
        row.warn(column, format!("{name} has pitching rates but no `role`, so he never pitches"));
    }
    let places = "a place from 1 to 15, or places with games, such as `3rd:120 2nd:25`";
    player.places =
        faults.keep(row.parsed("batting_place", places, BattingPlaces::parse)).unwrap_or_default();
    player.turns_per_start = faults.keep(row.count("pa_per_start", 1.0..=10.0)).flatten();
    player.bunt_skill = faults.keep(row.number("bunt_skill", 0.0..=1.0)).flatten();
    assume_playing_time(row, &mut player, settings);
    if settings.forecast.is_some() {
        let projection = &mut player.projection;
        [projection.sample, projection.pitching_sample] = ["sample", "p_sample"]
            .map(|column| faults.keep(row.count(column, 0.0..=100_000.0)).flatten());
        projection.lost_time = faults.keep(row.number("lost_time", 0.0..=1.0)).flatten();
        player.keeps_to_his_dates = true;
    }
    player.dates = faults.keep(read_dates(row, &player, settings)).unwrap_or_default();
    player
}

fn read_fielding_runs(row: &Row<'_>, player: &mut Player) -> Result<(), Fault> {
    let (column, most, written) = ("fielding_runs", FieldingRuns::MOST, player.defence);
    let runs = match row.text(column) {
        "" => return Ok(()),
        text if text.contains(':') => row.parsed(
            column,
            &format!("runs within {most} of zero, as one number or once for each position, such as `12` or `SS:12 2B:-4`"),
            FieldingRuns::parse,
        )?,
        _ => FieldingRuns::everywhere(
            row.count(column, -most..=most)?.unwrap_or(0.0),
            &player.positions,
        ),
    };
    player.set_fielding_runs(runs);
    let is_unlisted = |&at: &Position| runs.at(at).is_some() && player.positions[at] == 0.0;
    if Position::BEHIND_THE_PITCHER.iter().any(is_unlisted) || runs.0.0.iter().all(Option::is_none)
    {
        row.warn(column, format!("these count only at the `positions` that {} lists", player.name));
    } else if !row.text("defence").is_empty()
        && written != player.defence
        && !runs
            .0
            .pairs()
            .any(|(at, runs)| runs.is_some_and(|runs| Defence::of(runs, at) == written))
    {
        row.warn("defence", "this is not the grade that his `fielding_runs` give, and they decide it; clear one of them");
    }
    Ok(())
}

fn read_dates(row: &Row<'_>, player: &Player, settings: &Settings) -> Result<DateRanges, Fault> {
    let fault = |message: String| {
        row.fault("dates", message).help(
            "write the days when he is there, such as `to May 10; Jun 20 to Aug 2; from Sep 1`",
        )
    };
    if row.text("dates").is_empty() {
        return Ok(DateRanges::default());
    }
    let shown: String = row.text("dates").chars().take(60).collect();
    let dates = DateRanges::parse(row.text("dates"))
        .ok_or_else(|| fault(format!("expected ranges of dates, found `{shown}`")))?;
    let opening_day = settings.schedule.opening_day(settings.year);
    let ranges: Vec<_> = dates.0.iter().map(|range| range.days(opening_day)).collect();
    if ranges.iter().any(|days| days.is_empty()) {
        return Err(fault("a range ends before it begins".to_owned()));
    }
    // A real calendar may begin sooner and end later than the settings say.
    let season = -30..i32::from(settings.schedule.days()).max(200) + 30;
    let days = season.filter(|day| ranges.iter().any(|days| days.contains(day))).count();
    let needed = player[Rating::Starts]
        .max(3.0 * player[Rating::PitchingStarts] + player[Rating::ReliefGames]);
    if !dates.is_empty() && needed > 1.2 * days as f64 + 3.0 {
        row.warn(
            "dates",
            format!("these days are too few for {}'s games, so he will play fewer", player.name),
        );
    }
    Ok(dates)
}

/// A row with no playing time at all gets an ordinary share, so that a new player does play. In a forecast it is
/// left to the depth chart.
fn assume_playing_time(row: &Row<'_>, player: &mut Player, settings: &Settings) {
    let is_blank = |rating: Rating| row.text(rating.word()).is_empty();
    let starts = is_blank(Rating::Starts) && (player.plays_the_field() || player.role.is_none());
    let pitching =
        player.role.is_some() && is_blank(Rating::PitchingStarts) && is_blank(Rating::ReliefGames);
    if settings.forecast.is_some() {
        (player.projection.chart_sets_starts, player.projection.chart_sets_pitching) =
            (starts, pitching);
        return;
    }
    player.games_are_assumed = ByWork([starts, pitching]);
    let games = f64::from(settings.schedule.games);
    if starts {
        player[Rating::Starts] = 0.7 * games;
    }
    match player.role.filter(|_| pitching) {
        Some(Role::Long) => player[Rating::PitchingStarts] = 0.2 * games,
        Some(_) => player[Rating::ReliefGames] = 0.35 * games,
        None => {}
    }
}

fn read_rates(row: &Row<'_>, columns: [&str; 7], rates: &mut Rates, faults: &mut Error) {
    for (rate, column) in rates.0.iter_mut().zip(columns) {
        *rate = faults.keep(row.number(column, 0.0..=1.0)).flatten().unwrap_or(*rate);
    }
    if rates.in_play_outs() < -1e-9 {
        let largest =
            (0..columns.len()).max_by(|&a, &b| rates.0[a].total_cmp(&rates.0[b])).unwrap_or(0);
        let message = format!(
            "the rates {} to {} add up to {:.3}; expected at most 1",
            columns[0],
            columns[6],
            1.0 - rates.in_play_outs()
        );
        faults.push(
            row.fault(columns[largest], message)
                .help("each is a chance per plate appearance, and a blank is the league's"),
        );
    }
}

/// Reads `SS:120 2B:30`, `SS/2B` or `OF`, and says whether P was among them.
fn read_positions(row: &Row<'_>) -> Result<(ByRole<f64>, bool), Fault> {
    let (mut shares, mut pitcher) = (ByRole::default(), false);
    let expected =
        || row.expected("positions", "positions such as `SS 2B`, or with games, `SS:120 2B:30`");
    let mut rest = row.text("positions");
    while !rest.is_empty() {
        // A number of games belongs to the position just before it.
        let (names, after) = rest.split_once(':').unwrap_or((rest, "1"));
        let (games, later) = after.split_once([' ', '/', ',', ';']).unwrap_or((after, ""));
        let games = games
            .parse::<f64>()
            .ok()
            .filter(|games| (0.0..=1e6).contains(games))
            .ok_or_else(expected)?;
        // A scorer's number could be games that have lost their colon.
        let has_number =
            names.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse::<u64>().is_ok());
        let listed = listed_positions(names)
            .filter(|listed| !listed.is_empty() && !has_number)
            .ok_or_else(expected)?;
        for (place, roles) in listed.iter().copied().map(Listed::roles).enumerate() {
            pitcher |= roles.contains(&LineupRole::PITCHER);
            for role in roles.into_iter().filter(|&role| role != LineupRole::PITCHER) {
                shares[role] += if place + 1 == listed.len() { games } else { 1.0 };
            }
        }
        rest = later.trim_start_matches([' ', '/', ',', ';']);
    }
    Ok((shares, pitcher))
}

pub fn to_csv(players: &[Player], is_forecast: bool) -> String {
    // Few leagues count them.
    let has_pitches = players.iter().any(|player| player[Rating::Pitches] != 1.0);
    write(players, is_forecast, has_pitches)
}

/// One man's row, as each column and its cell.
pub(super) fn cells(player: &Player, settings: &Settings) -> Result<Vec<(&'static str, String)>> {
    let is_forecast = settings.forecast.is_some();
    let source = Source::new("", &write(std::slice::from_ref(player), is_forecast, true));
    let table = parse(&source, settings)?;
    let cell = |column| (column, table.rows().map(|row| row.text(column).to_owned()).collect());
    Ok(columns(is_forecast).into_iter().map(cell).collect())
}

fn write(players: &[Player], is_forecast: bool, has_pitches: bool) -> String {
    let is_written = |column: &str| has_pitches || column != Rating::Pitches.word();
    let mut csv =
        CsvText::with_header(columns(is_forecast).into_iter().filter(|column| is_written(column)));
    let figure = |csv: &mut CsvText, value: Option<f64>, decimals| match value {
        Some(value) => csv.rounded(value, decimals),
        None => csv.value(""),
    };
    for player in players {
        let mut roles: Vec<_> =
            player.positions.pairs().filter(|&(_, games)| games > 0.0).collect();
        roles.sort_by(|a, b| b.1.total_cmp(&a.1));
        let roles =
            roles.iter().map(|(role, games)| format!("{}:{}", role.abbreviation(), games.ceil()));
        let roles: Vec<_> = roles.chain(player.role.map(|_| "P".to_owned())).collect();
        for text in
            [&player.id, &player.name, player.bats.word(), player.throws.word(), &roles.join(" ")]
        {
            csv.text(text);
        }
        player.batting.0.into_iter().for_each(|rate| csv.rounded(rate, RATE_DECIMALS));
        for text in
            [player.defence.word(), if player.top_arm { TOP_ARM } else { "" }, player.speed.word()]
        {
            csv.text(text);
        }
        let Projection {
            sample,
            pitching_sample,
            lost_time,
            chart_sets_starts,
            chart_sets_pitching,
        } = player.projection;
        let given = |rating| match rating {
            Rating::Starts if chart_sets_starts => None,
            Rating::PitchingStarts | Rating::ReliefGames if chart_sets_pitching => None,
            _ => Some(player[rating]),
        };
        ratings(false).for_each(|rating| figure(&mut csv, given(rating), 3));
        csv.text(player.role.map_or("", Role::word));
        let rates = player.pitching.0.into_iter().map(|rate| (Some(rate), RATE_DECIMALS));
        for (value, decimals) in rates.chain(ratings(true).map(|rating| (given(rating), 3))) {
            figure(&mut csv, value.filter(|_| player.role.is_some()), decimals);
        }
        csv.value(player.stint);
        csv.text(&player.retro_id);
        csv.text(&player.places.to_string());
        figure(&mut csv, player.turns_per_start, 2);
        csv.text(&player.dates.to_string());
        figure(&mut csv, player.bunt_skill, 3);
        if is_forecast {
            [sample, pitching_sample].into_iter().for_each(|sample| figure(&mut csv, sample, 0));
            figure(&mut csv, lost_time, 3);
        }
        csv.text(&player.fielding_runs.to_string());
        for rating in LAST_RATINGS.into_iter().filter(|rating| is_written(rating.word())) {
            figure(&mut csv, player.role.map(|_| player[rating]), 3);
        }
        csv.end_row();
    }
    csv.finish()
}
