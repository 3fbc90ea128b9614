//! Changes to the lineups, all of them legal, and injuries.

use super::dugout::Dugout;
use super::half::Half;
use super::{Note, Watcher};
use crate::baseball::{Base, PlayerIndex, Position, Post, Side};
use crate::dice::{FineRoll, PlateDice, Purpose, mix};
use crate::league::Role;
use crate::manager::{Impulse, Impulses, Leash, Spot, Tactic, Wear};
use crate::scoring::{Scorecard, TeamCount};

const PITCHER: Post = Post::Field(Position::Pitcher);
/// A season's roster is longer than a day's bench. Assumed.
const BENCH: u8 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Casualty {
    side: Side,
    player: PlayerIndex,
    days: u8,
}

impl Dugout<'_> {
    /// Puts a new man in the order, or moves one who is there.
    fn put(&mut self, slot: usize, player: PlayerIndex, post: Post, watcher: &mut impl Watcher) {
        let replaced = self.card.lineup.order[slot];
        watcher.note(|| Note::Substitution {
            side: self.side,
            player,
            replaced,
            slot: Some(slot),
            post,
        });
        self.card.substitute(slot, player, post);
        if slot == self.card.up {
            self.due_up.step_in(self.batter());
        }
        self.substitutes_used += u8::from(!self.unavailable.has(player));
        self.unavailable.add(player);
        match post {
            Post::Field(at) => self.notice(at),
            _ => self.disordered = true,
        }
    }

    /// Gives every duty in the field to someone fit for it. The pitcher's is settled apart.
    pub fn sort_out_the_field(&mut self, watcher: &mut impl Watcher) {
        for slot in 0..9 {
            let (player, duty) = (self.card.lineup.order[slot], self.duties[slot]);
            let (hurt, in_place) = (self.limping.has(player), self.card.lineup.posts[slot] == duty);
            if duty == PITCHER || (in_place && !hurt) {
                continue;
            }
            let knows = |player| {
                if let Post::Field(at) = duty { self.club.card(player).knows(at) } else { true }
            };
            let fresh = self
                .club
                .bench
                .next_best(duty, self.unavailable)
                .filter(|&fresh| hurt || (!knows(player) && knows(fresh)));
            let chosen = fresh.unwrap_or(player);
            if duty == Post::Field(Position::Catcher)
                && (!knows(chosen) || self.limping.has(chosen))
                && self.catch_the_designated_hitter(slot, watcher)
            {
                continue;
            }
            if chosen != player || (!in_place && duty != Post::DesignatedHitter) {
                self.put(slot, chosen, duty, watcher);
            }
            self.card.lineup.posts[slot] = duty;
        }
        self.disordered = false;
    }

    /// Rule 5.11(a): when the DH takes the field, the pitcher bats in the place of the man who left.
    fn catch_the_designated_hitter(&mut self, vacant: usize, watcher: &mut impl Watcher) -> bool {
        let pitcher = self.card.outing.pitcher;
        let can_catch = |&slot: &usize| {
            let player = self.card.lineup.order[slot];
            self.duties[slot] == Post::DesignatedHitter
                && player != pitcher
                && !self.limping.has(player)
                && self.club.card(player).knows(Position::Catcher)
        };
        let Some(slot) = (0..9).find(can_catch) else { return false };
        (self.duties[slot], self.duties[vacant]) = (self.duties[vacant], PITCHER);
        self.put(slot, self.card.lineup.order[slot], self.duties[slot], watcher);
        self.put(vacant, pitcher, PITCHER, watcher);
        true
    }

    /// The place in the order that the pitcher must fill, if he bats.
    fn pitchers_slot(&self) -> Option<usize> {
        self.duties.iter().position(|&duty| duty == PITCHER)
    }

    fn has_an_arm_left(&self) -> bool {
        self.card.changes() + 2 < Scorecard::MOST_PITCHERS
            && self
                .club
                .any_arm(|player| {
                    self.is_ready_to_pitch(player) && self.club.card(player).role.is_some()
                })
                .is_some()
    }

    /// Whether a manager may take this man out for a pinch hitter or runner.
    fn can_spare(&self, slot: usize) -> bool {
        let two_way = self.duties[slot] != PITCHER
            && self.card.lineup.order[slot] == self.card.outing.pitcher;
        self.substitutes_used < BENCH
            && !two_way
            && (self.duties[slot] != PITCHER || self.has_an_arm_left())
    }
}

impl<W: Watcher> Half<'_, '_, W> {
    /// Before a half-inning: mends the lineup, and thinks about the pitcher and the gloves.
    #[inline]
    pub fn set_the_defence(&mut self) {
        let (dugout, late) = (&*self.fielding, self.situation().inning_of_nine() >= 8);
        let flagging = Leash::strain(&dugout.card.outing) >= dugout.leash.review_from;
        if dugout.disordered | flagging | late {
            self.make_changes();
        }
    }

