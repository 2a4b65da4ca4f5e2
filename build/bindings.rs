//! Rust twins of `kernels/abi.h` and `kernels/entry/passes.h`, so that the two sides cannot drift apart.

/// Translates the constants and structs. Deriving `Pod` makes any padding a compile error.
pub fn types(header: &str) -> Result<String, String> {
    let mut rust = String::new();
    for line in header.lines().map(str::trim) {
        let words: Vec<&str> = line.trim_end_matches(';').split_whitespace().collect();
        rust += &match words[..] {
            [] | ["//", ..] | ["#pragma" | "#include", ..] => continue,
            ["constexpr", kind, name, "=", value] => {
                let value = if kind == "float" { value.trim_end_matches('f') } else { value };
                format!("pub const {name}: {} = {value};\n", rust_type(kind))
            }
            ["struct", .., name, "{"] => format!(
                "#[repr(C)]\n#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]\n\
                 pub struct {name} {{\n"
            ),
            ["}"] => "}\n".to_owned(),
            [kind, field] => match field.trim_end_matches(']').split_once('[') {
                Some((name, length)) => {
                    format!("pub {name}: [{}; {length} as _],\n", rust_type(kind))
                }
                None => format!("pub {field}: {},\n", rust_type(kind)),
            },
            _ => return Err(format!("kernels/abi.h: cannot translate `{line}`")),
        };
    }
    Ok(rust)
}

fn rust_type(kind: &str) -> &str {
    match kind {
        "float" => "f32",
        pointer if pointer.ends_with('*') => "usize",
        same => same,
    }
}

/// Makes the enum `Pass`, numbered as the list is, and the table that describes each pass.
pub fn passes(header: &str) -> String {
    let (mut variants, mut table) = (String::new(), String::new());
    for line in header.lines() {
        let Some((kind @ ("PASS" | "SCAN"), rest)) = line.trim().split_once('(') else {
            continue;
        };
        let name = rest.split([',', ')']).next().unwrap_or(rest);
        for word in name.split('_') {
            variants += &(word[..1].to_uppercase() + &word[1..]);
        }
        variants += ",\n";
        table +=
            &format!("PassInfo {{ kernel: c\"{name}_kernel\", is_scan: {} }},\n", kind == "SCAN");
    }
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Pass {{\n{variants}}}\n\
         pub const PASSES: &[PassInfo] = &[\n{table}];\n"
    )
}
