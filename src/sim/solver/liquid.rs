//! A step of liquid.
//!
//! The liquid is always as stiff as its substep allows, so choosing the number of substeps is
//! choosing its speed of sound. Compression is pressure over density and that speed squared.

use super::{Outlook, Plan, survey_mean};
use crate::{
    Liquid,
    backend::{
        Store,
        abi::{LiquidParams, Pass, Survey},
    },
    error::Result,
};

/// Spacings that sound crosses in a substep. The kernel's stiffest wave is unstable from about 1.75.
const COURANT: f32 = 1.4;
/// Sound is at least this many times as fast as the fastest liquid.
const SOUND_OVER_TOP_SPEED: f32 = 1.5;
/// Sound speed squared is at least this many times tension over density and spacing, or a drop's
/// own skin would crush it.
const SOUND_OVER_TENSION: f32 = 110.0;
/// A surface that its skin presses on is stiffer than the bulk. This many times the skin's sound
/// speed is held back for that, or the smallest drops burst.
const SKIN_RESERVE: f32 = 1.0;
/// The most viscosity times substep over spacing squared, which is stable beside the pressure.
const DIFFUSION_LIMIT: f32 = 0.3;
/// Viscosity narrows what is stable for sound, by this many times viscosity over spacing.
const VISCOUS_RESERVE: f32 = 0.5;
/// Fewer substeps are taken only when this share of them would do. Each change of stiffness makes
/// the liquid bounce a little.
const RELEASE: f32 = 0.8;
/// Seconds over which the load is averaged, so that the count does not follow each bounce.
const LOAD_SECONDS: f32 = 0.4;
/// Spacings that the fastest particle, and a typical one, may move on one list. Pairs that meet
/// unlisted are found overlapping, which adds energy.
const TOP_TRAVEL: f32 = 2.0;
const RMS_TRAVEL: f32 = 0.8;
/// Half that travel is kept to, as far as it takes no more than one listing in so many substeps.
const SUBSTEPS_A_SPARE_LISTING: u32 = 5;
/// The share of the capillary time √(spacing³ · density / tension) that one application of the slow
/// forces may stand for.
const SLOW_SHARE: f32 = 0.06;
/// The same for one list, as tension sets particles moving that were at rest.
const LIST_SHARE: f32 = 0.3;

fn skin_sound_speed(liquid: &Liquid, spacing: f32) -> f32 {
    (SOUND_OVER_TENSION * liquid.surface_tension / (liquid.density * spacing)).sqrt()
}

/// By how much sound must be slower than the Courant limit, in m/s.
fn reserve(liquid: &Liquid, spacing: f32) -> f32 {
    SKIN_RESERVE * skin_sound_speed(liquid, spacing) + VISCOUS_RESERVE * liquid.viscosity / spacing
}

pub(super) fn substeps(liquid: &Liquid, radius: f32, seconds: f32, outlook: Outlook) -> u32 {
    let spacing = 2.0 * radius;
    let for_skin = skin_sound_speed(liquid, spacing);
    let sound_speed = (outlook.load / liquid.compression)
        .sqrt()
        .max(for_skin)
        .max(SOUND_OVER_TOP_SPEED * outlook.top_speed);
    let rate = ((sound_speed + reserve(liquid, spacing)) / (COURANT * spacing))
        .max(liquid.viscosity / (DIFFUSION_LIMIT * spacing * spacing));
    let (wanted, last) = (rate * seconds, outlook.substeps);
    if wanted.ceil() >= last as f32 {
        wanted.ceil() as u32
    } else if wanted >= RELEASE * (last - 1) as f32 {
        last
    } else {
        last.min((wanted / RELEASE).ceil() as u32)
    }
}

/// Without an `outlook`, it allows for the highest speed that the substeps are good for.
pub(super) fn complete(liquid: &Liquid, plan: Plan, radius: f32, outlook: Option<Outlook>) -> Plan {
    let spacing = 2.0 * radius;
    // With too few substeps, `step` lowers tension and viscosity until this share is stable.
    let limit = COURANT * spacing / plan.substep_seconds();
    let sound_speed = (limit - reserve(liquid, spacing)).max(0.45 * limit);
    let spacings_a_second =
        outlook.map_or(sound_speed / SOUND_OVER_TOP_SPEED / TOP_TRAVEL, |outlook| {
            (outlook.top_speed / TOP_TRAVEL).max(outlook.rms_speed / RMS_TRAVEL)
        }) / spacing;
    let spare = plan.turns(2.0 * spacings_a_second).min(plan.substeps / SUBSTEPS_A_SPARE_LISTING);
    let listings = plan.turns(spacings_a_second).max(spare);
    Plan { sound_speed, listings, ..plan }
}

pub(super) fn learn(outlook: &mut Outlook, survey: &Survey, plan: Plan) {
    let [pressure, speed_squared] = [survey.pressure, survey.mach_squared]
        .map(|sum| survey_mean(survey, sum) * plan.sound_speed.powi(2));
    let (kinetic, share) = (0.5 * speed_squared, (plan.seconds / LOAD_SECONDS).min(1.0));
    let average = outlook.load + (pressure + kinetic - outlook.load) * share;
    // A bounce doubles the pressure at most, so half of it is there to stay.
    outlook.load = average.max(0.5 * pressure + kinetic);
    outlook.rms_speed = speed_squared.sqrt();
}

pub(super) fn step(liquid: &Liquid, store: &mut Store, plan: Plan) -> Result<()> {
    let (spacing, h) = (2.0 * store.params.radius, plan.substep_seconds());
    // With too few substeps the liquid is thinner or slacker than it should be, and stays stable.
    let viscosity = liquid.viscosity.min(DIFFUSION_LIMIT * spacing * spacing / h);
    let tension = (liquid.surface_tension / liquid.density)
        .min(plan.sound_speed.powi(2) * spacing / SOUND_OVER_TENSION);
    let capillary_rate = (tension / spacing.powi(3)).sqrt();
    let listings = plan.listings.max(plan.turns(capillary_rate / LIST_SHARE));
    let slow_turns = plan.turns(capillary_rate / SLOW_SHARE + liquid.vorticity / spacing);
    store.params.liquid = LiquidParams {
        sound_speed: plan.sound_speed,
        viscosity,
        tension,
        wetting: 2.0 * liquid.adhesion - 1.0,
        vorticity: liquid.vorticity,
        slow_h: plan.seconds / slow_turns as f32,
    };

    // Whether one of so many turns, spread evenly from the first substep on, falls on this one.
    let is_turn = |index: u32, turns: u32| index * turns % plan.substeps < turns;
    plan.for_each_substep(store, |store, index| {
        if is_turn(index, listings) {
            store.sort(Pass::CountCells)?;
            store.run(Pass::FindNeighbours)?;
            if store.take_newborn() {
                store.run(Pass::GreetNewborn)?;
            }
            if store.has_colliders() {
                store.run(Pass::FindContacts)?;
            }
        }
        if is_turn(index, slow_turns) {
            store.run(Pass::FindSurface)?;
            store.run(Pass::ApplyTension)?;
            if liquid.vorticity > 0.0 {
                store.run(Pass::FindVorticity)?;
                store.run(Pass::ConfineVorticity)?;
            }
        }
        store.run(Pass::FindPressure)?;
        store.run(Pass::MoveLiquid)?;
        if store.has_colliders() {
            store.move_colliders()?;
            store.move_shore(!is_turn(index + 1, listings))?;
        }
        Ok(())
    })
}
