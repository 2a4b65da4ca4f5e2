//! Where C++ puts each field of a record or a signature. Both compilers are made to assert the result.

use crate::declarations::{Declarations, Field, Form, Result, split_list};

/// The size and the alignment of a pointer, and the alignment of every base of a signature.
const WORD: usize = 8;

#[derive(Default)]
pub struct Layout {
    pub size: usize,
    pub align: usize,
    /// Each field's name and offset.
    pub offsets: Vec<(String, usize)>,
    /// The offsets of all the floats in it, at any depth.
    pub floats: Vec<usize>,
    has_gaps: bool,
}

impl Layout {
    fn leaf(size: usize, align: usize, is_float: bool) -> Self {
        let floats = (0..size).step_by(4).filter(|_| is_float).collect();
        Self { size, align, floats, ..Self::default() }
    }

    /// Appends a member, and returns its offset.
    fn push(&mut self, name: &str, member: &Self) -> usize {
        let offset = self.size.next_multiple_of(member.align);
        self.has_gaps |= offset != self.size;
        self.offsets.push((name.into(), offset));
        self.floats.extend(member.floats.iter().map(|own| offset + own));
        (self.size, self.align) = (offset + member.size, self.align.max(member.align));
        offset
    }
}

/// Where a launch finds a buffer.
pub enum Source {
    /// A place in the system's table, and whether it is the back of a double buffer.
    Slot(usize, bool),
    /// A field of the signature.
    Argument,
}

pub struct Binding {
    pub name: String,
    pub record: String,
    pub source: Source,
    pub offset: usize,
    pub is_written: bool,
    pub is_optional: bool,
    pub is_span: bool,
}

/// A signature with its bases spelled out.
#[derive(Default)]
pub struct Signature {
    pub layout: Layout,
    pub bindings: Vec<Binding>,
    /// Each with its offset.
    pub uniforms: Vec<(String, usize)>,
    pub fields: Vec<(Field, usize)>,
    pub swaps: Vec<usize>,
}

impl Declarations {
    pub fn layout(&self, kind: &str) -> Result<Layout> {
        Ok(match kind {
            "u32" | "i32" => Layout::leaf(4, 4, false),
            "u64" => Layout::leaf(8, 8, false),
            "float" => Layout::leaf(4, 4, true),
            "Vec3" => Layout::leaf(12, 4, true),
            "Mat3" => Layout::leaf(36, 4, true),
            _ => {
                let record = self.records.get(kind).ok_or(format!("`{kind}` is in no types.h"))?;
                let mut layout = Layout { align: record.align.unwrap_or(1), ..Layout::default() };
                for field in &record.fields {
                    layout.push(&field.name, &self.layout_of(field)?);
                }
                if !layout.size.is_multiple_of(layout.align) || layout.has_gaps {
                    return Err(format!("`{kind}` has padding: make that a field"));
                }
                layout
            }
        })
    }

    fn layout_of(&self, field: &Field) -> Result<Layout> {
        let one = match field.form {
            Form::Value => self.layout(&field.kind)?,
            Form::Pointer => Layout::leaf(WORD, WORD, false),
            Form::Span => Layout::leaf(2 * WORD, WORD, false),
        };
        let Some(len) = &field.array_len else { return Ok(one) };
        let len = self.constants.get(len).map_or(len, |(_, value)| value);
        let mut array = Layout::default();
        for _ in 0..len.parse().map_err(|_| format!("`{len}` is no length"))? {
            array.push(&field.name, &one);
        }
        Ok(array)
    }

    /// The record of a buffer or an alias, its place in the table, and whether it is the back half.
    pub fn slot(&self, name: &str) -> Result<(&str, usize, bool)> {
        if let Some((record, of)) = self.aliases.get(name) {
            let (own, index, is_back) = self.slot(of)?;
            let fits = self.layout(record)?.size == self.layout(own)?.size;
            return fits
                .then_some((&**record, index, is_back))
                .ok_or(format!("`{name}` and `{of}` differ in size"));
        }
        let (front, is_back) = name.strip_suffix("_next").map_or((name, false), |own| (own, true));
        let index =
            self.buffers.iter().position(|own| own.name == front && own.is_double() >= is_back);
        let index = index.ok_or(format!("`{name}` is not declared"))?;
        Ok((&self.buffers[index].record, index, is_back))
    }

