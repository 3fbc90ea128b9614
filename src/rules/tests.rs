use super::*;

/// A key is marked by the comment above it, by that of the keys that it follows with no blank line
/// between, or by its table's.
#[test]
fn every_number_is_marked_as_measured_or_assumed() {
    let of_rules = BUNDLED
        .files()
        .filter(|file| file.path().extension().is_some_and(|ending| ending == "toml"));
    let files = of_rules.filter_map(|file| file.contents_utf8()).chain([
        include_str!("../../data/import.toml"),
        include_str!("../../data/projections.toml"),
    ]);
    let mut checked = 0;
    for paragraph in files.flat_map(|file| file.split("\n\n")) {
        let (mut comment, mut of_table, mut in_comment) = (String::new(), String::new(), false);
        for line in paragraph.lines() {
            if line.starts_with('#') {
                comment = if in_comment { comment + line } else { line.to_owned() };
            } else if line.starts_with('[') {
                of_table = std::mem::take(&mut comment);
            } else if let Some((key, value)) = line.split_once(" = ")
                && key != "format_version"
                && value.contains(|c: char| c.is_ascii_digit())
            {
                let marks = format!("{of_table}{comment}");
                assert!(marks.contains("Measured") || marks.contains("Assumed"), "{line}");
                checked += 1;
            }
            in_comment = line.starts_with('#');
        }
    }
    assert!(checked > 200, "{checked}");
}

fn manager(text: &str) -> Result<ManagerModel> {
    ManagerModel::read(&Source::new("manager.toml", text))
}

#[test]
fn a_key_that_is_left_out_keeps_its_default() {
    let (edited, usual) = (manager("[bench]\nsize = 2").unwrap(), manager("").unwrap());
    assert_eq!((edited.bench.size.0, usual.bench.size.0), (2, 6));
    assert_eq!(edited.bench.spare_turns, usual.bench.spare_turns);
}

#[test]
fn a_fault_in_the_managers_file_names_its_line() {
    let cases = [
        ("[bench]\nsise = 2", "manager.toml:2", "did you mean `size`"),
        ("\n[steal.percent]\n123 = [1, 0, 0]", "manager.toml:2", "cannot be made with 123"),
        ("[bunt.percent]\n1__ = [1, 1, 1]", "manager.toml:1", "1__ and 2 out"),
        ("[steal.percent]\nfirst = [1, 0, 0]", "manager.toml:2", "bases such as"),
        ("[levels]\n\noften = -1", "manager.toml:3", "a number from 0"),
    ];
    for (text, place, cause) in cases {
        let message = manager(text).unwrap_err().to_string();
        assert!(message.contains(place) && message.contains(cause), "{message}");
    }
}
