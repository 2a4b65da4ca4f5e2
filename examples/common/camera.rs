//! The mouse: drag a [`Draggable`] to move it, drag elsewhere to orbit, and scroll to zoom.

use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    math::bounding::{BoundingSphere, RayCast3d},
    prelude::*,
};

/// Where the camera is.
#[derive(Resource, Clone)]
pub struct Orbit {
    pub focus: Vec3,
    pub distance: f32,
    pub yaw: f32,
    pub pitch: f32,
}

/// Marks a ball, of radius 1 before its scale, that the mouse can move.
#[derive(Component)]
pub struct Draggable;

#[derive(Default)]
enum Grip {
    #[default]
    Nothing,
    /// The cursor's last position.
    View(Vec2),
    /// The ball, and its center's offset from the cursor.
    Ball(Entity, Vec3),
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Orbit {
        focus: Vec3::new(0.0, -0.35, 0.0),
        distance: 4.2,
        yaw: 0.45,
        pitch: -0.35,
    })
    .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Camera3d::default()))
    .add_systems(Update, (drag, place_camera).chain());
}

fn drag(
    mut grip: Local<Grip>,
    mut orbit: ResMut<Orbit>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut balls: Query<(Entity, &mut Transform), With<Draggable>>,
    widgets: Query<&Interaction>,
) {
    let (camera, eye) = *camera;
    let Some(cursor) = window.cursor_position() else { return };
    let Ok(ray) = camera.viewport_to_world(eye, cursor) else { return };
    let beside = |center: Vec3| {
        Some(ray.get_point(ray.intersect_plane(center, InfinitePlane3d::new(eye.forward()))?))
    };

    if buttons.get_pressed().len() == 0 {
        *grip = Grip::Nothing;
    } else if buttons.get_just_pressed().len() > 0
        && widgets.iter().all(|widget| *widget == Interaction::None)
    {
        let cast = RayCast3d::from_ray(ray, f32::MAX);
        let hit = balls.iter().find_map(|(entity, ball)| {
            cast.sphere_intersection_at(&BoundingSphere::new(ball.translation, ball.scale.x))?;
            Some(Grip::Ball(entity, ball.translation - beside(ball.translation)?))
        });
        *grip = hit.unwrap_or(Grip::View(cursor));
    }
    match &mut *grip {
        Grip::Nothing => {}
        Grip::View(last) => {
            let moved = (cursor - std::mem::replace(last, cursor)) * 0.005;
            orbit.yaw -= moved.x;
            orbit.pitch = (orbit.pitch - moved.y).clamp(-1.5, 1.5);
        }
        Grip::Ball(entity, offset) => {
            if let Ok((_, mut ball)) = balls.get_mut(*entity) {
                ball.translation =
                    beside(ball.translation).map_or(ball.translation, |point| point + *offset);
            }
        }
    }
}

fn place_camera(
    mut orbit: ResMut<Orbit>,
    scroll: Res<AccumulatedMouseScroll>,
    mut camera: Single<&mut Transform, With<Camera>>,
) {
    let notches = scroll.delta.y / if scroll.unit == MouseScrollUnit::Line { 1.0 } else { 40.0 };
    orbit.distance = (orbit.distance * 0.9f32.powf(notches)).clamp(0.3, 100.0);
    camera.rotation = Quat::from_euler(EulerRot::YXZ, orbit.yaw, orbit.pitch, 0.0);
    camera.translation = orbit.focus + camera.back() * orbit.distance;
}
