//! `--headless`, `--frames` and `--screenshot`.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{PipelineCache, TextureFormat},
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
};

use super::Flags;

pub const SIZE: UVec2 = UVec2::new(1280, 720);
/// Frames in a row with no pipeline waiting, after which the picture is complete.
const SETTLED: u32 = 4;

pub fn png_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err("the name must end in .png".into());
    }
    match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => Err(format!("there is no folder {}", folder.display())),
        None => Ok(path),
    }
}

pub fn arrange(app: &mut App, flags: &Flags) {
    let mut target = RenderTarget::default();
    if flags.headless {
        let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
        target = app.world_mut().resource_mut::<Assets<Image>>().add(image).into();
        let target = target.clone();
        app.add_systems(
            PostStartup,
            move |camera: Single<Entity, With<Camera>>, mut commands: Commands| {
                commands.entity(*camera).insert((target.clone(), IsDefaultUiCamera));
            },
        );
    }
    let screenshot = flags.screenshot.clone();
    let Some(frames) = flags.frames.or(screenshot.as_ref().map(|_| 120)) else { return };

    let settled = Arc::new(AtomicU32::new(0));
    let counter = settled.clone();
    let count_settled = move |cache: Res<PipelineCache>| match cache.waiting_pipelines().next() {
        Some(_) => counter.store(0, Ordering::Relaxed),
        None => _ = counter.fetch_add(1, Ordering::Relaxed),
    };
    app.sub_app_mut(RenderApp).add_systems(Render, count_settled.in_set(RenderSystems::Cleanup));

    let (mut frame, mut taken) = (0, false);
    let finish = move |mut time: ResMut<Time<Virtual>>, mut commands: Commands| {
        // Bevy's first frame has no length, and so no step.
        frame += 1;
        if frame <= frames || taken {
            return;
        }
        time.pause();
        let Some(path) = screenshot.clone() else {
            commands.write_message(AppExit::Success);
            return;
        };
        taken =
            frame > frames.saturating_add(SETTLED) && settled.load(Ordering::Relaxed) >= SETTLED;
        if taken {
            commands.spawn(Screenshot(target.clone())).observe(save_to(path));
        }
    };
    app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1)).add_systems(Last, finish);
}

fn save_to(path: PathBuf) -> impl Fn(On<ScreenshotCaptured>, MessageWriter<AppExit>) {
    move |captured, mut exit| {
        let image = captured.image.clone().try_into_dynamic().map_err(|error| error.to_string());
        match image.and_then(|image| image.to_rgb8().save(&path).map_err(|error| error.to_string()))
        {
            Ok(()) => exit.write(AppExit::Success),
            Err(error) => {
                eprintln!("error: cannot save {}: {error}", path.display());
                exit.write(AppExit::error())
            }
        };
    }
}
