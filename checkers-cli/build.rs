//! Packs the board's page for `src/board/assets.rs`: each file's name and text, deflated.

use std::{env, error::Error, fs, path::Path};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let mut pack = String::new();
    for root in ["web/index.html", "web/icon.svg", "web/css", "web/js"] {
        println!("cargo::rerun-if-changed={root}");
        for entry in WalkDir::new(root).sort_by_file_name() {
            let path = entry?.into_path();
            if path
                .extension()
                .is_some_and(|kind| ["html", "svg", "css", "js"].iter().any(|own| kind == *own))
            {
                let name = path.strip_prefix("web")?.to_string_lossy().replace('\\', "/");
                pack += &format!("{name}\0{}\0", fs::read_to_string(&path)?);
            }
        }
    }
    let packed = miniz_oxide::deflate::compress_to_vec(pack.as_bytes(), 9);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("page"), packed)?)
}
