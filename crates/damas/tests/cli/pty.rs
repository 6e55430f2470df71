//! A program in a real pseudo-terminal, and the screen that a terminal would show for it.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

/// Reached only by a failing test, so it can be generous to a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: Parser,
    first_settings: String,
    used_alternate_screen: bool,
}

impl Pty {
    pub fn spawn(command: &Command, columns: u16, rows: u16) -> Self {
        let size = PtySize { rows, cols: columns, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).unwrap();
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env("TERM", "xterm-256color");
        builder.env("COLORTERM", "truecolor");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 65536];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            first_settings: settings(&*pair.master),
            child: pair.slave.spawn_command(builder).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            terminal: Parser::new(rows, columns, 0),
            used_alternate_screen: false,
        }
    }

    pub fn screen(&self) -> &Screen {
        self.terminal.screen()
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses the mouse button at one (column, row) and releases it at another.
    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        self.send(&format!(
            "\x1b[<0;{};{}M\x1b[<0;{};{}m",
            from.0 + 1,
            from.1 + 1,
            to.0 + 1,
            to.1 + 1
        ));
    }

    /// Clicks the first place where the screen shows `text`.
    pub fn click(&mut self, text: &str) {
        let place = self.wait_for(text);
        self.drag(place, place);
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.terminal = Parser::new(rows, columns, 0);
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    /// Waits until the screen shows `text`, and tells at which (column, row).
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> (u16, u16) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let rows = self.screen().rows(0, self.screen().size().1).zip(0..);
            let mut places = rows.filter_map(|(line, row)| {
                Some((line[..line.find(text)?].chars().count() as u16, row))
            });
            if let Some(place) = places.next() {
                return place;
            }
            drop(places);
            assert!(self.read(deadline).is_ok(), "no {text:?} in:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        let end = std::iter::repeat_with(|| self.read(deadline)).find_map(Result::err);
        assert_eq!(end, Some(RecvTimeoutError::Disconnected), "{}", self.screen().contents());
        self.child.wait().unwrap().exit_code()
    }

    /// Checks that the program took over the terminal, and has given it back as it was.
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(self.used_alternate_screen && !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(settings(&*self.master), self.first_settings);
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let patience = deadline.checked_duration_since(Instant::now());
        let chunk = self.output.recv_timeout(patience.ok_or(RecvTimeoutError::Timeout)?)?;
        for piece in chunk.split_inclusive(|&byte| byte == b'\x1b') {
            self.terminal.process(piece);
            self.used_alternate_screen |= self.screen().alternate_screen();
        }
        Ok(())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

/// Echo, line editing and the rest of what raw mode changes.
fn settings(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?}", (termios.input_flags, termios.output_flags, termios.local_flags))
}
