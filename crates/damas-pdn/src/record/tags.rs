/// A game's tags, such as `Event` and `White`, in their order. Names match in any letter case.
///
/// The tags that give the rules, the starting position and the result are not among them: a
/// [`Record`](crate::Record) holds their meaning, and writes them itself.
///
/// ```
/// let mut tags = damas_pdn::Tags::default();
/// tags.set("Event", "Club night");
/// assert_eq!(tags.get("event"), Some("Club night"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// The value of the first tag of this name.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|index| self.0[index].1.as_str())
    }

    /// Replaces a tag's value, or adds the tag at the end.
    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.find(name) {
            Some(index) => self.0[index].1 = value.into(),
            None => self.0.push((name.to_owned(), value.into())),
        }
    }

    /// Removes every tag of this name, and returns the first one's value.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        let (_, value) = self.0.remove(self.find(name)?);
        self.0.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
        Some(value)
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Cleans the value as the writer would, so that it means the same when it is read back.
    pub(crate) fn push(&mut self, name: String, mut value: String) {
        if value.trim().len() < value.len() || value.contains(char::is_control) {
            value = value.replace(char::is_control, " ").trim().to_owned();
        }
        self.0.push((name, value));
    }

    pub(crate) fn remove_empty(&mut self) {
        self.0.retain(|(_, value)| !value.is_empty());
    }

    /// Gives every tag of a name its new value, where there is one.
    pub(crate) fn rewrite(&mut self, name: &str, new_value: impl Fn(&str) -> Option<String>) {
        for (_, value) in self.0.iter_mut().filter(|(known, _)| known.eq_ignore_ascii_case(name)) {
            if let Some(new) = new_value(value) {
                *value = new;
            }
        }
    }

    /// Gives tags their new names, except where another tag already has that name.
    pub(crate) fn rename(&mut self, new_name: impl Fn(&str) -> Option<String>) {
        for index in 0..self.0.len() {
            let is_free = |name: &String| self.find(name).is_none_or(|found| found == index);
            if let Some(name) = new_name(&self.0[index].0).filter(is_free) {
                self.0[index].0 = name;
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}
