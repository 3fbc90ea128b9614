//! The automatic manager's numbers. `data/rules/manager.toml` explains each.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::era::ByEra;
use crate::baseball::{BaseOut, Bases, Call, Defence, LineupRole, Speed};
use crate::input::{Between, Chance, Error, List, Result, Source, Whole, tables};

pub const FILE: &str = "manager.toml";
const DEFAULTS: &str = include_str!("../../data/rules/manager.toml");

type Multiple = Between<0, 1_000_000>;
type Divisor = Between<1, 1_000_000>;
/// Multiplies a number of batters, which must stay far below what a game can count.
type Small = Between<0, 20_000>;
type Strain = Between<-100_000, 100_000>;
type RunsFactor = Between<100, 5000>;
type Signed = Between<-10_000, 10_000>;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct ManagerModel {
    #[serde(default, rename = "format_version", skip_serializing)]
    _version: IgnoredAny,
    pub levels: Levels,
    pub steal: TimedTactic,
    pub steal_moments: StealMoments,
    pub hit_and_run: HitAndRun,
    pub bunt: Bunt,
    pub botched_bunts: BotchedBunts,
    pub expected_hit_and_runs: ExpectedHitAndRuns,
    pub intentional_walk: TimedTactic,
    pub infield_in: InfieldIn,
    pub pinch_hit: PinchHit,
    pub pinch_run: PinchRun,
    pub tag_up: TagUpOrders,
    pub bench: BenchModel,
    pub bullpen: BullpenModel,
    pub hook: HookModel,
    pub fatigue: Fatigue,
    pub pitch_counts: PitchCounts,
    pub overwork: Overwork,
    pub opener: OpenerModel,
    pub talent: TalentModel,
    pub playing_time: PlayingTimeModel,
    pub roster: RosterModel,
    pub rotation: RotationModel,
    pub lineup: LineupModel,
    pub batting_order: BattingOrderModel,
    pub best_lineup: BestLineupModel,
    pub best_order: BestOrderModel,
    pub replacement: Replacement,
    pub optimal: OptimalModel,
}

