//! A season's statistics as a source gave them.

use crate::baseball::{Bats, ByPosition, ByRole, Hand, LineupRole, Position};
use crate::input::{Error, Fault, Result, some_of};
use crate::league::{Count, Counts, FEWEST_PLAYERS, MOST_TEAMS, RealTotals, Settings};

const NEEDS: &str = "a team needs ten players, with a batter and a pitcher among them";

#[derive(Clone, Debug, Default)]
pub struct RealSeason {
    /// All but the averages, which the import works out.
    pub settings: Settings,
    pub teams: Vec<RealTeam>,
    /// Whether the source gave batters faced, rather than their being estimated.
    pub counts_batters_faced: bool,
    /// Whether its clubs played others that it does not have, so that its batting and pitching need not match.
    pub played_other_clubs: bool,
    /// If so, it may have more errors and wild pitches than the charts alone can give.
    pub is_amateur: bool,
    /// Whether each club plays as many games as its own figures cover.
    pub is_uneven: bool,
    /// What was assumed, one sentence each, for the user.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct RealTeam {
    pub id: String,
    pub retro_id: String,
    /// What other sources call it.
    pub other_ids: Vec<String>,
    pub name: String,
    pub league: String,
    pub division: String,
    pub park: String,
    /// Runs in the park itself, with 100 for neutral.
    pub park_factor: Option<f64>,
    /// Only the counts that are a team's alone.
    pub counts: Counts,
    pub players: Vec<RealPlayer>,
}

/// One player's stints with one team, added up.
#[derive(Clone, Debug, Default)]
pub struct RealPlayer {
    pub id: String,
    pub retro_id: String,
    pub name: String,
    pub bats: Option<Bats>,
    pub throws: Option<Hand>,
    /// His first with this team, from 1, or 0 if not yet known.
    pub stint: u16,
    pub last_stint: u16,
    /// The year in which he was 0 on 30 June.
    pub born: Option<f64>,
    pub counts: Counts,
    pub fielding: ByPosition<RealFielding>,
    pub games_as_dh: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RealFielding {
    /// In full games, as near as the source can say.
    pub games: f64,
    pub putouts: f64,
    pub assists: f64,
    pub errors: f64,
    pub steals_allowed: f64,
    pub caught_stealing: f64,
    /// Saved over an average fielder, once they are estimated.
    pub runs: Option<f64>,
}

impl RealPlayer {
    pub fn get(&self, count: Count) -> f64 {
        self.counts.get(count)
    }

    pub fn pitched(&self) -> bool {
        self.get(Count::GamesPitched) > 0.0
    }

    /// Games anywhere but on the mound.
    pub fn games_in_lineup(&self) -> f64 {
        self.games_as_dh
            + Position::BEHIND_THE_PITCHER.iter().map(|&at| self.fielding[at].games).sum::<f64>()
    }

    pub fn positions(&self) -> ByRole<f64> {
        ByRole::new(|role| role.position().map_or(self.games_as_dh, |at| self.fielding[at].games))
    }

    pub fn set_positions(&mut self, games: ByRole<f64>) {
        self.games_as_dh = games[LineupRole::DH];
        Position::BEHIND_THE_PITCHER.iter().for_each(|&at| self.fielding[at].games = games[at]);
    }

    /// His games in the field go with his batting.
    pub fn scale(&mut self, batting: f64, pitching: f64) {
        self.counts = self.counts.scaled(batting, pitching);
        self.set_positions(self.positions().map(|games| games * batting));
    }

    /// Whether he bats as a pitcher does, rather than for a living.
    pub fn is_mainly_a_pitcher(&self) -> bool {
        self.get(Count::GamesPitched) > self.games_in_lineup()
    }
}

impl RealTeam {
    pub fn is_playable(&self) -> bool {
        let total = self.total();
        self.players.len() >= FEWEST_PLAYERS
            && total.get(Count::GamesPitched) + total.get(Count::Outs) > 0.0
            && total.plate_appearances() > 0.0
    }

    pub fn check_playable(&self) -> Result<(), Fault> {
        let fault = || {
            Fault::new(format!("these figures have {} players", self.players.len()))
                .help(format!("{NEEDS}; export them with no minimum of playing time"))
        };
        self.is_playable().then_some(()).ok_or_else(fault)
    }

    /// Those that were not strikeouts.
    pub fn share_of_outs_in_play(&self) -> f64 {
        let total = self.total();
        (1.0 - total.get(Count::StrikeoutsThrown) / total.get(Count::Outs).max(1.0)).max(0.1)
    }

    /// Its own counts and all its players'.
    pub fn total(&self) -> Counts {
        Counts::sum(self.players.iter().map(|player| &player.counts).chain([&self.counts]))
    }
}

impl RealSeason {
    pub fn players(&self) -> impl Iterator<Item = &RealPlayer> + Clone {
        self.teams.iter().flat_map(|team| &team.players)
    }

    pub fn total(&self) -> Counts {
        Counts::sum(&self.teams.iter().map(RealTeam::total).collect::<Vec<_>>())
    }

    /// That the team is to play.
    pub fn games_of(&self, team: &RealTeam) -> f64 {
        if self.is_uneven {
            return super::uneven_calendar::games_on_record(team);
        }
        let shape = &self.settings.schedule;
        f64::from(
            shape.leagues.get(&team.league).and_then(|league| league.games).unwrap_or(shape.games),
        )
    }

    pub(super) fn totals(&self) -> RealTotals {
        let mut totals = RealTotals::default();
        for team in &self.teams {
            totals.0.insert((team.id.clone(), String::new()), team.counts);
            totals.0.extend(
                team.players
                    .iter()
                    .map(|player| ((team.id.clone(), player.id.clone()), player.counts)),
            );
        }
        totals
    }

    /// Leaves out teams that could not take the field, and puts the rest in a league's order.
    pub(super) fn make_playable(&mut self) -> Result<()> {
        let mut faults = Error::default();
        self.teams.retain(|team| {
            let playable = team.is_playable();
            if !playable {
                let names: Vec<_> = team.players.iter().map(|player| &player.name).collect();
                self.notes.push(format!(
                    "{} is left out, with {}: {NEEDS}",
                    team.name,
                    some_of(&names, 3)
                ));
            }
            playable
        });
        if !(2..=MOST_TEAMS).contains(&self.teams.len()) {
            let fault = Fault::new(format!(
                "a league needs from 2 to {MOST_TEAMS} teams, and these figures make {}",
                self.teams.len()
            ));
            faults.push(fault.help(if self.teams.len() == 1 {
                "for one club, `import stats --team NAME` makes an average opponent"
            } else {
                NEEDS
            }));
        }
        self.teams.sort_by(|a, b| a.id.cmp(&b.id));
        for team in &mut self.teams {
            team.players.sort_by(|a, b| a.id.cmp(&b.id));
        }
        self.settings.keep_to_leagues(|name| self.teams.iter().any(|team| team.league == name));
        faults.or(())
    }
}
