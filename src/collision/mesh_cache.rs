//! Bakes meshes off the main thread, and caches them while they are in use.
//!
//! For determinism, a bake gets a deadline in ticks from its size and takes effect at exactly that
//! tick, however fast the other thread was. If the bake is late, the tick blocks. A bake far from
//! all particles takes effect only when they come near, so no tick blocks on it.

use std::sync::{
    Arc, LazyLock, Weak,
    atomic::{AtomicU64, Ordering},
};

use bevy::{
    asset::RenderAssetUsages,
    ecs::{message::MessageCursor, system::SystemParam},
    mesh::PrimitiveTopology,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, TaskPool},
};

use crate::{
    collision::{
        baking::{BakedMesh, DeviceMesh, aabb_around},
        loading::Loader,
        shape::ParticleShape,
    },
    common::error::{ParticleError, Result},
    particles::backend::Backend,
};

/// At most half of the triangles that one thread bakes in a tick of 1/64 s.
const TRIANGLES_A_TICK: usize = 2048;
/// A mesh up to this size is baked immediately, however far it is from particles.
const FEW_TRIANGLES: usize = 256;
/// The largest vertex coordinate. The kernels take its fourth power.
const LARGEST: f32 = 1e8;

type Triangles = Vec<[Vec3; 3]>;
type Job = LazyLock<Arc<BakedMesh>, Box<dyn FnOnce() -> Arc<BakedMesh> + Send>>;

/// Whether particles are near a bake, given its AABB in asset space and its remaining ticks.
pub(crate) type IsNear<'a> = &'a mut dyn FnMut([Vec3; 2], u64) -> bool;

struct Bake {
    job: Arc<Job>,
    corners: [Vec3; 2],
    triangles: usize,
    /// The tick in which the mesh was read, and the deadline, set once particles have been near.
    begun: u64,
    due: Option<u64>,
    is_running: bool,
}

impl Bake {
    /// Starts the job on the task pool. The first thread to need the result runs the job, so a busy
    /// pool delays nothing.
    fn run_in_background(&mut self) {
        if !std::mem::replace(&mut self.is_running, true) {
            let job = self.job.clone();
            let bake = async move { _ = LazyLock::force(&job) };
            AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(bake).detach();
        }
    }
}

/// Triangles that belong to no asset, with a unique version number.
pub(crate) struct EngineMesh(u64, Triangles);

#[cfg_attr(not(any(feature = "avian", feature = "rapier")), expect(dead_code))]
impl EngineMesh {
    pub fn new(triangles: Triangles) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed), triangles)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Asset(AssetId<Mesh>),
    /// An entity, and the index of one of its parts.
    Own(Entity, usize),
}

/// A mesh's validation error: what the mesh is, and what it must be.
type MeshError = (String, String);

#[derive(Default)]
struct Entry {
    /// Whether the source has been read since it last changed.
    read: bool,
    /// The version of the last [`EngineMesh`], to detect a replacement.
    version: u64,
    flaw: Option<MeshError>,
    baking: Option<Bake>,
    baked: Option<Arc<BakedMesh>>,
    uploaded: Option<Arc<DeviceMesh>>,
    last_used: u64,
}

#[derive(Resource, Default)]
pub(crate) struct MeshCache {
    entries: HashMap<Key, Entry>,
    tick: u64,
    /// Triangles whose allotted baking time has not yet elapsed.
    backlog: usize,
    /// Distant meshes are baked one at a time, to keep the pool free for near ones.
    far_job: Weak<Job>,
}

#[derive(SystemParam)]
pub(crate) struct Meshes<'w> {
    cache: ResMut<'w, MeshCache>,
    assets: Option<Res<'w, Assets<Mesh>>>,
    loader: Loader<'w>,
    pub backend: ResMut<'w, Backend>,
}

