//! Takes over the terminal, and gives it back however the program ends.

use std::io;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::DefaultTerminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use signal_hook::consts::TERM_SIGNALS;

/// Restoring twice would move the cursor back over a panic's message.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct FullScreen {
    pub terminal: DefaultTerminal,
    signalled: Arc<AtomicBool>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let terminal = DefaultTerminal::new(CrosstermBackend::new(io::stdout()))?;
        let screen = Self { terminal, signalled: Arc::default() };
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&screen.signalled))?;
        }
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }

    /// Whether another process has asked the program to end. Ctrl-C arrives as a key instead.
    pub fn was_signalled(&self) -> bool {
        self.signalled.load(Ordering::SeqCst)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // A terminal that refuses these is gone, and needs no restoring.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
#[path = "../../../../tests/cli/pty.rs"]
#[allow(dead_code, reason = "the command's own tests use the rest")]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::FullScreen;
    use super::pty::Pty;

    /// The program has no way to panic on request, so this test runs itself in a pseudo-terminal.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("DAMAS_TEST_PANIC").is_some() {
            let _screen = FullScreen::enter().unwrap();
            panic!("on purpose");
        }
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env("DAMAS_TEST_PANIC", "1").env("RUST_BACKTRACE", "0");
        let mut pty = Pty::spawn(&command, 80, 50);
        assert_ne!(pty.wait_for_exit(), 0);
        pty.assert_restored();
        pty.wait_for("on purpose");
    }
}
