//! The page's files, which `build.rs` packs.

use std::sync::LazyLock;

static PACK: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let packed = include_bytes!(concat!(env!("OUT_DIR"), "/page"));
    miniz_oxide::inflate::decompress_to_vec(packed).expect("the build has packed it")
});

/// The media type and the content of the file at a URL's path.
pub fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    static FILES: LazyLock<Vec<&[u8]>> = LazyLock::new(|| PACK.split(|&byte| byte == 0).collect());

    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let [_, content] = FILES.as_chunks().0.iter().find(|[own, _]| *own == name.as_bytes())?;
    Some((media_type, content))
}
