//! Taking a pitcher out, between innings and during one.

use crate::game::half::Half;
use crate::game::manager::Job;

use crate::baseball::{BaseOut, FineRoll};
use crate::baseball::{LineupRole, PlayerIndex, PlayerSet, Position, Purpose};
use crate::game::watcher::{Note, Watcher};
use crate::league::Role;
use crate::manager::Leash;
use crate::personnel::Spot;
use crate::scoring::MOST_PITCHERS;

impl<W: Watcher> Half<'_, '_, W> {
    /// Before a half-inning: fills empty positions, and considers a new pitcher and a defensive substitute.
    #[inline(always)]
    pub fn set_the_defence(&mut self) {
        let (dugout, late) = (&*self.fielding, self.this_inning.is_late);
        let is_tiring = Leash::strain(&dugout.scorecard.outing) >= dugout.leash.review_from;
        if (dugout.slots_to_settle != 0) | is_tiring | late | self.watcher.has_managers() {
            self.make_changes();
        }
    }

    #[inline(never)]
    fn make_changes(&mut self) {
        let (situation, dugout) = (self.situation(), &mut *self.fielding);
        let (club, outing, lead) = (dugout.club, &dugout.scorecard.outing, -situation.lead);
        let mut dice =
            dugout.stream_key.at(Purpose::Bench, 1000 + u64::from(situation.inning)).dice();
        let closer_time = (club.bullpen.spot(&situation) == Spot::Save)
            & (dugout.pitcher.role != Some(Role::Closer))
            & !dugout.leash.is_finishing(outing)
            & club.bullpen.goes_to_closer(dice.roll());
        let wants_change = closer_time
            | club.hook.wants_change(&dugout.leash, outing, lead, situation.innings, true);
        let bench = &club.model.bench;
        let wants_defence = bench.for_defence.covers(situation.inning_of_nine(), lead)
            & (dice.roll().unit() < bench.defence_chance.get());
        let (is_settled, mut must_change) = (dugout.slots_to_settle == 0, false);
        if !is_settled {
            dugout.settle_positions(self.watcher);
            must_change = self.hit_for().is_some() || self.pitcher_is_hurt();
        }
        let usual =
            (wants_defence & is_settled).then(|| self.usual_defensive_substitute(dice)).flatten();
        self.change_fielders(usual);
        if must_change | wants_change {
            self.call_the_bullpen(must_change, false);
        } else if self.watcher.has_managers() && self.fielding.scorecard.outing.faced > 0 {
            self.change_pitchers(None, false, None);
        }
    }

    /// During an inning. True if he was thought to need relief, whether or not there was any.
    #[inline(never)]
    pub fn consider_the_pitcher(&mut self) -> bool {
        let (dugout, outing, situation) =
            (&*self.fielding, &self.fielding.scorecard.outing, self.situation());
        let free_to_go = (outing.faced >= 3) | !self.engine.rules.three_batter_minimum;
        let spent = dugout.club.hook.wants_change(
            &dugout.leash,
            outing,
            -situation.lead,
            situation.innings,
            false,
        );
        let hurt = self.pitcher_is_hurt();
        let is_near = !self.watcher.has_managers() || dugout.hook_is_near();
        let needs_relief = is_near & (hurt | (free_to_go & spent));
        if needs_relief {
            self.call_the_bullpen(hurt, true);
        } else if self.watcher.has_managers()
            && free_to_go
            && outing.faced > 0
            && self.scorer.state != BaseOut::START
        {
            return self.change_pitchers(None, false, None);
        }
        needs_relief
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
    fn call_the_bullpen(&mut self, must_change: bool, mid_inning: bool) {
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
        let mut dice =
            dugout.stream_key.at(Purpose::Bullpen, dugout.scorecard.changes() as u64 + 1).dice();
        let (length, batter) = (dice.roll(), mid_inning.then(|| self.batting.batter()));
        let is_rested = |player| dugout.fitness.is_rested(player, dugout.day);
        let (situation, club, cannot_pitch) =
            (self.situation(), dugout.club, dugout.cannot_pitch());
        let drawn = club.bullpen.reliever(&situation, batter, cannot_pitch, is_rested, dice.roll());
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
            chosen = self
                .ask_for_a_substitute(Job::Pitch, replaces, cannot_pitch, usual)
                .or(usual.filter(|_| must_change));
        }
        let Some(pitcher) = chosen else { return false };
        let (dugout, club) = (&*self.fielding, self.fielding.club);
        let length = length.unwrap_or_else(|| {
            dugout.stream_key.at(Purpose::Bullpen, changes as u64 + 1).dice().roll()
        });
        let leash = club.hook.relievers_leash(
            &dugout.cards[pitcher],
            length,
            club.bullpen.spot(&self.situation()) == Spot::Save,
        );
        if dugout.unavailable.has(pitcher) && !cannot_pitch.has(pitcher) {
            self.bring_in_from_the_field(pitcher, leash);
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
        let is_suitable = |player| {
            !cannot_pitch.has(player)
                && dugout.fitness.is_rested(player, dugout.day)
                && club.bullpen.relievers.has(player)
        };
        club.bullpen
            .first_pitcher_where(is_suitable)
            .or_else(|| {
                club.bullpen.first_pitcher_where(|player| desperate && !cannot_pitch.has(player))
            })
            .or(self.hit_for())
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
