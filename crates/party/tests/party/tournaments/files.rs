use super::*;
use dotbox_party::live::Unreadable;
use dotbox_record::Reader;

const STORED: &str = include_str!("../../fixtures/tournament-v1.json");

#[test]
fn the_stored_form_is_read_whole_and_goes_on() {
    let tournament = Tournament::read(STORED).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&tournament.write()), json(STORED));
    let standings = tournament.host_view().rows.into_iter().map(|row| (row.name, row.tally.points));
    assert_eq!(Vec::from_iter(standings), [("Aiko".into(), 2), ("にこにこ りんご".into(), 0)]);
}

#[test]
fn a_later_or_damaged_form_is_refused() {
    let read = |from, to| Tournament::read(&STORED.replace(from, to)).err();
    assert_eq!(read("\"version\": 1", "\"version\": 2"), Some(Unreadable::LaterVersion));
    assert_eq!(read("\"blue\": 0", "\"blue\": 9"), Some(Unreadable::Damaged));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let risky =
        ["=1+1", "+81", "-1", "@A1", "＝1", "007", "1-2", "3月1日", "Mar 1", "R5.4.1", "令和5年1月", "true", "$5"];
    let plain = ["Ken 2", "Mark", "さくら", "a,\"b\""];
    let mut class = Class::gathered(Format::ARENA, risky.len() + plain.len(), 0);
    for (member, name) in risky.iter().chain(&plain).enumerate() {
        class.host(Command::Rename { member, name: name.to_string() }).unwrap();
    }
    let file = export::csv(std::array::from_fn(|column| format!("列{column}")), &class.rows());
    assert!(file.starts_with("\u{feff}列0,列1,") && file.ends_with(",0\r\n"));
    let names: Vec<String> =
        csv::Reader::from_reader(file.as_bytes()).records().map(|row| row.unwrap()[1].into()).collect();
    assert_eq!(names, Vec::from_iter(risky.map(|name| format!("'{name}")).into_iter().chain(plain.map(String::from))));
}

#[test]
fn the_games_read_back_from_their_file() {
    let mut class = Class::started(Format::ARENA, 3, 0);
    let games = Vec::from_iter(class.play_a_second(100).iter().map(|(table, played)| Board::new(table.number, played)));
    let records = Reader::new().read(export::pgn("Class \"4\"", &games).as_bytes()).unwrap();
    let read: Vec<Match> = records.iter().map(|record| record.try_into().unwrap()).collect();
    assert_eq!(read[0], games[0].played);
    assert_eq!(
        (read[1].game(), read[1].seats().opponent()),
        (games[1].played.game(), games[1].played.seats().opponent())
    );
    assert!(read[1].seats().opponent().rung().is_some());
}
