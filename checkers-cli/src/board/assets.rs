//! The page's files, embedded in the binary.

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../web/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "css/base.css",
    "css/board.css",
    "css/dialogs.css",
    "css/layout.css",
    "css/panel.css",
    "icon.svg",
    "index.html",
    "js/analysis.js",
    "js/dialogs.js",
    "js/dom.js",
    "js/entry.js",
    "js/geometry.js",
    "js/history.js",
    "js/keyboard.js",
    "js/main.js",
    "js/menu.js",
    "js/motion.js",
    "js/moving.js",
    "js/panel.js",
    "js/pdn.js",
    "js/pieces.js",
    "js/players.js",
    "js/pointer.js",
    "js/server.js",
    "js/session.js",
    "js/squares.js",
    "js/storage.js",
    "js/words.js",
];

/// The media type and the text of the file at a URL's path.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some((media_type, text))
}
