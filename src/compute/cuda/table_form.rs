//! The form of the kernels that serves several systems in one launch.
//!
//! This is the only change that is made to the compiler's PTX. A second form from the compiler would
//! double the package, and would not round as the first does: docs/architecture.md has the figures.

/// The same kernels, which take a table of signatures and work on the row that a block's y names. Only
/// their loads of arguments differ, and the PTX fixes every rounding, so both forms give the same bits.
pub(super) fn table_form(ptx: &str) -> String {
    let mut kernels = ptx.split(".entry ");
    let head = kernels.next().unwrap_or_default().to_owned();
    kernels.fold(head, |form, kernel| form + &rewritten(kernel).expect("a kernel takes one struct"))
}

/// `kernel` is all from its name up to the next kernel.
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
