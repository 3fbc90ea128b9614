use insta::assert_snapshot;

use super::{Kind, Sheet, terminal, xlsx};

/// A cell of every kind, and the text that each format must guard.
fn awkward_sheet() -> Sheet {
    let kinds =
        [Kind::Count, Kind::Whole, Kind::Average, Kind::Rate, Kind::Probability, Kind::Statistic];
    let mut sheet = Sheet::new("awkward", &["name"], kinds.map(|kind| (format!("{kind:?}"), kind)));
    sheet.push(&["Peña, \"Tony\""], [12.5, 3.0, 0.3125, 3.456_78, 0.5, -1e-9]);
    sheet
        .push(&["=1+1"], [Some(0.0), Some(-2.0), None, Some(f64::NAN), Some(1.0), Some(1.0 / 3.0)]);
    sheet
}

#[test]
fn a_sheet_as_csv_json_and_text() {
    let sheet = awkward_sheet();
    assert_snapshot!("sheet_csv", sheet.to_csv());
    assert_snapshot!("sheet_json", format!("{:#}", sheet.to_json()));
    assert_snapshot!("sheet_text", terminal::whole(&sheet));
}

#[test]
fn a_sheet_as_a_workbook() {
    let bytes = xlsx::workbook(&[awkward_sheet()], &[("seed".to_owned(), "1".to_owned())]).unwrap();
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let mut part = |name, from: &str, to: &str| {
        let xml = std::io::read_to_string(archive.by_name(name).unwrap()).unwrap();
        xml[xml.find(from).unwrap()..xml.find(to).unwrap()].replace("<row", "\n<row") + "\n"
    };
    let parts = [
        part("xl/worksheets/sheet1.xml", "<sheetData>", "</sheetData>"),
        part("xl/sharedStrings.xml", "<si>", "</sst>"),
        part("xl/styles.xml", "<numFmts", "</numFmts>"),
    ];
    assert_snapshot!("sheet_xlsx", parts.concat());
}
