//! Changes to the batting order and the field, all of them legal, and injuries.

use crate::baseball::{
    Base, FineRoll, LineupRole, MoreDice, PlateDice, PlayerIndex, PlayerSet, Position, Purpose,
    Side, mix,
};
use crate::game::dugout::Dugout;
use crate::game::half::Half;
use crate::game::manager::Job;
use crate::game::watcher::{Note, Watcher};
use crate::manager::{RolledTactic, TriggeredTactics, Workload};
use crate::scoring::{MOST_PITCHERS, Scorer, TeamCount};
use crate::strategy::Tactic;

const PITCHER: LineupRole = LineupRole::PITCHER;

#[derive(Clone, Copy, Debug)]
pub struct Injury {
    side: Side,
    player: PlayerIndex,
    days: u8,
}

impl<S: Scorer> Dugout<'_, S> {
    /// Puts a new man in the order, or moves one who is there.
    pub fn put(
        &mut self,
        slot: usize,
        player: PlayerIndex,
        role: LineupRole,
        watcher: &mut impl Watcher,
    ) {
        let replaced = self.scorecard.lineup.order[slot];
        watcher.note(|| Note::Substitution {
            side: self.side,
            player,
            replaced,
            slot: Some(slot),
            role,
        });
        self.scorecard.substitute(slot, player, role);
        if slot == self.scorecard.up() {
            self.due_up.read_again(self.batter());
        }
        self.substitutes_used += u8::from(!self.unavailable.has(player));
        self.unavailable.add(player);
        match role {
            LineupRole::Field(at) => self.refresh_bounds(at),
            _ => self.slots_to_settle |= 1 << slot,
        }
    }

    /// Puts a fit man at every position but pitcher.
    pub fn settle_positions(&mut self, watcher: &mut impl Watcher) {
        while self.slots_to_settle != 0 {
            let slot = self.slots_to_settle.trailing_zeros() as usize;
            self.slots_to_settle &= self.slots_to_settle - 1;
            let (player, duty) = (self.scorecard.lineup.order[slot], self.duties[slot]);
            let (hurt, in_place) =
                (self.injured.has(player), self.scorecard.lineup.roles[slot] == duty);
            if duty == PITCHER || (in_place && !hurt) {
                continue;
            }
            let knows = |player| duty.position().is_none_or(|at| self.club.card(player).knows(at));
            let fresh = self
                .club
                .bench
                .next_best(duty, self.unavailable)
                .filter(|&fresh| hurt || (!knows(player) && knows(fresh)));
            let chosen = fresh.unwrap_or(player);
            if duty == LineupRole::CATCHER
                && (!knows(chosen) || self.injured.has(chosen))
                && self.catch_the_designated_hitter(slot, watcher)
            {
                continue;
            }
            if chosen != player || (!in_place && duty != LineupRole::DH) {
                self.put(slot, chosen, duty, watcher);
                self.slots_to_settle &= !(1 << slot);
            }
            self.scorecard.lineup.roles[slot] = duty;
        }
    }

    /// Rule 5.11(a): when the DH takes the field, the pitcher bats in the place of the man who left.
    fn catch_the_designated_hitter(&mut self, vacant: usize, watcher: &mut impl Watcher) -> bool {
        let pitcher = self.scorecard.outing.pitcher;
        let can_catch = |&slot: &usize| {
            let player = self.scorecard.lineup.order[slot];
            self.duties[slot] == LineupRole::DH
                && player != pitcher
                && !self.injured.has(player)
                && self.club.card(player).knows(Position::Catcher)
        };
        let Some(slot) = self.scorecard.lineup.slots().find(can_catch) else { return false };
        (self.duties[slot], self.duties[vacant]) = (self.duties[vacant], PITCHER);
        self.pitchers_slot = Some(vacant);
        self.put(slot, self.scorecard.lineup.order[slot], self.duties[slot], watcher);
        self.put(vacant, pitcher, PITCHER, watcher);
        true
    }

    fn has_a_bench_left(&self) -> bool {
        self.substitutes_used < self.club.model.bench.size.0
    }

    /// Of the man in this place, if a fielder may be sent in for him.
    fn position_to_change(&self, slot: usize) -> Option<Position> {
        match self.duties[slot] {
            LineupRole::Field(at) if at != Position::Pitcher && self.has_a_bench_left() => Some(at),
            _ => None,
        }
    }

    fn bench_roll(&self) -> FineRoll {
        self.stream_key.at(Purpose::Bench, u64::from(self.substitutes_used)).dice().roll()
    }

    fn has_a_reliever_left(&self, even_a_tired_one: bool) -> bool {
        self.scorecard.changes() + 2 < MOST_PITCHERS
            && self
                .club
                .bullpen
                .relievers
                .without(self.unavailable)
                .players()
                .any(|player| even_a_tired_one || self.fitness.is_rested(player, self.day))
    }

    /// Who cannot be sent in, with those who must take the field for a pinch hitter or runner who already has been.
    fn spoken_for(&self) -> PlayerSet {
        let mut taken = self.unavailable;
        if self.slots_to_settle == 0 {
            return taken;
        }
        for slot in
            self.scorecard.lineup.slots().filter(|slot| self.slots_to_settle >> slot & 1 != 0)
        {
            if let LineupRole::Field(at) = self.duties[slot]
                && !self.club.card(self.scorecard.lineup.order[slot]).knows(at)
                && let Some(player) = self.club.bench.next_best(self.duties[slot], taken)
            {
                taken.add(player);
            }
        }
        taken
    }

    /// Whether a manager may take this man out for a pinch hitter or runner.
    fn can_spare(&self, slot: usize, is_the_last_chance: bool) -> bool {
        let player = self.scorecard.lineup.order[slot];
        let two_way = player == self.scorecard.outing.pitcher
            && (self.duties[slot] != PITCHER || self.club.bullpen.two_way_players.has(player));
        self.has_a_bench_left()
            && !two_way
            && (self.duties[slot] != PITCHER || self.has_a_reliever_left(is_the_last_chance))
    }
}

