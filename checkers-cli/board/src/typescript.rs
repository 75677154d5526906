//! Writes the calls' types as TypeScript, for checking the page against them.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

pub trait Typed: TS + 'static {}
impl<T: TS + 'static> Typed for T {}

/// What a call takes and gives.
pub struct Signature {
    text: String,
    declarations: Declarations,
}

impl Signature {
    pub fn of<Request: Typed, Answer: Typed>() -> Self {
        let mut declarations = Declarations::default();
        declarations.visit::<Request>();
        declarations.visit::<Answer>();
        let (request, answer) = (Request::name(&config()), Answer::name(&config()));
        Self { text: format!("{{ request: {request}, answer: {answer} }}"), declarations }
    }
}

/// The named types that have been met, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl Declarations {
    fn add(&mut self, name: String, text: String) -> bool {
        let before = self.0.insert(name.clone(), text.clone());
        assert!(before.as_ref().is_none_or(|before| *before == text), "two types are {name}");
        before.is_none()
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a named type has a path.
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config()));
            if self.add(T::ident(&config()), text) {
                T::visit_dependencies(self);
            }
        }
    }
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

pub fn module(routes: impl Iterator<Item = (&'static str, Signature)>) -> String {
    let mut text =
        String::from("// Generated from the types of checkers-board. README.md says how.\n\n");
    let mut all = Declarations::default();
    text += "export type Routes = {\n";
    for (route, signature) in routes {
        text += &format!("  {route:?}: {},\n", signature.text);
        for (name, declaration) in signature.declarations.0 {
            all.add(name, declaration);
        }
    }
    text += "};\n";
    for declaration in all.0.values() {
        text += "\n";
        text.extend(declaration.lines().flat_map(|line| [line.trim_end(), "\n"]));
    }
    text
}
