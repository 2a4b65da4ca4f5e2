//! How fast deforming colliders follow their animation.
//!
//! Animations advance once a frame, and a frame may have no step or several. So each change is spread
//! over the time until the frame ends. A pop, as between two clips, is eased through: swept in one
//! step it would throw the particles, and skipped it would let them leak.

use crate::collision::poses::Poses;

/// A change is a pop if it is faster than twice the one before plus this, in m/s.
const POP_SPEED: f32 = 8.0;
/// The colliders then move at `EASING_SPEED` m/s plus `CATCH_UP` times the animation's steady speed.
const EASING_SPEED: f32 = 2.0;
const CATCH_UP: f32 = 1.25;
/// A pop that would take longer than this is a new shape, which is not swept.
const MAX_EASING_SECONDS: f32 = 1.0;

/// When a change of the animation was made.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timing {
    #[default]
    Frame,
    /// In so many ticks of the last frame, and noticed only now.
    PastTicks(u32),
    Tick,
}

/// The meshes of one skeleton share this, so that their seams stay closed. Distances are those of the
/// vertex that moves most.
#[derive(Default)]
pub(super) struct Pacing {
    /// The seconds until the animation's latest state is due, which go on falling below 0.
    left: f32,
    /// The animation's speed in its latest change, and the colliders' limit while they ease.
    pace: f32,
    limit: Option<f32>,
}

impl Pacing {
    pub fn note_change(&mut self, distance: f32, timing: Timing, poses: &Poses) {
        let (step, (frame, overstep)) = (poses.step_seconds(), poses.frame_and_overstep());
        // The time that the change stands for, and the time until it is due.
        let (span, left) = match timing {
            Timing::Frame => (frame.max(step), step + overstep),
            Timing::PastTicks(ticks) => {
                (ticks as f32 * step, ticks as f32 * step + self.left.max(0.0))
            }
            Timing::Tick => (step, step),
        };
        let (pace, before) =
            (distance / span, if self.left > -1.5 * span { self.pace } else { 0.0 });
        let eases = self.limit.is_some() || pace > 2.0 * before + POP_SPEED;
        *self =
            Self { left, pace, limit: eases.then_some(EASING_SPEED + CATCH_UP * pace.min(before)) };
    }

    /// The fraction of the `gap` to the animation that this step covers, or `None` for a jump. With
    /// `skips_pops`, every pop is one.
    pub fn advance(&mut self, gap: f32, step: f32, skips_pops: bool) -> Option<f32> {
        let due = step / self.left.max(step);
        self.left -= step;
        self.limit.take_if(|limit| *limit * step >= due * gap);
        if self.limit.is_some_and(|limit| skips_pops || gap > limit * MAX_EASING_SECONDS) {
            *self = Self::default();
            return None;
        }
        Some(self.limit.map_or(due, |limit| limit * step / gap))
    }
}
