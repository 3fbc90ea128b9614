//! Taking a pitcher out, between innings and during one.

use crate::baseball::{BaseOut, FineRoll, LineupRole, PlayerIndex, PlayerSet, Position, Purpose};
use crate::game::half::Half;
use crate::game::manager::Job;
use crate::game::watcher::{Note, Watcher};
use crate::league::Role;
use crate::manager::Leash;
use crate::scoring::MOST_PITCHERS;

impl<W: Watcher> Half<'_, '_, W> {
    /// Before a half-inning: fills empty positions, and considers a new pitcher and a defensive substitute.
    #[inline(always)]
    pub fn set_the_defence(&mut self) {
        let (dugout, late) = (&*self.fielding, self.this_inning.is_late);
        let is_tiring = dugout.leash.is_due_for_review(&dugout.scorecard.outing);
        if (dugout.slots_to_settle != 0) | is_tiring | late | self.watcher.has_managers() {
            self.make_changes();
        }
    }

    #[inline(never)]
    fn make_changes(&mut self) {
        let (situation, dugout) = (self.situation(), &*self.fielding);
        let (club, outing, lead) = (dugout.club, &dugout.scorecard.outing, -situation.lead);
        let mut dice =
            dugout.stream_key.at(Purpose::Bench, 1000 + u64::from(situation.inning)).dice();
        let is_a_save =
            club.bullpen.is_time_to_close(&situation) & !dugout.leash.is_finishing(outing);
        let closer_time = is_a_save
            & (dugout.pitcher.role != Some(Role::Closer))
            & club.bullpen.goes_to_closer(dice.roll());
        let wants_change = closer_time
            | club.hook.wants_change(&dugout.leash, outing, lead, situation.innings, None)
            || (is_a_save && self.prefers_another_for_the_save());
        let is_at_his_limit = club.is_at_the_pitch_limit(outing);
        let dugout = &mut *self.fielding;
        let bench = &club.model.bench;
        let wants_defence = bench.for_defence.covers(situation.inning_of_nine(), lead)
            & (dice.roll().unit() < bench.defence_chance.get());
        let (is_settled, mut must_change) = (dugout.slots_to_settle == 0, is_at_his_limit);
        if !is_settled {
            dugout.settle_positions(self.watcher);
            must_change |= self.hit_for().is_some() || self.pitcher_is_hurt();
        }
        let usual =
            (wants_defence & is_settled).then(|| self.usual_defensive_substitute(dice)).flatten();
        self.change_fielders(usual);
        if must_change | wants_change {
            self.call_the_bullpen(must_change);
        } else if self.watcher.has_managers() && self.fielding.scorecard.outing.faced > 0 {
            self.change_pitchers(None, false, None);
        }
    }

    /// A reliever keeps his place for the last inning if he would win the draw for it.
    fn prefers_another_for_the_save(&self) -> bool {
        let (dugout, pitcher) = (&*self.fielding, self.fielding.scorecard.outing.pitcher);
        let others = dugout.cannot_pitch().without([pitcher].into_iter().collect());
        dugout.club.hook.is_ever_used
            && dugout.scorecard.changes() > 0
            && !dugout.leash.is_a_starters
            && self.draw_a_reliever(others).0.is_some_and(|drawn| drawn != pitcher)
    }

    /// With the roll for his leash.
    fn draw_a_reliever(&self, barred: PlayerSet) -> (Option<PlayerIndex>, FineRoll) {
        let dugout = &*self.fielding;
        let mut dice =
            dugout.stream_key.at(Purpose::Bullpen, dugout.scorecard.changes() as u64 + 1).dice();
        let (length, draw, situation) = (dice.roll(), dice.roll(), self.situation());
        let early = dugout.club.bullpen.ready_a_day_early(&situation, dice.roll());
        let is_rested =
            |player| dugout.fitness.is_rested(player, dugout.day + u16::from(early.has(player)));
        (
            dugout.club.bullpen.reliever(
                &situation,
                self.batting.batter(),
                barred,
                is_rested,
                draw,
            ),
            length,
        )
    }

