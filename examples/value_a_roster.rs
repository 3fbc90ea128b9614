//! Gives a club's best players by wins above replacement.

use boxscore::{Error, League, Rules, Study};

fn main() -> Result<(), Error> {
    let league = League::open("1927")?;
    let values = Study::new((&league, "Yankees"), &Rules::of(&league)?)?.value(1.0, 1)?;
    for player in values.players.iter().take(5) {
        println!(
            "{:20} {:4.1}, give or take {:.1}",
            player.name,
            player.wins,
            player.margin.unwrap_or(0.0)
        );
    }
    Ok(())
}
