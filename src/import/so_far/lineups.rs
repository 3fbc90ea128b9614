//! Who is named to play: in a game log, or in a day's file of lineups.

use std::collections::BTreeMap;

use super::men::{self, Identity, Mention};
use crate::baseball::{
    BySide, Keyword, Lineup, LineupRole, ORDER_LENGTH, PlayerIndex, PlayerSet, Position, Side,
};
use crate::input::{Error, Fault, Result, Row, Source, Table, key, one_line, some_of};
use crate::league::{
    Calendar, DateRange, DayOfYear, Fixture, League, Listed, Player, Rating, Role, TeamIndex,
};
use crate::manager::Named;
use crate::rules::Rules;

/// What a position is worth in a man's list, when all that is known is that he has started there.
const A_FEW_GAMES: f64 = 0.5;

/// What one club has announced for one game.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    pub starter: Option<PlayerIndex>,
    pub batters: Vec<Named>,
    pub out: PlayerSet,
    pub most_pitches: Option<u16>,
}

/// Each starter in a lineup, the pitcher last.
fn starters(lineup: &Lineup) -> impl Iterator<Item = (PlayerIndex, LineupRole)> + use<> {
    lineup.order.into_iter().zip(lineup.roles).chain([(lineup.pitcher(), LineupRole::PITCHER)])
}

/// Gives every starter in these games a row with his club, and puts that in the lineups. The names of any newcomers are added.
fn find_the_starters(
    league: &mut League,
    calendar: &Calendar,
    fixtures: &mut [Fixture],
    new: &mut Vec<String>,
) -> Result<()> {
    let mut mentions = BTreeMap::<_, Mention>::new();
    let lineups = |fixture: &Fixture| {
        Side::BOTH.map(|side| Some((fixture.teams[side], fixture.lineups[side]?)))
    };
    for (team, lineup) in fixtures.iter().flat_map(lineups).flatten() {
        for (man, role) in starters(&lineup)
            .filter_map(|(man, role)| Some((calendar.unknown_starter(team, man)?, role)))
        {
            let mention = mentions
                .entry(&man.id)
                .or_insert_with(|| Mention::new(&man.id, &man.name, Fault::new("")));
            mention.is_a_pitcher |= role == LineupRole::PITCHER;
            mention.teams.push(team);
        }
    }
    let found = men::find_all(league, &Vec::from_iter(mentions.values()))?;
    let unknown: usize = mentions
        .values()
        .zip(&found)
        .filter(|man| man.1.is_none())
        .map(|man| man.0.teams.len())
        .sum();
    // Of ten starters on each side.
    if unknown > (ORDER_LENGTH + 1) * fixtures.len() {
        let fault = Fault::usage(format!(
            "the schedule has no lineups of the players of {}",
            league.name()
        ));
        return Err(fault
            .help("give a Retrosheet game log of the same year as the schedule")
            .into());
    }
    let mut identities = BTreeMap::new();
    for ((id, mention), found) in mentions.iter().zip(found) {
        new.extend(found.is_none().then(|| mention.name.clone()));
        identities.insert(
            *id,
            found.map_or_else(|| men::add_a_newcomer(league, mention, mention.teams[0]), Ok)?,
        );
    }
    for (fixture, side) in
        (0..fixtures.len()).flat_map(|fixture| Side::BOTH.map(|side| (fixture, side)))
    {
        let (team, Some(lineup)) =
            (fixtures[fixture].teams[side], &mut fixtures[fixture].lineups[side])
        else {
            continue;
        };
        for man in lineup.order.iter_mut().chain(&mut lineup.field.0) {
            if let Some(unknown) = calendar.unknown_starter(team, *man) {
                *man = men::row_with(league, &identities[&unknown.id], team)?;
            }
        }
        for (man, role) in starters(lineup) {
            let man = &mut league.teams[team.get()].players[man.get()];
            man.benched = false;
            match role {
                LineupRole::PITCHER => man.role = man.role.or(Some(Role::MopUp)),
                _ => man.positions[role] = man.positions[role].max(A_FEW_GAMES),
            }
        }
    }
    Ok(())
}