    /// During an inning. True if he was thought to need relief, whether or not there was any.
    #[inline(never)]
    pub fn consider_the_pitcher(&mut self) -> bool {
        let (dugout, outing, situation) =
            (&*self.fielding, &self.fielding.scorecard.outing, self.situation());
        let free_to_go = self.is_free_to_go();
        let spent = dugout.club.hook.wants_change(
            &dugout.leash,
            outing,
            -situation.lead,
            situation.innings,
            Some(situation.state.bases().count()),
        );
        let must_change = self.pitcher_is_hurt() | dugout.club.is_at_the_pitch_limit(outing);
        let is_near = !self.watcher.has_managers() || dugout.hook_is_near(self.scorer.state);
        let needs_relief = is_near & (must_change | (free_to_go & spent));
        if needs_relief {
            self.call_the_bullpen(must_change);
        } else if self.watcher.has_managers()
            && free_to_go
            && outing.faced > 0
            && self.scorer.state != BaseOut::START
        {
            return self.change_pitchers(None, false, None);
        }
        needs_relief
    }

    fn is_free_to_go(&self) -> bool {
        (self.fielding.scorecard.outing.faced >= 3) | !self.engine.rules.three_batter_minimum
    }

    /// A game's own manager may answer a pinch hitter with a new pitcher.
    #[cold]
    pub fn answer_the_bench(&mut self) {
        if self.is_free_to_go() && self.fielding.scorecard.outing.faced > 0 {
            self.change_pitchers(None, false, None);
        }
    }

    fn pitcher_is_hurt(&self) -> bool {
        self.fielding.injured.has(self.fielding.scorecard.outing.pitcher)
    }

    /// Whoever has batted or run for the pitcher.
    fn hit_for(&self) -> Option<PlayerIndex> {
        let lineup = &self.fielding.scorecard.lineup;
        let slot =
            self.fielding.pitchers_slot.filter(|&slot| lineup.roles[slot] != LineupRole::PITCHER);
        slot.map(|slot| lineup.order[slot])
    }

    #[inline(never)]
    fn call_the_bullpen(&mut self, must_change: bool) {
        if let Some((pitcher, short_rest)) = self.fielding.bulk_pitcher.take()
            && !self.fielding.injured.has(pitcher)
        {
            let (dugout, card) = (&*self.fielding, &self.fielding.cards[pitcher]);
            // The dice that his leash would have had if he had started.
            let dice = dugout.stream_key.at(Purpose::Bullpen, 0).dice();
            return self.bring_in(
                pitcher,
                dugout.club.hook.starters_leash(card, short_rest, dice),
                short_rest,
            );
        }
        let dugout = &*self.fielding;
        // A man who has been hit for cannot come back, so the last place is kept for that.
        if dugout.scorecard.changes() + 2 >= MOST_PITCHERS && self.hit_for().is_none() {
            return;
        }
        let cannot_pitch = dugout.cannot_pitch();
        let (drawn, length) = self.draw_a_reliever(cannot_pitch);
        let pitcher = drawn.or_else(|| self.last_resort_pitcher(must_change, cannot_pitch));
        self.change_pitchers(pitcher, must_change, Some(length));
    }

    /// Brings in the usual man, unless the game's own manager wants another or none. `length` is the roll for his leash,
    /// if it has been made. True if anyone came in.
    #[inline(always)]
    fn change_pitchers(
        &mut self,
        usual: Option<PlayerIndex>,
        must_change: bool,
        length: Option<FineRoll>,
    ) -> bool {
        let (cannot_pitch, mut chosen) = (self.fielding.cannot_pitch(), usual);
        let changes = self.fielding.scorecard.changes();
        if self.watcher.has_managers() && (usual.is_some() || changes + 2 < MOST_PITCHERS) {
            let replaces = self.fielding.scorecard.outing.pitcher;
            chosen =
                self.ask_for_a_substitute(Job::Pitch, replaces, cannot_pitch, usual, must_change);
        }
        let Some(pitcher) = chosen else { return false };
        let (dugout, club) = (&*self.fielding, self.fielding.club);
        let length = length.unwrap_or_else(|| {
            dugout.stream_key.at(Purpose::Bullpen, changes as u64 + 1).dice().roll()
        });
        let situation = self.situation();
        let leash = club.hook.relievers_leash(
            &dugout.cards[pitcher],
            length,
            club.bullpen.spot(&situation),
            &situation,
        );
        if dugout.unavailable.has(pitcher) && !cannot_pitch.has(pitcher) {
            match club.rules.moves_fielders() {
                true => self.move_the_fielders(pitcher, leash),
                false => self.bring_in_from_the_field(pitcher, leash),
            }
        } else {
            self.bring_in(pitcher, leash, 0);
        }
        true
    }

