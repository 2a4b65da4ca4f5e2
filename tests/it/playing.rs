//! Seeded play around a small pool or heap. `BEVY_PARTICLES_SEEDS=4..200` plays longer.

use crate::support::{engines::Engine, props::*, scenes::*, *};

on_each_backend!(
    random_play_keeps_its_invariants: long,
    a_far_prop_changes_no_bit_of_play: long,
    a_snapshot_of_extreme_values_loads: long,
);

/// The inside of a closed room around the origin.
const ROOM: Vec3 = Vec3::new(0.8, 1.0, 0.6);
/// Props move at up to 2.6 m/s, engines part them at 4, and a fall through the room adds 4.4. What is
/// struck or squeezed out may leave at twice the sum of two of those.
const TOP_SPEED: f32 = 16.0;

/// The RMS speeds at which water and sand are at rest.
const CALM: [f32; 2] = [0.03, 0.01];

struct Prop {
    entity: Entity,
    size: Vec3,
    /// A prop that is moved by hand has one.
    velocity: Option<Vec3>,
}

struct Game {
    rig: Rig,
    engine: Engine,
    random: Random,
    system: Entity,
    tap: Entity,
    props: Vec<Prop>,
    /// Of particles and bodies.
    top_speed: f32,
}

impl Game {
    fn new(backend: BackendChoice, seed: u64) -> Self {
        let engine = Engine::BOTH[seed as usize / 2 % 2];
        let mut rig = engine_rig(backend, engine);
        engine.spawn_tank(rig.world_mut(), 2.0 * ROOM.with_y(0.0) + Vec3::Y);
        let system = rig.spawn((ParticleSystem::new(900, 0.025), ParticleReadback::default()));
        LOOSE[seed as usize % 2](&mut rig, system);
        Vessel::ALL[seed as usize % 3].enclose(rig.world_mut(), system, 0.5 * ROOM);
        rig.edit::<Transform>(system).translation = 0.5 * ROOM;
        rig.spawn(block(system, Vec3::ZERO, ROOM.with_y(0.15)));
        let tap =
            rig.spawn(ParticleEmitter::nozzle(0.04, 1.5).with_system(system).with_enabled(false));
        Self { rig, engine, random: Random(seed), system, tap, props: Vec::new(), top_speed: 0.0 }
    }

    fn below(&mut self, count: usize) -> usize {
        ((0.5 + 0.5 * self.random.signed()) * count as f32) as usize
    }

    fn place(&mut self) -> Transform {
        let at = ROOM * (Vec3::new(0.5, 0.3, 0.5) + Vec3::new(0.4, 0.2, 0.4) * self.random.point());
        let turn = self.random.point() * self.below(2) as f32;
        Transform::from_translation(at).with_rotation(Quat::from_scaled_axis(turn))
    }

    fn shape(&mut self, size: Vec3) -> ParticleCollider {
        let cuboid = Cuboid::from_size(size);
        if self.below(2) == 0 { cuboid.into() } else { self.rig.mesh_asset(cuboid).into() }
    }

    fn spawn_body(&mut self, size: Vec3, at: Vec3) -> Entity {
        let density = 400.0 * 8f32.powf(self.random.signed());
        let entity = self.engine.spawn_crate(self.rig.world_mut(), size, density, at);
        self.props.push(Prop { entity, size, velocity: None });
        entity
    }

    fn act(&mut self) {
        let (size, place) = (0.18 + 0.07 * self.random.point(), self.place());
        let chosen = self.below(self.props.len());
        let prop =
            self.props.get(chosen).map(|prop| (prop.entity, prop.size, prop.velocity.is_some()));
        match (self.below(10), prop) {
            (0, _) | (_, None) => _ = self.spawn_body(size, place.translation),
            (1, _) => {
                let shape = self.shape(size);
                let entity = self.rig.spawn((shape, place));
                self.props.push(Prop { entity, size, velocity: Some(1.5 * self.random.point()) });
            }
            (2 | 3, Some((under, own, false))) => {
                let at = crate::support::props::place(&mut self.rig, under)
                    + Vec3::Y * 0.5 * (own.y + size.y);
                let upper = self.spawn_body(size, at);
                if self.below(2) == 0 && self.rig.edit::<Transform>(under).rotation.w > 0.99 {
                    self.engine.join(&mut self.rig, Joint::Weld, under, upper);
                    // Neither is moved or despawned on its own.
                    self.props.retain(|prop| prop.entity != under && prop.entity != upper);
                }
            }
            (2 | 3, Some((entity, own, true))) => *self.rig.edit(entity) = self.shape(own),
            (4, Some((entity, _, false))) => {
                self.engine.throw(
                    &mut self.rig,
                    entity,
                    1.5 * self.random.point(),
                    3.0 * self.random.point(),
                );
            }
            (4, _) => self.props[chosen].velocity = Some(1.5 * self.random.point()),
            (5, Some((entity, _, by_hand))) => {
                *self.rig.edit(entity) = place;
                if by_hand {
                    self.rig.world_mut().trigger(TeleportParticles::new(entity));
                }
            }
            (6, Some((entity, ..))) => {
                self.rig.world_mut().despawn(entity);
                self.props.remove(chosen);
            }
            (7, _) => {
                // A fill that reached through a thin wall would add particles outside the room.
                let at = place.translation.clamp(Vec3::splat(0.1), ROOM - 0.1);
                let fill = ParticleFill::from(Sphere::new(0.1)).with_system(self.system);
                self.rig.spawn((fill, place.with_translation(at)));
            }
            (8, _) => {
                *self.rig.edit(self.tap) = place;
                self.rig.world_mut().trigger(BurstParticles::new(self.tap, 4));
            }
            _ => {
                *self.rig.edit(self.tap) = place;
                self.rig.world_mut().trigger(TeleportParticles::new(self.tap));
                self.rig.edit::<ParticleEmitter>(self.tap).enabled ^= true;
            }
        }
    }

