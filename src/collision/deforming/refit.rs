//! One step of a deforming collider, and the passes that bring its device mesh up to that step.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use bevy::{math::Affine3A, prelude::*};

use crate::{
    abi::{self, passes},
    collision::{
        deforming::{keyframe::Keyframe, template::Template},
        solid::Solid,
    },
    common::error::Result,
    compute::{
        bindings::{Bindings, Threads},
        buffer::Slice,
        device::Device,
        list::List,
    },
};

/// One collider's mesh in device memory.
pub(super) struct Buffers {
    /// The passes use no system's buffers, so this table is empty.
    bindings: Bindings<abi::Uniforms>,
    vertices: Slice<abi::MovingVertex>,
    aabbs: Slice<abi::MovingAabb>,
    nodes: Slice<abi::BvhNode>,
    corners: Slice<abi::TaggedPoint>,
    velocities: Slice<abi::TaggedPoint>,
    dipoles: Slice<abi::Dipole>,
    inputs: Mutex<Inputs>,
}

#[derive(Default)]
struct Inputs {
    positions: [List<Vec3>; 2],
    weights: List<abi::MorphWeight>,
    joints: List<abi::Affine>,
}

impl Buffers {
    pub fn new(device: &Arc<dyn Device>, template: &Template) -> Result<Self> {
        let corners = vec![default(); 3 * template.triangles.len()];
        // Even a closed mesh has them, as it may tear.
        let dipoles = vec![default(); template.nodes.len()];
        Ok(Self {
            bindings: Bindings::new(device, default()),
            vertices: Slice::zeroed(device, template.topology.vertex_count)?,
            aabbs: Slice::zeroed(device, template.nodes.len())?,
            nodes: Slice::pointee(device, &template.nodes.repeat(abi::BVH_SLICES as usize))?,
            corners: Slice::pointee(device, &corners)?,
            velocities: Slice::pointee(device, &corners)?,
            dipoles: Slice::pointee(device, &dipoles)?,
            inputs: default(),
        })
    }
}

pub(crate) struct Deformation {
    template: Arc<Template>,
    buffers: Arc<Buffers>,
    /// At the start and the end of the step.
    keyframes: [Keyframe; 2],
    seconds: f32,
    /// Whether the step does not start where the last one ended.
    pub has_jumped: bool,
    is_queued: AtomicBool,
    is_needed: AtomicBool,
}

impl Deformation {
    pub(super) fn new(
        (template, buffers): (Arc<Template>, Arc<Buffers>),
        keyframes: [Keyframe; 2],
        seconds: f32,
        has_jumped: bool,
    ) -> Arc<Self> {
        let (is_queued, is_needed) = default();
        Arc::new(Self { template, buffers, keyframes, seconds, has_jumped, is_queued, is_needed })
    }

    pub(super) fn is_at_rest(&self) -> bool {
        !self.has_jumped && self.keyframes[0] == self.keyframes[1]
    }

    pub(super) fn was_needed(&self) -> bool {
        self.is_needed.load(Ordering::Relaxed)
    }

    /// Call before a system uses the collider, and before the systems' branches.
    pub fn prepare(&self) -> Result<()> {
        self.is_needed.store(true, Ordering::Relaxed);
        self.queue()
    }

    /// Turns the solid of the baked mesh into that of this step.
    pub(super) fn reshape(&self, solid: &mut Solid) {
        let (Self { template, buffers, keyframes: [from, to], seconds, .. }, stretch) =
            (self, solid.shape.stretch);
        let [[low, high], [end_low, end_high]] = [from, to].map(|own| own.aabb(template, stretch));
        let (low, high) = (low.min(end_low), high.max(end_high));
        (solid.center, solid.half_size) = (low.midpoint(high), 0.5 * (high - low));
        solid.shape = abi::Shape {
            nodes: buffers.nodes.address(),
            corners: buffers.corners.address(),
            packed_normals: template.on_device.rims.address(),
            dipoles: buffers.dipoles.address(),
            velocities: buffers.velocities.address(),
            speed: from.distance(to, template, stretch) / seconds,
            lag: *seconds,
            slice_nodes: template.nodes.len() as u32,
            triangle_size: template.triangle_size * self.rest_scale(stretch),
            slice_rate: abi::BVH_SLICES as f32 / seconds,
            ..solid.shape
        };
    }

    /// Queues the passes, the first time that it is called.
    pub(super) fn queue(&self) -> Result<()> {
        if self.is_queued.load(Ordering::Relaxed) {
            return Ok(());
        }
        let Self { template, buffers, keyframes: [from, to], seconds, .. } = self;
        let (device, shared, seconds) = (buffers.bindings.device(), &template.on_device, *seconds);
        let launch =
            |call| buffers.bindings.launch_in_place(call, Threads { count: u32::MAX, ..default() });
        let weights = (0..).zip(from.weights.iter().zip(&to.weights));
        let weights =
            weights.map(|(target, (&from, &to))| abi::MorphWeight { target, weights: [from, to] });
        let weights = Vec::from_iter(weights.filter(|own| own.weights != [0.0; 2]));
        let record = |own: &Affine3A| abi::Affine {
            linear: own.matrix3.into(),
            offset: own.translation.into(),
        };
        let joints = Vec::from_iter(
            from.joints.iter().zip(&to.joints).flat_map(|(from, to)| [from, to].map(record)),
        );
        let mut inputs = buffers.inputs.lock().expect("no holder panics");
        let arguments = passes::DeformVertices {
            first_positions: inputs.positions[0].set(device, &from.positions)?,
            last_positions: inputs.positions[1].set(device, &to.positions)?,
            morph_offsets: shared.morph_offsets.clone(),
            morph_weights: inputs.weights.set(device, &weights)?,
            influences: shared.influences.clone(),
            joints: inputs.joints.set(device, &joints)?,
            moving_vertices: buffers.vertices.clone(),
            seconds,
        };
        launch(passes::deform_vertices(arguments))?;
        for round in 0..=template.last_round {
            let arguments = passes::RefitBvh {
                rounds: shared.rounds.clone(),
                indices: shared.indices.clone(),
                moving_vertices: buffers.vertices.clone(),
                moving_aabbs: buffers.aabbs.clone(),
                nodes: buffers.nodes.clone(),
                corners: buffers.corners.clone(),
                velocities: buffers.velocities.clone(),
                dipoles: buffers.dipoles.clone(),
                round,
                seconds,
            };
            launch(passes::refit_bvh(arguments))?;
        }
        self.is_queued.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Whether a skin or morphs move the mesh away from a rest pose.
    pub fn is_posed(&self) -> bool {
        self.keyframes[1].is_posed()
    }

    /// Meters per unit of the rest pose.
    pub fn rest_scale(&self, stretch: Mat3) -> f32 {
        self.keyframes[1].scale(stretch)
    }

    pub fn triangle_count(&self) -> usize {
        self.template.triangles.len()
    }

    /// A triangle of the BVH in the rest pose.
    pub fn rest_triangle(&self, index: usize) -> [Vec3; 3] {
        self.template.triangles[index].map(|own| self.keyframes[1].positions[own as usize])
    }

    /// The same at the end of the step, in asset space.
    pub fn triangle(&self, index: usize) -> [Vec3; 3] {
        self.template.triangles[index]
            .map(|own| self.keyframes[1].vertex(&self.template, own as usize))
    }
}
