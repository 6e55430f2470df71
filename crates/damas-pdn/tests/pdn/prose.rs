//! Words among the moves, and among a list of positions.

use crate::{final_fen, moves, movetext, read, read_all};

#[test]
fn moves_named_in_a_sentence_are_never_played() {
    for sentence in [
        "Aquí sirven 37-32 o 33-28 más tarde.",
        "Aquí sirve 37-32",
        "Si 3. 37-32 entonces 10-14 4. 41-37 iguala.",
        "Mejor era 3. 37-32 10-14.",
        "y ahora 3. 37-32 iguala",
        "Mejor era 1... 18-23 2. 33-29, como en 1985.",
        "La apertura 1. 33-28 es mejor.",
        "Aquí sirven\n37-32 o\n33-28.",
        "37-32 era mejor.",
        "Ganó 2-0 con 37-32! y 41-37.",
    ] {
        let (before, after) = ("1. 32-28 19-23\n2. 28x19 14x23", "3. 34-29 23x34");
        let comment = sentence.replace('\n', " ");
        let at_the_end = read(format!("[GameType \"20\"]\n{before}\n{sentence}\n"));
        assert_eq!(movetext(&at_the_end), format!("1. 32-28 19-23 2. 28x19 14x23 {{{comment}}} *"));
        let in_the_middle = read(format!("{before}\n{sentence}\n{after} *"));
        assert_eq!(moves(&in_the_middle), "32-28 19-23 28x19 14x23 34-29 23x34", "{sentence}");
    }
    assert_eq!(read("1. 32-28 2-0\nLa apertura 1. 33-28 es mejor.").plies(), 1);
}

#[test]
fn the_game_goes_on_after_words() {
    for text in [
        "1. 32-28 buena 19-23 mala 2. 28x19 forzada 14x23 3. 37-32",
        "1. 32-28 19-23 cambio 2. 28x19 14x23 3. 37-32 y ganan.",
        "1. 32-28 19-23 Cambio 2. 28x19 14x23\n3. 37-32",
        "1. 32-28 19-23 Cambio 2. 28x19 14x23 3. 37-32 2-0",
        "1. 32-28 19-23 Mejor era 18-23. 2. 28x19 14x23 3. 37-32",
        "1. 32-28 19-23 mejor era 2. 33-29 2. 28x19 14x23 3. 37-32",
        "1. 32-28 Si 1... 18-23 iguala. 1... 19-23 2. 28x19 14x23 3. 37-32",
        "1. 32-28 19-23 2. 28x19 14x23 natural 3. 37-32 *",
        "32-28 19-23\nMejor era 18-23\n28x19 14x23 37-32",
        "[Event \"a\"]\nEmpieza con 33-28 o no.\nSolución: 32-28 19-23 28x19 14x23 37-32 y ganan.",
        "[Event \"a\"] 2nd round\n[Round \"2\"]\n25 players\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32",
        "33-28 es la más jugada.\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32",
        "La apertura 1. 33-28 es la más jugada.\n\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32",
    ] {
        assert_eq!(moves(&read(text)), "32-28 19-23 28x19 14x23 37-32", "{text}");
    }
}

#[test]
fn a_list_of_positions_may_have_numbered_notes() {
    for entry in [
        "# Problema N\nFEN\n",
        "N. Juegan y ganan en 3\nFEN\n\n",
        "N)\nFEN\n",
        "N. FEN\n",
        "Diagrama N: FEN\n",
        "FEN Problema N (1985)\n",
        "FEN\t#N\n",
        "FEN\nN. Ganan en 3\n\n",
    ] {
        let fens = ["W:W28,31,45:B1,2,19", "B:W28,31,33:B1,2,18", "W:W40:BK2"];
        let numbered = |(n, fen): (u8, &str)| {
            let (before, after) = entry.split_once("FEN").unwrap();
            let [before, after] = [before, after].map(|text| text.replace('N', &n.to_string()));
            format!("{before}{fen}{after}")
        };
        let text: String = (1..).zip(fens).map(numbered).collect();
        let games = read_all(&text).into_iter().map(|game| final_fen(&game.expect(&text)));
        assert_eq!(games.collect::<Vec<_>>(), fens, "{text}");
    }
}