    fn tick(&mut self) {
        for Prop { entity, velocity, .. } in &mut self.props {
            let Some(velocity) = velocity else { continue };
            let at = &mut self.rig.edit::<Transform>(*entity).translation;
            *at = (*at + *velocity / RATE as f32).clamp(Vec3::splat(0.05), ROOM - 0.05);
        }
        self.rig.update();
        self.top_speed = self.top_speed.max(top_speed_with_bodies(&mut self.rig, self.system));
    }

    fn play(&mut self, actions: u32) {
        for _ in 0..actions {
            self.act();
            (0..6).for_each(|_| self.tick());
        }
    }
}

fn random_play_keeps_its_invariants(backend: BackendChoice) {
    for seed in seeds(0..4) {
        let mut game = Game::new(backend, seed);
        game.play(24);
        game.rig.edit::<ParticleEmitter>(game.tap).enabled = false;
        game.props.iter_mut().for_each(|prop| prop.velocity = None);
        let Game { rig, system, props, top_speed, .. } = &mut game;
        assert_within(&format!("seed {seed}: top speed"), *top_speed, 0.0..=TOP_SPEED);

        let unrests = (0..16).map(|_| {
            frames(rig, 64);
            rms(&rig.edit::<ParticleReadback>(*system).latest().unwrap().velocities)
        });
        let calm = unrests.take_while(|&unrest| unrest > CALM[seed as usize % 2]).count();
        assert_within("seconds to calm", calm as f32, 0.0..=15.0);
        let places = rig.particles(*system).positions;
        let beyond = places.iter().filter(|at| (at.cmplt(Vec3::ZERO) | at.cmpgt(ROOM)).any());
        assert_within("beyond the room", beyond.count() as f32, 0.0..=0.0);
        // Liquid passes through a body that is thinner than two particles, and none of these is.
        let inside = props.iter().map(|prop| {
            let back = rig.edit::<Transform>(prop.entity).compute_affine().inverse();
            places
                .iter()
                .filter(|at| back.transform_point3(**at).abs().cmplt(0.5 * prop.size - 0.002).all())
                .count()
        });
        assert_within("inside props", inside.sum::<usize>() as f32, 0.0..=0.0);
        ParticleSnapshot::from_bytes(&rig.snapshot(*system).to_bytes()).unwrap();
        assert!(heard(rig).is_empty(), "seed {seed}");
    }
}

fn a_far_prop_changes_no_bit_of_play(backend: BackendChoice) {
    for seed in seeds(4..7) {
        let [alone, with_prop] = [false, true].map(|has_prop| {
            let mut game = Game::new(backend, seed);
            game.play(3);
            if has_prop {
                let mesh = game.rig.mesh_asset(Sphere::new(1.0).mesh().ico(12).unwrap());
                let far = |x| Transform::from_xyz(x, 0.0, 0.0);
                game.rig.spawn((ParticleCollider::from(mesh), far(60.0)));
                let body = ParticleBody::default().with_velocity(Vec3::Z * 9.0);
                game.rig.spawn((ParticleCollider::default(), body, far(-40.0)));
            }
            game.play(7);
            game.rig.particles(game.system).positions
        });
        assert!(alone == with_prop, "seed {seed}");
    }
}

fn a_snapshot_of_extreme_values_loads(backend: BackendChoice) {
    for seed in seeds(0..24) {
        let mut random = Random(seed);
        let mut wild = |most: f32| {
            random.point() * [1.0, most.sqrt(), most][(1.5 + 1.5 * random.signed()) as usize]
        };
        let mut rig = rig(backend);
        let system = rig.spawn(ParticleSystem::new(64, 0.02).with_gravity(wild(1e6)));
        EVERY_KIND[seed as usize % 3](&mut rig, system);
        rig.spawn(
            ParticleFill::from(Cuboid::from_length(0.12))
                .with_velocity(wild(1e15))
                .with_system(system),
        );
        rig.spawn(
            ParticleEmitter::default()
                .with_speed(wild(1e6).x.abs())
                .with_rate(EmitterRate::Particles(200.0))
                .with_system(system),
        );
        rig.spawn(ParticleField::new(FieldForce::directional(wild(1e6))));
        let plane = rig.spawn(ParticleCollider::from(InfinitePlane3d::default()));
        let body = ParticleBody::new(1e-9 * wild(1e24).x.abs().max(1.0), Vec3::splat(1e-9));
        rig.spawn((
            ParticleCollider::default(),
            body.with_velocity(wild(1e6)).with_angular_velocity(wild(1e6)),
        ));
        for _ in 0..4 {
            *rig.edit(plane) = Transform::from_translation(wild(1e15))
                .with_rotation(Quat::from_scaled_axis(wild(1.0)));
            rig.update();
        }
        let loaded = ParticleSnapshot::from_bytes(&rig.snapshot(system).to_bytes());
        assert_within(
            &format!("seed {seed}, {:?}", loaded.as_ref().err()),
            f32::from(loaded.is_ok()),
            1.0..=1.0,
        );
    }
}