impl Meshes<'_> {
    /// Evicts the entries that the last tick did not use, unless their asset still exists.
    pub fn begin_tick(&mut self) {
        let MeshCache { entries, tick, backlog, .. } = &mut *self.cache;
        entries.retain(|key, entry| {
            entry.last_used == *tick
                || matches!((key, &self.assets), (Key::Asset(id), Some(assets)) if assets.contains(*id))
        });
        *tick += 1;
        *backlog = backlog.saturating_sub(TRIANGLES_A_TICK);
    }

    /// The mesh, or `None` while it loads or bakes. `field` names the mesh in errors.
    pub fn asset(
        &mut self,
        id: AssetId<Mesh>,
        field: &'static str,
        is_near: IsNear,
    ) -> Result<Option<Arc<DeviceMesh>>> {
        let Some(assets) = &self.assets else {
            return Err(ParticleError::invalid(
                field,
                "a mesh",
                "a primitive in an app without `Assets<Mesh>`",
            ));
        };
        let mesh = assets.get(id);
        if mesh.is_none() {
            self.loader.check(id.untyped(), field)?;
        }
        self.cache.get(Key::Asset(id), field, &mut self.backend, is_near, || mesh.map(triangles_of))
    }

    /// As [`Self::asset`], for the mesh that is currently part `part` of an entity.
    pub fn own(
        &mut self,
        entity: Entity,
        part: usize,
        mesh: &EngineMesh,
        field: &'static str,
        is_near: IsNear,
    ) -> Result<Option<Arc<DeviceMesh>>> {
        let entry = self.cache.entries.entry(Key::Own(entity, part)).or_default();
        entry.read &= std::mem::replace(&mut entry.version, mesh.0) == mesh.0;
        self.cache.get(Key::Own(entity, part), field, &mut self.backend, is_near, || {
            Some(Ok(mesh.1.clone()))
        })
    }
}

impl MeshCache {
    fn get(
        &mut self,
        key: Key,
        field: &'static str,
        backend: &mut Backend,
        is_near: IsNear,
        read: impl FnOnce() -> Option<Result<Triangles, MeshError>>,
    ) -> Result<Option<Arc<DeviceMesh>>> {
        let entry = self.entries.entry(key).or_default();
        let is_first_use = std::mem::replace(&mut entry.last_used, self.tick) != self.tick;
        // A mesh that changes constantly is rebaked only as often as its bakes finish.
        if is_first_use
            && !entry.read
            && entry.baking.as_ref().is_none_or(|bake| bake.due.is_none())
            && let Some(triangles) = read()
        {
            (entry.read, entry.flaw) = (true, None);
            match triangles.and_then(checked) {
                Ok(triangles) => {
                    entry.baking = Some(Bake {
                        corners: aabb_around(triangles.as_flattened()),
                        triangles: triangles.len(),
                        job: Arc::new(Job::new(Box::new(|| Arc::new(BakedMesh::new(triangles))))),
                        begun: self.tick,
                        due: None,
                        is_running: false,
                    });
                }
                Err(flaw) => entry.flaw = Some(flaw),
            }
        }
        if let Some(bake) = &mut entry.baking {
            let left =
                bake.triangles.saturating_sub((self.tick - bake.begun) as usize * TRIANGLES_A_TICK);
            let ticks = bake
                .due
                .map_or((left / TRIANGLES_A_TICK) as u64, |due| due.saturating_sub(self.tick));
            let old = entry.baked.iter().flat_map(|old| old.corners());
            let corners = aabb_around(&Vec::from_iter(old.chain(bake.corners)));
            if is_near(corners, ticks) || bake.triangles <= FEW_TRIANGLES {
                let due = *bake.due.get_or_insert_with(|| {
                    self.backlog += left;
                    self.tick + if left > 0 { (self.backlog / TRIANGLES_A_TICK) as u64 } else { 0 }
                });
                if due <= self.tick {
                    (entry.baked, entry.uploaded) = (Some(Arc::clone(&**bake.job)), None);
                    entry.baking = None;
                } else {
                    bake.run_in_background();
                }
            } else if !bake.is_running
                && self.far_job.upgrade().is_none_or(|job| LazyLock::get(&job).is_some())
            {
                bake.run_in_background();
                self.far_job = Arc::downgrade(&bake.job);
            }
        }
        if let Some((value, range)) = &entry.flaw {
            return Err(ParticleError::invalid(field, value, range));
        }
        let (Some(baked), Some(device)) = (&entry.baked, &backend.device) else { return Ok(None) };
        if !entry.uploaded.as_ref().is_some_and(|mesh| mesh.is_on(device)) {
            entry.uploaded = match DeviceMesh::new(device, baked.clone()) {
                Ok(mesh) => Some(Arc::new(mesh)),
                Err(error) => return backend.absorb(error).map_or(Ok(None), Err),
            };
        }
        Ok(entry.uploaded.clone())
    }
}

