//! Makes a forecast from published projections, and prints each club's playoff odds.

use boxscore::{Error, Rules, Simulation, StatsImport};

fn main() -> Result<(), Error> {
    let mut import = StatsImport::new("examples/projections/batting.csv");
    import.pitching = Some("examples/projections/pitching.csv".into());
    import.are_projections = true;
    let league = import.run()?.league;

    let seasons = Simulation::new(&league, &Rules::of(&league)?).play(100, 1)?;
    for team in seasons.standings() {
        println!(
            "{:20} {:5.1} wins, {:3.0}% to make the playoffs",
            team.name,
            team.wins,
            100.0 * team.p_playoffs
        );
    }
    Ok(())
}
