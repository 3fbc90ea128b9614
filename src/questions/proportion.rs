//! For a share p of n trials, Wilson's 95% interval, with z = 1.96, is
//!
//! (p + z^2/2n +/- z sqrt(p(1 - p)/n + z^2/4n^2)) / (1 + z^2/n)
//!
//! Seasons that share a plan are alike in who plays, and so are worth fewer independent trials. With G plans, of which
//! one has y successes in m seasons, and Student's t on G - 1 degrees of freedom (Korn and Graubard, 1998):
//!
//! v = sum over the plans of (y - m p)^2 / (1 - m/n), over n^2
//!
//! trials = the lesser of n and p(1 - p)/v x (z/t)^2

use super::comparison::t_quantile;
use crate::run::Chance;

const Z: f64 = 1.959_964;

/// The share, and the ends of its interval.
pub fn share_with_interval(successes: u64, trials: u64) -> [f64; 3] {
    with_interval(successes as f64 / trials as f64, trials as f64)
}

pub fn with_interval(share: f64, trials: f64) -> [f64; 3] {
    let middle = (share + Z * Z / (2.0 * trials)) / (1.0 + Z * Z / trials);
    let margin = Z * (share * (1.0 - share) / trials + Z * Z / (4.0 * trials * trials)).sqrt()
        / (1.0 + Z * Z / trials);
    [share, (middle - margin).clamp(0.0, share), (middle + margin).clamp(share, 1.0)]
}

/// The same for the answer to a question about a run's seasons.
pub fn chance_with_interval(chance: &Chance, seasons: u64) -> [f64; 3] {
    let (n, share) = (seasons as f64, chance.seasons as f64 / seasons as f64);
    if chance.is_settled {
        return [share; 3];
    }
    let square = |([size, successes], plans): ([u64; 2], u64)| {
        let miss = successes as f64 - size as f64 * share;
        plans as f64 * miss * miss / (1.0 - size as f64 / n)
    };
    let variance = chance.by_plan.plans().map(square).sum::<f64>() / (n * n);
    let t = t_quantile(0.975, chance.by_plan.plans().map(|plans| plans.1).sum())
        .filter(|_| variance > 0.0);
    with_interval(
        share,
        t.map_or(n, |t| n.min(share * (1.0 - share) / variance * (Z / t) * (Z / t))),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::baseball::StreamKey;
    use crate::season::plan_number;

    /// In each plan the chance is 10% or 90%, and so 50% in all.
    #[test]
    fn a_chances_interval_covers_the_truth_when_plans_differ() {
        let covers = |seed: u64| {
            let (mut stream, mut chance) = (StreamKey::root(seed).stream(), Chance::default());
            let tenths: Vec<_> = (0..32).map(|_| 1 + 8 * stream.below(2)).collect();
            for season in 0..1000 {
                let came_true = stream.below(10) < tenths[plan_number(season) as usize];
                chance.seasons += u64::from(came_true);
                chance.by_plan.add_a_season(season, came_true);
            }
            let [_, low, high] = chance_with_interval(&chance, 1000);
            (low..=high).contains(&0.5)
        };
        let covered = (0..1000).filter(|&seed| covers(seed)).count();
        assert!((930..=975).contains(&covered), "{covered}");
    }
}
