use super::{Event, swiss};
use crate::support::Site;

#[test]
fn names_stay_text_in_the_standings() {
    let site = Site::start();
    let mut request = swiss(&["=1+1", "Paz, \"Ana\"", "007", "x;@y"]);
    request["scoring"] = "1-0.5-0".into();
    request["tiebreaks"] = ["sonneborn-berger"].into();
    let event = Event::begin(&site, request);
    event.record(1, 1, "draw");
    assert_eq!(
        event.organiser.get(&event.at("/standings.csv")).body,
        "\u{feff}Puesto,Nombre,Grupo,Puntos,Sonneborn-Berger\n1,'=1+1,,0.5,0.25\n1,'007,,0.5,0.25\n\
         3,\"Paz, \"\"Ana\"\"\",,0,0\n3,x;'@y,,0,0\n"
    );
    let spanish = event.organiser.get(&event.at("/standings.csv?decimal=comma")).body;
    assert!(spanish.contains("\n1;'=1+1;;0,5;0,25\n"), "{spanish}");
}

#[test]
fn the_pdn_has_each_result_with_its_round() {
    let site = Site::start();
    let event = Event::begin(&site, swiss(&["A \"x\"]", "B", "C"]));
    event.record(1, 1, "black-by-forfeit");
    event.organiser.send("POST", &event.at("/rounds"), "").ok();
    event.record(2, 1, "draw");
    let pdn = event.organiser.get(&event.at("/games.pdn")).body;
    let tags = |name: &str| -> Vec<_> {
        pdn.lines().filter_map(|line| line.strip_prefix(&format!("[{name} "))).collect()
    };
    assert_eq!(tags("Round"), ["\"1\"]", "\"2\"]"]);
    assert_eq!(tags("White")[0], r#""A \"x\"]"]"#);
    assert_eq!(tags("Result"), ["\"0-1\"]", "\"1/2-1/2\"]"]);
    assert_eq!(tags("Termination"), ["\"forfeit\"]"]);
}
