use super::*;

const CLEAN: &str = "name,rate,team\nPeña,0.085,A\n\"Smith, Jr.\",0.25,B\n";

fn read(bytes: &[u8]) -> Result<Vec<(String, Option<f64>, String)>> {
    let source = Source::decode("sheet.csv".into(), bytes)?;
    let table = Table::parse(&source, &["name|player", "rate"], &["team"])?;
    let row = |row: Row<'_>| {
        Ok((row.required("name")?.into(), row.number("rate", 0.0..=1.0)?, row.text("team").into()))
    };
    table.rows().map(row).collect()
}

fn message(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn every_layout_in_every_encoding_reads_like_the_clean_file() {
    let expected = read(CLEAN.as_bytes()).unwrap();
    assert_eq!(expected[0], ("Peña".into(), Some(0.085), "A".into()));
    assert_eq!(read(CLEAN.replace('ñ', "n\u{303}").as_bytes()).unwrap(), expected);
    let layouts = [
        CLEAN,
        "name\trate\tteam\nPeña\t0.085\tA\nSmith, Jr.\t0,25\tB",
        "name;rate;team\nPeña;0,085;A\nSmith, Jr.;0,25;B\n",
        "sep=|\nname|rate|team\nPeña|0.085|A\nSmith, Jr.|.25|B\n",
        "My team, 2025\n\n,,\n Player , RATE ,Team\n\n Peña ,8.5%, A\n,,\n\"Smith, Jr.\",25 %,B\n\n",
        "team,notes,rate,name\nA,\"two\nlines\",0.085,Peña\nteam,notes,rate,name\nB,,0.25,\"Smith, Jr.\"\n",
        "sep=;\nRoster;;\n;;\nTEAM;Rate;Name;;\nA;8,5%;Peña;;\nB; 25% ; \"Smith, Jr.\"\n",
    ];
    for layout in layouts {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = layout.replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            let encodings: [Vec<u8>; 5] = [
                text.clone().into_bytes(),
                marked.clone().into_bytes(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            ];
            for bytes in encodings {
                assert_eq!(read(&bytes).unwrap(), expected, "{text:?}");
            }
        }
    }
}

#[test]
fn a_web_pages_minus_sign_is_read() {
    assert_eq!(numbers::parse("\u{2212}0,6", b';'), Ok(-0.6));
}

#[test]
fn a_fault_names_file_line_column_and_what_was_expected() {
    let shown = message("title\n\nname,rate\n\nA,0.1\n\nB,lots\n");
    for part in ["sheet.csv:7:3", "column `rate`", "a number from 0 to 1", "B,lots"] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn damage_is_named_rather_than_read_past() {
    let cases = [
        ("name,rate\n\"A,0.1\nB,0.2\n", "is not closed"),
        ("name,rate\n\"A,0.1\n\"B\",0.2\n", "is not closed"),
        ("name,rate\nSmith, Jr.,0.1\n", "more cells than the header"),
        ("name,rate,team\nA,0.1,X\nB,0.", "ends in the middle of a row"),
        ("name,rate,rate\nA,0.1,0.2\n", "appears twice"),
        ("name,team\nA,B\n", "no column `rate`"),
        ("name,rate\nA,8.5\n", "write 8.5%"),
        ("name,rate\nA,NaN\n", "expected a number"),
        ("name,rate\nA,3-May\n", "turned into a date"),
        ("name\trate\nA\t1,234\n", "decimals or thousands"),
        ("", "no header row"),
        ("n\0a\0m\0e\0", "save it again as UTF-8"),
    ];
    for (text, cause) in cases {
        assert!(message(text).contains(cause), "{text:?}: {}", message(text));
    }
}

fn dates(cells: &[&str]) -> Result<Vec<String>> {
    let source = Source::new("games.csv", &format!("date;note\n{};\n", cells.join(";\n")));
    let table = Table::parse(&source, &["date"], &["note"])?;
    let dates = Dates::new(&table, "date", 2025);
    table.rows().map(|row| Ok(row.date("date", &dates)?.to_string())).collect()
}

#[test]
fn dates_are_read_in_their_usual_spellings() {
    let spellings = [
        "2025-04-13",
        "20250413",
        "2025/4/13",
        "4/13/2025",
        "13.04.2025",
        "4/13/25",
        "13-Apr-25",
        "April 13, 2025",
        "Sun, 13th Apr 2025",
        "2025-04-13T19:05:00",
        "4/13/2025 0:00",
        "45760",
        "25-04-13",
        "13-04-25",
        "25/04/13",
        "25-Apr-13",
    ];
    for spelling in spellings {
        assert_eq!(dates(&[spelling]).unwrap(), ["2025-04-13"], "{spelling}");
    }
}

#[test]
fn one_date_settles_the_order_and_nothing_is_guessed() {
    assert_eq!(dates(&["03/04/2025", "13/04/2025"]).unwrap()[0], "2025-04-03");
    assert_eq!(dates(&["03/04/2025", "04/13/2025"]).unwrap()[0], "2025-03-04");
    assert!(dates(&["03/04/2025"]).unwrap_err().to_string().contains("ambiguous"));
    assert!(
        dates(&["13/04/2025", "04/14/2025"]).unwrap_err().to_string().contains("another order")
    );
}

#[test]
fn a_year_of_two_digits_is_found_by_the_other_dates() {
    assert_eq!(dates(&["19-04-13", "19-04-28"]).unwrap(), ["2019-04-13", "2019-04-28"]);
    assert_eq!(dates(&["25-04-13", "26-04-13"]).unwrap(), ["2013-04-25", "2013-04-26"]);
    for ambiguous in [&["19-04-13"][..], &["04/05/25", "04/06/25"], &["01/04/25", "12/04/25"]] {
        assert!(dates(ambiguous).unwrap_err().to_string().contains("ambiguous"), "{ambiguous:?}");
    }
}

#[test]
fn every_letter_of_windows_1252_reads_as_itself() {
    let bytes: Vec<u8> = (0x80..=0xFF).collect();
    let characters = encoding_rs::WINDOWS_1252.decode(&bytes).0;
    let letters: Vec<char> =
        characters.chars().filter(|c| c.is_lowercase() && !"ªºµƒ".contains(*c)).collect();
    assert!(letters.len() > 30);
    for letter in letters {
        let capital = letter.to_uppercase();
        for name in
            [format!("Pe{letter}a"), format!("Jos{letter} Ortiz"), format!("{capital}ngel O’Neil")]
        {
            let text = format!("name,rate\n{name},0.1\n");
            assert_eq!(read(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap()[0].0, name);
        }
    }
}
