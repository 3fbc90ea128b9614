//! Who plays where in each inning, where fielders may change places freely.
//!
//! A position that a player lists comes first, then an even share of the bench, and then his usual position.

use crate::baseball::{BySlot, Component, LineupRole, PlayerIndex, Position, mix};
use crate::input::Fault;
use crate::league::{Rating, Team};
use crate::manager::Club;

/// On the scale of `worth::fit_at`, what adds to a claim to play: each other inning on the bench, one of them next to this
/// inning, and having the same position in such an inning.
const SITS: f64 = 6.0;
const SITS_NEXT: f64 = 2.0;
const STAYS: f64 = 0.4;
/// Many leagues bar it, so it is done only to keep another from a position that he does not list.
const CATCHES_AFTER_PITCHING: f64 = -60.0;
/// Each inning is settled in turn, so many times over. Chance settles near ties in all but the last few, so that an
/// inning on the bench can be passed along to whoever has fewest.
const ROUNDS: u64 = 60;
const ROUNDS_WITHOUT_CHANCE: u64 = 4;

/// Whole innings in a row.
#[derive(Clone, Copy, Debug)]
pub struct PlannedOuting {
    pub pitcher: PlayerIndex,
    pub innings: usize,
    /// What to expect of so many.
    pub pitches: u16,
    /// Under a pitch limit, the days off that those call for.
    pub days_off: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct FieldPlan {
    /// By inning, and by place in the order. A DH is on the bench.
    pub innings: Vec<BySlot<LineupRole>>,
    pub outings: Vec<PlannedOuting>,
    pub pitch_limit: Option<u8>,
}

impl FieldPlan {
    /// `pitchers` are in the order that they pitch. If there are none, they are chosen from the batters.
    pub fn new(
        team: &Team,
        club: &Club,
        batters: BySlot<PlayerIndex>,
        pitchers: &[PlayerIndex],
    ) -> Result<FieldPlan, Fault> {
        if !pitchers.is_empty() {
            return FieldPlan::with_outings(
                club,
                batters,
                share_the_innings(team, club, pitchers, pitchers.len()),
            );
        }
        // One of them is passed over, if that lets the bench be shared more evenly.
        let men = by_choice(team, batters);
        let without = |passed: Option<&PlayerIndex>| {
            let mut outings = share_the_innings(
                team,
                club,
                &Vec::from_iter(men.iter().copied().filter(|man| Some(man) != passed)),
                1,
            );
            // So that he does not catch after pitching.
            outings.sort_by_key(|outing| {
                team.player(outing.pitcher).positions[Position::Catcher] > 0.0
            });
            FieldPlan::with_outings(club, batters, outings)
        };
        let faults = |plan: &FieldPlan| {
            let sits = || (0..batters.len()).map(|slot| plan.sits(slot));
            let unlisted = plan
                .innings
                .iter()
                .flat_map(|roles| batters.into_iter().zip(*roles))
                .filter(|&(man, role)| is_unlisted(team, man, role));
            (unlisted.count(), sits().max())
        };
        let first = without(None)?;
        let others = men.iter().rev().flat_map(|man| without(Some(man)));
        Ok(others
            .fold(first, |best, other| if faults(&other) < faults(&best) { other } else { best }))
    }

    /// The innings on the bench, for a place in the order.
    pub fn sits(&self, slot: usize) -> usize {
        self.innings.iter().filter(|roles| roles[slot] == LineupRole::DH).count()
    }

