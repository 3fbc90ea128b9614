//! Who is to start a game, and who stands in for the injured.

use crate::baseball::{ChanceBound, Lineup, LineupRole, PlayerIndex, PlayerSet, Position};
use crate::league::Batters;
use crate::manager::club::Club;
use crate::manager::fitness::Fitness;

/// A team's intentions for one game, made before the season.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GamePlan {
    pub lineup: Lineup,
    pub short_rest: u8,
    pub pitchers_slot: Option<u8>,
    /// The greatest chance of an error by anyone in the field.
    pub error_bound: ChanceBound,
    pub starters: PlayerSet,
    /// Whether the lineup is a real one, whose men all play.
    pub is_named: bool,
    pub roster: Roster,
}

/// Who can be used in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Roster {
    pub active: PlayerSet,
    /// The pitchers who have a start just behind them or ahead, and those of them who may not relieve.
    pub rotation: PlayerSet,
    pub resting: PlayerSet,
    /// Those who can be called up.
    pub minors: PlayerSet,
}

impl GamePlan {
    pub fn new(club: &Club, lineup: Lineup, mut roster: Roster) -> GamePlan {
        if club.rules.batters == Batters::All {
            // Whoever does not bat is not there.
            roster.active = roster.active.without(club.hitters).or(lineup.players());
        }
        let pitchers_slot = lineup.slot_at(LineupRole::PITCHER).map(|slot| slot as u8);
        let errors = Position::ALL.map(|at| club.card(lineup.fielder(at)).error_chance(at));
        let error_bound = ChanceBound::of(errors.into_iter().fold(0.0, f32::max));
        GamePlan {
            lineup,
            short_rest: 0,
            pitchers_slot,
            error_bound,
            starters: lineup.players(),
            is_named: false,
            roster,
        }
    }

    pub fn on_short_rest(self, short_rest: u8) -> GamePlan {
        GamePlan { short_rest, ..self }
    }

    /// Those of some hurt or absent men who must miss the game.
    #[inline]
    pub fn sitting_out(&self, men: PlayerSet) -> PlayerSet {
        if self.is_named { men.without(self.starters) } else { men }
    }

    /// Those who cannot come into the game.
    #[inline]
    pub fn unavailable(&self) -> PlayerSet {
        PlayerSet::ALL.without(self.roster.active).or(self.starters).or(self.roster.resting)
    }

    /// The plan with the injured replaced. A man for whom there is no replacement plays hurt.
    #[inline(never)]
    pub fn without(&self, hurt: PlayerSet, club: &Club, fitness: &Fitness, day: u16) -> GamePlan {
        let mut plan = *self;
        for player in hurt.and(self.roster.active).and(fitness.injured_list()).players() {
            if let Some(called_up) = club.call_up(player, plan.roster.minors.without(hurt)) {
                plan.roster.minors.remove(called_up);
                plan.roster.active.remove(player);
                plan.roster.active.add(called_up);
            }
        }
        if !hurt.meets(self.starters) {
            return plan;
        }
        let mut taken = plan.unavailable().or(hurt);
        let pitchers_slot = plan.pitchers_slot.map(usize::from);
        if hurt.has(plan.lineup.pitcher())
            && let Some(pitcher) =
                club.bullpen.spot_starter(taken.or(plan.roster.rotation), fitness, day)
        {
            taken.add(pitcher);
            plan.replace(club, pitchers_slot, pitcher, LineupRole::PITCHER);
            plan.short_rest = 0;
        }
        for slot in plan.lineup.slots() {
            let role = plan.lineup.roles[slot];
            if hurt.has(plan.lineup.order[slot])
                && Some(slot) != pitchers_slot
                && let Some(player) = club.bench.next_best(role, taken)
            {
                taken.add(player);
                plan.replace(club, Some(slot), player, role);
            }
        }
        plan
    }

    /// The plan with an opener on the mound, if the strategy wants one today and one is ready.
    #[cold]
    pub fn with_an_opener(
        &self,
        club: &Club,
        hurt: PlayerSet,
        fitness: &Fitness,
        day: u16,
    ) -> Option<GamePlan> {
        let opener = club.openers.as_ref()?.choose(
            self.lineup.pitcher(),
            self.unavailable().or(hurt),
            fitness,
            day,
        )?;
        let mut plan = self.on_short_rest(0);
        plan.replace(club, plan.pitchers_slot.map(usize::from), opener, LineupRole::PITCHER);
        Some(plan)
    }

    /// The man who is replaced stays among the starters, so that nobody calls on him.
    pub fn replace(
        &mut self,
        club: &Club,
        slot: Option<usize>,
        player: PlayerIndex,
        role: LineupRole,
    ) {
        match slot {
            Some(slot) => self.lineup.put(slot, player, role),
            None => self.lineup.field[Position::Pitcher] = player,
        }
        self.starters.add(player);
        if let LineupRole::Field(at) = role {
            self.error_bound =
                self.error_bound.max(ChanceBound::of(club.card(player).error_chance(at)));
        }
    }
}

impl Club {
    /// The man from the minors who is most like an injured one.
    fn call_up(&self, hurt: PlayerIndex, minors: PlayerSet) -> Option<PlayerIndex> {
        let (time, pitchers) =
            (&self.personnel.playing_time[hurt.get()], minors.and(self.personnel.pitchers));
        if !self.personnel.pitchers.has(hurt) {
            let others = PlayerSet::ALL.without(minors).or(pitchers);
            return self.bench.next_best(time.starts.busiest(), others);
        }
        let is_a_starter = time.games_in_rotation > time.games_in_bullpen;
        let depth = if is_a_starter { &self.bullpen.starters } else { &self.bullpen.depth };
        depth.iter().copied().find(|&player| pitchers.has(player))
    }
}
