//! A forecast's clubs as they turn out in one season: their true talent, and who is away.

use std::sync::Arc;

use super::club_draw::ClubDoubt;
use super::evidence::Evidence;
use super::lost_time::{Absences, LostTime};
use super::talent::TalentDoubt;
use crate::baseball::{PlayerSet, StreamKey};
use crate::league::{League, Player, TeamIndex};
use crate::manager::{Cards, Club, Fitness, GamePlan, StandIns};
use crate::plate::Weights;
use crate::rules::{ModelParameters, Rules};

/// What is in doubt about one club.
#[derive(Clone, Debug)]
pub struct Doubts {
    /// About its runs, and the runs that it allows. `None` leaves everyone at his projection.
    shared: Option<[ClubDoubt; 2]>,
    /// By player, at bat and on the mound. A pitcher's bat is left as it is.
    players: Vec<[Option<TalentDoubt>; 2]>,
    lost_time: Option<LostTime>,
}

impl Doubts {
    pub fn new(
        league: &League,
        index: TeamIndex,
        rules: &Rules,
        evidence: &Evidence,
        injuries: bool,
    ) -> Doubts {
        let (team, model) = (league.team(index), &rules.forecast);
        let shared = |side: usize| {
            ClubDoubt::new(&(&team.id, side as u8), evidence.of(index, side), &model.clubs)
        };
        Doubts {
            shared: Some([0, 1].map(shared)),
            players: team.players.iter().map(|player| talent_doubts(player, rules)).collect(),
            lost_time: injuries.then(|| LostTime::new(team, &model.lost_time)),
        }
    }

    pub fn leave_talent_as_projected(&mut self) {
        self.shared = None;
    }

    pub fn draw(
        &self,
        club: &Club,
        model: &ModelParameters,
        season: StreamKey,
        days: u16,
    ) -> DrawnClub {
        let mut cards = club.cards.clone();
        if let Some(shared) = &self.shared {
            let shared =
                shared.each_ref().map(|doubt| Weights::for_runs(model, doubt.runs_factor(season)));
            for (card, doubts) in cards.iter_mut().zip(&self.players) {
                card.multiply(std::array::from_fn(|side| match &doubts[side] {
                    Some(doubt) => shared[side] * doubt.multipliers(season),
                    None => shared[side],
                }));
            }
        }
        let absences = self.lost_time.as_ref().map(|lost_time| lost_time.draw(season, days));
        DrawnClub { cards: cards.into(), plan: None, absences, stand_ins: StandIns::default() }
    }
}

pub fn talent_doubts(player: &Player, rules: &Rules) -> [Option<TalentDoubt>; 2] {
    [
        (!player.is_a_pitcher()).then(|| TalentDoubt::batting(player, &rules.forecast)),
        player.role.map(|_| TalentDoubt::pitching(player, &rules.forecast)),
    ]
}

/// The manager goes by the club's own cards, since he does not know these.
#[derive(Clone)]
pub struct DrawnClub {
    pub cards: Arc<Cards>,
    /// For its next game, if anyone can be away.
    pub plan: Option<GamePlan>,
    absences: Option<Absences>,
    stand_ins: StandIns,
}

impl DrawnClub {
    /// The days that are asked about must not go back.
    pub fn away_on(&mut self, day: u16) -> PlayerSet {
        self.absences.as_mut().map_or(PlayerSet::NONE, |absences| absences.on(day))
    }

    #[inline(never)]
    pub fn plan_a_game(&mut self, plan: &GamePlan, club: &Club, fitness: &Fitness, day: u16) {
        let away = self.absences.as_mut().map(|absences| absences.on(day));
        self.plan = away.map(|away| self.stand_ins.mend(plan, away, club, (fitness, day)));
    }
}