    fn with_outings(
        club: &Club,
        batters: BySlot<PlayerIndex>,
        outings: Vec<PlannedOuting>,
    ) -> Result<FieldPlan, Fault> {
        let on_the_mound =
            Vec::from_iter(outings.iter().flat_map(|outing| vec![outing.pitcher; outing.innings]));
        if on_the_mound.len() < club.rules.innings.into() {
            let fault = Fault::new(format!(
                "these pitchers can be expected to last only {} innings",
                on_the_mound.len()
            ));
            return Err(fault.help("name more of them with --pitchers"));
        }
        let mut innings = vec![batters.map(|_| LineupRole::PITCHER); on_the_mound.len()];
        for (round, (inning, &pitcher)) in (0..ROUNDS)
            .flat_map(|round| on_the_mound.iter().enumerate().map(move |each| (round, each)))
        {
            let claim = |slot: usize, at: Position| {
                let others = innings.iter().enumerate().filter(|other| other.0 != inning);
                let from_another = |(other, roles): (usize, &BySlot<LineupRole>)| match (
                    roles[slot],
                    other.abs_diff(inning) == 1,
                ) {
                    (LineupRole::DH, is_next) => SITS + SITS_NEXT * f64::from(is_next),
                    (role, is_next) => STAYS * f64::from(is_next && role == at.into()),
                };
                let chance =
                    (mix(round << 16 | (inning as u64) << 8 | slot as u64) % 100) as f64 / 100.0;
                let has_pitched =
                    at == Position::Catcher && on_the_mound[..inning].contains(&batters[slot]);
                CATCHES_AFTER_PITCHING * f64::from(has_pitched)
                    + others.map(from_another).sum::<f64>()
                    + SITS * chance * f64::from(round + ROUNDS_WITHOUT_CHANCE < ROUNDS)
            };
            innings[inning] = club.place_the_fielders(batters, pitcher, claim);
            // With only eight there, this leaves a position empty.
            batters
                .iter()
                .position(|&man| man == pitcher)
                .into_iter()
                .for_each(|slot| innings[inning][slot] = LineupRole::PITCHER);
        }
        Ok(FieldPlan { innings, outings, pitch_limit: club.rules.pitch_limit.map(|limit| limit.0) })
    }
}

pub fn is_unlisted(team: &Team, man: PlayerIndex, role: LineupRole) -> bool {
    match role.position() {
        Some(Position::Pitcher) => team.player(man).role.is_none(),
        at => at.is_some_and(|at| team.player(man).positions[at] == 0.0),
    }
}

/// The pitchers who are there: the busiest first, but last those whose position nobody else lists.
fn by_choice(team: &Team, batters: BySlot<PlayerIndex>) -> Vec<PlayerIndex> {
    let lists = |man: PlayerIndex, at: Position| team.player(man).positions[at] > 0.0;
    let is_missed = |man| {
        Position::BEHIND_THE_PITCHER.iter().any(|&at| {
            lists(man, at) && batters.iter().all(|&other| other == man || !lists(other, at))
        })
    };
    let is_there =
        |&man: &PlayerIndex| batters.contains(&man) || !team.player(man).plays_the_field();
    let pitchers = team.roster().filter(|(_, player)| player.role.is_some() && !player.benched);
    let mut men: Vec<_> = pitchers.map(|(man, _)| man).filter(is_there).collect();
    let work =
        |man| (team.player(man)[Rating::PitchingStarts], team.player(man)[Rating::ReliefGames]);
    men.sort_by(|&a, &b| {
        is_missed(a).cmp(&is_missed(b)).then(work(b).partial_cmp(&work(a)).unwrap_or(a.cmp(&b)))
    });
    men
}

/// The first `sure_to_pitch` have an inning each. Then each in turn goes as long as he usually does, and if need be as long as he may.
fn share_the_innings(
    team: &Team,
    club: &Club,
    men: &[PlayerIndex],
    sure_to_pitch: usize,
) -> Vec<PlannedOuting> {
    let (mut innings, mut left) = (vec![0; men.len()], usize::from(club.rules.innings));
    let an_inning = |man: PlayerIndex| {
        let (player, rates) = (team.player(man), team.player(man).pitching);
        let on_base = rates.0.iter().sum::<f64>() - rates[Component::Strikeout];
        let faced = 3.0 / (1.0 - on_base);
        let counts =
            [1.0, rates[Component::Strikeout], rates[Component::Walk]].map(|share| share * faced);
        (faced, player[Rating::Pitches] * club.model.pitch_counts.estimate(counts))
    };
    let most = |man| {
        club.rules
            .pitch_limit
            .map_or(usize::MAX, |limit| ((f64::from(limit.0) / an_inning(man).1) as usize).max(1))
    };
    for pass in 0..3 {
        for (place, (&man, innings)) in men.iter().zip(&mut innings).enumerate() {
            let usual =
                (team.player(man)[Rating::Stamina] / an_inning(man).0).round().max(1.0) as usize;
            let more = [usize::from(place < sure_to_pitch), usual, usize::MAX][pass]
                .min(most(man))
                .saturating_sub(*innings)
                .min(left);
            (*innings, left) = (*innings + more, left - more);
        }
    }
    let outing = |(&pitcher, innings): (&PlayerIndex, usize)| {
        let pitches = (an_inning(pitcher).1 * innings as f64).round() as u16;
        let days_off =
            club.rules.pitch_limit.map(|limit| club.model.pitch_counts.days_off(pitches, limit.0));
        PlannedOuting { pitcher, innings, pitches, days_off }
    };
    men.iter().zip(innings).map(outing).filter(|outing| outing.innings > 0).collect()
}
