//! Who takes the place of a man who is away for weeks, as a forecast's players are.
//!
//! The season's plan is for a club that is fit. Each absent man on it has one stand-in from the minors, who keeps
//! the job until he is back, so that a starter's turns all go to the same pitcher.

use super::game_plan::{GamePlan, Roster};
use crate::baseball::{Hand, Lineup, LineupRole, PlayerIndex, PlayerSet, Position};
use crate::league::FEWEST_PLAYERS;
use crate::manager::club::Club;
use crate::manager::fitness::Fitness;
use crate::personnel::{BACKUPS, worth};

/// One club's, through one season.
#[derive(Clone, Debug, Default)]
pub struct StandIns {
    /// Who was away and who was planned to be active, when the rest were last worked out.
    settled_for: [PlayerSet; 2],
    /// Each absent man who has a stand-in, and that stand-in.
    pairs: Vec<(PlayerIndex, PlayerIndex)>,
    replaced: PlayerSet,
    called_up: PlayerSet,
    /// The latest starting catcher, and how many games running he has caught.
    catcher: (PlayerIndex, u8),
}

impl StandIns {
    /// The plan without those who are `away`. A man stays if the minors have nobody, and the club cannot do without him.
    pub fn mend(
        &mut self,
        plan: &GamePlan,
        away: PlayerSet,
        club: &Club,
        (fitness, day): (&Fitness, u16),
    ) -> GamePlan {
        let (mut roster, away) = (plan.roster, plan.sitting_out(away));
        if self.settled_for != [away, roster.active] {
            self.call_up(&roster, away, club);
        }
        roster.active = roster.active.without(self.replaced).or(self.called_up);
        roster.minors = roster.minors.without(away).without(self.called_up);
        for &(absent, stand_in) in &self.pairs {
            for set in [&mut roster.rotation, &mut roster.resting] {
                if set.has(absent) && club.personnel.pitchers.has(stand_in) {
                    set.add(stand_in);
                }
            }
        }
        if plan.is_named {
            return GamePlan { roster, ..*plan };
        }
        let (mut lineup, mut short_rest) = (plan.lineup, plan.short_rest);
        if self.replaced.has(lineup.pitcher()) {
            let pitcher = self.starter_for(lineup.pitcher(), &roster, club, (fitness, day));
            lineup.field[Position::Pitcher] = pitcher;
            plan.pitchers_slot.iter().for_each(|&slot| lineup.order[usize::from(slot)] = pitcher);
            short_rest = 0;
        }
        self.fill_the_lineup(&mut lineup, roster.active, club);
        match lineup == plan.lineup {
            true => GamePlan { roster, ..*plan },
            false => GamePlan::new(club, lineup, roster).on_short_rest(short_rest),
        }
    }

    #[cold]
    fn call_up(&mut self, roster: &Roster, away: PlayerSet, club: &Club) {
        let (missing, depth) = (away.and(roster.active), &club.depth_order);
        self.pairs.retain(|&(absent, stand_in)| {
            missing.has(absent) && roster.minors.has(stand_in) && !away.has(stand_in)
        });
        (self.replaced, self.called_up) = (
            self.pairs.iter().map(|pair| pair.0).collect(),
            self.pairs.iter().map(|pair| pair.1).collect(),
        );
        let waiting = missing.without(self.replaced);
        let starters = waiting.and(club.with_starts);
        // Starters are the hardest to find, so they are found first.
        for absent in starters.players().chain(waiting.without(starters).players()) {
            let order = match club.personnel.pitchers.has(absent) {
                true if starters.has(absent) => &depth.starters,
                true => &depth.relievers,
                false => {
                    let left = roster.active.without(missing).or(self.called_up);
                    let lacks_a_backup = |&at: &Position| {
                        let listed = club.bench.listed[at];
                        listed.has(absent) && listed.and(left).count() < 2
                    };
                    let needed = BACKUPS.into_iter().find(lacks_a_backup);
                    &depth.batters[needed.map_or(depth.main_roles[absent.get()], LineupRole::Field)]
                }
            };
            let free = roster.minors.without(self.called_up);
            // A fringe player's lost time is mostly time in the minors, from which he can be brought in a pinch.
            let found = first_among(order, free.without(away)).or_else(|| first_among(order, free));
            if let Some(stand_in) = found {
                self.pairs.push((absent, stand_in));
                self.replaced.add(absent);
                self.called_up.add(stand_in);
            } else if can_spare(
                absent,
                roster.active.without(self.replaced).or(self.called_up),
                club,
            ) {
                self.replaced.add(absent);
            }
        }
        self.settled_for = [away, roster.active];
    }

    /// His stand-in, unless that man is not rested or is no pitcher. Then it is a day for the bullpen.
    fn starter_for(
        &self,
        absent: PlayerIndex,
        roster: &Roster,
        club: &Club,
        (fitness, day): (&Fitness, u16),
    ) -> PlayerIndex {
        let staff = roster.active.and(club.personnel.pitchers);
        let is_rested = |player: &PlayerIndex| fitness.is_rested(*player, day);
        let own = self.pairs.iter().find(|pair| pair.0 == absent && staff.has(pair.1));
        let bullpen = staff.without(roster.rotation).players().filter(is_rested).collect();
        (own.map(|pair| pair.1).filter(is_rested))
            .or_else(|| first_among(&club.depth_order.starters, bullpen))
            .or_else(|| first_among(&club.depth_order.starters, staff))
            .unwrap_or(absent)
    }