    /// With nobody suitable he stays in. If he cannot, anyone at all will do.
    #[cold]
    fn last_resort_pitcher(
        &self,
        must_change: bool,
        cannot_pitch: PlayerSet,
    ) -> Option<PlayerIndex> {
        let (dugout, club) = (&*self.fielding, self.fielding.club);
        let desperate = must_change || dugout.leash.is_exhausted(&dugout.scorecard.outing);
        let is_rested = |player| dugout.fitness.is_rested(player, dugout.day);
        let first = |test: &dyn Fn(PlayerIndex) -> bool| {
            club.bullpen.first_pitcher_where(|player| !cannot_pitch.has(player) && test(player))
        };
        // Under a pitch limit, rest is a rule too.
        let is_a_rule = club.rules.pitch_limit.is_some();
        first(&|player| is_rested(player) && club.bullpen.relievers.has(player))
            .or_else(|| first(&|player| desperate && (!is_a_rule || is_rested(player))))
            .or(self.hit_for())
            .or_else(|| first(&|_| must_change))
    }

    /// A man in the order comes in to pitch, and the others take the positions that suit them best.
    #[cold]
    fn move_the_fielders(&mut self, pitcher: PlayerIndex, leash: Leash) {
        let dugout = &mut *self.fielding;
        let (order, bats_as_the_pitcher) =
            (dugout.scorecard.lineup.order, dugout.pitchers_slot.is_some());
        let roles = dugout.club.move_the_fielders(
            order,
            dugout.duties,
            (pitcher, bats_as_the_pitcher),
            dugout.injured,
        );
        let before = std::mem::replace(&mut dugout.duties, roles);
        dugout.pitchers_slot = roles.iter().position(|&role| role == LineupRole::PITCHER);
        self.bring_in(pitcher, leash, 0);
        for (slot, role) in
            roles.into_iter().enumerate().filter(|&(slot, role)| role != before[slot])
        {
            match role {
                LineupRole::PITCHER => {}
                LineupRole::Field(_) => self.fielding.put(slot, order[slot], role, self.watcher),
                _ => self.fielding.scorecard.lineup.roles[slot] = role,
            }
        }
    }

    /// He keeps his place in the order. The last pitcher takes his position, or the DH does, which ends the DH: Rule 5.11(a).
    #[cold]
    fn bring_in_from_the_field(&mut self, pitcher: PlayerIndex, leash: Leash) {
        let dugout = &mut *self.fielding;
        let designated = dugout.duties.iter().position(|&duty| duty == LineupRole::DH);
        let (Some(slot), Some(other)) =
            (dugout.scorecard.lineup.slot_of(pitcher), dugout.pitchers_slot.or(designated))
        else {
            return;
        };
        dugout.duties[other] = dugout.duties[slot];
        (dugout.duties[slot], dugout.pitchers_slot) = (LineupRole::PITCHER, Some(slot));
        self.bring_in(pitcher, leash, 0);
        if other != slot {
            let dugout = &mut *self.fielding;
            dugout.put(
                other,
                dugout.scorecard.lineup.order[other],
                dugout.duties[other],
                self.watcher,
            );
            dugout.slots_to_settle |= 1 << other;
            dugout.settle_positions(self.watcher);
        }
    }

    #[inline(always)]
    fn bring_in(&mut self, pitcher: PlayerIndex, leash: Leash, short_rest: u8) {
        let (slot, dugout) = (self.fielding.pitchers_slot, &mut *self.fielding);
        self.watcher.note(|| Note::Substitution {
            side: dugout.side,
            player: pitcher,
            replaced: dugout.scorecard.outing.pitcher,
            slot,
            role: LineupRole::PITCHER,
        });
        self.scorer.change_pitcher(pitcher, &self.batting.scorecard, &mut dugout.scorecard);
        if let Some(slot) = slot {
            dugout.scorecard.lineup.put(slot, pitcher, LineupRole::PITCHER);
            dugout.due_up.read_again(dugout.batter());
        }
        dugout.unavailable.add(pitcher);
        dugout.refresh_bounds(Position::Pitcher);
        dugout.leash = leash;
        dugout.short_rest = short_rest;
        dugout.take_the_mound(self.engine);
        self.batting.meet_pitcher(dugout);
    }
}
