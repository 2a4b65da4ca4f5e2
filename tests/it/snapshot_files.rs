//! The format of snapshots, bad files, and saving.

use std::{cell::RefCell, fs};

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    planar,
    snapshots::{Busy, KINDS, Kind},
    support::*,
};

/// `Busy`'s mixture after 21 steps, as the first release wrote it. It never changes.
const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.particles");
/// Water that has stood for 10 s around a ball, as that release wrote it.
const POND_1: &[u8] = include_bytes!("../fixtures/version-1-pond.particles");
/// The same mixture, thick and hot materials, and sleeping water, as release 0.2 wrote them.
const VERSION_2: [&[u8]; 3] = [
    include_bytes!("../fixtures/version-2.particles"),
    include_bytes!("../fixtures/version-2-thick.particles"),
    include_bytes!("../fixtures/version-2-asleep.particles"),
];
const HEADER: usize = 24;
/// Where the lists' lengths are.
const COUNTS: usize = HEADER + 128 + 24;

fn runner(cases: u32) -> TestRunner {
    let cases = std::env::var("BEVY_PARTICLES_FUZZ_CASES")
        .map_or(cases, |given| given.trim().parse().unwrap());
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..default()
    })
}

/// Makes the header's length and checksum fit the rest.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (checksum, length) = (crc32fast::hash(&bytes[HEADER..]), bytes.len() as u64);
    bytes[12..HEADER]
        .copy_from_slice(&[&checksum.to_le_bytes()[..], &length.to_le_bytes()].concat());
    bytes
}

/// Each chunk's records, found as docs/snapshots.md says.
fn chunks(file: &[u8]) -> std::collections::BTreeMap<&str, &[u8]> {
    let mut rest = &file[HEADER..];
    let next = || {
        let (name, sizes) = rest.split_off(..32)?.split_at(24);
        let [record, count]: [u32; 2] = bytemuck::pod_read_unaligned(sizes);
        let records = rest.split_off(..(record * count) as usize).unwrap();
        Some((str::from_utf8(name).unwrap().trim_end_matches('\0'), records))
    };
    std::iter::from_fn(next).collect()
}

fn edited(at: usize, with: &[u8]) -> Vec<u8> {
    let mut bytes = VERSION_1.to_vec();
    bytes[at..at + with.len()].copy_from_slice(with);
    bytes
}

#[test]
fn version_1_opens_whole() {
    let snapshot = ParticleSnapshot::from_bytes(VERSION_1).unwrap();
    assert_eq!((snapshot.step(), snapshot.radius()), (21, 0.02));
    assert_eq!(ParticleSnapshot::from_bytes(&snapshot.to_bytes()), Ok(snapshot.clone()));
    let counts = bytemuck::pod_read_unaligned::<[u32; 11]>(&VERSION_1[COUNTS..COUNTS + 44]);
    assert!(counts.iter().all(|&count| count > 0), "every list has records: {counts:?}");

    // The positions are where docs/snapshots.md says.
    let start = COUNTS
        + 44
        + [60, 36, 16, 40]
            .iter()
            .zip(counts)
            .map(|(size, count)| size * count as usize)
            .sum::<usize>();
    let records = VERSION_1[start..].chunks(16).take(counts[4] as usize);
    let mut stored: Vec<(u32, Vec3)> = records
        .map(|record| {
            (
                bytemuck::pod_read_unaligned(&record[12..]),
                bytemuck::pod_read_unaligned(&record[..12]),
            )
        })
        .collect();
    stored.sort_by_key(|&(id, _)| id);

    let mut rig = rig(BackendChoice::Cpu);
    let scene = Busy::spawn(&mut rig, Kind::Mixture);
    rig.edit::<ParticleSystem>(scene.system).paused = true;
    rig.world_mut().trigger(RestoreSnapshot::new(scene.system, snapshot.clone()));
    scene.play(&mut rig, 20..21);
    let frame = rig.particles(scene.system);
    assert_eq!(Vec::from_iter(frame.ids.into_iter().zip(frame.positions)), stored);

    // All its particles' lists come back, but that each is to measure its rest density anew.
    let mut lists = VERSION_1[start..].to_vec();
    let densities = lists[32 * stored.len()..].chunks_mut(8).take(stored.len());
    densities.for_each(|state| state[..4].fill(0));
    let (again, mut lists) = (rig.snapshot(scene.system).to_bytes(), &lists[..]);
    let names = [
        "positions",
        "velocities",
        "densities",
        "ages",
        "grains",
        "grain contacts",
        "diffuse particles",
    ];
    for ((name, size), count) in names.into_iter().zip([16, 16, 8, 8, 16, 20, 32]).zip(&counts[4..])
    {
        assert!(
            chunks(&again)[name] == lists.split_off(..size * *count as usize).unwrap(),
            "{name}"
        );
    }
    assert!(lists.is_empty());
}

