//! Changes to the batting order and the field, all of them legal, and injuries.

use super::dugout::Dugout;
use super::half::Half;
use super::{Note, Watcher};
use crate::baseball::{Base, PlayerIndex, Position, Post, Side};
use crate::dice::{FineRoll, MoreDice, PlateDice, Purpose, mix};
use crate::manager::{Impulse, Impulses, Tactic, Wear};
use crate::scoring::{Scorecard, TeamCount};

pub const PITCHER: Post = Post::Field(Position::Pitcher);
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
        if slot == self.card.up() {
            self.due_up.read_again(self.batter());
        }
        self.substitutes_used += u8::from(!self.unavailable.has(player));
        self.unavailable.add(player);
        match post {
            Post::Field(at) => self.notice(at),
            _ => self.disordered |= 1 << slot,
        }
    }

    /// Gives every duty in the field to someone fit for it. The pitcher's is settled apart.
    pub fn sort_out_the_field(&mut self, watcher: &mut impl Watcher) {
        while self.disordered != 0 {
            let slot = self.disordered.trailing_zeros() as usize;
            self.disordered &= self.disordered - 1;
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
                self.disordered &= !(1 << slot);
            }
            self.card.lineup.posts[slot] = duty;
        }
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
        self.pitchers_slot = Some(vacant);
        self.put(slot, self.card.lineup.order[slot], self.duties[slot], watcher);
        self.put(vacant, pitcher, PITCHER, watcher);
        true
    }

    fn bench_roll(&self) -> FineRoll {
        self.address.at(Purpose::Bench, u64::from(self.substitutes_used)).dice().roll()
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
    /// One position is looked at.
    #[inline(never)]
    pub fn consider_a_glove(&mut self, mut dice: MoreDice) {
        let (dugout, slot) = (&mut *self.fielding, dice.roll().below(9));
        if let Post::Field(at) = dugout.duties[slot]
            && at != Position::Pitcher
            && dugout.substitutes_used < BENCH
            && let Some(glove) = dugout.club.better_glove(
                at,
                dugout.card.lineup.order[slot],
                dugout.unavailable,
                dice.roll(),
            )
        {
            dugout.put(slot, glove, Post::Field(at), self.watcher);
        }
    }

    /// A pinch runner, a pinch hitter or both. True if either came in.
    #[inline(never)]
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
        let roll = dugout.bench_roll();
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
                .pinch_runner(duty, dugout.club.card(runner).speed, dugout.unavailable, roll)
                .filter(|_| dugout.can_spare(slot)),
        };
        if let Some(player) = choice {
            dugout.put(slot, player, Post::PinchRunner, self.watcher);
            self.scorer.pinch_run(base, player);
        }
    }

    fn pinch_hit(&mut self) {
        let (situation, whims, dugout) = (self.situation(), self.whims(), &mut *self.batting);
        let (slot, club) = (dugout.card.up(), dugout.club);
        let wanted = match dugout.card.lineup.posts[slot] {
            Post::PinchHitter => false,
            PITCHER => {
                club.hook.wants_change(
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
        let roll = dugout.bench_roll();
        if wanted
            && dugout.can_spare(slot)
            && let Some(player) = club.pinch_hitter(
                dugout.duties[slot],
                self.fielding.pitcher.throws,
                dugout.unavailable,
                roll,
            )
        {
            dugout.card.book[Tactic::PinchHit.count()] += 1;
            dugout.put(slot, player, Post::PinchHitter, self.watcher);
        }
    }

    /// Finds who is at risk, and checks against his rating.
    #[cold]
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
    #[cold]
    pub fn injure(&mut self, Casualty { side, player, days }: Casualty) {
        self.watcher.note(|| Note::Injury { side, player, days });
        let (over, batting) = (self.is_over(), side == self.batting.side);
        let dugout = if batting { &mut *self.batting } else { &mut *self.fielding };
        dugout.fitness.take_toll(Wear::Hurt { player, days }, dugout.day);
        dugout.card.book[TeamCount::Injuries] += 1;
        dugout.limping.add(player);
        dugout.disordered = (1 << 9) - 1;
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
