//! Estimates a rigid body's constraint forces: floors, joints, locked axes and bodies resting on
//! it.
//!
//! The physics engine does not report these, so we infer them: constraint impulse = Δmomentum −
//! particle impulse − gravity impulse. The rigid-body proxy gets that as a constant force (a Robin
//! condition with first-order extrapolation: Fernández, Mullaert and Vidrascu 2013). With that
//! alone, a constrained proxy would yield to any change of the particles' force by Δforce · step² /
//! mass. So we also estimate how the constraint impulse responds to the particles' impulse, by
//! symmetric rank-one (SR1) secant updates.

use std::array::from_fn;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::abi;

/// Under-relaxation of secant updates toward a stiffer constraint. Mistaking a free body for a
/// constrained one is the unstable error, so updates in the other direction are applied in full.
const LEARNING_RATE: f32 = 0.7;
/// Changes below this fraction of the constraint impulse are noise.
const NOISE: f32 = 0.01;
/// A constraint may be a contact that is about to separate or slip. So in one step it may absorb
/// only this multiple of its current impulse in addition.
const RESERVE: f32 = 3.0;
/// The further multiple allowed for pressing harder, which cannot separate a contact.
const PRESSING_RESERVE: f32 = 16.0;
/// A body counts as supported if its speed is below this fraction of gravity · step.
const RESTING: f32 = 0.3;
/// Between these responses, a mode comes to count as locked.
const LOCKED: [f32; 2] = [0.8, 0.9];
/// A body comes to count as released as between these fractions of its predicted constraint impulse
/// fail to come.
const RELEASED: [f32; 2] = [0.25, 0.75];

/// A linear impulse and its moment about the center of mass, along the world's axes.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Wrench {
    pub linear: Vec3,
    pub angular: Vec3,
}

impl Wrench {
    pub fn plus(self, other: Self, factor: f32) -> Self {
        Self {
            linear: self.linear + other.linear * factor,
            angular: self.angular + other.angular * factor,
        }
    }

    pub fn times(self, factor: f32) -> Self {
        Self::default().plus(self, factor)
    }
}

type Vector = [f32; 6];
type Matrix = [Vector; 6];

fn dot(a: Vector, b: Vector) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Mass-normalized coordinates: along the body's axes, and scaled so that the mass matrix is the
/// identity.
pub(crate) struct MassFrame {
    /// The maps of a wrench's linear and angular parts into these coordinates.
    linear: Mat3,
    angular: Mat3,
}

impl MassFrame {
    pub fn new(mass: f32, inverse_inertia: Mat3, rotation: Quat) -> Self {
        let axes = Mat3::from_quat(rotation.inverse());
        let mut root = inverse_inertia.to_cols_array_2d();
        map_eigenvalues(&mut root, |value| value.max(0.0).sqrt());
        Self { linear: axes / mass.sqrt(), angular: Mat3::from_cols_array_2d(&root) * axes }
    }

    fn enter(&self, wrench: Wrench) -> Vector {
        bytemuck::cast([self.linear * wrench.linear, self.angular * wrench.angular])
    }

    fn leave(&self, vector: Vector) -> Wrench {
        let [linear, angular]: [Vec3; 2] = bytemuck::cast(vector);
        let solve = |matrix: Mat3, part: Vec3| {
            let found = (matrix.as_dmat3().inverse() * part.as_dvec3()).as_vec3();
            // The matrix is singular for a body that cannot rotate.
            if found.is_finite() { found } else { Vec3::ZERO }
        };
        Wrench { linear: solve(self.linear, linear), angular: solve(self.angular, angular) }
    }

    fn norm(&self, wrench: Wrench) -> f32 {
        let vector = self.enter(wrench);
        dot(vector, vector).sqrt()
    }
}

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Constraints {
    /// The response matrix, in the [`MassFrame`]: the fraction of a change in the particles'
    /// impulse that the constraints absorb. Eigenvalues run from 0 (a free direction) to 1 (a
    /// locked one).
    response: Matrix,
    /// The predicted constraint impulse for the next step, if the particles' impulse is unchanged.
    pub impulse: Wrench,
    /// The particles' impulse in the last step.
    pub particle_impulse: Wrench,
    /// The norms of the constraint impulse in the last two steps.
    recent: [f32; 2],
    /// The norm of its part in the last step that might have been a kick.
    kick: f32,
}

impl Constraints {
    /// The initial estimate for a body that is new to the system. `particle_impulse` is the
    /// particles' last impulse.
    pub(crate) fn guessed(
        frame: &MassFrame,
        momentum: Vec3,
        particle_impulse: Wrench,
        weight: Vec3,
    ) -> Self {
        let mut constraints = Self::default();
        if momentum.length() < RESTING * weight.length() {
            constraints.particle_impulse = particle_impulse;
            constraints.observe(frame, default(), particle_impulse, weight);
        }
        constraints
    }

