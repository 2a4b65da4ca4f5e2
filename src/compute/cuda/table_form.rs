//! PTX rewriting for batched launches, in which one launch serves several systems.
//!
//! This is the only change made to the compiler's PTX. Compiling a second form would double the
//! package size, and would round differently from the first.

/// Rewrites each kernel to take a table of signatures, and to read row `blockIdx.y`. Only the
/// argument loads differ, and the PTX fixes every rounding, so both forms give bit-identical
/// results.
pub(super) fn table_form(ptx: &str) -> String {
    let mut kernels = ptx.split(".entry ");
    let head = kernels.next().unwrap_or_default().to_owned();
    kernels.fold(head, |form, kernel| form + &rewritten(kernel).expect("a kernel takes one struct"))
}

/// `kernel` is the text from a kernel's name up to the next `.entry`.
fn rewritten(kernel: &str) -> Option<String> {
    let (name, rest) = kernel.split_once('(')?;
    let (parameter, rest) = rest.split_once(')')?;
    let bytes = parameter.split_once('[')?.1.split_once(']')?.0;
    let (bounds, body) = rest.split_once('{')?;
    let body =
        body.replace("ld.param.", "ld.global.nc.").replace(&format!("{name}_param_0"), "%args");
    Some(format!(
        ".entry {name}(.param .u64 table){bounds}{{
        .reg .b64 %args;
        .reg .b32 %row;
        ld.param.u64 %args, [table];
        cvta.to.global.u64 %args, %args;
        mov.u32 %row, %ctaid.y;
        mad.wide.u32 %args, %row, {bytes}, %args;{body}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_way_to_the_arguments_changes() {
        let ptx = ".version 8.0\n.visible .entry a_kernel(\n.param .align 8 .b8 a_kernel_param_0[48]\n)\n\
               .maxntid 128, 1, 1\n{\nld.param.u32 %r1, [a_kernel_param_0+4];\nret;\n}\n";
        let form = table_form(ptx).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(form.starts_with(
            ".version 8.0 .visible .entry a_kernel(.param .u64 table) .maxntid 128, 1, 1 {"
        ));
        assert!(
            form.ends_with("%row, 48, %args; ld.global.nc.u32 %r1, [%args+4]; ret; }"),
            "{form}"
        );
    }
}
