//! `boxscore lineup`

use std::path::PathBuf;

use clap::Args;

use crate::baseball::{Hand, Keyword, PlayerIndex, Position};
use crate::cli::console::Console;
use crate::cli::options::{OneTeam, OpenTeam, Simulation};
use crate::cli::results::{OneFile, StrategyDestination};
use crate::input::{Fault, Result};
use crate::league::Rating;
use crate::questions::{DugoutCard, OrderPolicy, best_order};
use crate::report::batting_order::OrderReport;
use crate::report::{dugout_card, html};

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    team: OneTeam,
    /// The opposing pitcher's hand, for the order that is shown
    #[arg(long, value_name = "L|R", default_value = "R", value_parser = |text: &str| Hand::from_word(text).ok_or("expected L or R"))]
    vs: Hand,
    /// The nine to bat, in place of the manager's choice
    #[arg(long, value_name = "P,P,...", value_delimiter = ',')]
    players: Vec<String>,
    /// Write a printable HTML page for the dugout: the order, and when to bunt and steal
    #[arg(long, value_name = "FILE")]
    card: Option<PathBuf>,
    #[command(flatten)]
    destination: StrategyDestination,
    #[command(flatten)]
    simulation: Simulation,
}

pub fn run(arguments: &Arguments, console: &Console) -> Result<()> {
    let (club, destination) =
        (arguments.team.open(&arguments.simulation, console)?, &arguments.destination);
    let chosen = chosen(&arguments.players, &club)?;
    let card_file =
        arguments.card.as_deref().map(|path| OneFile::open(path, &destination.force, console));
    let (file, card_file) = (destination.open(console)?, card_file.transpose()?);
    console.warn_of_idle_flag(
        destination.force.force && file.is_none() && card_file.is_none(),
        "--force",
        "without --out or --card",
    );
    let seed = arguments.simulation.seed(console);
    let (report, card) = club.study(console, |study| -> Result<_> {
        let best = best_order(study, arguments.vs, chosen)?;
        let policy = if chosen.is_none() {
            OrderPolicy::search(study)?
        } else {
            OrderPolicy::fixed(club.team(), &best)
        };
        let ([runs, wins], seasons) = policy.confirm(study, seed)?;
        let card = card_file.as_ref().map(|_| DugoutCard::new(study, &best)).transpose()?;
        Ok((OrderReport { team: club.team(), best, policy, runs, wins, seasons }, card))
    })?;
    let catcher = club.team().player(report.best.managers.fielder(Position::Catcher));
    if chosen.is_some() && catcher.positions[Position::Catcher as usize] == 0.0 {
        console.tell(
            "warning",
            &format!("none of the nine is a catcher, so {} catches", catcher.name),
        );
    }
    file.map(|file| file.write(&report.strategy())).transpose()?;
    if let Some((file, card)) = card_file.zip(card) {
        file.write(&html::file(dugout_card::page(
            &club.league,
            club.team(),
            &report.best,
            &card,
        ))?)?;
    }
    console.show(
        arguments.simulation.json,
        || report.json(),
        || report.text(destination.out.as_deref()),
    )?;
    arguments.card.iter().for_each(|path| console.say(&format!("Wrote {}", path.display())));
    Ok(())
}

/// With no DH, eight will do, and the busiest starter who is left is the ninth.
fn chosen(names: &[String], club: &OpenTeam) -> Result<Option<[PlayerIndex; 9]>, Fault> {
    let mut players = Vec::new();
    for name in names {
        let player = club.team().find_player(name)?;
        if players.contains(&player) {
            return Err(Fault::new(format!(
                "--players has {} twice",
                club.team().player(player).label()
            )));
        }
        players.push(player);
    }
    let (team, pitcher_bats) = (club.team(), !club.league.has_designated_hitter(club.index));
    if pitcher_bats && players.len() == 8 {
        let others = team
            .roster()
            .filter(|(index, player)| player.role.is_some() && !players.contains(index));
        let starter = others
            .max_by(|a, b| a.1[Rating::PitchingStarts].total_cmp(&b.1[Rating::PitchingStarts]));
        players.extend(starter.map(|(index, _)| index));
    }
    match <[PlayerIndex; 9]>::try_from(&players[..]) {
        _ if players.is_empty() => Ok(None),
        Ok(nine) if pitcher_bats && nine.iter().all(|&index| team.player(index).role.is_none()) => {
            Err(Fault::new("this league has no DH, and none of the nine pitches")
                .help("name a pitcher among them, or only eight"))
        }
        Ok(nine) => Ok(Some(nine)),
        Err(_) => Err(Fault::new(format!("--players needs nine batters, and has {}", names.len()))),
    }
}
