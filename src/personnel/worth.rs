//! What a forecast's manager thinks each man is worth, on the scale of wOBA.

use crate::baseball::{Bats, ByRole, Defence, Hand, LineupRole, PlayerIndex, PlayerSet, Position};
use crate::league::{Player, Role, Team};
use crate::rules::forecast::DepthChartModel;

/// Far more than any difference in talent, so that these only say who may have a job at all.
const IS_UNQUALIFIED: f64 = 1.0;
const IS_NO_CATCHER: f64 = 30.0;
/// How hard each position is for a stranger. A catcher's skills help him at none of them.
const DIFFICULTY: ByRole<u8> = ByRole([0, 0, 1, 6, 5, 7, 2, 4, 3]);

/// Neither may be the catcher's.
pub fn is_easier(role: LineupRole, other: LineupRole) -> bool {
    DIFFICULTY[role] < DIFFICULTY[other]
}

/// Up to 1 where he plays most. It is far below 0 at a position that he does not list, and the more so the harder that is than his own.
pub fn fit_at(player: &Player, at: Position) -> f64 {
    let hardest = Position::ALL
        .into_iter()
        .filter(|&own| player.positions[own] > 0.0)
        .map(|own| DIFFICULTY[own])
        .max();
    match player.positions[at] / player.positions.most().max(1e-9) {
        0.0 if at == Position::Catcher => -10.0 * IS_NO_CATCHER,
        0.0 => -100.0 - f64::from(DIFFICULTY[at].saturating_sub(hardest.unwrap_or(0))),
        share => share,
    }
}

/// Of two men with the same projection, the one with the longer record plays.
fn for_his_record(sample: Option<f64>, model: &DepthChartModel) -> f64 {
    model.per_record.0 * sample.map_or(1.0, |sample| sample / (sample + model.half_a_record.0))
}

pub fn as_a_batter(player: &Player, role: LineupRole, model: &DepthChartModel) -> f64 {
    let share = player.positions[role] / player.positions.total().max(1e-9);
    let if_rare = model.for_a_rare_position.0 * (1.0 - share.sqrt());
    let in_the_field = match role {
        LineupRole::DH => -if_rare / 2.0,
        _ if share > 0.0 => {
            let runs = role.position().and_then(|at| player.fielding_runs.at(at));
            let grades = runs
                .map_or(player.defence.modifier().into(), |runs| runs / Defence::RUNS_FOR_A_GRADE);
            model.per_grade_of_defence.0 * grades - if_rare
        }
        LineupRole::CATCHER => -IS_NO_CATCHER,
        _ => {
            let steps_up = DIFFICULTY[role].saturating_sub(DIFFICULTY[player.main_role()]);
            -IS_UNQUALIFIED * f64::from(1 + steps_up)
        }
    };
    let for_his_hand = match player.bats {
        Bats::Left => model.for_a_left_handed_batter.0,
        Bats::Switch => model.for_a_switch_hitter.0,
        Bats::Right => 0.0,
    };
    player.batting.woba()
        + for_his_record(player.projection.sample, model)
        + in_the_field
        + for_his_hand
}

/// A reliever's rates would not hold up over a start, so he starts only when no starter can.
pub fn as_a_starter(player: &Player, model: &DepthChartModel) -> f64 {
    as_a_pitcher(player, model) - IS_UNQUALIFIED * f64::from(player.role != Some(Role::Long))
}

pub fn as_a_reliever(player: &Player, model: &DepthChartModel) -> f64 {
    let role = match player.role {
        Some(Role::Closer) => model.for_a_closer.0,
        Some(Role::Long) => -model.for_a_starter_in_relief.0,
        _ => 0.0,
    };
    as_a_pitcher(player, model) + role
}

fn as_a_pitcher(player: &Player, model: &DepthChartModel) -> f64 {
    let for_his_hand = model.for_a_left_handed_pitcher.0 * f64::from(player.throws == Hand::Left);
    for_his_record(player.projection.pitching_sample, model) + for_his_hand - player.pitching.woba()
}

/// The players who pass a test.
pub fn best_first(
    team: &Team,
    test: impl Fn(&Player) -> bool,
    worth: impl Fn(&Player) -> f64,
) -> Vec<PlayerIndex> {
    let men = team.roster().filter(|(_, player)| !player.benched && test(player));
    let mut men: Vec<_> = men.map(|(index, player)| (worth(player), index)).collect();
    men.sort_by(|a, b| b.0.total_cmp(&a.0));
    men.into_iter().map(|(_, index)| index).collect()
}

/// A club's men for each job, the best first.
#[derive(Clone, Debug)]
pub struct DepthOrder {
    /// Those who know the position come before those who do not.
    pub batters: ByRole<Vec<PlayerIndex>>,
    pub starters: Vec<PlayerIndex>,
    pub relievers: Vec<PlayerIndex>,
    /// By player.
    pub main_roles: Vec<LineupRole>,
    /// Those for whom that is the catcher's.
    pub catchers: PlayerSet,
    pub catchers_games_running: u8,
}

impl DepthOrder {
    pub fn new(team: &Team, model: &DepthChartModel) -> DepthOrder {
        let bats = |player: &Player| !player.is_a_pitcher();
        let pitchers = |worth: fn(&Player, &DepthChartModel) -> f64| {
            best_first(team, Player::is_a_pitcher, |player| worth(player, model))
        };
        DepthOrder {
            batters: ByRole::new(|role| {
                let may_play =
                    |player: &Player| role != LineupRole::CATCHER || player.positions[role] > 0.0;
                let worth = |player: &Player| as_a_batter(player, role, model);
                best_first(team, |player| bats(player) && may_play(player), worth)
            }),
            starters: pitchers(as_a_starter),
            relievers: pitchers(as_a_reliever),
            main_roles: team.players.iter().map(Player::main_role).collect(),
            catchers: team.players_where(|player| player.main_role() == LineupRole::CATCHER),
            catchers_games_running: model.catchers_games_running.0,
        }
    }
}