impl<W: Watcher> Half<'_, '_, W> {
    /// A place in the order, drawn at random, and a better fielder for it.
    #[inline(never)]
    pub fn usual_defensive_substitute(&self, mut dice: MoreDice) -> Option<(usize, PlayerIndex)> {
        let (dugout, slot) = (&*self.fielding, dice.roll().below(self.fielding.duties.len()));
        let (at, player) = (dugout.position_to_change(slot)?, dugout.scorecard.lineup.order[slot]);
        let held = dugout.club.card(player).defence(at);
        Some((slot, dugout.club.bench.better_fielder(at, held, dugout.unavailable, dice.roll())?))
    }

    #[inline(always)]
    pub fn change_fielders(&mut self, usual: Option<(usize, PlayerIndex)>) {
        if !self.watcher.has_managers() {
            if let Some((slot, player)) = usual {
                self.fielding.put(slot, player, self.fielding.duties[slot], self.watcher);
            }
            return;
        }
        for (slot, replaces) in self.fielding.scorecard.lineup.order.into_iter().enumerate() {
            let usual = usual
                .filter(|&(place, player)| place == slot && !self.fielding.unavailable.has(player));
            if let Some(at) = self.fielding.position_to_change(slot)
                && let Some(player) = self.ask_for_a_substitute(
                    Job::Field,
                    replaces,
                    self.fielding.unavailable,
                    usual.map(|usual| usual.1),
                    false,
                )
            {
                self.fielding.put(slot, player, LineupRole::Field(at), self.watcher);
            }
        }
    }

    /// A pinch runner, a pinch hitter or both. True if either came in.
    #[inline(never)]
    pub fn consider_the_bench(&mut self, triggered: TriggeredTactics) -> bool {
        let before = self.batting.substitutes_used;
        let [runs, hits] =
            [RolledTactic::PinchRun, RolledTactic::PinchHit].map(|tactic| triggered.has(tactic));
        if (runs | self.watcher.has_managers())
            && let Some(base) = self.scorer.state.bases().runners().next()
        {
            self.pinch_run(base, runs, false);
        }
        if hits | self.watcher.has_managers() {
            self.pinch_hit(hits);
        }
        self.batting.substitutes_used != before
    }

    /// `is_considered` is whether the automatic manager has thought of it.
    fn pinch_run(&mut self, base: Base, is_considered: bool, hurt: bool) {
        let (runner, dugout) = (self.scorer.runner(base), &mut *self.batting);
        let Some(slot) = dugout.scorecard.lineup.slot_of(runner) else { return };
        let roll = dugout.bench_roll();
        let duty = dugout.duties[slot];
        let mut choice = match duty {
            _ if !is_considered => None,
            _ if hurt => dugout
                .club
                .bench
                .next_best(duty, dugout.unavailable)
                .filter(|_| duty != PITCHER || dugout.has_a_reliever_left(false)),
            PITCHER => None,
            _ => dugout
                .club
                .bench
                .pinch_runner(duty, dugout.club.card(runner).speed, dugout.spoken_for(), roll)
                .filter(|_| dugout.can_spare(slot, false)),
        };
        if self.watcher.has_managers()
            && (choice.is_some() || (duty != PITCHER && dugout.can_spare(slot, false)))
        {
            let barred = dugout.spoken_for();
            choice = self.ask_for_a_substitute(Job::Run, runner, barred, choice, hurt);
        }
        if let Some(player) = choice {
            self.batting.put(slot, player, LineupRole::PinchRunner, self.watcher);
            self.scorer.pinch_run(base, player);
        }
    }