#[test]
fn version_2_opens_whole() {
    for (file, name) in VERSION_2.into_iter().zip(["grain contacts", "bonds", "calm"]) {
        let snapshot = ParticleSnapshot::from_bytes(file).unwrap();
        assert!(chunks(file).contains_key(name) && chunks(&snapshot.to_bytes()) == chunks(file));
        let mut rig = rig(BackendChoice::Cpu);
        let bounds = ParticleBounds::from(Cuboid::new(0.6, 0.6, 0.24));
        let system = rig.spawn((ParticleSystem::new(600, 0.02), Liquid::water(), bounds));
        rig.world_mut().trigger(RestoreSnapshot::new(system, snapshot.clone()));
        frames(&mut rig, 1);
        let stats = rig.stats(system);
        assert_eq!(stats.step, snapshot.step() + 1);
        assert!(stats.alive > snapshot.count() * 9 / 10, "{stats:?}");
        assert_within(name, top_speed(&rig.particles(system)), 0.0..=6.0);
    }
}

#[test]
fn a_chunk_may_be_absent_or_anywhere_but_not_unknown() {
    let snapshot = ParticleSnapshot::from_bytes(VERSION_1).unwrap();
    let file = snapshot.to_bytes();
    let ages = chunks(&file)["ages"].as_ptr_range();
    let [start, end] = [ages.start, ages.end].map(|place| place.addr() - file.as_ptr().addr());
    let (without, chunk) = ([&file[..start - 32], &file[end..]].concat(), &file[start - 32..end]);
    let read = |parts: &[&[u8]]| ParticleSnapshot::from_bytes(&sealed(parts.concat()));
    assert_eq!(read(&[&without, chunk]), Ok(snapshot.clone()));
    assert_eq!(read(&[&without]).unwrap().count(), snapshot.count());
    let error = read(&[&file, b"heat", &chunk[4..]]).unwrap_err().to_string();
    assert!(error.contains("a chunk `heat`") && error.contains("Update"), "{error}");
}

on_each_backend!(a_version_1_pond_stays_calm: long);

fn a_version_1_pond_stays_calm(backend: BackendChoice) {
    let snapshot = ParticleSnapshot::from_bytes(POND_1).unwrap();
    let mut rig = rig(backend);
    let system =
        rig.spawn(scenes::tank(Liquid::water(), 0.02, UVec3::new(8, 20, 8), UVec3::new(8, 40, 8)));
    rig.spawn((ParticleCollider::from(Sphere::new(0.1)), Transform::from_xyz(0.16, 0.2, 0.16)));
    rig.world_mut().trigger(RestoreSnapshot::new(system, snapshot.clone()));
    let speeds = (0..128).map(|_| {
        rig.step(1);
        top_speed(&rig.particles(system))
    });
    assert_within("top speed", speeds.fold(0.0, f32::max), 0.0..=0.5);
    let stats = rig.stats(system);
    assert_eq!((stats.alive, stats.step), (snapshot.count(), snapshot.step() + 128));
}

#[test]
fn a_bad_file_is_told_by_its_cause() {
    let (folder, all) = (scratch("bad-files"), VERSION_1.len());
    let as_text = VERSION_1.iter().copied().filter(|&byte| byte != b'\r').collect();
    for (bytes, words) in [
        (vec![], "cut short, at 0 bytes"),
        (VERSION_1[..all - 1].to_vec(), "cut short"),
        ([VERSION_1, &[0]].concat(), "goes on past"),
        (b"\x89PNG\r\n\x1a\n".repeat(9), "another kind of file"),
        (as_text, "copied as text"),
        (edited(8, &[3]), "format 3, which is newer"),
        (edited(16, &u64::MAX.to_le_bytes()), "too large"),
        (edited(all / 2, &[!VERSION_1[all / 2]]), "checksum"),
        (sealed(edited(COUNTS + 16, &u32::MAX.to_le_bytes())), "The limit is 16777216"),
        (sealed(edited(COUNTS + 36, &u32::MAX.to_le_bytes())), "a list's length"),
        (sealed(edited(HEADER + 24, &f32::NAN.to_le_bytes())), "the radius"),
    ] {
        fs::write(folder.join("bad"), &bytes).unwrap();
        let error = ParticleSnapshot::from_bytes(&bytes).unwrap_err();
        assert!(error.to_string().contains(words), "no {words:?} in: {error}");
        assert_eq!(ParticleSnapshot::load(folder.join("bad")), Err(error));
    }
    let error = ParticleSnapshot::load(folder.join("absent")).unwrap_err();
    assert!(error.to_string().contains("absent"), "{error}");
}

#[test]
fn any_cut_or_flipped_bit_is_found() {
    let check = |(place, bit): (Index, u8)| {
        let at = place.index(VERSION_1.len());
        prop_assert!(ParticleSnapshot::from_bytes(&VERSION_1[..at]).is_err());
        for at in [at, at % HEADER] {
            prop_assert!(
                ParticleSnapshot::from_bytes(&edited(at, &[VERSION_1[at] ^ 1 << bit])).is_err()
            );
        }
        Ok(())
    };
    runner(500).run(&(any::<Index>(), 0..8u8), check).unwrap();
}