    #[inline(never)]
    fn make_changes(&mut self) {
        let (situation, dugout) = (self.situation(), &mut *self.fielding);
        let wants_change = dugout.club.wants_change(
            &dugout.leash,
            &dugout.card.outing,
            -situation.lead,
            situation.innings,
            true,
        );
        let (mut must_change, settled) = (false, !dugout.disordered);
        if dugout.disordered {
            dugout.sort_out_the_field(self.watcher);
            let replaced = dugout
                .pitchers_slot()
                .is_some_and(|slot| dugout.card.lineup.posts[slot] != PITCHER);
            must_change = replaced || dugout.limping.has(dugout.card.outing.pitcher);
        }
        let whim = dugout.address.at(Purpose::Bench, 1000 + u64::from(situation.inning)).word();
        // Assumed: one position, in one close late inning of two, is looked at for a better glove.
        if situation.inning_of_nine() >= 8
            && (-3..0).contains(&situation.lead)
            && settled
            && whim & 1 == 0
            && dugout.substitutes_used < BENCH
        {
            let slot = (whim >> 1) as usize % 9;
            if let Post::Field(at) = dugout.duties[slot]
                && at != Position::Pitcher
                && let Some(glove) = dugout.club.better_glove(
                    at,
                    dugout.card.lineup.order[slot],
                    dugout.unavailable,
                    mix(whim),
                )
            {
                dugout.put(slot, glove, Post::Field(at), self.watcher);
            }
        }
        let closer_time = dugout.club.spot(&situation) == Spot::Save
            && dugout.pitcher.role != Some(Role::Closer)
            && !dugout.leash.is_finishing(&dugout.card.outing)
            && dugout.club.goes_to_closer(FineRoll((whim >> 32) as u32).unit());
        if must_change | wants_change | closer_time {
            self.call_the_bullpen(must_change, false);
        }
    }

    /// During an inning.
    pub fn consider_the_pitcher(&mut self) {
        let (dugout, outing) = (&*self.fielding, &self.fielding.card.outing);
        let hurt = dugout.limping.has(outing.pitcher);
        let free_to_go = outing.faced >= 3 || !self.engine.rules.three_batter_minimum;
        if hurt
            || (free_to_go
                && dugout.club.wants_change(
                    &dugout.leash,
                    outing,
                    -self.situation().lead,
                    self.engine.rules.innings,
                    false,
                ))
        {
            self.call_the_bullpen(hurt, true);
        }
    }

    /// With nobody suitable he stays in. If he cannot, anyone at all will do.
    fn call_the_bullpen(&mut self, must_change: bool, mid_inning: bool) {
        let (situation, batter, dugout) =
            (self.situation(), self.batting.batter(), &*self.fielding);
        let (club, outing) = (dugout.club, dugout.card.outing);
        let slot = dugout.pitchers_slot();
        // A man who has been hit for cannot come back, so the last place is kept for that.
        let hit_for = slot.filter(|&slot| dugout.card.lineup.posts[slot] != PITCHER);
        if dugout.card.changes() + 2 >= Scorecard::MOST_PITCHERS && hit_for.is_none() {
            return;
        }
        let word = dugout.address.at(Purpose::Bullpen, dugout.card.changes() as u64 + 1).word();
        let is_ready = |player| dugout.is_ready_to_pitch(player);
        let desperate = must_change || dugout.leash.is_exhausted(&outing);
        let pitcher = club
            .reliever(&situation, mid_inning.then_some(batter), is_ready, word)
            .or_else(|| club.reliever(&situation, None, is_ready, mix(word ^ 1)))
            .or_else(|| {
                club.any_arm(|player| {
                    is_ready(player)
                        && club.card(player).role.is_some()
                        && !club.card(player).is_last_resort
                })
            })
            .or_else(|| club.any_arm(|player| desperate && !dugout.unavailable.has(player)))
            .or(hit_for.map(|slot| dugout.card.lineup.order[slot]));
        let Some(pitcher) = pitcher else { return };

        let dugout = &mut *self.fielding;
        self.watcher.note(|| Note::Substitution {
            side: dugout.side,
            player: pitcher,
            replaced: outing.pitcher,
            slot,
            post: PITCHER,
        });
        self.scorer.change_pitcher(pitcher, &self.batting.card, &mut dugout.card);
        if let Some(slot) = slot {
            dugout.card.lineup.put(slot, pitcher, PITCHER);
            dugout.due_up.step_in(dugout.batter());
        }
        dugout.unavailable.add(pitcher);
        dugout.notice(Position::Pitcher);
        dugout.leash = club.relievers_leash(dugout.pitcher, mix(word));
        self.batting.due_up.face(batter, dugout.pitcher, dugout.leash.tires_at);
    }

