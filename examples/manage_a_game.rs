//! Manages the home team by two ideas, and leaves the rest to the automatic manager.

use boxscore::{
    Automatic, Call, Change, Error, Game, GameState, Job, League, Manager, Report, Rules,
};

struct RunsAndHooks;

impl Manager for RunsAndHooks {
    /// Steals whenever he can with two out.
    fn call(&mut self, game: &GameState, legal: &[Call], usual: Call) -> Call {
        if game.outs == 2 && legal.contains(&Call::Steal) { Call::Steal } else { usual }
    }

    /// Lets no pitcher go through the order a third time.
    fn substitute(
        &mut self,
        game: &GameState,
        change: &Change,
        usual: Option<usize>,
    ) -> Option<usize> {
        let has_had_enough = change.job == Job::Pitch && game.batters_faced >= 18;
        usual.or(has_had_enough.then_some(0))
    }
}

fn main() -> Result<(), Error> {
    let league = League::open("1975")?;
    let game = Game::new((&league, "Red Sox"), (&league, "Reds"), &Rules::of(&league)?)?;
    print!("{}", game.play_with(&mut Automatic, &mut RunsAndHooks, 1)?.text());
    Ok(())
}
