//! A team at its best, for the playoffs and for single games.

use super::active_roster::{Candidates, choose};
use super::game_plan::{GamePlan, Roster};
use super::lineups::LineupCard;
use super::rotation::playoff_rotation;
use crate::baseball::{ByHand, BySide, Hand, PlayerIndex, PlayerSet, Side};
use crate::league::Team;
use crate::manager::club::Club;

#[derive(Clone, Debug)]
pub struct BestPlans {
    /// By place in the rotation, the opposing starter's hand, and whether there is a DH.
    plans: Vec<ByHand<[GamePlan; 2]>>,
    /// By place in the rotation.
    throws: Vec<Hand>,
}

impl BestPlans {
    /// From the men that it has on the last day of the season.
    pub fn new(team: &Team, club: &Club) -> BestPlans {
        let size = club.model.rotation.playoff_starters.0;
        BestPlans::with_rotation(
            team,
            club,
            &[],
            size.min(club.strategy.orders.rotation_size.unwrap_or(size)),
        )
    }

    /// Only the named men start, if there are any, and the best of the rest fill the rotation without relieving.
    pub fn with_starters(team: &Team, club: &Club, named: &[PlayerIndex]) -> BestPlans {
        let size =
            club.strategy.orders.rotation_size.unwrap_or(club.model.rotation.playoff_starters.0);
        BestPlans::with_rotation(team, club, named, size)
    }

    fn with_rotation(team: &Team, club: &Club, named: &[PlayerIndex], size: u8) -> BestPlans {
        let (here, anyone) = (club.personnel.at_the_end.here, club.personnel.at_the_end.anyone());
        let usual = playoff_rotation(team, club, here, size);
        let mut resting: PlayerSet = named.iter().copied().collect();
        for &pitcher in &usual {
            if resting.count() < usual.len() {
                resting.add(pitcher);
            }
        }
        let rotation = if named.is_empty() { &usual } else { named };
        let required = resting.or(club.wanted().and(anyone));
        let preferred = [here, here, here, here, here, anyone];
        let active = choose(
            team,
            club,
            Candidates { required, preferred, places: club.personnel.places[0] },
        );
        let (card, minors) =
            (LineupCard::new(team, club), club.personnel.at_the_end.on_call.without(active));
        // On a small staff the starters are the bullpen too.
        let relief = |men: PlayerSet| {
            men.players().map(|man| club.personnel.talents[man.get()].relief_games).sum::<f64>()
        };
        let also_relieve =
            resting.players().filter(|&man| club.personnel.talents[man.get()].relief_games > 0.0);
        let are_needed = relief(resting) > relief(active.without(resting));
        let free = also_relieve.filter(|_| are_needed).collect();
        let roster = Roster { active, rotation: resting, resting: resting.without(free), minors };
        let plans = |&pitcher: &PlayerIndex| {
            ByHand::new(|hand| {
                [false, true]
                    .map(|dh| GamePlan::new(club, card.best(active, pitcher, hand, dh), roster))
            })
        };
        let throws = rotation.iter().map(|&pitcher| team.player(pitcher).throws).collect();
        BestPlans { throws, plans: rotation.iter().map(plans).collect() }
    }

    pub fn starters(&self) -> Vec<PlayerIndex> {
        (0..self.plans.len()).map(|game| self.starter(game)).collect()
    }

    /// Who starts the team's `game`th such game, from 0.
    pub fn starter(&self, game: usize) -> PlayerIndex {
        self.plan(game, Hand::Right, true).lineup.pitcher()
    }

    /// Each side with the starter of its `turns`th game.
    pub fn against_each_other(
        both: BySide<&BestPlans>,
        turns: BySide<usize>,
        designated_hitter: bool,
    ) -> BySide<&GamePlan> {
        let throws = |side: Side| both[side].throws[turns[side] % both[side].throws.len()];
        BySide::new(|side| both[side].plan(turns[side], throws(side.other()), designated_hitter))
    }

    pub fn plan(&self, game: usize, opponent: Hand, designated_hitter: bool) -> &GamePlan {
        &self.plans[game % self.plans.len()][opponent][usize::from(designated_hitter)]
    }
}