    fn fill_the_lineup(&mut self, lineup: &mut Lineup, active: PlayerSet, club: &Club) {
        let depth = &club.depth_order;
        let mut bench = active.without(lineup.players());
        let mut stand_ins = PlayerSet::NONE;
        if self.replaced.meets(depth.catchers)
            && let Some(slot) = lineup.slot_at(LineupRole::CATCHER)
        {
            let planned = Some(lineup.order[slot]).filter(|&player| !self.replaced.has(player));
            let mut able = bench;
            planned.iter().for_each(|&player| able.add(player));
            let mut rested = able;
            if self.catcher.1 >= depth.catchers_games_running {
                rested.remove(self.catcher.0);
            }
            let catcher = (planned.filter(|&player| rested.has(player)))
                .or_else(|| first_among(&depth.batters[LineupRole::CATCHER], rested))
                .or_else(|| first_among(&depth.batters[LineupRole::CATCHER], able));
            if let Some(catcher) = catcher.filter(|&catcher| Some(catcher) != planned) {
                lineup.put(slot, catcher, LineupRole::CATCHER);
                bench.remove(catcher);
                stand_ins.add(catcher);
            }
        }
        for slot in lineup.slots() {
            if self.replaced.has(lineup.order[slot])
                && let Some(player) = fill_a_place(lineup, slot, bench, club)
            {
                bench.remove(player);
                stand_ins.add(player);
            }
        }
        let catcher = lineup.fielder(Position::Catcher);
        self.catcher =
            (catcher, if catcher == self.catcher.0 { self.catcher.1.saturating_add(1) } else { 1 });
        if club.fixed_order.is_empty() && club.ranked_orders.0.iter().all(Vec::is_empty) {
            stand_ins.players().for_each(|player| move_down(lineup, player, club));
        }
    }
}

/// Whether these men could play a game without a batter who is one of them.
fn can_spare(player: PlayerIndex, active: PlayerSet, club: &Club) -> bool {
    let others =
        || active.without(club.personnel.pitchers).players().filter(|&other| other != player);
    !club.personnel.pitchers.has(player)
        && others().count() >= FEWEST_PLAYERS
        && others().any(|other| club.card(other).knows(Position::Catcher))
}

fn first_among(order: &[PlayerIndex], among: PlayerSet) -> Option<PlayerIndex> {
    order.iter().copied().find(|&player| among.has(player))
}

/// Puts in the best man on the bench, and says who. If none there knows the position, a starter who does moves over,
/// so that a stranger plays nowhere, or else somewhere easier.
fn fill_a_place(
    lineup: &mut Lineup,
    slot: usize,
    bench: PlayerSet,
    club: &Club,
) -> Option<PlayerIndex> {
    let knows = |player: PlayerIndex, role: LineupRole| match role {
        LineupRole::PITCHER => false,
        LineupRole::Field(at) => club.bench.listed[at].has(player),
        _ => true,
    };
    let best_at = |role: LineupRole| first_among(&club.depth_order.batters[role], bench);
    let (before, open) = (*lineup, lineup.roles[slot]);
    let best = best_at(open).filter(|_| open != LineupRole::PITCHER)?;
    let moves = || {
        let movers =
            before.slots().rev().filter(|&other| other != slot && knows(before.order[other], open));
        movers.filter_map(|other| Some((other, best_at(before.roles[other])?)))
    };
    let is_easier = |role| {
        ![LineupRole::CATCHER, LineupRole::PITCHER].contains(&role) && worth::is_easier(role, open)
    };
    let to_an_easier_place = || moves().find(|&(other, _)| is_easier(before.roles[other]));
    let moved = match knows(best, open) {
        true => None,
        false => moves()
            .find(|&(other, player)| knows(player, before.roles[other]))
            .or_else(to_an_easier_place),
    };
    match moved {
        Some((other, player)) => {
            lineup.put(other, before.order[other], open);
            lineup.put(slot, player, before.roles[other]);
        }
        None => lineup.put(slot, best, open),
    }
    Some(lineup.order[slot])
}

/// A stand-in gives a place in the top four to the best bat below them, and then drops behind any better hitter.
fn move_down(lineup: &mut Lineup, stand_in: PlayerIndex, club: &Club) {
    const TOP: usize = 4;
    let Some(mut slot) = lineup.slot_of(stand_in) else { return };
    let bat = |player: PlayerIndex| club.bench.expected_woba[player.get()][Hand::Right];
    let swap = |lineup: &mut Lineup, a: usize, b: usize| {
        lineup.order.swap(a, b);
        lineup.roles.swap(a, b);
    };
    if slot < TOP {
        let may_move_up =
            |&other: &usize| slot > 0 || lineup.order[other] != lineup.fielder(Position::Catcher);
        let best = (TOP..lineup.order.len())
            .filter(may_move_up)
            .max_by(|&a, &b| bat(lineup.order[a]).total_cmp(&bat(lineup.order[b])));
        let Some(best) = best.filter(|&best| bat(lineup.order[best]) > bat(stand_in)) else {
            return;
        };
        swap(lineup, slot, best);
        slot = best;
    }
    while slot + 1 < lineup.order.len() && bat(lineup.order[slot + 1]) > bat(stand_in) {
        swap(lineup, slot, slot + 1);
        slot += 1;
    }
}
