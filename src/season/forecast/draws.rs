//! A forecast's clubs as they turn out in one season: their true talent, and who is away.

use std::sync::Arc;

use super::club_draw::{Evidence, SharedUncertainty};
use super::lost_time::{Absences, LostTime};
use super::talent::TalentUncertainty;
use crate::baseball::{ByWork, PlayerIndex, PlayerSet, StreamKey, Work};
use crate::league::{League, Player, TeamIndex};
use crate::manager::{Cards, Club, Fitness, GamePlan, StandIns};
use crate::plate::Weights;
use crate::rules::{ModelParameters, Rules};
use crate::season::conditions::Conditions;

/// What is in doubt about one club.
#[derive(Clone, Debug)]
pub struct Uncertainty {
    /// About its runs, and the runs that it allows. `None` leaves everyone at his projection.
    shared: Option<ByWork<SharedUncertainty>>,
    /// By player, at bat and on the mound. A pitcher's bat is left as it is.
    players: Vec<ByWork<Option<TalentUncertainty>>>,
    lost_time: Option<LostTime>,
}

impl Uncertainty {
    pub fn new(
        league: &League,
        index: TeamIndex,
        rules: &Rules,
        evidence: &Evidence,
        conditions: &Conditions,
    ) -> Uncertainty {
        let (team, model) = (league.team(index), &rules.forecast);
        let (mut clubs, extra) = (
            model.clubs.clone(),
            league.settings.forecast.as_ref().map_or(0.0, |forecast| forecast.extra_doubt.0),
        );
        clubs.spread.0 = libm::hypot(clubs.spread.0, extra);
        let shared = |work: Work| {
            SharedUncertainty::new(&(&team.id, work as u8), evidence.of(index)[work].take(), &clubs)
        };
        Uncertainty {
            shared: (!conditions.talent_as_projected).then(|| ByWork::new(shared)),
            players: team.players.iter().map(|player| talent_uncertainty(player, rules)).collect(),
            lost_time: (!conditions.no_injuries).then(|| LostTime::new(team, &model.lost_time)),
        }
    }

    pub fn draw(
        &self,
        club: &Club,
        model: &ModelParameters,
        season: StreamKey,
        days: u16,
    ) -> DrawnClub {
        let mut cards = club.cards.clone();
        self.draw_talent(&mut cards, (0..club.roster_size() as u8).map(PlayerIndex), model, season);
        let absences = self.lost_time.as_ref().map(|lost_time| lost_time.draw(season, days));
        DrawnClub { cards: cards.into(), plan: None, absences, stand_ins: StandIns::default() }
    }

    /// Multiplies these men's cards.
    pub fn draw_talent(
        &self,
        cards: &mut Cards,
        men: impl Iterator<Item = PlayerIndex>,
        model: &ModelParameters,
        season: StreamKey,
    ) {
        let Some(shared) = &self.shared else { return };
        let shared =
            shared.each_ref().map(|doubt| Weights::for_runs(model, doubt.runs_factor(season)));
        for man in men {
            let own = self.players[man.get()]
                .each_ref()
                .map(|doubt| doubt.as_ref().map(|doubt| doubt.multipliers(season)));
            cards[man].multiply(ByWork::new(|work| {
                own[work].map_or(shared[work], |own| shared[work] * own.0)
            }));
            if let Some((_, length)) = own[Work::Pitching] {
                cards[man].lengthen_his_starts(length);
            }
        }
    }
}

pub fn talent_uncertainty(player: &Player, rules: &Rules) -> ByWork<Option<TalentUncertainty>> {
    ByWork([
        (!player.is_a_pitcher()).then(|| TalentUncertainty::batting(player, &rules.forecast)),
        player.role.map(|_| TalentUncertainty::pitching(player, &rules.forecast)),
    ])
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
