//! For a share p of n trials, Wilson's 95% interval, with z = 1.96, is
//!
//! (p + z^2/2n +/- z sqrt(p(1 - p)/n + z^2/4n^2)) / (1 + z^2/n)

/// The share, and the ends of its interval.
pub fn share_with_interval(successes: u64, trials: u64) -> [f64; 3] {
    let (trials, z) = (trials as f64, 1.959_964);
    let share = successes as f64 / trials;
    let middle = (share + z * z / (2.0 * trials)) / (1.0 + z * z / trials);
    let margin = z * (share * (1.0 - share) / trials + z * z / (4.0 * trials * trials)).sqrt()
        / (1.0 + z * z / trials);
    [share, (middle - margin).clamp(0.0, share), (middle + margin).clamp(share, 1.0)]
}