    fn pinch_hit(&mut self, is_considered: bool) {
        let (situation, tactic_rolls, dugout) =
            (self.situation(), self.tactic_rolls(), &mut *self.batting);
        let (slot, club) = (dugout.scorecard.up(), dugout.club);
        let wanted = match dugout.scorecard.role_of_the_batter() {
            _ if !is_considered => false,
            LineupRole::PinchHitter => false,
            PITCHER => {
                club.hook.wants_change(
                    &dugout.leash,
                    &dugout.scorecard.outing,
                    situation.lead,
                    situation.innings,
                    None,
                ) || (dugout.scorecard.outing.faced > 0
                    && club.hits_for_pitcher(
                        &situation,
                        dugout.scorecard.changes() > 0,
                        tactic_rolls,
                    ))
            }
            _ => true,
        };
        // Behind in the last two innings, there is little to save a pitcher for.
        let is_the_last_chance = situation.inning + 1 >= situation.innings && situation.lead < 0;
        if !(wanted | self.watcher.has_managers()) || !dugout.can_spare(slot, is_the_last_chance) {
            return;
        }
        let (batter, barred, throws) =
            (dugout.scorecard.batter(), dugout.spoken_for(), self.fielding.pitcher.throws);
        let draw = || {
            club.bench.pinch_hitter(
                &situation,
                (batter, dugout.duties[slot]),
                throws,
                barred,
                dugout.bench_roll(),
            )
        };
        let mut choice = wanted.then(draw).flatten();
        // Rule 5.10(f): the starter must face a batter.
        let has_yet_to_pitch =
            batter == dugout.scorecard.outing.pitcher && dugout.scorecard.outing.faced == 0;
        if self.watcher.has_managers() && (choice.is_some() || !has_yet_to_pitch) {
            choice = self.ask_for_a_substitute(Job::Bat, batter, barred, choice, false);
        }
        if let Some(player) = choice {
            self.batting.scorecard.book[Tactic::PinchHit.count()] += 1;
            self.batting.put(slot, player, LineupRole::PinchHitter, self.watcher);
        }
    }

    /// Finds who is at risk, and checks against his rating.
    #[cold]
    pub fn possible_injury(&self, dice: &PlateDice) -> Option<Injury> {
        let (table, check) = (&self.engine.umpire.model.injuries, dice.first().fraction());
        let (word, fielders) = (mix(dice.tactic_rolls.into()), Position::BEHIND_THE_PITCHER);
        let who = FineRoll((word >> 32) as u32).unit();
        let (dugout, player) = match who - table.batter.get() {
            ..0.0 => (&self.batting, self.batting.scorecard.batter()),
            rest if rest < table.pitcher.get() => {
                (&self.fielding, self.fielding.scorecard.outing.pitcher)
            }
            _ => (
                &self.fielding,
                self.fielding.scorecard.lineup.fielder(fielders[word as usize % fielders.len()]),
            ),
        };
        let days = table.days[(word >> 8) as u16 as usize % 6];
        (check.unit() < self.engine.injury_chance * dugout.club.card(player).injury)
            .then_some(Injury { side: dugout.side, player, days })
    }

    /// He is hurt on the play, and leaves at the first chance unless there is nobody to replace him.
    #[cold]
    pub fn injure(&mut self, Injury { side, player, days }: Injury) {
        self.watcher.note(|| Note::Injury { side, player, days });
        let (over, batting) = (self.is_over(), side == self.batting.side);
        let dugout = if batting { &mut *self.batting } else { &mut *self.fielding };
        let is_listed = days >= dugout.club.model.roster.injured_list_days.0;
        dugout.fitness.record(Workload::Hurt { player, days, is_listed }, dugout.day);
        dugout.scorecard.book[TeamCount::Injuries] += 1;
        dugout.injured.add(player);
        dugout.slots_to_settle = (1 << dugout.duties.len()) - 1;
        if player == dugout.scorecard.outing.pitcher {
            dugout.leash.watch_from = i32::MIN;
        }
        if over {
            return;
        }
        if !batting {
            dugout.settle_positions(self.watcher);
        } else if let Some(base) =
            self.scorer.state.bases().runners().find(|&base| self.scorer.runner(base) == player)
        {
            self.pinch_run(base, true, true);
        }
    }
}
