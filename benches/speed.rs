//! The speed of seasons and of comparisons, as ratios to a bare loop measured in the same run.
//!
//! `cargo bench` takes the best of three runs of the seasons. `cargo bench -- 2000` sets how many they are.

use std::hint::black_box;
use std::time::Instant;

use boxscore::{Error, League, Rules, Simulation};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The half-width of a comparison's 95% interval, in wins.
const PRECISION: f64 = 0.05;
const VARIANTS: [&str; 4] = ["bunt=never", "steal=often", "hook=often", "bench=Yelich"];
const TEAMS: usize = 30;
const STAFF: usize = 13;
const RESULTS: usize = 8;
/// Running totals of the chances of a walk, the four hits, a strikeout and a fly. The rest are grounders.
const LEAGUE: [f64; RESULTS] = [0.095, 0.237, 0.279, 0.283, 0.314, 0.536, 0.770, 2.0];

/// The state and the runs after a result. A state is eight times the outs, plus a bit for each base.
fn advance(state: u8, result: u8) -> (u8, u8) {
    let bases = state % 8;
    let pushed = match result {
        0 => bases | (bases + 1),
        1..=4 => (bases * 2 + 1) << (result - 1),
        _ => return (state + 8, 0),
    };
    (state - bases + pushed % 8, (pushed / 8).count_ones() as u8)
}

/// The least work that gives batting and pitching lines: for each plate appearance one draw, one
/// scan of thresholds, one look-up and two tallies. Returns the plate appearances.
fn bare_loop(games: usize) -> u64 {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(black_box(1));
    let moves: [[(u8, u8); RESULTS]; 32] = black_box(std::array::from_fn(|state| {
        std::array::from_fn(|result| advance(state as u8, result as u8))
    }));
    let card = |_| {
        let skill = 0.95 + (dice.next_u64() % 100) as f64 / 1000.0;
        LEAGUE.map(|share| (share * skill * 65535.0) as u16)
    };
    let cards: Vec<[u16; RESULTS]> = (0..9 * TEAMS).map(card).collect();
    let (mut batting, mut pitching) =
        (vec![[0_u32; RESULTS]; 9 * TEAMS], vec![[0_u32; RESULTS]; STAFF * TEAMS]);
    let mut runs = 0_u64;
    for game in 0..games {
        let (teams, mut due) = ([game % TEAMS, (game + game / TEAMS + 1) % TEAMS], [0, 0]);
        for half in 0..18 {
            let side = half % 2;
            let (pitcher, mut state) = (STAFF * teams[1 - side] + (game + half / 6) % STAFF, 0);
            while state < 24 {
                let batter = 9 * teams[side] + due[side];
                due[side] = if due[side] < 8 { due[side] + 1 } else { 0 };
                let roll = (dice.next_u64() >> 48) as u16;
                let result =
                    cards[batter].iter().filter(|&&threshold| threshold < roll).count() % RESULTS;
                batting[batter][result] += 1;
                pitching[pitcher][result] += 1;
                runs += u64::from(moves[state][result].1);
                state = usize::from(moves[state][result].0);
            }
        }
    }
    black_box((pitching, runs));
    batting.iter().flatten().map(|&count| u64::from(count)).sum()
}

/// Millions of plate appearances a second.
fn rate(work: impl FnOnce() -> Result<u64, Error>) -> Result<f64, Error> {
    let start = Instant::now();
    Ok(work()? as f64 / start.elapsed().as_secs_f64() / 1e6)
}

fn main() -> Result<(), Error> {
    let seasons = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(1000);
    let (league, forecast, rules) =
        (League::open("2025")?, League::open("2026")?, Rules::open("tuned")?);
    let replay = Simulation::new(&league, &rules).threads(1);
    let runs = [
        ("2025, everything on", replay.clone()),
        ("2025, odds only", replay.clone().odds_only(true)),
        ("2025, two threads", replay.clone().threads(2)),
        ("2026, a forecast", Simulation::new(&forecast, &rules).threads(1)),
    ];
    let (mut bare, mut best) = (0.0_f64, [0.0_f64; 4]);
    for seed in 0..3 {
        bare = bare.max(rate(|| Ok(bare_loop(2430 * 400)))?);
        for (best, (_, run)) in best.iter_mut().zip(&runs) {
            *best = best.max(rate(|| Ok(run.play(seasons, seed)?.plate_appearances()))?);
        }
    }
    println!("{:20}  million PA a second  times the bare loop's time  times the first's rate", "");
    for ((name, _), own) in runs.iter().zip(best) {
        println!("{name:20}  {own:19.1}  {:26.1}  {:22.2}", bare / own, own / best[0]);
    }
    println!("{:20}  {bare:19.1}", "The bare loop");

    println!(
        "\nMIL to {PRECISION} wins      seasons  seconds on one thread  billions of the bare loop's PA"
    );
    for variant in VARIANTS {
        let start = Instant::now();
        let comparison = replay.compare_to_precision("MIL", "normal", &[variant], PRECISION, 1)?;
        let seconds = start.elapsed().as_secs_f64();
        println!(
            "{variant:20}  {:7}  {seconds:21.1}  {:30.2}",
            comparison.seasons(),
            seconds * bare / 1e3
        );
    }
    Ok(())
}