fn flaw<T>(value: impl ToString, range: impl ToString) -> Result<T, MeshError> {
    Err((value.to_string(), range.to_string()))
}

fn triangles_of(mesh: &Mesh) -> Result<Triangles, MeshError> {
    if !mesh.asset_usage.contains(RenderAssetUsages::MAIN_WORLD) {
        return flaw(
            "a mesh that only the renderer keeps",
            "one with `RenderAssetUsages::MAIN_WORLD`",
        );
    }
    let positions = mesh.try_attribute(Mesh::ATTRIBUTE_POSITION).ok();
    let positions = positions.and_then(|values| values.as_float3()).unwrap_or_default();
    let indices: Vec<usize> = match mesh.try_indices() {
        Ok(indices) => indices.iter().collect(),
        Err(_) => (0..positions.len()).collect(),
    };
    if let Some(index) = indices.iter().find(|&&index| index >= positions.len()) {
        let range = format!("one with indices below its {} vertices", positions.len());
        return flaw(format!("a mesh with index {index}"), range);
    }
    let triangle = |corners: [usize; 3]| corners.map(|index| Vec3::from(positions[index]));
    match mesh.primitive_topology() {
        PrimitiveTopology::TriangleList => {
            Ok(indices.as_chunks().0.iter().copied().map(triangle).collect())
        }
        PrimitiveTopology::TriangleStrip => {
            let each = indices.windows(3).enumerate();
            Ok(each
                .map(|(k, three)| triangle([three[k % 2], three[1 - k % 2], three[2]]))
                .collect())
        }
        other => flaw(format!("a mesh of topology {other:?}"), "one of triangles"),
    }
}

fn checked(triangles: Triangles) -> Result<Triangles, MeshError> {
    let is_wild = |position: &&Vec3| !position.abs().cmple(Vec3::splat(LARGEST)).all();
    if let Some(corner) = triangles.as_flattened().iter().find(is_wild) {
        return flaw(
            format!("a mesh with a vertex at {corner}"),
            format!("within {LARGEST:e} of its origin"),
        );
    }
    let count = if triangles.iter().any(BakedMesh::is_usable) { triangles.len() } else { 0 };
    if !(1..=ParticleShape::MAX_TRIANGLES).contains(&count) {
        let range =
            format!("one of 1 to {} triangles that have an area", ParticleShape::MAX_TRIANGLES);
        return flaw(format!("a mesh of {count} triangles"), range);
    }
    Ok(triangles)
}

/// Marks modified meshes for rebaking. The old bake stays in use until the new one is ready.
pub(crate) fn note_changes(
    mut cache: ResMut<MeshCache>,
    events: If<Res<Messages<AssetEvent<Mesh>>>>,
    mut cursor: Local<MessageCursor<AssetEvent<Mesh>>>,
) {
    for event in cursor.read(&events) {
        if let AssetEvent::Modified { id } = *event
            && let Some(entry) = cache.entries.get_mut(&Key::Asset(id))
        {
            entry.read = false;
        }
    }
}