tables! {
    Levels { seldom: Multiple, often: Multiple }
    Timing { by_inning: List<Multiple, 6>, by_lead_early: List<Multiple, 9>, by_lead_late: List<Multiple, 9> }
    /// Some innings and scores.
    When { from_inning: Whole<1, 10>, min_lead: i8, max_lead: i8 }
    TimedTactic { percent: ByState, timing: Timing }
    StealMoments { power: Small, least_rating: Multiple, by_pitchers_hand: List<Multiple, 2> }
    HitAndRun { percent: ByState }
    ExpectedHitAndRuns { per_recent_call: Chance }
    BotchedBunts {
        without_practice: Chance,
        half_at_rating: Divisor,
        per_recent_bunt: Chance,
        per_recent_squeeze: Chance,
        remembered: Chance,
    }
    Bunt { suicide_share: Chance, percent: ByState, pitcher_percent: ByState, timing: Timing }
    InfieldIn {
        early: List<Chance, 2>,
        late: List<Chance, 2>,
        any_inning: List<Chance, 2>,
        tied_in_the_ninth: Multiple,
        with_a_force: List<Chance, 2>,
        timing: Timing,
    }
    PinchHit {
        bases_empty: Multiple,
        runners_on: Multiple,
        timing: Timing,
        woba_step: Divisor,
        most_for_weakness: Multiple,
        same_hand: Multiple,
        other_hand: Multiple,
        turns_step: Divisor,
        star_above: Signed,
        platoon_edge: Chance,
        most_worse: Chance,
        better_without_the_edge: Chance,
        big_at_bat: When,
        for_the_pitcher: Vec<HitForPitcher>,
    }
    HitForPitcher { when: When, relievers_only: bool, chance: Between<0, 100_000> }
    PinchRun { timing: Timing }
    TagUpOrders { play_safe: When, go: When }
    BenchModel {
        size: Whole<0, 100>,
        spare_turns: Multiple,
        fewest_games: Divisor,
        same_hand_as_pitcher: Multiple,
        runners: BySpeed,
        fielders: ByDefence,
        for_defence: When,
        defence_chance: Chance,
        seldom_below: Chance,
    }
    BySpeed { slow: Multiple, average: Multiple, above_average: Multiple, superior: Multiple }
    ByDefence { limited: Multiple, average: Multiple, superior: Multiple }
    BullpenModel {
        early_through_inning: Whole<0, 8>,
        high_leverage: When,
        ordinary_within_runs: Whole<0, 15>,
        closer: BySpot,
        setup: BySpot,
        middle: BySpot,
        long: BySpot,
        mopup: BySpot,
        platoon_edge: Divisor,
        hopeless: When,
        won: When,
        few_calls: BySpot,
        many_calls: BySpot,
        most_pace: Between<0, 999>,
        hopeless_share: Chance,
        games_off_per_batter: Small,
        no_rest_up_to: Multiple,
        back_to_back_share: Small,
        days_lost_to_a_start: Small,
        least_ready: Chance,
        closer_from_inning: Whole<1, 10>,
        closer_early: Multiple,
        closer_late: Multiple,
        fewest_relievers: Whole<0, 100>,
        closer_never_at: Multiple,
        closer_always_within: Divisor,
        earlier_saves_from: List<Multiple, 2>,
        saves_per_earlier_inning: Between<0, 500>,
        closes_a_day_early: ByEra<Chance>,
        spot_starter_most_starts: Multiple,
        spot_starter_batters_a_start: Divisor,
    }
    BySpot { save: Multiple, high_leverage: Multiple, ordinary: Multiple, early: Multiple, rout: Multiple }
    HookModel {
        strain_per_batter: Small,
        starter: Spread,
        reliever: Spread,
        closer_in_a_save: Small,
        long_saves_from: Multiple,
        strain_per_run: ByEra<Between<0, 10_000>>,
        runs_a_batter: Between<0, 500>,
        strain_per_runner: ByEra<Small>,
        relievers_strain_per_runner: ByEra<Small>,
        deep_from_outs: Whole<0, 100>,
        strain_for_going_deep: ByEra<Small>,
        knocked_out: KnockedOut,
        no_hitter_from_outs: Whole<0, 100>,
        strain_for_a_no_hitter: ByEra<Multiple>,
        sooner_between_innings: ByEra<Strain>,
        later_within_an_inning: ByEra<Strain>,
        comfortable_lead: Whole<0, 100>,
        strain_per_run_ahead: Small,
        most_runs_ahead: Whole<0, 100>,
        finish: Spread,
        seldom: HookLevel,
        often: HookLevel,
    }
    KnockedOut { starter: ByEra<Small>, reliever: Small, in_a_close_game: Small, spread: Small }
    Spread { least: Small, spread: Small }
    HookLevel { leash: Small, finish: Small }
    Fatigue {
        starter: Endurance,
        reliever: Endurance,
        batters_per_finish: Between<0, 100_000>,
        most_finish: Small,
        per_day_of_short_rest: Small,
        until_exhausted: Whole<1, 200>,
        day_off_at_batters: List<Whole<1, 255>, 3>,
    }
    Overwork {
        per_day_of_short_rest: Between<0, 5000>,
        per_excess: Between<0, 10_000>,
        fading_days: Between<5000, 365_000>,
        batters_an_inning: Between<0, 20_000>,
        injuries: Chance,
    }
    OpenerModel { batters: Between<1000, 27_000> }
    Endurance { multiple: Small, extra: Multiple }
    TalentModel { batting_turns: Divisor, pitching_turns: Divisor, spare_player_worse_by: Chance, turns_a_start: Small, starts_for_half_trust: Divisor }
    PlayingTimeModel { shortest_season: Chance, length_within: Chance, most_pitching_starts: Chance, most_relief_games: Chance }
    RosterModel {
        pitchers_share: Chance,
        pitchers_share_per_reliever: Chance,
        september_call_ups: Whole<0, 100>,
        spare_games: Multiple,
        games_a_relief_outing: Endurance,
        days_a_batters_spell: Divisor,
        days_a_relievers_spell: Divisor,
        weight_of_a_place: Small,
        part_timer_below: Small,
        near_his_dates: Whole<0, 255>,
        injured_list_days: Whole<1, 255>,
    }
    RotationModel {
        games_a_turn: Between<1000, 20_000>,
        fewer_games_on_short_rest: Small,
        slower_for_a_reliever: Small,
        games_a_spell: Divisor,
        games_a_relievers_spell: Divisor,
        days_per_game: Small,
        fewest_days: Whole<2, 30>,
        most_days: Whole<2, 30>,
        games_per_day_of_rest: Small,
        games_per_short_start_owed: Small,
        short_rest_is_usual_from: Chance,
        stays_up_within_days: Whole<1, 255>,
        days_kept_from_relief: Whole<0, 30>,
        playoff_starters: Whole<1, 10>,
        starts_per_woba: Between<10_000, 100_000_000>,
        most_starts_counted: Between<0, 50_000>,
    }
    LineupModel {
        most_starts_owed: Small,
        pace_outside_his_dates: Chance,
        cost_of_a_rare_position: Small,
        weight_of_position: Small,
        weight_of_platoon: Small,
        edge_against_left: Chance,
        edge_against_right: Chance,
    }
    BattingOrderModel {
        share_for_the_next_place: Chance,
        weight_of_custom: Chance,
        weight_of_distance: Chance,
        turns_a_place: Divisor,
        places_per_point: Multiple,
        per_catcher: Signed,
        leadoff_per_speed: Signed,
        leadoff_per_home_run: Signed,
        leadoff_per_catcher: Signed,
        cleanup_per_home_run: Signed,
    }
    BestLineupModel { regular_at_share: Between<1, 1000>, per_woba: Small, per_platoon_edge: Small, baseline: Small }
    BestOrderModel { from_the_starters_hand: Chance }
    Replacement { batters: List<RunsFactor, { LineupRole::WITH_A_DH.len() }>, starter: RunsFactor, reliever: RunsFactor }
    OptimalModel { least_gain: Chance, within_runs: Whole<0, 20>, hit_and_run_steal_odds: Multiple }
}

