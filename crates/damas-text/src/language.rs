use crate::Value;
use crate::catalogue::Catalogue;

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    Spanish,
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Spanish, Self::English];

    /// `es` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Spanish => "es",
            Self::English => "en",
        }
    }

    /// The language of a tag or locale name, such as `es`, `en-GB` or `es_MX.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of `tags` that the program speaks, or else Spanish.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or_default()
    }

    /// A message that has no variables.
    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with its variables filled in. An unknown id stands for itself.
    pub fn format(self, id: &str, arguments: &[(&str, Value<'_>)]) -> String {
        Catalogue::of(self).format(id, arguments).unwrap_or_else(|| id.to_owned())
    }

    /// A message that need not exist.
    pub fn lookup(self, id: &str) -> Option<String> {
        Catalogue::of(self).format(id, &[])
    }

    /// The whole catalogue as JSON text, for the browser: `{id: Message}`, where
    ///
    /// - `Message` is `string | Part[]`, and
    /// - `Part` is `string | {var} | {select, variants: {key: Message}, default: key}`.
    pub fn catalogue_json(self) -> &'static str {
        Catalogue::of(self).json()
    }

    /// The syntax errors, repeated ids and unsupported features in this language's files.
    pub fn catalogue_faults(self) -> Vec<String> {
        Catalogue::of(self).faults()
    }
}
