//! Loads a language's Fluent files, once.

use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rust_embed::Embed;

use crate::{Language, Value, json};

#[derive(Embed)]
#[folder = "locales"]
struct Locales;

pub struct Catalogue {
    bundle: FluentBundle<Arc<FluentResource>>,
    files: Vec<Arc<FluentResource>>,
    loading_faults: Vec<String>,
    json: OnceLock<String>,
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        static LOADED: [OnceLock<Catalogue>; 2] = [const { OnceLock::new() }; 2];
        LOADED[language as usize].get_or_init(|| Self::load(language))
    }

    fn load(language: Language) -> Self {
        let code = language.code();
        let mut catalogue = Self {
            bundle: FluentBundle::new_concurrent(code.parse().into_iter().collect()),
            files: Vec::new(),
            loading_faults: Vec::new(),
            json: OnceLock::new(),
        };
        // Both languages run left to right, and terminals print the isolating marks.
        catalogue.bundle.set_use_isolating(false);
        for path in Locales::iter().filter(|path| path.starts_with(code) && path.ends_with(".ftl"))
        {
            if let Some(file) = Locales::get(&path) {
                catalogue.add(&path, &String::from_utf8_lossy(&file.data));
            }
        }
        catalogue
    }

    fn add(&mut self, path: &str, source: &str) {
        let file = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(file, errors)| {
            for error in errors {
                let line = source.bytes().take(error.pos.start).filter(|&b| b == b'\n').count() + 1;
                self.loading_faults.push(format!("{path}:{line}: {error}"));
            }
            file
        });
        let file = Arc::new(file);
        if let Err(errors) = self.bundle.add_resource(Arc::clone(&file)) {
            self.loading_faults.extend(errors.iter().map(|error| format!("{path}: {error}")));
        }
        self.files.push(file);
    }

    pub fn format(&self, id: &str, arguments: &[(&str, Value<'_>)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
    }

    pub fn json(&self) -> &str {
        self.json.get_or_init(|| {
            serde_json::Value::Object(self.json_messages().flatten().collect()).to_string()
        })
    }

    pub fn faults(&self) -> Vec<String> {
        let unsupported = self.json_messages().filter_map(Result::err);
        self.loading_faults.iter().cloned().chain(unsupported).collect()
    }

    fn json_messages(&self) -> impl Iterator<Item = json::Converted> {
        self.files.iter().flat_map(|file| file.entries()).filter_map(json::entry)
    }
}
