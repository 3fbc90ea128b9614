//! Wins and losses, and the tiebreakers that put teams in order.

use crate::baseball::{BySide, Purpose, Side, StreamKey};
use crate::league::{League, TeamIndex, Tiebreaker};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u16,
    pub losses: u16,
    pub ties: u16,
    pub runs: u32,
    pub runs_allowed: u32,
}

impl Record {
    #[inline]
    pub fn add(&mut self, runs: u16, allowed: u16) {
        self.wins += u16::from(runs > allowed);
        self.losses += u16::from(runs < allowed);
        self.ties += u16::from(runs == allowed);
        self.runs += u32::from(runs);
        self.runs_allowed += u32::from(allowed);
    }
}

#[derive(Clone, Debug)]
pub struct Standings {
    pub records: Vec<Record>,
    /// The row's wins over the column.
    beat: Vec<u16>,
    /// Each game's day, winner and loser. A team's games of one day are in order.
    results: Vec<(u16, [TeamIndex; 2])>,
    /// For drawing lots.
    stream_key: StreamKey,
}

impl Standings {
    pub fn new(teams: usize, stream_key: StreamKey) -> Standings {
        Standings {
            records: vec![Record::default(); teams],
            beat: vec![0; teams * teams],
            results: Vec::new(),
            stream_key,
        }
    }

    #[inline]
    pub fn add(&mut self, day: u16, teams: BySide<TeamIndex>, runs: BySide<u16>) {
        for side in Side::BOTH {
            let (team, own, other) = (teams[side].get(), runs[side], runs[side.other()]);
            self.beat[team * self.records.len() + teams[side.other()].get()] +=
                u16::from(own > other);
            self.records[team].add(own, other);
        }
        if runs[Side::Away] != runs[Side::Home] {
            let winner = usize::from(runs[Side::Home] > runs[Side::Away]);
            self.results.push((day, [teams.0[winner], teams.0[1 - winner]]));
        }
    }

    /// Best first: by winning percentage, then by the league's tiebreakers, then by lot. A team with no
    /// games is left out.
    pub fn rank(&self, league: &League, teams: &[TeamIndex]) -> Vec<TeamIndex> {
        let mut ranked = teams.to_vec();
        ranked.retain(|team| self.records[team.get()] != Record::default());
        ranked.sort_by(|&a, &b| self.percentage(b).total_cmp(&self.percentage(a)));
        for level in ranked.chunk_by_mut(|&a, &b| self.are_level(a, b)) {
            // Once the best of a tied group is known, the rest start again without him.
            for place in 0..level.len() - 1 {
                let best = self.best_of(league, &level[place..]);
                level[place..].sort_by_key(|&team| team != best);
            }
        }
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

    /// When a tiebreaker rules some of them out, the others start again from the first.
    fn best_of(&self, league: &League, tied: &[TeamIndex]) -> TeamIndex {
        for &tiebreaker in &league.settings.playoffs.tiebreakers {
            let merits: Vec<_> =
                tied.iter().map(|&team| self.merit(league, team, tied, tiebreaker)).collect();
            let best = merits.iter().copied().fold(f64::MIN, f64::max);
            let left: Vec<_> = tied
                .iter()
                .zip(merits)
                .filter(|rated| rated.1 == best)
                .map(|rated| *rated.0)
                .collect();
            match left[..] {
                [only] => return only,
                _ if left.len() < tied.len() => return self.best_of(league, &left),
                _ => {}
            }
        }
        tied.iter().copied().max_by_key(|&team| self.lot(team)).unwrap_or_default()
    }

    pub fn percentage(&self, team: TeamIndex) -> f64 {
        share(self.records[team.get()].wins, self.records[team.get()].losses)
    }

    /// Those who lost no season series come first, if each of them won his against all the others.
    fn head_to_head(&self, team: TeamIndex, tied: &[TeamIndex]) -> f64 {
        let beat = |a, b| self.wins_over(a, b) > self.wins_over(b, a);
        let (unbeaten, others): (Vec<_>, Vec<_>) =
            tied.iter().partition(|&&one| tied.iter().all(|&other| !beat(other, one)));
        match !unbeaten.is_empty()
            && unbeaten.iter().all(|&one| others.iter().all(|&other| beat(one, other)))
        {
            true => f64::from(unbeaten.contains(&team)),
            false => self.percentage_against(team, tied.iter().copied()),
        }
    }

    /// Each game before the last half counts for less than all that follow it, and so only breaks their tie.
    fn last_half(&self, league: &League, team: TeamIndex) -> f64 {
        let is_his = |(_, teams): &&(u16, [TeamIndex; 2])| {
            teams.contains(&team) && league.team(teams[0]).league == league.team(teams[1]).league
        };
        let mut games: Vec<_> = self.results.iter().filter(is_his).collect();
        games.sort_by_key(|game| game.0);
        let (earlier, last) = games.split_at(games.len() / 2);
        let won = |game: &&(u16, [TeamIndex; 2])| f64::from(game.1[0] == team);
        last.iter().map(won).sum::<f64>()
            + earlier.iter().fold(0.0, |sum, game| (sum + won(game)) / 2.0)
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
            Tiebreaker::HeadToHead => self.head_to_head(team, tied),
            Tiebreaker::LastHalf => self.last_half(league, team),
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
