//! Who plays where in each inning, in words.

use crate::baseball::{LineupRole, ORDER_LENGTH};
use crate::questions::{BestLineup, FieldPlan, is_unlisted};

/// One for each inning, if there is a plan.
pub fn headings(lineup: &BestLineup, prefix: &str) -> Vec<String> {
    let innings = lineup.field_plan.iter().flat_map(|plan| 1..=plan.innings.len());
    innings.map(|inning| format!("{prefix}{inning}")).collect()
}

/// For a place in the order, by inning. A position that he does not list is starred.
pub fn positions(
    BestLineup { team, best, .. }: &BestLineup,
    plan: &FieldPlan,
    slot: usize,
) -> Vec<String> {
    let position = |role: LineupRole| match role {
        LineupRole::DH => "bench".to_owned(),
        _ if is_unlisted(team, best.batters()[slot], role) => format!("{}*", role.abbreviation()),
        _ => role.abbreviation().to_owned(),
    };
    plan.innings.iter().map(|roles| position(roles[slot])).collect()
}

/// The pitchers' work, and whatever is not as a coach would wish.
pub fn notes(BestLineup { team, best, .. }: &BestLineup, plan: &FieldPlan) -> String {
    let count = |number: usize, what: &str| {
        format!("{number} {what}{}", if number == 1 { "" } else { "s" })
    };
    let outings = plan.outings.iter().map(|outing| {
        let rest = outing
            .days_off
            .map(|days| format!(", then {} off", count(days.into(), "day")))
            .unwrap_or_default();
        format!(
            "{} for {} (about {} pitches{rest})",
            team.player(outing.pitcher).name,
            count(outing.innings, "inning"),
            outing.pitches
        )
    });
    let (batters, slots) = (best.batters(), || 0..best.order.len());
    let most = slots().map(|slot| plan.sits(slot)).max().unwrap_or(0);
    let needed = Vec::from_iter(
        slots()
            .filter(|&slot| plan.sits(slot) + 1 < most)
            .map(|slot| team.player(batters[slot]).name.as_str()),
    );
    let has_a_star = plan
        .innings
        .iter()
        .any(|roles| slots().any(|slot| is_unlisted(team, batters[slot], roles[slot])));
    let roles_of = |slot: usize| plan.innings.iter().map(move |roles| roles[slot]);
    let catches_later = slots().any(|slot| {
        roles_of(slot)
            .skip_while(|&role| role != LineupRole::PITCHER)
            .any(|role| role == LineupRole::CATCHER)
    });
    let notes = [
        Some(format!("Pitching: {}.", outings.collect::<Vec<_>>().join("; "))),
        plan.pitch_limit.map(|limit| {
            format!("Count the real pitches: nobody faces a new batter after {limit}.")
        }),
        (!needed.is_empty()).then(|| {
            format!(
                "These sit less than the rest, since too few others list their positions: {}.",
                needed.join(", ")
            )
        }),
        (batters.len() < ORDER_LENGTH && plan.innings.iter().any(|roles| roles.contains(&LineupRole::PITCHER))).then(|| "With eight, there are two outfielders.".to_owned()),
        catches_later.then(|| "A pitcher catches afterward, since nobody else can: check that your league allows it.".to_owned()),
        has_a_star.then(|| {
            "* Not a position that this player lists: nobody who does is free.".to_owned()
        }),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
