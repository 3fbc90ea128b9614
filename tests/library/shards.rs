//! Shards whose figures are wrong, but whose checksums match, so that the checks behind the checksum are reached.

use boxscore::{Merged, Report, merge};
use serde_json::{Value, json};

use crate::stored;

/// FNV-1a, and then one step of SplitMix64. Stored shards hold it, so it can never change.
fn checksum(contents: &Value) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = contents.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, step);
    let mut hash = hash.wrapping_add(0x9e37_79b9_7f4a_7c15);
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)] {
        hash = (hash ^ hash >> shift).wrapping_mul(factor);
    }
    format!("{hash:016x}")
}

/// The JSON pointer of every value. Of a list, only the first item is followed.
fn places(value: &Value, place: String, all: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        places(inner, format!("{place}/{key}"), all);
    }
    value.get(0).into_iter().for_each(|first| places(first, format!("{place}/0"), all));
    all.push(place);
}

#[test]
fn a_shard_with_any_figure_changed_is_refused_or_reported_without_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    let path = [folder.path().join("shard.json")];
    for name in [
        "season-shard.json",
        "compare-shard.json",
        "../v2/blocks-shard.json",
        "../v2/odds-shard.json",
    ] {
        let whole: Value = serde_json::from_slice(&std::fs::read(stored(name)).unwrap()).unwrap();
        let (mut all, mut refused, mut reported) = (Vec::new(), 0, 0);
        places(&whole["contents"], "/contents".to_owned(), &mut all);
        for place in all {
            let wrong = match whole.pointer(&place).unwrap() {
                Value::Array(items) => {
                    vec![json!([]), json!(items.get(1..)), json!([&items[..], items].concat())]
                }
                Value::String(_) => vec![json!(""), json!("9".repeat(38))],
                _ => vec![json!(0), json!(255), json!(u64::MAX), Value::Null],
            };
            for value in wrong {
                let mut shard = whole.clone();
                *shard.pointer_mut(&place).unwrap() = value;
                shard["checksum"] = checksum(&shard["contents"]).into();
                std::fs::write(&path[0], shard.to_string()).unwrap();
                let report: Box<dyn Report> = match merge(&path, None) {
                    Ok(Merged::Seasons(seasons)) => seasons,
                    Ok(Merged::Comparison(comparison)) => comparison,
                    other => {
                        assert!(!other.unwrap_err().to_string().contains("checksum"), "{place}");
                        refused += 1;
                        continue;
                    }
                };
                assert!(
                    !report.text().is_empty() && report.json().is_object() && report.page().is_ok(),
                    "{place}"
                );
                reported += 1;
            }
        }
        assert!(refused > 20 && reported > 20, "{name}: {refused} {reported}");
    }
}
