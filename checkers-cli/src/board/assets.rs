//! The page's files. A release build embeds them, and a debug build reads them from `web/`.

use std::borrow::Cow;

#[derive(rust_embed::Embed)]
#[folder = "web"]
#[include = "index.html"]
#[include = "icon.svg"]
#[include = "css/*"]
#[include = "js/*"]
struct Files;

/// The media type and the content of the file at a URL's path.
pub fn find(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    // On disk, `js/../package.json` would be a file too.
    let file = Files::get(name).filter(|_| !name.contains(".."))?;
    Some((media_type, file.data))
}