    /// Updates the estimate from a step in which the body gained `momentum`. `particle_impulse` is
    /// the particles' impulse, and `weight` is gravity's.
    pub(crate) fn observe(
        &mut self,
        frame: &MassFrame,
        momentum: Wrench,
        particle_impulse: Wrench,
        weight: Vec3,
    ) {
        let applied = Wrench { linear: particle_impulse.linear + weight, ..particle_impulse };
        let impulse = momentum.plus(applied, -1.0);
        let size = frame.norm(impulse);
        let change = frame.enter(particle_impulse.plus(self.particle_impulse, -1.0));
        let residual = frame.enter(impulse.plus(self.impulse, -1.0));
        let error = from_fn(|k| residual[k] + dot(self.response[k], change));
        self.sr1_update(change, error, NOISE * size);
        self.forget_if_released(frame.enter(impulse), error);

        // If the particles barely push, assume that what supports the weight can support more.
        if particle_impulse.linear.length() < RESTING * weight.length()
            && frame.norm(momentum) < RESTING * size
        {
            let (change, impulse) = (frame.enter(applied), frame.enter(impulse));
            self.sr1_update(
                change,
                from_fn(|k| impulse[k] + dot(self.response[k], change)),
                NOISE * size,
            );
        }

        // Do not replay an impact: any impulse beyond the applied one is predicted only once it has
        // persisted.
        let lasting = size.min(self.recent[0]).min(self.recent[1]);
        let share = (frame.norm(applied).max(lasting) / size).min(1.0);
        self.impulse = self.without_kick(frame, impulse.times(share), applied, change);
        self.particle_impulse = particle_impulse;
        self.recent = [size, self.recent[0]];
        if !self.is_finite() {
            *self = default();
        }
    }

    /// The part of a constraint impulse that will recur. A constraint resists the `applied` impulse,
    /// answers its `change`, or keeps up what it did before. The rest is a kick, until it persists.
    fn without_kick(
        &mut self,
        frame: &MassFrame,
        impulse: Wrench,
        applied: Wrench,
        change: Vector,
    ) -> Wrench {
        let less_along = |own: Wrench, other: Wrench, most: f32| {
            let axis = frame.enter(other);
            let share = dot(frame.enter(own), axis) / (dot(axis, axis) + f32::MIN_POSITIVE);
            own.plus(other, -share.clamp(0.0, most))
        };
        let kick =
            less_along(less_along(impulse, self.impulse, 1.0), applied.times(-1.0), f32::MAX);
        let size = frame.norm(kick);
        let explained = dot(change, change).sqrt().max(std::mem::replace(&mut self.kick, size));
        impulse.plus(kick, -(1.0 - explained / size).max(0.0))
    }

    /// A secant update unlearns one direction in a step. A body that has lost its constraints would
    /// meanwhile count as locked in the others, and bounce ever harder between particles.
    fn forget_if_released(&mut self, impulse: Vector, error: Vector) {
        let predicted = from_fn(|k| impulse[k] - error[k]);
        let missing = -dot(error, predicted) / (dot(predicted, predicted) + f32::MIN_POSITIVE);
        let kept = ((RELEASED[1] - missing) / (RELEASED[1] - RELEASED[0])).clamp(0.0, 1.0);
        self.response = self.response.map(|row| row.map(|own| own * kept));
    }

    /// One SR1 update. `error` is the prediction error of the constraint impulse, after a `change`
    /// in the applied impulse.
    fn sr1_update(&mut self, change: Vector, error: Vector, noise: f32) {
        let (against, squared) = (-dot(error, change), dot(error, error));
        let floor = noise * noise + f32::MIN_POSITIVE;
        // A constraint can at most cancel the change. Any other error is a release, or another
        // force.
        let factor = if 2.0 * against > squared {
            LEARNING_RATE / (against.max(squared) + floor)
        } else {
            let oblique = 0.5 * squared.sqrt() * dot(change, change).sqrt();
            -1.0 / ((-against).max(oblique).max(squared) + floor)
        };
        self.response =
            from_fn(|row| from_fn(|k| self.response[row][k] + factor * error[row] * error[k]));
        map_eigenvalues(&mut self.response, |value| value.clamp(0.0, 1.0));
    }

