//! Seeded play around a small pool or heap, as in 3D.

use self::Action::*;
use super::{bodies::*, *};
use crate::support::scenes::Random;

on_each_backend!(random_play_keeps_its_invariants: long, a_pile_of_crates_on_sand_is_still: long);

/// The inside of a closed room, whose floor's middle is the origin.
const ROOM: Rect = Rect { min: Vec2::new(-60.0, 0.0), max: Vec2::new(60.0, 100.0) };

#[derive(Clone, Copy)]
enum Action {
    Crate,
    /// A mesh that the engine does not know.
    Block,
    Throw,
    Teleport,
    Despawn,
    Fill,
}

struct Game {
    rig: Rig,
    random: Random,
    system: Entity,
    /// Each with its size.
    props: Vec<(Entity, Vec2)>,
    /// Of particles and bodies.
    top_speed: f32,
}

impl Game {
    /// Even seeds have water, and odd ones sand.
    fn played(backend: BackendChoice, seed: u64, actions: [Action; 7]) -> Self {
        let mut rig = plane(backend);
        let corners = [ROOM.min, ROOM.min.with_y(ROOM.max.y), ROOM.max, ROOM.max.with_y(0.0)];
        let walls = avian::Collider::polyline(corners.repeat(2)[..5].into(), None);
        rig.spawn((avian::RigidBody::Static, walls, ParticleCoupling::default()));
        let system = rig.spawn((ParticleSystem::new(400, 2.0), ParticleReadback::default()));
        LOOSE[seed as usize % 2](&mut rig, system);
        rig.spawn(fill(system, [-60.0, 0.0], [60.0, 24.0]));
        let mut game =
            Self { rig, random: Random(seed), system, props: Vec::new(), top_speed: 0.0 };
        for _ in 0..24 {
            game.act(actions);
            (0..6).for_each(|_| game.tick());
        }
        game
    }

    fn act(&mut self, actions: [Action; 7]) {
        let Self { rig, random, system, props, .. } = self;
        let (size, center) = (18.0 + 7.0 * random.point().xy(), 20.0 * random.point().xy());
        let place = at(2.0 * center.x, 35.0 + center.y);
        let place = place.with_rotation(Quat::from_rotation_z(random.signed()));
        let mut below = |count: usize| ((0.5 + 0.5 * random.signed()) * count as f32) as usize;
        let (action, chosen) = (actions[below(actions.len())], below(props.len()));
        match (action, props.get(chosen)) {
            (Crate, _) | (_, None) => {
                let density = 400.0 * 8f32.powf(random.signed());
                let shape = avian::Collider::rectangle(size.x, size.y);
                props.push((rig.spawn((body(shape, density), place)), size));
            }
            (Block, _) => {
                let mesh = rig.mesh_asset(Rectangle::from_size(size));
                props.push((rig.spawn((ParticleCollider::from(mesh), place)), size));
            }
            (Throw, Some(&(prop, _))) => {
                let velocity = avian::LinearVelocity(150.0 * random.point().xy());
                let spin = avian::AngularVelocity(3.0 * random.signed());
                rig.world_mut().entity_mut(prop).insert((velocity, spin));
            }
            (Teleport, Some(&(prop, _))) => {
                *rig.edit(prop) = place;
                rig.world_mut().trigger(TeleportParticles::new(prop));
            }
            (Despawn, _) => _ = rig.world_mut().despawn(props.remove(chosen).0),
            (Fill, _) => {
                rig.spawn((ParticleFill::from(Circle::new(10.0)).with_system(*system), place));
            }
        }
    }

    fn tick(&mut self) {
        self.rig.update();
        self.top_speed = self.top_speed.max(top_speed_with_bodies(&mut self.rig, self.system));
    }
}

fn a_pile_of_crates_on_sand_is_still(backend: BackendChoice) {
    let actions = [Crate, Crate, Crate, Throw, Teleport, Crate, Fill];
    let mut tremors = [1, 3, 5, 7, 9, 11, 13].map(|seed| {
        let Game { mut rig, .. } = Game::played(backend, seed, actions);
        frames(&mut rig, 320);
        tremor(&mut rig)
    });
    tremors.sort_by(f32::total_cmp);
    assert_within(&format!("the median of {tremors:?}, in m/s a tick"), tremors[3], 0.0..=0.012);
}

fn random_play_keeps_its_invariants(backend: BackendChoice) {
    for seed in seeds(0..7) {
        let Game { mut rig, system, props, top_speed, .. } =
            Game::played(backend, seed, [Crate, Crate, Block, Throw, Teleport, Despawn, Fill]);
        assert_within(&format!("seed {seed}: top speed"), top_speed, 0.0..=16.0);
        let unrests = (0..16).map(|_| {
            frames(&mut rig, 64);
            rms(&rig.edit::<ParticleReadback>(system).latest().unwrap().velocities)
        });
        let calm = unrests.take_while(|&unrest| unrest > [0.03, 0.01][seed as usize % 2]).count();
        assert_within("seconds to calm", calm as f32, 0.0..=15.0);
        let frame = rig.particles(system);
        assert_within(
            "beyond the room",
            count(&frame, |own| !ROOM.contains(own)) as f32,
            0.0..=0.0,
        );
        let inside = props.iter().map(|&(prop, size)| {
            let back = rig.edit::<Transform>(prop).compute_affine().inverse();
            let local = |own: Vec2| back.transform_point3(own.extend(0.0)).xy();
            count(&frame, |own| local(own).abs().cmplt(0.5 * size - 0.2).all())
        });
        assert_within("inside props", inside.sum::<usize>() as f32, 0.0..=0.0);
        ParticleSnapshot::from_bytes(&rig.snapshot(system).to_bytes()).unwrap();
        // A fill may land inside a prop.
        let is_expected = |own: &ParticleProblem| own.to_string().contains("hollow");
        assert!(heard(&mut rig).iter().all(is_expected), "seed {seed}");
    }
}