/// A scene's rig, its system, and a file to restore in it.
type Saved = (RefCell<Rig>, Entity, Vec<u8>);

/// Between them, these files have every chunk of both formats.
fn files_of_every_kind() -> Vec<Saved> {
    let busy = |kind, materials: &[fn(&mut Rig) -> Entity]| {
        let mut rig = rig(BackendChoice::Cpu);
        let scene = Busy::spawn(&mut rig, kind);
        for (index, material) in materials.iter().enumerate() {
            let (low, material) =
                (Vec3::new(0.15, 0.12 * index as f32 - 0.3, -0.06), material(&mut rig));
            let (fill, place) = block(scene.system, low, low + 0.12);
            rig.spawn((fill.with_material(material), place));
        }
        scene.play(&mut rig, 0..21);
        (rig, scene.system)
    };
    let mut flat = planar::plane(BackendChoice::Cpu);
    let flat_system = planar::busy(&mut flat);
    frames(&mut flat, 21);
    let thick = busy(
        Kind::Liquid,
        &[
            |rig| rig.spawn(Liquid::water().with_viscosity(100.0)),
            |rig| rig.spawn(Liquid::lava()),
            |rig| rig.spawn(Elastoplastic::snow()),
        ],
    );
    let scenes = KINDS.map(|kind| busy(kind, &[])).into_iter().chain([thick, (flat, flat_system)]);
    let mut files = Vec::from_iter(scenes.map(|(mut rig, system)| {
        let bytes = rig.snapshot(system).to_bytes();
        (RefCell::new(rig), system, bytes)
    }));
    for name in ["viscous history", "bonds", "temperatures", "grain contacts"] {
        assert!(files.iter().any(|file| chunks(&file.2).contains_key(name)), "{name}");
    }
    for (kind, file) in [(Kind::Mixture, VERSION_1), (Kind::Liquid, VERSION_2[2])] {
        let (rig, system) = busy(kind, &[]);
        files.push((RefCell::new(rig), system, file.to_vec()));
    }
    files
}

/// Words are overwritten behind a valid checksum. What the reader lets through must be safe to run.
#[test]
fn whatever_is_accepted_runs() {
    let files = files_of_every_kind();
    let extremes = [f32::NAN, f32::INFINITY, f32::MAX, -1e20, 1e-40, -1.0].map(f32::to_bits);
    let word = prop_oneof![
        any::<u32>(),
        0..20u32,
        Just(u32::MAX),
        prop::sample::select(extremes.to_vec())
    ];
    let edits = prop::collection::vec((any::<Index>(), any::<bool>(), word), 1..4);
    let accepted = std::cell::Cell::new([0; 2]);
    let check = |(file, edits): (Index, Vec<(Index, bool, u32)>)| {
        let (rig, system, bytes) = file.get(&files);
        let mut bytes = bytes.clone();
        for (place, near_start, word) in edits {
            let at =
                HEADER + 4 * place.index(if near_start { 350 } else { (bytes.len() - HEADER) / 4 });
            bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
        }
        let read = ParticleSnapshot::from_bytes(&sealed(bytes));
        accepted.update(|[yes, no]| if read.is_ok() { [yes + 1, no] } else { [yes, no + 1] });
        if let Ok(snapshot) = read {
            prop_assert_eq!(&ParticleSnapshot::from_bytes(&snapshot.to_bytes())?, &snapshot);
            let rig = &mut *rig.borrow_mut();
            rig.world_mut().trigger(RestoreSnapshot::new(*system, snapshot));
            frames(rig, 2);
            let capacity = rig.edit::<ParticleSystem>(*system).capacity;
            prop_assert!(rig.stats(*system).alive <= capacity);
        }
        Ok(())
    };
    runner(400).run(&(any::<Index>(), edits), check).unwrap();
    assert!(accepted.get().iter().all(|&count| count > 20), "{accepted:?}");
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let (folder, snapshot) = (scratch("saving"), ParticleSnapshot::from_bytes(VERSION_1).unwrap());
    let path = folder.join("my pond é.particles");
    snapshot.save(&path).unwrap();
    std::thread::scope(|scope| {
        let writers =
            [(); 2].map(|()| scope.spawn(|| (0..20).for_each(|_| snapshot.save(&path).unwrap())));
        while writers.iter().any(|writer| !writer.is_finished()) {
            assert!(fs::read(&path).unwrap() == snapshot.to_bytes());
        }
    });

    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for target in [path.clone(), folder.clone(), folder.join("absent/pond.particles")] {
        let error = snapshot.save(&target).unwrap_err().to_string();
        assert!(error.contains(&target.display().to_string()), "{error}");
    }
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (b"old".into(), 1)
    );
}
