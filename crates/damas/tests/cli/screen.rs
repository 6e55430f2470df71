//! `damas play` on the full screen, in a real pseudo-terminal.

use std::process::Command;

use vt100::Color;

use crate::pty::Pty;
use crate::support::Damas;

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const PAGE_UP: &str = "\x1b[5~";
const F3: &str = "\x1bOR";
const F7: &str = "\x1b[18~";
const CTRL_C: &str = "\x03";

fn command(damas: &Damas, arguments: &str) -> Command {
    damas.command(&format!("play {arguments}").split_whitespace().collect::<Vec<_>>())
}

fn start(command: &Command) -> Pty {
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("F6");
    pty
}

/// The middle of a square at 80x24, where the board is 48x24 and White sits below.
fn at(square: &str) -> (u16, u16) {
    let [file, rank] = square.as_bytes() else { panic!("{square}") };
    (u16::from(file - b'a') * 6 + 3, u16::from(b'8' - rank) * 3 + 1)
}

fn click_squares(pty: &mut Pty, squares: &str) {
    for square in squares.split(' ') {
        pty.drag(at(square), at(square));
    }
}

#[test]
fn the_computer_answers_a_typed_move_and_the_game_resumes_after_ctrl_c() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--level 1"));
    pty.send("12-16\r");
    pty.wait_for("Black plays 2");
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), 0);
    pty.assert_restored();
    pty.wait_for("damas play --resume");

    let mut pty = start(&command(&damas, "--resume"));
    pty.wait_for("1. 12-16");
    pty.send("hint\r");
    pty.wait_for("Hint: ");
    pty.send(F3);
    pty.wait_for("Move undone.");
    pty.send("q");
    assert_eq!(pty.wait_for_exit(), 0);
}

#[test]
fn moves_are_made_by_click_drag_and_arrow_keys() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--two-players --lang es"));
    // The cursor appears on d3, which is square 11.
    pty.send(&format!("{UP}{RIGHT}{RIGHT} {UP}{LEFT}\r"));
    pty.wait_for("juegan 10-14");
    pty.drag(at("c6"), at("d5"));
    pty.wait_for("juegan 23-19");
    click_squares(&mut pty, "h3");
    pty.wait_for("Comer es obligatorio");
    click_squares(&mut pty, "e4 c6");
    pty.wait_for("2. 14x23");
    pty.send(PAGE_UP);
    pty.wait_for("Estás repasando");
}

#[test]
fn a_capture_goes_hop_by_hop_to_the_end_of_a_game_and_a_rematch() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--fen W:W1:B5,14"));
    click_squares(&mut pty, "h1 f3");
    pty.wait_for("Go on capturing.");
    click_squares(&mut pty, "d5");
    pty.wait_for("White wins");
    pty.click("Rematch");
    pty.wait_for("The rematch begins.");
    pty.wait_for("1 win");
}

#[test]
fn a_missed_capture_is_demanded_and_then_another_is_huffed() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--two-players --rule capture=huff --fen W:W9,14:B19,32"));
    pty.send("9-13\r");
    pty.click("Demand the capture");
    pty.wait_for("White must now capture.");
    pty.send("undo\r");
    pty.wait_for("Let it pass");
    pty.send(F7);
    pty.wait_for("Black huffs the piece on 14.");
}

#[test]
fn under_the_huff_a_capture_waits_for_done() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--two-players --rule capture=huff --fen W:W14:B19,21"));
    click_squares(&mut pty, "e4 c6");
    pty.click("F7 Done");
    pty.wait_for("1. 14x23");
}

#[test]
fn a_draw_is_declined_and_resigning_asks_first() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--two-players"));
    pty.click("Draw");
    pty.click("Decline");
    pty.wait_for("Black declines the draw.");
    pty.click("Resign");
    pty.wait_for("Do you really resign?");
    pty.send(F7);
    pty.wait_for("Black wins: White resigned.");
}

#[test]
fn a_flag_falls_with_no_key_pressed() {
    let damas = Damas::new();
    start(&command(&damas, "--two-players --clock 0.005")).wait_for("Black wins: White ran out of");
}

#[test]
fn the_board_follows_the_size_of_the_window() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, "--two-players --variant canadian"));
    let (small, _) = pty.wait_for("DAMAS GIGANTES");
    pty.resize(200, 62);
    assert!(pty.wait_for("DAMAS GIGANTES").0 > 2 * small);
    pty.resize(40, 10);
    pty.wait_for("too small");
    pty.resize(60, 18);
    // A key that arrives together with the signal is read only when the next one comes.
    pty.wait_for("DAMAS GIGANTES");
    pty.send("43-37\r");
    pty.wait_for("White plays 43-37");
}

#[test]
fn no_color_draws_the_pieces_as_letters() {
    let has_color = |pty: &Pty| {
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells.any(|(row, column)| {
            let cell = pty.screen().cell(row, column).unwrap();
            (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default)
        })
    };
    let damas = Damas::new();
    assert!(has_color(&start(&command(&damas, ""))));
    let mut pty = start(command(&damas, "--fen W:WK1:B32").env("NO_COLOR", "1"));
    pty.wait_for("(O)");
    assert!(!has_color(&pty));
}

#[test]
fn a_termination_signal_restores_the_terminal() {
    let damas = Damas::new();
    let mut pty = start(&command(&damas, ""));
    Command::new("sh").args(["-c", &format!("kill {}", pty.process_id())]).status().unwrap();
    pty.wait_for_exit();
    pty.assert_restored();
}

#[test]
fn lines_are_spoken_in_sentences_at_a_terminal() {
    let damas = Damas::new();
    let mut pty = Pty::spawn(&command(&damas, "--lines --two-players --fen W:WK10:B14,32"), 80, 40);
    pty.wait_for("White to move.");
    pty.send("10x19\nboard\n");
    pty.wait_for("White plays 10x19 and takes one piece.");
    pty.wait_for("White: king on 19.");
    assert!(!pty.screen().alternate_screen());
}
