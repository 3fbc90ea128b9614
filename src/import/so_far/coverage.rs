//! How much of the league the tables cover. One of the qualified batters, or of a few stars, says nothing of the other men.

use super::read::Record;
use crate::baseball::{ORDER_LENGTH, Work};
use crate::league::League;
use crate::rules::forecast::SoFarModel;

#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    /// The most that any batter has played.
    pub games: f64,
    /// By work.
    has_whole_clubs: [bool; 2],
    has_most_clubs: bool,
}

impl Coverage {
    pub fn new<'a>(
        league: &League,
        records: impl Iterator<Item = &'a Record>,
        model: &SoFarModel,
    ) -> Coverage {
        let (mut by_club, mut turns) = (vec![0.0_f64; league.teams.len()], [0.0; 2]);
        for record in records {
            let mut his_games = vec![0.0; by_club.len()];
            for row in &record.appearances {
                turns[row.work as usize] += row.turns;
                if let (Work::Batting, Some(team)) = (row.work, row.team.or(record.club())) {
                    his_games[team.get()] += row.games;
                }
            }
            by_club.iter_mut().zip(his_games).for_each(|(most, his)| *most = most.max(his));
        }
        let a_game =
            ORDER_LENGTH as f64 * model.turns_a_start.0 * f64::from(league.settings.rules.innings)
                / 9.0;
        let (enough, clubs) =
            (model.share_of_a_whole_table.0, by_club.iter().filter(|&&games| games > 0.0).count());
        Coverage {
            games: by_club.iter().copied().fold(0.0, f64::max),
            has_whole_clubs: turns
                .map(|turns| turns >= enough * a_game * by_club.iter().sum::<f64>()),
            has_most_clubs: clubs as f64 >= enough * by_club.len() as f64,
        }
    }

    /// Whether a man with no row has not played.
    pub fn has_whole_clubs(&self, work: Work) -> bool {
        self.has_whole_clubs[work as usize]
    }

    pub fn has_the_league(&self, work: Work) -> bool {
        self.has_most_clubs && self.has_whole_clubs(work)
    }
}
