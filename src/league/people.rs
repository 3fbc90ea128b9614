//! Which rows of different rosters are one man, who was traded.

use std::collections::BTreeMap;

use super::player::Player;
use super::team::Team;
use crate::input::{Fault, Folder, key, share_a_word, some_of};

/// Gives each traded man's rows one spelling of his id and his name, so that from here on
/// [`Player::identity`] tells men apart. Men who only share an id stay different men.
pub fn settle_identities(teams: &mut [Team], games: u16, folder: &Folder) {
    let mut by_id = BTreeMap::<String, Vec<&mut Player>>::new();
    for player in teams.iter_mut().flat_map(|team| &mut team.players) {
        by_id.entry(player.id.to_lowercase()).or_default().push(player);
    }
    let (mut shared_ids, mut unordered, mut copies) = (Vec::new(), Vec::new(), Vec::new());
    for mut rows in by_id.into_values().filter(|rows| rows.len() > 1) {
        rows.sort_by_key(|row| row.stint);
        for later in 1..rows.len() {
            let (earlier, [row, ..]) = rows.split_at_mut(later) else { continue };
            if let Some(first) = earlier.iter().find(|first| is_one_man(first, row)) {
                if first.is_copy_of(row, games) {
                    copies.push(first.label());
                } else if (first.stint, &first.dates) == (row.stint, &row.dates) {
                    unordered.push(first.label());
                }
                (row.id, row.name) = (first.id.clone(), first.name.clone());
            } else if let Some(other) = earlier.iter().find(|other| other.id == row.id) {
                shared_ids.push(format!("`{}` ({} and {})", row.id, other.name, row.name));
            }
        }
    }
    unordered.dedup();
    if !shared_ids.is_empty() {
        let message = format!(
            "different players have the same player_id, and are played as different men: {}",
            some_of(&shared_ids, 3)
        );
        folder.warn(
            &Fault::new(message)
                .help("give each man his own id, and a traded man the same name on each roster"),
        );
    }
    if !copies.is_empty() {
        copies.dedup();
        let message = format!(
            "these are on several rosters with the same `stint`, and with more games than one season holds, so they play for each: {}",
            some_of(&copies, 5)
        );
        folder.warn(
            &Fault::new(message)
                .help("to move a man, delete his old row; for a trade, give each row its `dates`"),
        );
    }
    if !unordered.is_empty() {
        let message = format!(
            "these are on several rosters with the same `stint`, and are taken as traded, in order of team id: {}",
            some_of(&unordered, 5)
        );
        folder.warn(
            &Fault::new(message)
                .help("number a traded man's stints, or give two men different ids"),
        );
    }
}

/// For rows with one id. Numbered stints show a trade even if the name is spelled two ways.
fn is_one_man(a: &Player, b: &Player) -> bool {
    key(&a.name) == key(&b.name) || (a.stint != b.stint && share_a_word(&a.name, &b.name))
}
