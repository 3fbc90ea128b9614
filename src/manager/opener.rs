//! The opener: a reliever who pitches the first inning, ahead of the day's starter.

use super::fitness::Fitness;
use crate::baseball::{PlayerIndex, PlayerSet};
use crate::input::{Error, Fault, Result};
use crate::league::Team;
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

    /// The first who is ready, if this starter is to have an opener.
    pub fn choose(
        &self,
        starter: PlayerIndex,
        unavailable: PlayerSet,
        fitness: &Fitness,
        day: u16,
    ) -> Option<PlayerIndex> {
        let is_ready = |&man: &PlayerIndex| !unavailable.has(man) && fitness.is_rested(man, day);
        self.men.iter().copied().find(is_ready).filter(|_| self.bulk.has(starter))
    }
}
