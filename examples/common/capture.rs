//! `--headless`, `--frames`, `--screenshot` and `--film`.

use std::path::PathBuf;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk},
    },
    time::TimeUpdateStrategy,
};

use super::{
    Flags,
    settled::{self, Settled},
};

pub const SIZE: UVec2 = UVec2::new(1280, 720);
/// Frames from the last step to the screenshot, in which a camera asks for its pipelines.
const LEAD: u32 = 5;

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

pub fn folder(text: &str) -> Result<PathBuf, String> {
    Some(PathBuf::from(text)).filter(|path| path.is_dir()).ok_or("there is no such folder".into())
}

pub fn arrange(app: &mut App, flags: &Flags) {
    let mut target = RenderTarget::default();
    if flags.headless {
        let image = Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
        target = app.world_mut().resource_mut::<Assets<Image>>().add(image).into();
        let (target, has_overlay) = (target.clone(), flags.film.is_none());
        app.add_systems(
            PostStartup,
            move |camera: Single<Entity, With<Camera>>, mut commands: Commands| {
                commands
                    .entity(*camera)
                    .insert(target.clone())
                    .insert_if(IsDefaultUiCamera, || has_overlay);
            },
        );
    }
    let screenshot = flags.screenshot.clone();
    let Some(frames) = flags.frames.or(screenshot.as_ref().map(|_| 120)) else { return };

    app.add_plugins(settled::plugin);
    let (mut frame, mut taken) = (0, false);
    let film = flags.film.clone();
    let unwatched = flags.headless && screenshot.is_some() && film.is_none();
    let finish = move |mut time: ResMut<Time<Virtual>>,
                       mut camera: Single<&mut Camera>,
                       settled: Res<Settled>,
                       mut commands: Commands| {
        // Bevy's first frame has no length, and so no step.
        frame += 1;
        // Frames that nobody will see are not drawn, which on a software renderer saves minutes.
        camera.is_active = !unwatched || frame > frames;
        if let Some(folder) = film.as_ref().filter(|_| frame % 3 == 0 && frame <= frames) {
            let path = folder.join(format!("{frame:05}.png"));
            commands.spawn(Screenshot(target.clone())).observe(save_to_disk(path));
        }
        if frame <= frames || taken {
            return;
        }
        time.pause();
        let Some(path) = screenshot.clone() else {
            commands.write_message(AppExit::Success);
            return;
        };
        taken = frame > frames.saturating_add(LEAD) && settled.is_settled();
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
