//! `enginecommand`: what CheckerBoard's dialogs ask and set.

use checkers_core::unstable::cores;

use checkers_checkerboard_abi::history;
use checkers_search::SettingError;

use crate::{plugin::Plugin, settings, tables};

/// The room for a reply and its terminator. Some of the GUI's buffers are smaller than declared.
pub const REPLY_BYTES: usize = settings::LONGEST_FOLDER + 1;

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
    plugin.note_command(&verb);
    match (verb.as_str(), name.as_str()) {
        ("name", _) => Ok(engine_name(plugin)),
        ("about", _) => Ok(about(plugin)),
        ("get", "protocolversion") => Ok(PROTOCOL_VERSION.into()),
        ("get", "gametype") => Ok(ENGLISH_GAME_TYPE.into()),
        ("get", "cpus") => Ok(cores().to_string()),
        ("get", name) => plugin.settings().get(name).ok_or(UNSUPPORTED.into()),
        ("set", "gamehist") => set_history(plugin, value),
        ("set", "check_wld_dir") => settings::path("the folder", value)
            .map(|folder| tables::describe(&settings::or_default(folder)))
            .map_err(refusal),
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
    let settings = plugin.settings();
    if settings.is_handicapped() { format!("{NAME} ({})", settings.level()) } else { NAME.into() }
}

fn about(plugin: &Plugin) -> String {
    format!(
        "{NAME}, an engine for English checkers\n\n\
         Level: {}\n\
         To change it, choose Engine > Command and type\n\
         set strength 5 (from 1 to 12), or\n\
         set skill easy (or medium, hard, expert)",
        plugin.settings().level()
    )
}

fn set_history(plugin: &Plugin, text: &str) -> Reply {
    let game = history::parse(text);
    plugin.tell_history(game.as_ref().ok().cloned());
    game.map(|game| format!("history of {} moves", game.moves().len()))
        .map_err(|error| format!("history ignored: {error}"))
}

fn set(plugin: &Plugin, name: &str, value: &str) -> Reply {
    let now = plugin.set(name, value).map_err(refusal)?;
    Ok(match plugin.save(name, value) {
        Ok(()) => format!("{name} is now {now}"),
        Err(error) => format!("{name} is set only until CheckerBoard closes: {error}"),
    })
}

fn refusal(error: SettingError) -> String {
    match error {
        SettingError::Name(_) => UNSUPPORTED.into(),
        error => error.to_string(),
    }
}
