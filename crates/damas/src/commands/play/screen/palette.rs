//! The colours, and how many of them the terminal can show.

use std::env;

use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub fn distance(self, other: Self) -> u32 {
        let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
        square(self.0, other.0) + square(self.1, other.1) + square(self.2, other.2)
    }

    /// This colour with a share, from 0 to 1, of another.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let mix =
            |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share).round() as u8;
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }
}

// Most of these lie close to one of the 256 colours, so that they survive being reduced to them.
pub const PAGE: Rgb = Rgb(28, 26, 24);
pub const TEXT: Rgb = Rgb(238, 228, 210);
pub const MUTED: Rgb = Rgb(158, 148, 136);
pub const BUTTON: Rgb = Rgb(62, 56, 50);
pub const GOLD: Rgb = Rgb(255, 205, 90);
pub const ALERT: Rgb = Rgb(255, 135, 120);
pub const FRAME: Rgb = Rgb(84, 44, 18);
pub const LIGHT_WOOD: Rgb = Rgb(222, 184, 135);
pub const DARK_WOOD: Rgb = Rgb(140, 88, 40);
pub const IVORY: Rgb = Rgb(255, 248, 226);
pub const EBONY: Rgb = Rgb(38, 34, 34);
pub const CRIMSON: Rgb = Rgb(190, 30, 30);
pub const CHOSEN: Rgb = Rgb(80, 160, 85);
pub const TARGET: Rgb = Rgb(120, 210, 120);
pub const LAST_MOVE: Rgb = Rgb(165, 135, 45);
pub const LIT: Rgb = Rgb(220, 60, 45);
pub const HINT: Rgb = Rgb(70, 135, 215);
pub const CURSOR: Rgb = Rgb(80, 205, 225);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    NoColor,
    Indexed,
    TrueColor,
}

impl Palette {
    pub fn from_environment() -> Self {
        let says_true_color = env::var("COLORTERM").is_ok_and(|v| v == "truecolor" || v == "24bit");
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::NoColor
        } else if says_true_color || cfg!(windows) {
            Self::TrueColor
        } else {
            Self::Indexed
        }
    }

    pub fn color(self, Rgb(red, green, blue): Rgb) -> Color {
        match self {
            Self::NoColor => Color::Reset,
            Self::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm((red, green, blue).into()).index())
            }
            Self::TrueColor => Color::Rgb(red, green, blue),
        }
    }

    pub fn ink(self, color: Rgb) -> Style {
        Style::new().fg(self.color(color))
    }

    pub fn on(self, ink: Rgb, background: Rgb) -> Style {
        self.ink(ink).bg(self.color(background))
    }

    pub fn page(self) -> Style {
        self.on(TEXT, PAGE)
    }

    /// Dark on gold, or without colours, reversed.
    pub fn highlight(self) -> Style {
        match self {
            Self::NoColor => Style::new().add_modifier(Modifier::REVERSED),
            _ => self.on(PAGE, GOLD),
        }
    }
}
