//! Gives each job to a different man, so that the weights add up to the most.
//!
//! This is the Hungarian method by shortest augmenting paths, as in Jonker and Volgenant (1987). A season's plan
//! solves some 8,000 of these, so it is written for a few jobs.

use std::hint::select_unpredictable;

#[derive(Clone, Copy)]
struct Man {
    /// His place in the list of weights.
    place: usize,
    job: Option<u8>,
    /// What he would have to be paid to give up his job.
    price: i64,
    /// The least that is lost by giving him a new job, and which job that is.
    loss: i64,
    new_job: usize,
}

/// The man for each of the first so many jobs, given each man's weight for each. There must be men enough.
pub fn assign<const N: usize>(weights: &[[i64; N]], jobs: usize) -> [usize; N] {
    let man = |place| Man { place, job: None, price: 0, loss: 0, new_job: 0 };
    let mut men: Vec<_> = (0..weights.len()).map(man).collect();
    let (mut holders, mut worths) = ([0; N], [0; N]);
    for open in 0..jobs {
        men.iter_mut().for_each(|man| man.loss = i64::MAX);
        // Men go to the front of the list as they are reached, until one is reached who has no job.
        let (mut job, mut loss, mut reached) = (open, 0, 0);
        loop {
            let (mut nearest, mut least, so_far) = (reached, i64::MAX, loss + worths[job]);
            for (rank, man) in men.iter_mut().enumerate().skip(reached) {
                let own = so_far + man.price - weights[man.place][job];
                man.new_job = select_unpredictable(own < man.loss, job, man.new_job);
                man.loss = man.loss.min(own);
                nearest = select_unpredictable(man.loss < least, rank, nearest);
                least = least.min(man.loss);
            }
            men.swap(reached, nearest);
            (loss, reached) = (least, reached + 1);
            match men[reached - 1].job {
                Some(held) => job = held.into(),
                None => break,
            }
        }
        worths[open] -= loss;
        for man in &mut men[..reached] {
            man.price += loss - man.loss;
            man.job.iter().for_each(|&job| worths[usize::from(job)] -= loss - man.loss);
        }
        // The free man takes a job, whose holder takes another, and so on back to the open one.
        let mut wanted = men[reached - 1].place;
        for man in men[..reached].iter_mut().rev() {
            if man.place == wanted {
                man.job = Some(man.new_job as u8);
                wanted = std::mem::replace(&mut holders[man.new_job], man.place);
                if man.new_job == open {
                    break;
                }
            }
        }
    }
    holders
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::baseball::StreamKey;

    #[test]
    fn no_assignment_is_better() {
        let mut stream = StreamKey::root(1).stream();
        for _ in 0..3000 {
            let (jobs, spread) = (1 + stream.below(9), [3, 1000, 1 << 30][stream.below(3)]);
            let men = jobs + stream.below(8);
            let mut weight = || stream.below(spread) as i64 - 500;
            let weights: Vec<_> = (0..men).map(|_| [(); 9].map(|()| weight())).collect();
            let chosen = &assign(&weights, jobs)[..jobs];
            assert!((1..jobs).all(|job| !chosen[..job].contains(&chosen[job])), "{chosen:?}");
            // The most that each set of jobs can come to, as each man in turn is considered.
            let mut best = vec![i64::MIN / 2; 1 << jobs];
            best[0] = 0;
            for man in &weights {
                for set in (0..1 << jobs).rev() {
                    for job in (0..jobs).filter(|job| set >> job & 1 == 1) {
                        best[set] = best[set].max(best[set ^ 1 << job] + man[job]);
                    }
                }
            }
            assert_eq!(
                (0..jobs).map(|job| weights[chosen[job]][job]).sum::<i64>(),
                best[(1 << jobs) - 1]
            );
        }
    }
}
