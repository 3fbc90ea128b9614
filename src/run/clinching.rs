//! What the games already played have settled, so that only a sure thing prints as 0% or 100%.
//!
//! It looks at each team's best and worst possible record, and not at who plays whom. So it may be a few days late
//! in seeing that a race is over, and is never early.

use super::report::{SeasonReport, TeamReport};
use crate::scoring::TeamCount;

/// Whether each of these must come out the same way in every season.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settled {
    pub division: bool,
    pub playoffs: bool,
    pub every_game: bool,
}

impl Settled {
    pub fn for_team(report: &SeasonReport, team: &TeamReport) -> Settled {
        let league: Vec<_> =
            report.teams.iter().filter(|other| other.league == team.league).collect();
        let to_play =
            |team: &TeamReport| team.totals[TeamCount::Games].div_ceil(report.seasons) as f64;
        if league.iter().all(|team| to_play(team) == 0.0) {
            return Settled { division: true, playoffs: true, every_game: true };
        }
        let bounds = |team: &TeamReport| {
            let [wins, losses] = team.record_now.map(f64::from);
            [wins, wins + to_play(team)]
                .map(|wins_in_the_end| wins_in_the_end / (wins + losses + to_play(team)))
        };
        let places = |count: fn(&TeamReport) -> u64| {
            league.iter().map(|team| count(team)).sum::<u64>() / report.seasons
        };
        let wild_cards =
            places(|team| team.finishes.postseasons.map_or(0, |counts| counts.wild_cards));
        // In a split season, or where runners-up qualify, the whole record does not settle it.
        if places(|team| team.finishes.honours[0]) + wild_cards
            != places(|team| team.finishes.honours[1])
        {
            return Settled::default();
        }
        // Whether any of these is in its division, and how many of them would not win theirs.
        let ahead = |is_ahead: &dyn Fn([f64; 2]) -> bool| {
            let rivals =
                league.iter().filter(|other| other.id != team.id && is_ahead(bounds(other)));
            let mut divisions: Vec<_> = rivals.map(|other| &other.division).collect();
            let count = divisions.len();
            divisions.sort_unstable();
            divisions.dedup();
            (divisions.contains(&&team.division), (count - divisions.len()) as u64)
        };
        let [worst, best] = bounds(team);
        let (may_lose, may_take_wild_cards) = ahead(&|other| other[1] >= worst);
        let (has_lost, have_taken_wild_cards) = ahead(&|other| other[0] > best);
        Settled {
            division: !may_lose || has_lost,
            playoffs: !may_lose
                || may_take_wild_cards < wild_cards
                || (has_lost && have_taken_wild_cards >= wild_cards),
            every_game: false,
        }
    }
}
