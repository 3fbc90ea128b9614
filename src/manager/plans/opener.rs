//! The opener: a reliever who pitches the first inning, ahead of the day's starter.

use super::game_plan::GamePlan;
use crate::baseball::{LineupRole, PlayerIndex, PlayerSet, Position};
use crate::input::{Error, Fault, Result};
use crate::league::Team;
use crate::manager::club::Club;
use crate::manager::fitness::Fitness;
use crate::personnel::Personnel;
use crate::strategy::Strategy;

#[derive(Clone, Debug)]
pub struct Openers {
    /// The first choice first.
    men: Vec<PlayerIndex>,
    /// The starters whom they open for.
    bulk: PlayerSet,
}

impl Openers {
    pub fn new(strategy: &Strategy, team: &Team, personnel: &Personnel) -> Result<Option<Openers>> {
        let (orders, mut faults) = (&strategy.orders, Error::default());
        let [men, bulk] = [&orders.opener, &orders.bulk].map(|names| {
            let find = |name: &toml::Spanned<String>| {
                let found =
                    team.find_player(name.get_ref()).and_then(|index| match team.player(index) {
                        player if player.role.is_none() => {
                            Err(Fault::new(format!("{} is not a pitcher", player.name)))
                        }
                        player if player.benched => Err(Fault::new(format!(
                            "{} is benched or traded away, and so cannot pitch",
                            player.name
                        ))),
                        _ => Ok(index),
                    });
                faults.keep(found.map_err(|fault| strategy.point_at(name, fault)))
            };
            names.iter().filter_map(find).collect::<Vec<_>>()
        });
        let starts = |man: &PlayerIndex| personnel.playing_time[man.get()].pitching_starts > 0.0;
        if let Some(name) =
            orders.bulk.first().filter(|_| !bulk.is_empty() && !bulk.iter().any(starts))
        {
            faults.push(strategy.point_at(
                name,
                Fault::new("nobody in `bulk` has any starts, so there would be no opener"),
            ));
        }
        let bulk = if bulk.is_empty() { PlayerSet::ALL } else { bulk.into_iter().collect() };
        faults.or((!men.is_empty()).then_some(Openers { men, bulk }))
    }
}

impl Club {
    /// The plan with an opener on the mound, if the strategy wants one today and one is ready.
    #[inline(always)]
    pub fn with_an_opener(
        &self,
        plan: &GamePlan,
        fitness: &mut Fitness,
        day: u16,
    ) -> Option<GamePlan> {
        let openers =
            self.openers.as_ref().filter(|openers| openers.bulk.has(plan.lineup.pitcher()))?;
        self.open_with(openers, plan, fitness, day)
    }

    #[cold]
    fn open_with(
        &self,
        openers: &Openers,
        plan: &GamePlan,
        fitness: &mut Fitness,
        day: u16,
    ) -> Option<GamePlan> {
        let unavailable = plan.unavailable().or(fitness.hurt_on(day));
        let &opener = openers
            .men
            .iter()
            .find(|&&man| !unavailable.has(man) && fitness.is_rested(man, day))?;
        let mut plan = plan.on_short_rest(0);
        plan.replace(
            self,
            plan.pitchers_slot.map(usize::from),
            opener,
            LineupRole::Field(Position::Pitcher),
        );
        Some(plan)
    }
}
