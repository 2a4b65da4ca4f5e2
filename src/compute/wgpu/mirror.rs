//! For tests: a device that runs each pass both as WGSL and as C++, from the same input.

use std::{
    collections::BTreeMap,
    process::Command,
    sync::{Arc, Mutex, atomic::AtomicUsize},
};

use libloading::Library;

use super::Wgpu;
use crate::{
    common::error::Result,
    compute::{
        device::{
            BufferHandle, BufferRange, Capabilities, Device, Dispatch, Fence, MemoryKind, Patience,
            Queue, Timer,
        },
        pass::{Domain, PassInfo},
    },
};

/// The buffers whose records begin with a `Shape`, and the pointers that a shape begins with.
const WITH_SHAPES: [&str; 6] = ["colliders", "drains", "fields", "fill", "probes", "sensors"];
const MESH_POINTERS: usize = 5;

/// A buffer of a pass, before it and after each form of it.
pub(crate) struct Outcome {
    pub name: &'static str,
    pub record_words: usize,
    pub before: Vec<u32>,
    pub cpp: Vec<u32>,
    pub wgsl: Vec<u32>,
}

type Judge = Box<dyn Fn(&'static PassInfo, &[Outcome]) + Send + Sync>;

#[derive(Default)]
struct Records {
    /// Each pointee, by the shaders' pointer to it.
    pointees: BTreeMap<u64, BufferRange>,
    /// By pass: the launches so far that have changed anything.
    compared: BTreeMap<usize, u32>,
    prepared: u32,
}

pub(crate) struct Mirror {
    device: Arc<Wgpu>,
    cpp: Library,
    judge: Judge,
    records: Mutex<Records>,
}

impl Mirror {
    /// The launches of a pass that are compared, until [`Self::start_over`].
    const LAUNCHES: u32 = 2;

    pub fn new(device: Arc<Wgpu>, judge: Judge) -> Arc<Self> {
        let path = std::env::current_exe().unwrap().with_file_name("kernels-like-wgsl.so");
        let flags = "-std=c++17 -O1 -ffp-contract=off -DLIKE_WGSL -Ikernels -shared -fPIC kernels/entry/cpu.cpp -o";
        assert!(Command::new("c++").args(flags.split(' ')).arg(&path).status().unwrap().success());
        // SAFETY: the library has no initializers.
        let cpp = unsafe { Library::new(&path) }.unwrap();
        Arc::new(Self { device, cpp, judge, records: Mutex::default() })
    }

    pub fn start_over(&self) {
        self.records.lock().unwrap().compared.clear();
    }

    /// The range, in memory that is aligned and padded to 16 bytes.
    fn read(&self, range: BufferRange) -> Result<Vec<u128>> {
        let mut copy = vec![0; range.bytes.div_ceil(16)];
        let fence = self.device.clone().fence()?;
        // SAFETY: the copy is long enough, and is waited for.
        unsafe { self.device.copy_out(Queue::Step, copy.as_mut_ptr() as usize, range)? };
        fence.set(Queue::Step).and_then(|()| fence.wait()).map(|()| copy)
    }

    fn read_all(&self, dispatch: &Dispatch) -> Result<Vec<Vec<u128>>> {
        dispatch
            .buffers
            .iter()
            .map(|range| range.map_or(Ok(Vec::new()), |own| self.read(own)))
            .collect()
    }

    /// Turns the pointers that records hold into the host's, runs the C++, and turns them back.
    fn run_cpp(&self, dispatch: &Dispatch, buffers: &mut [Vec<u128>]) {
        let records = self.records.lock().unwrap();
        let copies = Vec::from_iter(
            records.pointees.iter().map(|(&own, &range)| (own, self.read(range).unwrap())),
        );
        let to_host = BTreeMap::from_iter(
            copies.iter().map(|(pointer, copy)| (*pointer, copy.as_ptr() as u64)),
        );
        let to_device = BTreeMap::from_iter(to_host.iter().map(|(&device, &host)| (host, device)));
        let mut signature = *dispatch.constants;
        let replace = |buffers: &mut [Vec<u128>], pointers: &BTreeMap<u64, u64>| {
            let all = buffers.iter_mut().zip(dispatch.pass.bindings);
            for (buffer, binding) in all.filter(|(_, binding)| WITH_SHAPES.contains(&binding.name))
            {
                let words = bytemuck::cast_slice_mut::<_, u64>(buffer);
                for record in words.chunks_mut(binding.record_bytes.div_ceil(8)) {
                    for word in record.iter_mut().take(MESH_POINTERS) {
                        *word = pointers.get(word).copied().unwrap_or(*word);
                    }
                }
            }
        };
        replace(buffers, &to_host);
        for (buffer, binding) in
            buffers.iter_mut().zip(dispatch.pass.bindings).filter(|(own, _)| !own.is_empty())
        {
            *signature.word(binding.offset) = buffer.as_mut_ptr() as u64;
        }
        let name = format!("bevy_cuda_particles_baseline_{}", dispatch.pass.name);
        let threads = if dispatch.pass.domain == Domain::Scan { 1 } else { dispatch.threads };
        // SAFETY: this is every pass's type, and the copies are as long as the buffers.
        unsafe {
            let run = self.cpp.get::<unsafe extern "C" fn(*const u8, u32, u32)>(&name).unwrap();
            run(signature.bytes().as_ptr(), 0, threads);
        }
        replace(buffers, &to_device);
    }
}

impl Device for Mirror {
    unsafe fn dispatch(&self, dispatch: &Dispatch) -> Result<()> {
        let (pass, records) = (dispatch.pass, self.records.lock().unwrap());
        assert_eq!(pass.features & !records.prepared, 0, "`{}` was not prepared", pass.name);
        let is_due = records.compared.get(&pass.index).is_none_or(|&count| count < Self::LAUNCHES);
        drop(records);
        let before = is_due.then(|| self.read_all(dispatch)).transpose()?;
        // SAFETY: the caller upholds the same contract.
        unsafe { self.device.dispatch(dispatch)? };
        let Some(before) = before else { return Ok(()) };
        let (wgsl, mut cpp) = (self.read_all(dispatch)?, before.clone());
        self.run_cpp(dispatch, &mut cpp);
        *self.records.lock().unwrap().compared.entry(pass.index).or_default() +=
            u32::from(cpp != before);
        let outcomes = pass.bindings.iter().enumerate().map(|(k, binding)| {
            let [before, cpp, wgsl] =
                [&before, &cpp, &wgsl].map(|all| bytemuck::cast_slice(&all[k]).to_vec());
            Outcome {
                name: binding.name,
                record_words: binding.record_bytes / 4,
                before,
                cpp,
                wgsl,
            }
        });
        (self.judge)(pass, &Vec::from_iter(outcomes));
        Ok(())
    }

    fn prepare(&self, features: u32, _: Patience) -> bool {
        self.records.lock().unwrap().prepared = features;
        true
    }

    fn allocate(&self, bytes: usize, kind: MemoryKind) -> Result<BufferHandle> {
        let handle = self.device.allocate(bytes, kind)?;
        if kind == MemoryKind::Pointee {
            let range = BufferRange { handle, offset: 0, bytes };
            self.records.lock().unwrap().pointees.insert(self.pointer_to(range), range);
        }
        Ok(handle)
    }

    unsafe fn upload(&self, to: BufferRange, bytes: &[u8]) -> Result<()> {
        // SAFETY: the caller upholds the same contract, as in the next three.
        unsafe { self.device.upload(to, bytes) }
    }

    unsafe fn release(&self, handle: BufferHandle, bytes: usize, kind: MemoryKind) {
        self.records.lock().unwrap().pointees.retain(|_, own| own.handle != handle);
        // SAFETY: as in `upload`.
        unsafe { self.device.release(handle, bytes, kind) }
    }

    unsafe fn copy(&self, queue: Queue, to: BufferRange, from: BufferRange) -> Result<()> {
        // SAFETY: as in `upload`.
        unsafe { self.device.copy(queue, to, from) }
    }

    unsafe fn copy_out(&self, queue: Queue, to: usize, from: BufferRange) -> Result<()> {
        // SAFETY: as in `upload`.
        unsafe { self.device.copy_out(queue, to, from) }
    }

    /// So that the pass which fills users' views is compared too.
    fn capabilities(&self) -> Capabilities {
        Capabilities { runs_user_kernels: true, ..self.device.capabilities() }
    }

    fn allocated(&self) -> &AtomicUsize {
        self.device.allocated()
    }

    fn pointer_to(&self, range: BufferRange) -> u64 {
        self.device.pointer_to(range)
    }

    fn fence(self: Arc<Self>) -> Result<Box<dyn Fence>> {
        self.device.clone().fence()
    }

    fn timer(self: Arc<Self>) -> Result<Box<dyn Timer>> {
        self.device.clone().timer()
    }
}
