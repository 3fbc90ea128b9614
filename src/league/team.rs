//! A team: its place, its park, its manager's habits and its roster.

use serde::Serialize;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::limits::{FEWEST_PLAYERS, MOST_PLAYERS};
use super::park::ParkEvents;
use super::player::Player;
use super::projection::Projection;
use crate::baseball::{ByWork, Keyword, PlayerIndex, PlayerSet};
use crate::input::{Fault, same_but_for_case};

/// A team's place in its league's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct TeamIndex(pub u8);

impl TeamIndex {
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

/// How readily a manager does something, as a multiple of the standard tendencies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(IntoStaticStr, EnumMessage, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Habit {
    HitAndRun,
    IntentionalWalk,
    PinchHit,
    PinchRun,
}

#[derive(Clone, Debug, Serialize)]
pub struct Team {
    pub id: String,
    /// Empty if unknown.
    pub retro_id: String,
    pub name: String,
    /// What people are shown in place of the id: NYY for NYA.
    #[serde(skip)]
    pub abbreviation: String,
    pub league: String,
    pub division: String,
    pub park: String,
    /// Runs in this park, with 100 for neutral.
    pub park_factor: f64,
    pub park_events: ParkEvents,
    /// By [`Habit`].
    pub habits: [f64; Habit::COUNT],
    /// How many times it calls on a reliever in a season, if that is known.
    pub relief_games: Option<f64>,
    /// What multiplies its runs and the runs that it allows, beyond what its players' ratings say.
    pub runs_factors: ByWork<f64>,
    pub players: Vec<Player>,
}

impl Team {
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.id)
    }

    /// Whether it is in the league of this name. Every team is in `all`.
    pub fn is_in(&self, league: &str) -> bool {
        same_but_for_case(league, &self.league) || same_but_for_case(league, "all")
    }

    /// Whether it is in a division named with its league, such as `AL E`.
    pub fn is_in_division(&self, name: &str) -> bool {
        same_but_for_case(name, format!("{} {}", self.league, self.division).trim())
    }

    pub fn can_take_the_field(&self) -> bool {
        let active = || self.players.iter().filter(|player| !player.benched);
        active().count() >= FEWEST_PLAYERS && active().any(|player| player.role.is_some())
    }

    pub fn left_short(&self) -> Fault {
        Fault::new(format!(
            "this would leave {} without ten players, or without a pitcher",
            self.label()
        ))
    }

    /// He goes at the end, so that everyone else keeps his dice.
    pub fn add(&mut self, player: Player) -> Result<(), Fault> {
        if self.players.len() >= MOST_PLAYERS {
            return Err(Fault::new(format!(
                "{} already has the limit of {MOST_PLAYERS} players",
                self.label()
            )));
        }
        self.players.push(player);
        Ok(())
    }

    /// Whether its roster leaves anyone's games to the manager.
    pub fn has_a_depth_chart(&self) -> bool {
        let is_left =
            |projection: Projection| projection.chart_sets_starts || projection.chart_sets_pitching;
        self.players.iter().any(|player| is_left(player.projection))
    }

    pub fn habit(&self, habit: Habit) -> f64 {
        self.habits[habit as usize]
    }

    pub fn player(&self, index: PlayerIndex) -> &Player {
        &self.players[index.get()]
    }

    pub fn roster(&self) -> impl Iterator<Item = (PlayerIndex, &Player)> + Clone {
        self.players.iter().enumerate().map(|(index, player)| (PlayerIndex(index as u8), player))
    }

    pub fn players_where(&self, test: impl Fn(&Player) -> bool) -> PlayerSet {
        self.roster().filter(|(_, player)| test(player)).map(|(index, _)| index).collect()
    }

    /// By id, or by an unambiguous part of the name, in any case.
    pub fn find_player(&self, given: &str) -> Result<PlayerIndex, Fault> {
        let found = Player::matching(given, self.roster());
        match found[..] {
            [only] => Ok(only),
            [] => {
                let names = self.players.iter().flat_map(Player::spellings);
                Err(Fault::unknown_name(format!("{} has no player `{given}`", self.label()))
                    .suggest(given, names))
            }
            _ => {
                let names: Vec<_> = found.iter().map(|&index| self.player(index).label()).collect();
                Err(Fault::unknown_name(format!("`{given}` could be {}", names.join(" or ")))
                    .help("use his player_id"))
            }
        }
    }
}