    /// A pinch runner, a pinch hitter or both. True if either came in.
    pub fn consider_the_bench(&mut self, impulses: Impulses) -> bool {
        let before = self.batting.substitutes_used;
        if impulses.has(Impulse::PinchRun)
            && let Some(base) = self.scorer.state.bases().runners().next()
        {
            self.pinch_run(base, false);
        }
        if impulses.has(Impulse::PinchHit) {
            self.pinch_hit();
        }
        self.batting.substitutes_used != before
    }

    fn pinch_run(&mut self, base: Base, hurt: bool) {
        let (runner, dugout) = (self.scorer.runner(base), &mut *self.batting);
        let Some(slot) = dugout.card.lineup.slot_of(runner) else { return };
        let word = dugout.address.at(Purpose::Bench, u64::from(dugout.substitutes_used)).word();
        let duty = dugout.duties[slot];
        let choice = match duty {
            _ if hurt => dugout
                .club
                .bench
                .next_best(duty, dugout.unavailable)
                .filter(|_| duty != PITCHER || dugout.has_an_arm_left()),
            PITCHER => None,
            _ => dugout
                .club
                .pinch_runner(duty, dugout.club.card(runner).speed, dugout.unavailable, word)
                .filter(|_| dugout.can_spare(slot)),
        };
        if let Some(player) = choice {
            dugout.put(slot, player, Post::PinchRunner, self.watcher);
            self.scorer.pinch_run(base, player);
        }
    }

    fn pinch_hit(&mut self) {
        let (situation, whims, dugout) = (self.situation(), self.whims(), &mut *self.batting);
        let (slot, club) = (dugout.card.up, dugout.club);
        let wanted = match dugout.card.lineup.posts[slot] {
            Post::PinchHitter => false,
            PITCHER => {
                club.wants_change(
                    &dugout.leash,
                    &dugout.card.outing,
                    situation.lead,
                    situation.innings,
                    true,
                ) || (dugout.card.outing.faced > 0
                    && club.gives_up_pitcher(&situation, dugout.card.changes() > 0, whims))
            }
            _ => true,
        };
        let word = dugout.address.at(Purpose::Bench, u64::from(dugout.substitutes_used)).word();
        if wanted
            && dugout.can_spare(slot)
            && let Some(player) = club.pinch_hitter(
                dugout.duties[slot],
                self.fielding.pitcher.throws,
                dugout.unavailable,
                word,
            )
        {
            dugout.card.book[Tactic::PinchHit.count()] += 1;
            dugout.put(slot, player, Post::PinchHitter, self.watcher);
        }
    }

    /// Finds who is at risk, and checks against his rating.
    pub fn possible_injury(&self, dice: &PlateDice) -> Option<Casualty> {
        let (table, check) = (&self.engine.umpire.additions.injuries, dice.first().fraction());
        let word = mix(dice.whims.into());
        let who = FineRoll((word >> 32) as u32).unit();
        let (dugout, player) = match who - table.batter.get() {
            ..0.0 => (&self.batting, self.batting.card.batter()),
            rest if rest < table.pitcher.get() => {
                (&self.fielding, self.fielding.card.outing.pitcher)
            }
            _ => (
                &self.fielding,
                self.fielding.card.lineup.fielder(Position::ALL[1 + word as usize % 8]),
            ),
        };
        let days = table.days[(word >> 8) as u16 as usize % 6];
        (check.unit() < self.engine.injury_chance * dugout.club.card(player).injury)
            .then_some(Casualty { side: dugout.side, player, days })
    }

    /// He is hurt on the play, and leaves at the first chance unless there is nobody to replace him.
    pub fn injure(&mut self, Casualty { side, player, days }: Casualty) {
        self.watcher.note(|| Note::Injury { side, player, days });
        let (over, batting) = (self.is_over(), side == self.batting.side);
        let dugout = if batting { &mut *self.batting } else { &mut *self.fielding };
        dugout.fitness.take_toll(Wear::Hurt { player, days }, dugout.day);
        dugout.card.book[TeamCount::Injuries] += 1;
        dugout.limping.add(player);
        dugout.disordered = true;
        if player == dugout.card.outing.pitcher {
            dugout.leash.watch_from = i32::MIN;
        }
        if over {
            return;
        }
        if !batting {
            dugout.sort_out_the_field(self.watcher);
        } else if let Some(base) =
            self.scorer.state.bases().runners().find(|&base| self.scorer.runner(base) == player)
        {
            self.pinch_run(base, true);
        }
    }
}