impl ManagerModel {
    pub(super) fn read(source: &Source) -> Result<ManagerModel> {
        let model: ManagerModel =
            source.toml_with_defaults(super::format::FORMAT_VERSION, DEFAULTS)?;
        type IsPossible = fn(BaseOut) -> bool;
        let can_bunt = |state| Call::Bunt.is_legal(state) || Call::SafetySqueeze.is_legal(state);
        let tables: [(&str, &ByState, IsPossible); 5] = [
            ("steal.percent", &model.steal.percent, |state| Call::Steal.is_legal(state)),
            ("hit_and_run.percent", &model.hit_and_run.percent, |state| {
                Call::HitAndRun.is_legal(state)
            }),
            ("bunt.percent", &model.bunt.percent, can_bunt),
            ("bunt.pitcher_percent", &model.bunt.pitcher_percent, can_bunt),
            // It would force in a run, which could be the winning one.
            ("intentional_walk.percent", &model.intentional_walk.percent, |state| {
                state.bases() != Bases::LOADED
            }),
        ];
        let mut faults = Error::default();
        for (name, table, is_possible) in tables {
            if let Some(state) =
                BaseOut::all().find(|&state| table.chance(state) > 0.0 && !is_possible(state))
            {
                let message = format!(
                    "`{name}`: this call cannot be made with {} and {} out",
                    state.bases(),
                    state.outs()
                );
                faults
                    .push(source.fault_at_key(&format!("[{name}]"), message).help("write 0 there"));
            }
        }
        let (rotation, levels) = (&model.rotation, &model.levels);
        let mut in_order = |key: &str, [low, high]: [(&str, f64); 2]| {
            if low.1 > high.1 {
                let message = format!(
                    "`{}` is {}, which is more than `{}` at {}",
                    low.0, low.1, high.0, high.1
                );
                faults.push(source.fault_at_key(key, message));
            }
        };
        in_order(
            "[rotation]",
            [
                ("fewest_days", rotation.fewest_days.0.into()),
                ("most_days", rotation.most_days.0.into()),
            ],
        );
        in_order("[levels]", [("seldom", levels.seldom.0), ("often", levels.often.0)]);
        let moments = [
            ("play_safe", &model.tag_up.play_safe),
            ("go", &model.tag_up.go),
            ("for_defence", &model.bench.for_defence),
            ("high_leverage", &model.bullpen.high_leverage),
            ("hopeless", &model.bullpen.hopeless),
            ("won", &model.bullpen.won),
            ("big_at_bat", &model.pinch_hit.big_at_bat),
        ];
        let for_the_pitcher =
            model.pinch_hit.for_the_pitcher.iter().map(|rule| ("for_the_pitcher", &rule.when));
        for (key, when) in moments.into_iter().chain(for_the_pitcher) {
            in_order(key, [("min_lead", when.min_lead.into()), ("max_lead", when.max_lead.into())]);
        }
        faults.or(model)
    }
}

