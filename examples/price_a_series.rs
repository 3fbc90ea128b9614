//! Gives the fair price of a series between two champions, with the first team a game behind.

use boxscore::{Error, League, Report, Rules, Series};

fn main() -> Result<(), Error> {
    let (then, later) = (League::open("1927")?, League::open("1975")?);
    let series = Series::new((&later, "Reds"), (&then, "Yankees"), &Rules::open("tuned")?)?;
    let odds =
        series.score(1, 2).rotation("Yankees", &["Hoyt", "Pennock", "Shocker"])?.odds(2000, 1)?;

    println!("{} at {:+}\n", odds.higher.name, odds.higher.moneyline);
    print!("{}", odds.text());
    Ok(())
}