fn warn_of_newcomers(new: &[String], warnings: &mut Vec<String>) {
    let names = some_of(new, 10);
    warnings.extend(
        (!new.is_empty()).then(|| {
            format!("these starters are not in the league, and play as newcomers: {names}")
        }),
    );
}

/// For a whole season. In a forecast, each man is with the clubs that he starts for, in turn.
pub fn with_real_lineups(
    league: &mut League,
    calendar: &mut Calendar,
    rules: &Rules,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let (mut fixtures, mut new) =
        ([&calendar.fixtures[..], &calendar.unscheduled].concat(), Vec::new());
    find_the_starters(league, calendar, &mut fixtures, &mut new)?;
    warn_of_newcomers(&new, warnings);
    calendar.unscheduled = fixtures.split_off(calendar.fixtures.len());
    calendar.fixtures = fixtures;

    // By man: the first day of each of his stints, and his starts as a pitcher.
    let mut careers = BTreeMap::<Identity, (Vec<(u16, TeamIndex)>, f64)>::new();
    for fixture in calendar.fixtures.iter().filter(|_| league.is_forecast()) {
        for (team, lineup) in Side::BOTH
            .into_iter()
            .filter_map(|side| Some((fixture.teams[side], fixture.lineups[side]?)))
        {
            for man in lineup.players().players() {
                let (stints, starts) =
                    careers.entry(men::identity(league.team(team).player(man))).or_default();
                stints.extend(
                    stints
                        .last()
                        .is_none_or(|stint| stint.1 != team)
                        .then_some((fixture.day, team)),
                );
                *starts += f64::from(man == lineup.pitcher());
            }
        }
    }
    let (model, date) = (&rules.forecast.so_far, |day: u16| DayOfYear::of(calendar.date(day)));
    for (identity, (stints, starts)) in careers {
        men::move_to(league, &identity, stints[0].1)?;
        men::rows_of(league, &identity).for_each(|man| man.dates.0.clear());
        for (number, &(day, team)) in stints.iter().enumerate() {
            let row = men::row_with(league, &identity, team)?;
            let man = &mut league.teams[team.get()].players[row.get()];
            let dates = DateRange {
                from: (number > 0).then(|| date(day)),
                to: stints.get(number + 1).map(|next| date(next.0.max(1) - 1)),
            };
            man.dates.0.extend((stints.len() > 1).then_some(dates));
            man.benched = false;
            if starts >= model.starts_of_a_starter.0 {
                man.role = Some(Role::Long);
            } else if starts > 0.0 && man.role != Some(Role::Long) && man.dates.0.len() <= 1 {
                man[Rating::Stamina] = man.stamina_as_an_opener(model.openers_share.0);
            }
        }
    }
    Ok(())
}

/// For one day's games. Nothing is taken from any other day of the log.
pub fn from_a_log(
    league: &mut League,
    calendar: &Calendar,
    fixtures: &[Fixture],
    warnings: &mut Vec<String>,
) -> Result<Vec<BySide<Orders>>> {
    let (mut fixtures, mut new) = (fixtures.to_vec(), Vec::new());
    find_the_starters(league, calendar, &mut fixtures, &mut new)?;
    warn_of_newcomers(&new, warnings);
    let orders = |lineup: Lineup| {
        let named = |slot: usize| Named {
            player: lineup.order[slot],
            slot: Some(slot),
            role: Some(lineup.roles[slot]),
        };
        Orders {
            starter: Some(lineup.pitcher()),
            batters: lineup.slots().map(named).collect(),
            ..Orders::default()
        }
    };
    Ok(fixtures
        .iter()
        .map(|fixture| BySide::new(|side| fixture.lineups[side].map(orders).unwrap_or_default()))
        .collect())
}

/// `numbers` has each game's place in its doubleheader, or 0.
pub fn from_a_file(
    league: &mut League,
    source: &Source,
    fixtures: &[Fixture],
    numbers: &[u16],
) -> Result<Vec<BySide<Orders>>> {
    let required = ["team|club|tm", "player|name|player_id|player_name"];
    let optional = [
        "order|slot|batting_order",
        "position|pos",
        "number|game_number",
        "status",
        "max_pitches|pitch_limit",
    ];
    let table = Table::parse(source, &required, &optional)?;
    table.warn_of_unknown_columns(
        "the columns are team, player, order, position, number, status and max_pitches",
    );
    let (mut orders, mut faults) =
        (vec![BySide::<Orders>::default(); fixtures.len()], Error::default());
    for row in table.rows() {
        if faults.is_full() {
            break;
        }
        faults.keep(read_row(league, &row, (fixtures, numbers), &mut orders));
    }
    faults.or(orders)
}

