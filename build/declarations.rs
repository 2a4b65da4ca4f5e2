//! Reads the declarations that `kernels/core/signature.h` describes.

use std::collections::BTreeMap;

pub type Result<T> = std::result::Result<T, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Value,
    Pointer,
    Span,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    /// Of a pointer or a span, the type of its records.
    pub kind: String,
    pub form: Form,
    pub is_const: bool,
    pub array_len: Option<String>,
}

#[derive(Default)]
pub struct Struct {
    pub align: Option<usize>,
    /// Only a signature has any.
    pub bases: Vec<String>,
    pub fields: Vec<Field>,
}

/// An entry of a system's table of buffers.
#[derive(Default)]
pub struct Buffer {
    pub name: String,
    pub record: String,
    /// A C++ expression: the records in all, or for each particle. A list has none.
    pub length: Option<String>,
    pub is_per_particle: bool,
    pub is_sorted: bool,
    pub flags: String,
    /// A string literal.
    pub chunk: String,
}

impl Buffer {
    pub fn is_double(&self) -> bool {
        self.is_sorted || self.flags.contains("DOUBLE_BUFFERED")
    }
}

pub struct Pass {
    pub name: String,
    pub signature: String,
    /// `None` for a scan.
    pub domain: Option<String>,
    /// An expression that is the same in C++ and in Rust.
    pub features: String,
}

#[derive(Default)]
pub struct Declarations {
    /// By name: the type and the value.
    pub constants: BTreeMap<String, (String, String)>,
    pub records: BTreeMap<String, Struct>,
    pub signatures: BTreeMap<String, Struct>,
    pub buffers: Vec<Buffer>,
    /// By name: the record, and the buffer whose memory it uses.
    pub aliases: BTreeMap<String, (String, String)>,
    pub uniforms: BTreeMap<String, String>,
    pub passes: Vec<Pass>,
}

/// Splits at the commas that no bracket encloses.
pub fn split_list(list: &str) -> Vec<String> {
    let mut depth = 0;
    let is_separator = |letter| {
        depth += i32::from("<({".contains(letter)) - i32::from(">)}".contains(letter));
        letter == ',' && depth == 0
    };
    list.split(is_separator).map(|part| part.trim().to_owned()).collect()
}

fn field(line: &str) -> Option<Field> {
    let (kind, name) = line.strip_suffix(';')?.rsplit_once(' ')?;
    let (kind, form) = match (kind.strip_prefix("Span<"), kind.strip_suffix('*')) {
        (Some(inner), _) => (inner.strip_suffix('>')?, Form::Span),
        (None, Some(inner)) => (inner, Form::Pointer),
        (None, None) => (kind, Form::Value),
    };
    let (kind, is_const) = kind.strip_prefix("const ").map_or((kind, false), |kind| (kind, true));
    let array = name.trim_end_matches(']').split_once('[');
    let (name, array_len) = array.map_or((name, None), |(name, len)| (name, Some(len.into())));
    (!kind.contains([' ', ','])).then(|| Field {
        name: name.into(),
        kind: kind.into(),
        form,
        is_const,
        array_len,
    })
}

impl Declarations {
    /// Every line of a `types.h` must be understood. Any other header is only searched.
    pub fn read(&mut self, header: &str, is_types: bool) -> Result<()> {
        let mut lines = header.lines().filter(|line| !line.trim().starts_with("//"));
        while let Some(line) = lines.next() {
            let mut text = line.trim_end_matches('\\').trim().to_owned();
            let is_understood = if line.starts_with("struct ") {
                while !text.contains(['{', ';']) {
                    text += lines.next().ok_or("a struct has no body")?;
                }
                let body = lines.by_ref().take_while(|line| *line != "};").map(str::trim);
                let body = if text.ends_with('{') { body.collect() } else { Vec::new() };
                self.read_struct(&text, &body, is_types)?
            } else if let ["constexpr", kind, name, "=", value] =
                text.trim_end_matches(';').split_whitespace().collect::<Vec<_>>()[..]
                && is_types
            {
                self.constants.insert(name.into(), (kind.into(), value.into())).is_none()
            } else if let Some((name, _)) = text.clone().split_once('(')
                && name.chars().all(|letter| letter.is_ascii_uppercase())
                && (line.starts_with(name) || name == "SORTED")
            {
                while text.matches('(').count() > text.matches(')').count() {
                    text += lines.next().ok_or("a declaration has no end")?.trim_end_matches('\\');
                }
                self.read_macro(name, &split_list(&text[name.len() + 1..text.trim().len() - 1]))
            } else {
                text.is_empty() || text.starts_with('#')
            };
            if is_types && !is_understood {
                return Err(format!("cannot translate `{text}`"));
            }
        }
        Ok(())
    }

    fn read_struct(&mut self, head: &str, body: &[&str], is_types: bool) -> Result<bool> {
        let head = head["struct ".len()..].split('{').next().unwrap_or_default();
        let (name, bases) = head.split_once(':').map_or((head, None), |(a, b)| (a, Some(b)));
        let aligned = name.strip_prefix("alignas(").and_then(|rest| rest.split_once(')'));
        let (align, name) = aligned.map_or((None, name), |(n, name)| (n.parse().ok(), name));
        let bases = bases.map_or(Vec::new(), split_list);
        let is_signature = bases
            .first()
            .is_some_and(|base| base == "Launch" || base.ends_with("Scene"))
            || bases.iter().any(|base| base.starts_with("Reads<") || base.starts_with("Writes<"))
            || bases.first().is_some_and(|base| self.signatures.contains_key(base));
        if !is_signature && !is_types {
            return Ok(false);
        }
        let field = |line: &&str| field(line).ok_or(format!("cannot translate `{line}`"));
        let fields =
            body.iter().filter(|line| !line.is_empty()).map(field).collect::<Result<_>>()?;
        let list = if is_signature { &mut self.signatures } else { &mut self.records };
        Ok(list.insert(name.trim().into(), Struct { align, bases, fields }).is_none())
    }

    fn read_macro(&mut self, name: &str, arguments: &[String]) -> bool {
        let buffer = |name: &String, record: &String| Buffer {
            name: name.clone(),
            record: record.clone(),
            flags: "ON_DEMAND".into(),
            chunk: "\"\"".into(),
            ..Buffer::default()
        };
        match (name, arguments) {
            ("LIST", [name, record]) => self.buffers.push(buffer(name, record)),
            (
                kind @ ("BUFFER" | "ATTRIBUTE" | "SORTED"),
                [name, record, length, flags, rest @ ..],
            ) => {
                let own = buffer(name, record);
                self.buffers.push(Buffer {
                    length: Some(length.clone()),
                    is_per_particle: kind != "BUFFER",
                    is_sorted: kind == "SORTED",
                    flags: flags.clone(),
                    chunk: rest.first().unwrap_or(&own.chunk).clone(),
                    ..own
                });
            }
            ("ALIAS", [name, record, of]) => {
                self.aliases.insert(name.clone(), (record.clone(), of.clone()));
            }
            ("UNIFORM", [name, kind]) => _ = self.uniforms.insert(name.clone(), kind.clone()),
            ("PASS" | "SCAN", [name, signature, domain @ .., features]) => self.passes.push(Pass {
                name: name.clone(),
                signature: signature.clone(),
                domain: domain.first().cloned(),
                features: features.clone(),
            }),
            _ => return false,
        }
        true
    }
}
