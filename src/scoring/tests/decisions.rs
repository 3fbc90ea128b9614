use super::*;

#[test]
fn wins_losses_saves_and_holds() {
    // The visitors' pitchers, then the home team's.
    let cases = [
        ("HR K K K/K K K/8", "W+CG+SHO", "L+CG"),
        ("HR K K K/K K K/7/K K K/P K K K", "W SV", "L+CG"),
        ("HR K K K/K K K/6/K K K/P K K K/K K K/P K K K", "W H SV", "L+CG"),
        // A starter needs five innings, and then the most effective reliever has the win.
        ("HR K K K/K K K/3/K K K/K K P K/K K K/P K K K/2/K K K/P K K K", "- - W SV", "L+CG"),
        ("HR K K K/K K K/4/K K K/P K K K/3", "W SV", "L+CG"),
        // Four ahead: no save for one inning, unless the tying run is on deck; three innings earn one.
        ("HR HR HR HR K K K/K K K/7/K K K/P K K K", "W -", "L+CG"),
        ("HR HR HR HR K K K/K K K/7/K K K/K K BB BB P K", "W SV", "L+CG"),
        ("HR HR HR HR K K K/K K K/5/K K K/P K K K/2", "W SV", "L+CG"),
        ("HR HR HR K K K/K K K/7/K K K/K K P K", "W -", "L+CG"),
        // An inherited tying run is the starter's, and the blown save the reliever's.
        ("HR K K K/K K K/6/K K K/3B P SF K K/HR K K K/K K K", "- W+BS", "L+CG"),
        ("HR K K K/K K K/7/K K K/BB BB P 3B", "L BS", "W+CG"),
        ("HR K K K/K K K/7/K K K/BB P HR", "- L+BS", "W+CG"),
        // A man who leaves with the lead has a hold, and the loss too if his runners score.
        ("HR K K K/K K K/6/K K K/P K K K/K K K/BB BB P 3B", "- L+H BS", "W+CG"),
        // The winner is the pitcher of record when his team goes ahead for good.
        ("7/K K K/P K K K/HR K K K/P K K K", "- W SV", "L+CG"),
        ("K K K/HR K K K/6/HR K K K/K K K/P K K K/HR", "L+CG", "- W"),
        // A reliever who was brief and ineffective does not have it.
        ("7/K K K/K K P HR HR K/HR HR HR K K K/P K K K", "- - W", "L+CG"),
        ("7/K K K/K K BB P HR K/HR HR HR K K K/P K K K", "- - W", "L+CG"),
        ("HR K K K/BB P K K K/8", "- W+SHO", "L+CG"),
    ];
    let marks = [
        ("W", Pitching::Wins),
        ("L", Pitching::Losses),
        ("SV", Pitching::Saves),
        ("H", Pitching::Holds),
        ("BS", Pitching::BlownSaves),
        ("CG", Pitching::CompleteGames),
        ("SHO", Pitching::Shutouts),
    ];
    let line = |stats: &PlayerStats| {
        let earned: Vec<_> =
            marks.iter().filter(|&&(_, count)| stats[count] > 0).map(|&(mark, _)| mark).collect();
        if earned.is_empty() { "-".to_owned() } else { earned.join("+") }
    };
    for (script, away, home) in cases {
        assert_eq!(
            game(script).map(|book| pitchers(&book).map(line).collect::<Vec<_>>().join(" ")),
            [away, home],
            "{script}"
        );
    }
}