fn read_row(
    league: &mut League,
    row: &Row<'_>,
    (fixtures, numbers): (&[Fixture], &[u16]),
    orders: &mut [BySide<Orders>],
) -> Result<(), Fault> {
    let team = league
        .find_team(row.required("team")?)
        .map_err(|fault| fault.placed_like(row.fault("team", "")))?;
    let is_out = match key(row.text("status")).as_str() {
        "out" | "scratched" | "scratch" | "il" | "injured" => true,
        "" | "new" | "in" | "active" | "confirmed" | "probable" | "projected" | "expected" => false,
        _ => return Err(row.expected("status", "out, new, or a blank")),
    };
    let number = row.whole("number", 0..=9)?.filter(|&number| number > 0);
    let his_games = (0..fixtures.len()).flat_map(|game| Side::BOTH.map(|side| (game, side)));
    let his_games: Vec<_> = his_games
        .filter(|&(game, side)| {
            fixtures[game].teams[side] == team
                && number.is_none_or(|number| number == numbers[game].max(1))
        })
        .collect();
    if his_games.is_empty() {
        row.warn(
            "team",
            format!(
                "{} has no such game that day, so this row is not used",
                league.team(team).label()
            ),
        );
        return Ok(());
    } else if his_games.len() > 1 && !is_out {
        return Err(row
            .fault("team", "this club plays twice that day")
            .help("say which game in a column `number`"));
    }
    let role = match row.text("position") {
        "" => None,
        text if !is_out && ["rp", "cl"].contains(&key(text).as_str()) => {
            return Err(row
                .fault("position", "a reliever cannot be named to pitch")
                .help("write SP if he starts, or else delete the row"));
        }
        _ => Some(row.parsed("position", "one position, such as SS, DH or SP", |text| {
            match Listed::named(text)?.roles()[..] {
                [only] => Some(Some(only)),
                _ => Some(None),
            }
        })?),
    };
    let player = find_the_player(league, row, team, role, is_out)?;
    let (role, slot) = (
        role.flatten(),
        row.whole("order", 1..=ORDER_LENGTH as u16)?.map(|order| usize::from(order) - 1),
    );
    let he = men::identity(league.team(team).player(player));
    let clubs = fixtures
        .iter()
        .zip(&*orders)
        .flat_map(|(game, orders)| Side::BOTH.map(|side| (game.teams[side], &orders[side])));
    let names_him = |(club, orders): (TeamIndex, &Orders)| {
        let mut named = orders.batters.iter().map(|man| man.player).chain(orders.starter);
        club != team && named.any(|man| men::identity(league.team(club).player(man)) == he)
    };
    if clubs.into_iter().any(names_him) && !is_out {
        return Err(row.fault("player", "an earlier row names him for another club"));
    }
    let most_pitches = row.whole("max_pitches", 1..=500)?;
    for (game, side) in his_games {
        let (orders, has_a_dh) = (
            &mut orders[game][side],
            league.has_designated_hitter(fixtures[game].teams[Side::Home]),
        );
        let man = league.team(team).player(player);
        let is_the_starter = !is_out
            && (role == Some(LineupRole::PITCHER) || (role.is_none() && man.is_a_pitcher()));
        let bats = !is_out && (!is_the_starter || slot.is_some());
        let role = if is_the_starter { Some(LineupRole::PITCHER) } else { role };
        let is_taken = |test: &dyn Fn(&Named) -> bool| bats && orders.batters.iter().any(test);
        let is_named = orders.starter == Some(player)
            || orders.batters.iter().any(|other| other.player == player);
        let conflict = match () {
            _ if (is_out && is_named) || (!is_out && orders.out.has(player)) => {
                Some(("player", "another row says otherwise of him"))
            }
            _ if is_the_starter && orders.starter.is_some() => {
                Some(("player", "an earlier row names this club's starter"))
            }
            _ if is_the_starter && man.role.is_none() => Some(("player", "he is not a pitcher")),
            _ if is_taken(&|other| other.player == player) => {
                Some(("player", "he is in the lineup twice"))
            }
            _ if is_taken(&|other| slot.is_some() && other.slot == slot) => {
                Some(("order", "an earlier row has this place"))
            }
            _ if is_taken(&|other| role.is_some() && other.role == role) => {
                Some(("position", "an earlier row has this position"))
            }
            _ if bats && role == Some(LineupRole::DH) && !has_a_dh => {
                Some(("position", "this park has no DH"))
            }
            _ if bats
                && !is_the_starter
                && orders
                    .batters
                    .iter()
                    .filter(|other| other.role != Some(LineupRole::PITCHER))
                    .count()
                    >= Position::BEHIND_THE_PITCHER.len() + usize::from(has_a_dh) =>
            {
                Some(("player", "this club's lineup is full"))
            }
            _ if most_pitches.is_some() && !is_the_starter => {
                Some(("max_pitches", "only the starter can have a limit"))
            }
            _ => None,
        };
        if let Some((column, cause)) = conflict {
            return Err(row.fault(column, cause));
        }
        if is_out {
            orders.out.add(player);
        } else if is_the_starter {
            (orders.starter, orders.most_pitches) = (Some(player), most_pitches);
        }
        orders.batters.extend(bats.then_some(Named { player, slot, role }));
    }
    Ok(())
}