    pub fn signature(&self, name: &str) -> Result<Signature> {
        let mut signature = Signature::default();
        self.add_base(&mut signature, name).map_err(|error| format!("{name}: {error}"))?;
        if signature.layout.offsets.first().is_none_or(|(first, _)| first != "threads") {
            return Err(format!("`{name}` must begin with `Launch`"));
        }
        signature.layout.size = signature.layout.size.next_multiple_of(WORD);
        Ok(signature)
    }

    fn add_base(&self, to: &mut Signature, base: &str) -> Result<()> {
        if base == "Launch" {
            to.layout.push("threads", &Layout::leaf(WORD, WORD, false));
        } else if let Some(access) = base.strip_suffix("Attributes") {
            for buffer in self.buffers.iter().filter(|buffer| buffer.is_sorted) {
                self.add_name(to, access, &buffer.name, buffer.flags != "ALWAYS")?;
            }
        } else if let Some((access, names)) =
            base.strip_suffix('>').and_then(|own| own.split_once('<'))
        {
            for name in split_list(names) {
                let optional = name.strip_prefix("Optional<").and_then(|own| own.strip_suffix('>'));
                self.add_name(to, access, optional.unwrap_or(&name), optional.is_some())?;
            }
        } else {
            let own = self.signatures.get(base).ok_or(format!("`{base}` is no signature"))?;
            own.bases.iter().try_for_each(|base| self.add_base(to, base))?;
            for field in &own.fields {
                let offset = to.layout.push(&field.name, &self.layout_of(field)?);
                to.fields.push((field.clone(), offset));
                to.bindings.extend((field.form != Form::Value).then(|| Binding {
                    name: field.name.clone(),
                    record: field.kind.clone(),
                    source: Source::Argument,
                    offset,
                    is_written: !field.is_const,
                    is_optional: field.form == Form::Span,
                    is_span: field.form == Form::Span,
                }));
            }
        }
        Ok(())
    }

    fn add_name(
        &self,
        to: &mut Signature,
        access: &str,
        name: &str,
        is_optional: bool,
    ) -> Result<()> {
        if let Some(kind) = self.uniforms.get(name) {
            let size = self.layout(kind)?.size.next_multiple_of(WORD);
            to.uniforms.push((name.into(), to.layout.push(name, &Layout::leaf(size, WORD, false))));
            return Ok(());
        }
        let mut halves = vec![(name.to_owned(), access.starts_with("Writes"))];
        if access.ends_with("Swaps") {
            halves.push((format!("{name}_next"), true));
            to.swaps.push(self.slot(name)?.1);
        }
        for (name, is_written) in halves {
            let (record, index, is_back) = self.slot(&name)?;
            let is_span = self.buffers[index].length.is_none();
            let member = Layout::leaf(if is_span { 2 * WORD } else { WORD }, WORD, false);
            to.bindings.push(Binding {
                offset: to.layout.push(&name, &member),
                name,
                record: record.into(),
                source: Source::Slot(index, is_back),
                is_written,
                is_optional: is_optional || is_span,
                is_span,
            });
        }
        Ok(())
    }

    /// C++ that fails to compile unless every record and signature is laid out as computed here.
    pub fn cpp_assertions(&self) -> Result<String> {
        let records = self.records.keys().map(|name| Ok((name, self.layout(name)?)));
        let signatures = (self.passes.iter())
            .map(|pass| Ok((&pass.signature, self.signature(&pass.signature)?.layout)));
        let mut cpp = String::new();
        for (name, layout) in records.chain(signatures).collect::<Result<Vec<_>>>()? {
            let Layout { size, align, offsets, .. } = layout;
            cpp += &format!(
                "static_assert(sizeof({name}) == {size} && alignof({name}) == {align});\n"
            );
            for (field, offset) in offsets {
                cpp += &format!("static_assert(offsetof({name}, {field}) == {offset});\n");
            }
        }
        Ok(cpp)
    }
}
