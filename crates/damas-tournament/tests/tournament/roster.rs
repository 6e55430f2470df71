use damas_tournament::TournamentError as Error;
use damas_tournament::roster::{self, RosterError};

/// "name|rating|group", with a slash between players.
fn read(text: &str) -> String {
    let players = roster::read(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}")).players;
    let rows = players.into_iter().map(|it| {
        let rating = it.rating.map(|rating| rating.to_string()).unwrap_or_default();
        let row = format!("{}|{rating}|{}", it.name, it.group.unwrap_or_default());
        row.trim_end_matches('|').to_owned()
    });
    rows.collect::<Vec<_>>().join("/")
}

#[test]
fn names_however_they_are_listed() {
    for text in [
        "Ana Paz\nLuis\nÍñigo",
        "\u{feff}Ana\u{a0} Paz \r\n\r\n Luis\r\nI\u{301}n\u{303}igo\r\n",
        "Ana Paz\rLuis\rÍñigo",
        "1. Ana Paz\n2) Luis\n3.- Íñigo\n4.",
        "• Ana Paz\n- Luis\n*Íñigo",
        "•\tAna Paz\n•\tLuis\n•\tÍñigo",
        "Ana Paz, Luis e Íñigo.",
        "Ana Paz\tLuis\tÍñigo",
        "Ana Paz,\nLuis,\nÍñigo",
        "Ana Paz\n-----\nLuis\nÍñigo\nTotal: 3",
        "Nombre,Elo\n\"Ana\tPaz\",\nLuis,\nÍñigo,",
        "Nombre\nAna Paz\nLuis\nÍñigo",
        "Apuntados:\nAna Paz\nLuis\nÍñigo",
        "1\tAna Paz\t\n2\tLuis\t\n3\tÍñigo\t\n4\t\t\n\t\t",
        "Apellidos\tNombre\tCorreo\nPaz\tAna\ta@example.org\n\tLuis\n\tÍñigo",
    ] {
        assert_eq!(read(text), "Ana Paz/Luis/Íñigo", "{text:?}");
    }
    assert_eq!(read("Paz, Ana\nGil, Luis"), "Paz, Ana/Gil, Luis");
    assert_eq!(read("Ana\tPaz\nLuis\tGil"), "Ana Paz/Luis Gil");
    assert_eq!(read("Jugador 1\nJugador A\n1A\n=1+1"), "Jugador 1/Jugador A/1A/=1+1");
}

#[test]
fn columns_however_they_are_copied() {
    for text in [
        "Ana\t1500\t3.º A\nLuis\t\t3.º B",
        "Ana\t3.º A\t1.500\nLuis\t3.º B\t-",
        "Ana;1500,0;3.º A\nLuis;s/e;3.º B",
        "Ana, 1500, 3.º A\nLuis, 0, 3.º B",
        "\"name\",\"rating\",\"group\"\n\"Ana\",\"1,500\",\"3.º A\"\n\"Luis\",\"\",\"3.º B\"",
        "Torneo de otoño\t\t\n\nN.º\tCurso\tNombre del alumno/a\tElo FMJD\n1\t3.º A\tAna\t1500\n2\t3.º B\tLuis",
    ] {
        assert_eq!(read(text), "Ana|1500|3.º A/Luis||3.º B", "{text:?}");
    }
    assert_eq!(read("Ana 1500\nLuis (980)\nJugador 101"), "Ana|1500/Luis|980/Jugador 101");
    assert_eq!(read("\"Paz, Ana\",1500\n\"Gil, Luis\",1400"), "Paz, Ana|1500/Gil, Luis|1400");
    assert_eq!(read("Ana\tRojo\nLuis\tRojo\nEva\tAzul"), "Ana||Rojo/Luis||Rojo/Eva||Azul");
    assert_eq!(read("\"Ana\t1500\nLuis\t1400"), "\"Ana|1500/Luis|1400");
}

#[test]
fn duplicates_are_pointed_out() {
    let roster = roster::read("José Paz\nAna\nPAZ, Jose\nAna B\nana").unwrap();
    assert_eq!(roster.duplicates(), [[0, 2], [1, 4]]);
}

#[test]
fn a_fault_names_its_line() {
    let fault = |text: &str| roster::read(text).unwrap_err();
    let bad_rating = RosterError { line: 4, cause: Error::BadRating("15OO".into()) };
    assert_eq!(fault("Ana\t1500\nEva\t1400\n\nLuis\t15OO"), bad_rating);
    assert_eq!(fault("Ana\t1500\n\t1400"), RosterError { line: 2, cause: Error::NoName });
    assert_eq!(
        fault(&"Ana\n".repeat(301)),
        RosterError { line: 301, cause: Error::TooManyPlayers }
    );
}
