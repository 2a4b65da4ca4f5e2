//! Baking meshes off the main thread, and keeping them for as long as they are of use.
//!
//! A bake is given a number of ticks by its size, and is taken up at exactly that tick, so that no
//! run depends on how fast another thread was. If it is not done by then, the tick waits. One that is
//! far from all particles is not taken up until they come near, so no tick waits for it.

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

/// Half or less of what one thread bakes in a tick of 1/64 s.
const TRIANGLES_A_TICK: usize = 2048;
/// So few are baked at once wherever they are.
const FEW_TRIANGLES: usize = 256;
/// The largest coordinate. The kernels take its fourth power.
const LARGEST: f32 = 1e8;

type Triangles = Vec<[Vec3; 3]>;
type Job = LazyLock<Arc<BakedMesh>, Box<dyn FnOnce() -> Arc<BakedMesh> + Send>>;

/// Is told a bake's box in the asset's space and its ticks to go, and says whether particles are near.
pub(crate) type IsNear<'a> = &'a mut dyn FnMut([Vec3; 2], u64) -> bool;

struct Bake {
    job: Arc<Job>,
    corners: [Vec3; 2],
    triangles: usize,
    /// The tick in which it was read, and that at which it is due, once particles have been near.
    begun: u64,
    due: Option<u64>,
    is_running: bool,
}

impl Bake {
    /// Whoever first wants the result bakes it, so a busy pool holds nothing up.
    fn run_in_background(&mut self) {
        if !std::mem::replace(&mut self.is_running, true) {
            let job = self.job.clone();
            let bake = async move { _ = LazyLock::force(&job) };
            AsyncComputeTaskPool::get_or_init(TaskPool::new).spawn(bake).detach();
        }
    }
}

/// Triangles that are in no asset.
pub(crate) struct OwnMesh(u64, Triangles);

#[cfg_attr(not(any(feature = "avian", feature = "rapier")), expect(dead_code))]
impl OwnMesh {
    pub fn new(triangles: Triangles) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed), triangles)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Asset(AssetId<Mesh>),
    /// An entity's part.
    Own(Entity, usize),
}

/// What is wrong with a mesh, and what it must be.
type Flaw = (String, String);

#[derive(Default)]
struct Entry {
    /// Whether the source has been read since it last changed.
    read: bool,
    /// Tells the last [`OwnMesh`] from another.
    version: u64,
    flaw: Option<Flaw>,
    baking: Option<Bake>,
    baked: Option<Arc<BakedMesh>>,
    uploaded: Option<Arc<DeviceMesh>>,
    last_used: u64,
}

#[derive(Resource, Default)]
pub(crate) struct MeshCache {
    entries: HashMap<Key, Entry>,
    tick: u64,
    /// Triangles that have been given time which has not yet passed.
    backlog: usize,
    /// Far meshes are baked one at a time, so that near ones find the pool free.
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
    /// Drops what the last tick did not use, unless its asset is still there.
    pub fn begin_tick(&mut self) {
        let MeshCache { entries, tick, backlog, .. } = &mut *self.cache;
        entries.retain(|key, entry| {
            entry.last_used == *tick
                || matches!((key, &self.assets), (Key::Asset(id), Some(assets)) if assets.contains(*id))
        });
        *tick += 1;
        *backlog = backlog.saturating_sub(TRIANGLES_A_TICK);
    }

    /// The mesh, or `None` while it loads or bakes. `field` is where it is held.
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

    /// The same for the mesh that is now an entity's `part`th.
    pub fn own(
        &mut self,
        entity: Entity,
        part: usize,
        mesh: &OwnMesh,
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
        read: impl FnOnce() -> Option<Result<Triangles, Flaw>>,
    ) -> Result<Option<Arc<DeviceMesh>>> {
        let entry = self.entries.entry(key).or_default();
        let is_first_use = std::mem::replace(&mut entry.last_used, self.tick) != self.tick;
        // A mesh that changes all the time is baked as often as there is time for.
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

fn flaw<T>(value: impl ToString, range: impl ToString) -> Result<T, Flaw> {
    Err((value.to_string(), range.to_string()))
}

fn triangles_of(mesh: &Mesh) -> Result<Triangles, Flaw> {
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

fn checked(triangles: Triangles) -> Result<Triangles, Flaw> {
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

/// A changed mesh is baked anew, and acts in its old form until then.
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
