//! Wins and losses, and the tiebreakers that put teams in order.

use crate::baseball::{BySide, Side};
use crate::dice::{Purpose, StreamKey};
use crate::league::{League, TeamIndex, Tiebreaker};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u16,
    pub losses: u16,
    pub runs: u32,
    pub runs_allowed: u32,
}

#[derive(Clone, Debug)]
pub struct Standings {
    pub records: Vec<Record>,
    /// The row's wins over the column.
    beat: Vec<u16>,
    /// For drawing lots.
    stream_key: StreamKey,
}

impl Standings {
    pub fn new(teams: usize, stream_key: StreamKey) -> Standings {
        Standings {
            records: vec![Record::default(); teams],
            beat: vec![0; teams * teams],
            stream_key,
        }
    }

    #[inline]
    pub fn add(&mut self, teams: BySide<TeamIndex>, runs: BySide<u16>) {
        for side in Side::BOTH {
            let (team, won) = (teams[side].get(), runs[side] > runs[side.other()]);
            self.beat[team * self.records.len() + teams[side.other()].get()] += u16::from(won);
            let record = &mut self.records[team];
            record.wins += u16::from(won);
            record.losses += u16::from(!won);
            record.runs += u32::from(runs[side]);
            record.runs_allowed += u32::from(runs[side.other()]);
        }
    }

    /// Best first: by winning percentage, then by the league's tiebreakers, then by lot. A team with no
    /// games is left out.
    pub fn rank(&self, league: &League, teams: &[TeamIndex]) -> Vec<TeamIndex> {
        let mut ranked = teams.to_vec();
        ranked.retain(|team| self.records[team.get()].wins + self.records[team.get()].losses > 0);
        self.sort(league, &mut ranked, 0);
        ranked
    }

    pub fn wins_over(&self, team: TeamIndex, other: TeamIndex) -> u16 {
        self.beat[team.get() * self.records.len() + other.get()]
    }

    pub fn are_level(&self, one: TeamIndex, other: TeamIndex) -> bool {
        self.percentage(one) == self.percentage(other)
    }

    /// The higher one wins a drawing of lots.
    pub fn lot(&self, team: TeamIndex) -> u64 {
        self.stream_key.at(Purpose::Tiebreak, u64::from(team.0)).word()
    }

    /// Test 0 is the winning percentage. The tiebreakers follow, and then the lot.
    fn sort(&self, league: &League, teams: &mut [TeamIndex], test: usize) {
        let tiebreakers = &league.settings.playoffs.tiebreakers;
        if teams.len() < 2 || test > tiebreakers.len() + 1 {
            return;
        }
        let merit = |team| match test.checked_sub(1).map(|place| tiebreakers.get(place)) {
            None => self.percentage(team),
            Some(Some(&tiebreaker)) => self.merit(league, team, teams, tiebreaker),
            Some(None) => self.lot(team) as f64,
        };
        let mut keyed: Vec<_> = teams.iter().map(|&team| (merit(team), team)).collect();
        keyed.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        teams.iter_mut().zip(&keyed).for_each(|(team, keyed)| *team = keyed.1);
        let mut start = 0;
        for tied in keyed.chunk_by(|a, b| a.0 == b.0) {
            // Whenever a group splits, those still level start again from the first tiebreaker.
            let next = if tied.len() < keyed.len() { 1 } else { test + 1 };
            self.sort(league, &mut teams[start..start + tied.len()], next);
            start += tied.len();
        }
    }

    fn percentage(&self, team: TeamIndex) -> f64 {
        share(self.records[team.get()].wins, self.records[team.get()].losses)
    }

    fn merit(
        &self,
        league: &League,
        team: TeamIndex,
        tied: &[TeamIndex],
        tiebreaker: Tiebreaker,
    ) -> f64 {
        let (own, record) = (league.team(team), self.records[team.get()]);
        let in_its_league = |same_division: bool| {
            league.indices().filter(move |&other| {
                let other = league.team(other);
                other.league == own.league && (other.division == own.division) == same_division
            })
        };
        match tiebreaker {
            Tiebreaker::HeadToHead => self.percentage_against(team, tied.iter().copied()),
            Tiebreaker::DivisionRecord => self.percentage_against(team, in_its_league(true)),
            Tiebreaker::InterdivisionRecord => self.percentage_against(team, in_its_league(false)),
            Tiebreaker::RunDifference => f64::from(record.runs) - f64::from(record.runs_allowed),
        }
    }

    fn percentage_against(&self, team: TeamIndex, others: impl Iterator<Item = TeamIndex>) -> f64 {
        let (wins, losses) = others.fold((0, 0), |(wins, losses), other| {
            (wins + self.wins_over(team, other), losses + self.wins_over(other, team))
        });
        share(wins, losses)
    }
}

fn share(wins: u16, losses: u16) -> f64 {
    if wins + losses == 0 { 0.5 } else { f64::from(wins) / f64::from(wins + losses) }
}