/// With that club, or with any. One who is with none is a newcomer, if the row has his full name and a position.
fn find_the_player(
    league: &mut League,
    row: &Row<'_>,
    team: TeamIndex,
    role: Option<Option<LineupRole>>,
    is_out: bool,
) -> Result<PlayerIndex, Fault> {
    let (given, place) = (one_line(row.required("player")?), row.fault("player", ""));
    let by_retro_id = |man: &&Player| man.retro_id.eq_ignore_ascii_case(&given);
    let everyone = || league.teams.iter().flat_map(|team| &team.players).chain(&league.free_agents);
    let on_the_club =
        league.team(team).find_player(&given).map(|row| league.team(team).player(row));
    let is_shared = |fault: &Fault| fault.message().contains("could be");
    let found = match on_the_club {
        Err(fault) if !is_shared(&fault) => {
            everyone().find(by_retro_id).map_or_else(|| league.find_player(&given), Ok)
        }
        found => found,
    };
    let identity = match found.map(men::identity) {
        Ok(identity) => identity,
        Err(fault) if is_shared(&fault) || role.is_none() || is_out || !given.contains(' ') => {
            return Err(fault.placed_like(place));
        }
        Err(_) => {
            let is_new = key(row.text("status")) == "new";
            if let Some(meant) = men::nearly_named(league.team(team), &given).filter(|_| !is_new) {
                return Err(row.fault("player", format!("{given} is not in the league")).help(
                    format!(
                        "did you mean `{}`? If he is a newcomer, give him the status `new`",
                        meant.name
                    ),
                ));
            }
            row.warn("player", format!("{given} is not in the league, and plays as a newcomer"));
            let mention = Mention {
                is_a_pitcher: role == Some(Some(LineupRole::PITCHER)),
                ..Mention::new("", &given, place)
            };
            let identity = men::add_a_newcomer(league, &mention, team)?;
            let at = role.flatten().filter(|_| !mention.is_a_pitcher);
            men::rows_of(league, &identity)
                .for_each(|man| at.into_iter().for_each(|at| man.positions[at] = 1.0));
            identity
        }
    };
    let is_here = men::clubs_of(league, &identity).contains(&team);
    let player = men::row_with(league, &identity, team)?;
    league.teams[team.get()].players[player.get()].benched = is_out && !is_here;
    if !is_here {
        let so = if is_out { "so this row does nothing" } else { "and plays for it today" };
        row.warn("player", format!("{} is not with that club in the league, {so}", identity.1));
    }
    let (man, at) =
        (league.team(team).player(player), role.flatten().and_then(LineupRole::position));
    if let Some(at) =
        at.filter(|&at| at != Position::Pitcher && man.positions[at] == 0.0 && !is_out)
    {
        row.warn(
            "position",
            format!("{} plays {}, which is not one of his positions", man.name, at.word()),
        );
    }
    Ok(player)
}