/// Percentages by the bases and outs. They are zero for bases that neither the file nor the bundled one lists.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(from = "Rows")]
pub struct ByState([[f32; 3]; 8]);

type Rows = BTreeMap<RowName, List<Between<0, 100_000>, 3>>;

/// Holds [`Bases::index`]. It is stricter than [`Bases::parse`], since a row spelled another way would
/// be overruled by the bundled row that it was meant to replace.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct RowName(usize);

impl TryFrom<String> for RowName {
    type Error = String;

    fn try_from(name: String) -> Result<RowName, String> {
        let bases = Bases::all().find(|bases| bases.to_string() == name);
        bases
            .map(|bases| RowName(bases.index()))
            .ok_or_else(|| format!("expected bases such as 1__ or _23, found {name}"))
    }
}

impl From<Rows> for ByState {
    fn from(rows: Rows) -> ByState {
        let mut table = [[0.0; 3]; 8];
        rows.into_iter().for_each(|(name, row)| table[name.0] = row.map(Between::get));
        ByState(table)
    }
}

impl ByState {
    pub fn chance(&self, state: BaseOut) -> f32 {
        self.0[state.bases().index()][usize::from(state.outs())] / 100.0
    }
}

impl When {
    #[inline]
    pub fn covers(&self, inning_of_nine: i32, lead: i32) -> bool {
        let lead = lead.clamp(-99, 99);
        (inning_of_nine >= self.from_inning.0.into())
            & (lead >= self.min_lead.into())
            & (lead <= self.max_lead.into())
    }
}

impl BySpeed {
    pub fn of(&self, speed: Speed) -> f64 {
        match speed {
            Speed::Slow => self.slow.0,
            Speed::Average => self.average.0,
            Speed::AboveAverage => self.above_average.0,
            Speed::Superior => self.superior.0,
        }
    }
}

impl ByDefence {
    pub fn of(&self, defence: Defence) -> f64 {
        match defence {
            Defence::Limited => self.limited.0,
            Defence::Average => self.average.0,
            Defence::Superior => self.superior.0,
        }
    }
}

impl Spread {
    /// `unit` is from 0 up to 1.
    #[inline]
    pub fn at(&self, unit: f32) -> f32 {
        self.least.get() + self.spread.get() * unit
    }
}

impl Endurance {
    pub fn batters(&self, usual: f32) -> f32 {
        self.multiple.get() * usual + self.extra.get()
    }
}

impl Fatigue {
    #[inline]
    pub fn days_off(&self, faced: u16) -> u8 {
        self.day_off_at_batters.iter().map(|batters| u8::from(faced >= batters.0.into())).sum()
    }
}

tables! {
    PitchCounts {
        a_batter: Small,
        more_for_a_strikeout: Small,
        more_for_a_walk: Small,
        day_off_at: List<Whole<1, 255>, 4>,
        older_from_a_limit_of: Whole<1, 255>,
        older_day_off_at: List<Whole<1, 255>, 4>,
    }
}

impl PitchCounts {
    pub fn estimate(&self, [batters, strikeouts, walks]: [f64; 3]) -> f64 {
        self.a_batter.0 * batters
            + self.more_for_a_strikeout.0 * strikeouts
            + self.more_for_a_walk.0 * walks
    }

    pub fn days_off(&self, pitches: u16, limit: u8) -> u8 {
        let steps = if limit >= self.older_from_a_limit_of.0 {
            self.older_day_off_at
        } else {
            self.day_off_at
        };
        steps.iter().map(|step| u8::from(pitches >= step.0.into())).sum()
    }
}