    /// A momentum's components in the locked modes. `filter` maps each of them, in units of the
    /// particles' impulse along `down`. So it is 0 for a body that bears no particles.
    pub(crate) fn locked_part(
        &self,
        frame: &MassFrame,
        (momentum, down): (Wrench, Vec3),
        filter: impl Fn(f32) -> f32,
    ) -> Wrench {
        let linear = down * down.dot(self.particle_impulse.linear).max(0.0);
        let (momentum, load) = (frame.enter(momentum), frame.norm(Wrench { linear, ..default() }));
        if load == 0.0 {
            return default();
        }
        let parts = eigenvectors(self.response).map(|(response, vector)| {
            let locked = ((response - LOCKED[0]) / (LOCKED[1] - LOCKED[0])).clamp(0.0, 1.0);
            let part = locked * load * filter((dot(vector, momentum) / load).clamp(-1.0, 1.0));
            vector.map(|own| own * part)
        });
        frame.leave(from_fn(|k| parts.iter().map(|part| part[k]).sum()))
    }

    /// The response matrix's eigenmodes, along the world's axes. `scale` converts an impulse to the
    /// proxy's units.
    pub(crate) fn modes(
        &self,
        frame: &MassFrame,
        scale: f32,
        most_response: f32,
    ) -> [abi::ConstraintMode; 6] {
        let (pressure, reserve) = (
            frame.enter(self.impulse.times(-PRESSING_RESERVE)),
            RESERVE * frame.norm(self.impulse),
        );
        eigenvectors(self.response).map(|(response, vector)| {
            let ([linear, angular], unit) =
                (bytemuck::cast::<_, [Vec3; 2]>(vector), frame.leave(vector));
            abi::ConstraintMode {
                per_impulse: frame.linear.transpose() * linear,
                per_moment: frame.angular.transpose() * angular,
                impulse: unit.linear,
                moment: unit.angular,
                response: response.clamp(0.0, most_response),
                held: 0.0,
                least_held: scale * (dot(pressure, vector).min(0.0) - reserve),
                most_held: scale * (dot(pressure, vector).max(0.0) + reserve),
            }
        })
    }

    pub fn is_finite(&self) -> bool {
        bytemuck::cast_slice(&[*self]).iter().all(|part: &f32| part.is_finite())
    }
}

fn map_eigenvalues<const N: usize>(matrix: &mut [[f32; N]; N], map: impl Fn(f32) -> f32) {
    let pairs = eigenvectors(*matrix).map(|(value, vector)| (map(value), vector));
    *matrix = from_fn(|row| {
        from_fn(|k| pairs.iter().map(|(value, own)| value * own[row] * own[k]).sum())
    });
}

/// The (eigenvalue, eigenvector) pairs of a symmetric matrix, by cyclic Jacobi rotations.
fn eigenvectors<const N: usize>(mut matrix: [[f32; N]; N]) -> [(f32, [f32; N]); N] {
    const SWEEPS: usize = 5;
    let mut vectors: [[f32; N]; N] = from_fn(|row| from_fn(|k| f32::from(row == k)));
    for (p, q) in (0..SWEEPS).flat_map(|_| (1..N).flat_map(|q| (0..q).map(move |p| (p, q)))) {
        if matrix[p][q].abs() <= 1e-7 * (matrix[p][p].abs() + matrix[q][q].abs()) {
            continue;
        }
        let (sin, cos) =
            (0.5 * (2.0 * matrix[p][q] / (matrix[q][q] - matrix[p][p])).atan()).sin_cos();
        let turn = |a: f32, b: f32| (cos * a - sin * b, sin * a + cos * b);
        for row in matrix.iter_mut().chain(&mut vectors) {
            (row[p], row[q]) = turn(row[p], row[q]);
        }
        let rows: [_; N] = from_fn(|k| turn(matrix[p][k], matrix[q][k]));
        (matrix[p], matrix[q]) = (rows.map(|pair| pair.0), rows.map(|pair| pair.1));
    }
    from_fn(|k| (matrix[k][k], vectors.map(|row| row[k])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eigenvectors_satisfy_their_equation() {
        let matrix: Matrix = from_fn(|row| from_fn(|k| ((row * k + row + k) % 5) as f32 - 1.5));
        for (value, vector) in eigenvectors(matrix) {
            assert!((dot(vector, vector) - 1.0).abs() < 1e-5);
            assert!(
                (0..6).all(|row| (dot(matrix[row], vector) - value * vector[row]).abs() < 1e-4)
            );
        }
    }

    #[test]
    fn a_body_that_ignores_its_load_is_found_to_be_held() {
        let frame = MassFrame::new(1.0, Mat3::IDENTITY, Quat::IDENTITY);
        let response_after = |free_share: f32| {
            let mut constraints = Constraints::default();
            for step in 0..20 {
                let particle_impulse =
                    Wrench { linear: Vec3::X * (1.0 + (step % 2) as f32), ..default() };
                constraints.observe(
                    &frame,
                    particle_impulse.times(free_share),
                    particle_impulse,
                    Vec3::ZERO,
                );
            }
            constraints.response[0][0]
        };
        assert!(response_after(0.0) > 0.95 && response_after(1.0) < 0.05);
    }
}
