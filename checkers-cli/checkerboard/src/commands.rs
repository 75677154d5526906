//! `enginecommand`: what CheckerBoard's dialogs ask and set.

use std::thread;

use checkers_search::Skill;

use crate::{
    history,
    plugin::Plugin,
    settings::{self, SettingError},
    tables,
};

/// The room for a reply and its terminator. Some of the GUI's buffers are smaller than declared.
pub const REPLY_BYTES: usize = 250;

const NAME: &str = concat!("Checkers ", env!("CARGO_PKG_VERSION"));
const PROTOCOL_VERSION: &str = "2";
const ENGLISH_GAME_TYPE: &str = "21";
/// The reply that greys out a setting's control.
const UNSUPPORTED: &str = "?";

/// The reply's text: an error if the command was not carried out.
pub type Reply = Result<String, String>;

pub fn run(plugin: &Plugin, line: &str) -> Reply {
    let (verb, rest) = split_word(line);
    let (name, value) = split_word(rest);
    match (verb.as_str(), name.as_str()) {
        ("name", _) => Ok(engine_name(plugin)),
        ("about", _) => Ok(about(plugin)),
        ("get", "protocolversion") => Ok(PROTOCOL_VERSION.into()),
        ("get", "gametype") => Ok(ENGLISH_GAME_TYPE.into()),
        ("get", "cpus") => Ok(thread::available_parallelism().map_or(1, usize::from).to_string()),
        ("get", name) => plugin.settings().get(name).ok_or(UNSUPPORTED.into()),
        ("set", "gamehist") => set_history(plugin, value),
        ("set", "check_wld_dir") => settings::folder(value)
            .map(|folder| tables::describe(&tables::or_default(folder)))
            .map_err(|error| refusal("the folder", error)),
        // There is no cache to size, and the GUI would put any reply in a message box.
        ("set", "dbmbytes") => Err(String::new()),
        ("set", name) => set(plugin, name, value),
        _ => Err(UNSUPPORTED.into()),
    }
}

/// The first word in lower case, and the rest as it is.
fn split_word(text: &str) -> (String, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}

/// A handicap outlasts a restart, so the title bar shows it.
fn engine_name(plugin: &Plugin) -> String {
    match plugin.settings().skill {
        Skill::Expert => NAME.into(),
        skill => format!("{NAME} ({skill})"),
    }
}

fn about(plugin: &Plugin) -> String {
    format!(
        "{NAME}, an engine for English checkers\n\n\
         Level: {}\n\
         To change it, choose Engine > Command and type\n\
         set skill easy (or medium, hard, expert)",
        plugin.settings().skill
    )
}

fn set_history(plugin: &Plugin, text: &str) -> Reply {
    let game = history::parse(text);
    plugin.tell_history(game.as_ref().ok().cloned());
    game.map(|game| format!("history of {} moves", game.moves().len()))
        .map_err(|error| format!("history ignored: {error}"))
}

fn set(plugin: &Plugin, name: &str, value: &str) -> Reply {
    let now = plugin.set(name, value).map_err(|error| refusal(name, error))?;
    Ok(match plugin.save(name, value) {
        Ok(()) => format!("{name} is now {now}"),
        Err(error) => format!("{name} is set only until CheckerBoard closes: {error}"),
    })
}

fn refusal(name: &str, error: SettingError) -> String {
    match error {
        SettingError::UnknownName => UNSUPPORTED.into(),
        SettingError::Expected(what) => format!("{name} must be {what}"),
    }
}
