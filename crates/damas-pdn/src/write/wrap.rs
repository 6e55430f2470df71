//! Filling lines with words.

const WIDTH: usize = 79;

#[derive(Default)]
pub struct Wrapped {
    text: String,
    column: usize,
    /// A parenthesis waits for the word that it opens, so that no line ends between them.
    opens: bool,
}

impl Wrapped {
    /// Adds something that must not be split.
    pub fn word(&mut self, word: &str) {
        let width = word.chars().count() + usize::from(self.opens);
        if self.column > 0 {
            let fits = self.column + 1 + width <= WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        if std::mem::take(&mut self.opens) {
            self.text.push('(');
        }
        self.text.push_str(word);
        self.column += width;
    }

    pub fn open(&mut self) {
        self.opens = true;
    }

    pub fn close(&mut self) {
        self.text.push(')');
        self.column += 1;
    }

    pub fn finish(self) -> String {
        self.text
    }
}
