//! Workbooks, wherever a table is read. Those in `tests/cases/workbooks` have the tables of `examples/valley`.

use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::write::SimpleFileOptions;

use crate::reading::imports::STATS;
use crate::scratch::Scratch;

/// Saves CSV files as a spreadsheet would, each under the name of its sheet.
fn save(scratch: &Scratch, name: &str, sheets: &[(&str, &str)]) {
    let mut workbook = Workbook::new();
    for (title, file) in sheets {
        let sheet = workbook.add_worksheet().set_name(*title).unwrap();
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).from_path(scratch.path(file)).unwrap();
        for (row, cells) in (0..).zip(reader.records()) {
            for (column, cell) in (0..).zip(&cells.unwrap()) {
                match (cell.parse::<f64>(), ExcelDateTime::parse_from_str(cell)) {
                    (Ok(number), _) => sheet.write(row, column, number),
                    (_, Ok(date)) if cell.contains('-') => sheet.write_with_format(
                        row,
                        column,
                        &date,
                        &Format::new().set_num_format("m/d/yy"),
                    ),
                    _ => sheet.write(row, column, cell),
                }
                .unwrap();
            }
        }
    }
    workbook.save(scratch.path(name)).unwrap();
}

#[test]
fn a_workbook_gives_the_same_league_as_its_csv_files() {
    let scratch = Scratch::with_cases();
    scratch.ok(&format!("{STATS} --out plain"));
    let [batting, pitching] = ["examples/valley/batting.csv", "examples/valley/pitching.csv"];
    save(
        &scratch,
        "unnamed.xlsx",
        &[("Sheet1", pitching), ("Sheet2", "valley/teams.csv"), ("Sheet3", batting)],
    );
    for file in ["unnamed.xlsx", "cases/workbooks/valley.xls", "cases/workbooks/valley.ods"] {
        scratch.ok(&format!("import stats --batting {file} --innings 7 --out mine --force"));
        assert!(scratch.files("mine") == scratch.files("plain"), "{file}");
    }
}

#[test]
fn a_sheet_is_named_where_its_columns_do_not_settle_it() {
    let scratch = Scratch::new();
    scratch.write("one.csv", "date,away,home\n2025-05-03,Otters,Rapids\n");
    scratch
        .write("two.csv", "date,away,home\n2025-05-03,Otters,Rapids\n2025-05-04,Otters,Nobody\n");
    save(&scratch, "games.xlsx", &[("May", "one.csv"), ("June", "two.csv")]);
    let words = "season valley --games --out out --schedule games.xlsx";
    scratch.fails(words, 1, &["several sheets", "games.xlsx#May"]);
    scratch.fails(&format!("{words}#July"), 1, &["no sheet `July`", "May, June"]);
    scratch.fails(&format!("{words}#June"), 1, &["games.xlsx#June:3", "no team `Nobody`"]);
    scratch.ok(&format!("{words}#may"));
    assert_eq!(scratch.rows("out/games.csv")[0]["date"], "2025-05-03");
    save(&scratch, "games.xlsx", &[("Schedule", "one.csv"), ("June", "two.csv")]);
    scratch.warns(words, &["`Schedule` of games.xlsx is read, and not `June`"]);
    save(
        &scratch,
        "club.xlsx",
        &[("Batters", "examples/valley/batting.csv"), ("Pitchers", "one.csv")],
    );
    scratch.fails(
        "import stats --batting club.xlsx --team Otters --out mine",
        1,
        &["club.xlsx#Pitchers"],
    );
}

#[test]
fn a_leagues_files_and_moves_may_be_workbooks() {
    let scratch = Scratch::with_a_forecast();
    let plain = scratch.json("season forecast --seed 1 --moves forecast/moves/trade.csv");
    for name in ["AAA", "teams", "moves/trade"] {
        save(
            &scratch,
            &format!("forecast/{name}.xlsx"),
            &[("Sheet1", &format!("forecast/{name}.csv"))],
        );
        std::fs::remove_file(scratch.path(&format!("forecast/{name}.csv"))).unwrap();
    }
    scratch.ok("init copy --league forecast");
    for league in ["forecast", "copy"] {
        let season =
            scratch.json(&format!("season {league} --seed 1 --moves forecast/moves/trade.xlsx"));
        assert_eq!(season["batting"], plain["batting"]);
    }
}

#[test]
fn the_size_limit_covers_what_a_workbook_unpacks_to() {
    let scratch = Scratch::new();
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="9000" office:value="1"/></table:table-row></table:table>"#;
    for (part, text, times) in
        [("xl/sharedStrings.xml", " ".repeat(1 << 20), 65), ("content.xml", repeated.to_owned(), 1)]
    {
        let mut archive =
            zip::ZipWriter::new(std::fs::File::create(scratch.path("large")).unwrap());
        archive.start_file(part, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        (0..times).for_each(|_| archive.write_all(text.as_bytes()).unwrap());
        archive.finish().unwrap();
        scratch.fails(
            "season valley --schedule large",
            1,
            &["unpacks to more than the limit of 64 MB"],
        );
    }
}

#[test]
fn a_damaged_workbook_is_a_fault() {
    let scratch = Scratch::with_cases();
    let whole = std::fs::read(scratch.path("cases/workbooks/valley.xls")).unwrap();
    for place in (512..2500).step_by(23) {
        let mut damaged = whole.clone();
        damaged[place..place + 12].fill(3);
        scratch.write("games.xls", damaged);
        let output = scratch.run("season valley --schedule games.xls");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && !message.contains("panicked"), "{message}");
    }
}
