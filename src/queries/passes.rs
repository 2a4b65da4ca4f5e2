//! The device passes for sensors and ray casts.

use crate::{
    abi::{self, passes},
    common::error::Result,
    compute::{download::Download, list::List},
    particles::storage::Particles,
};

#[derive(Default)]
pub(crate) struct QueryLists {
    sensors: List<abi::Sensor>,
    rays: List<abi::Ray>,
    returned_sensors: Download<abi::Sensor>,
    returned_rays: Download<abi::Ray>,
}

impl QueryLists {
    /// Queues the queries, and the readback of their results.
    pub fn submit(
        &mut self,
        particles: &Particles,
        sensors: &[abi::Sensor],
        rays: &[abi::Ray],
    ) -> Result<()> {
        let sensors = self.sensors.set(particles.device(), sensors)?;
        let rays = self.rays.set(particles.device(), rays)?;
        self.sensors.invalidate();
        self.rays.invalidate();
        let threads_each = particles
            .count
            .max()
            .div_ceil(abi::QUERY_PER_THREAD)
            .next_multiple_of(abi::QUERY_GROUP);
        let reading =
            passes::read_sensors(passes::ReadSensors { sensors: sensors.clone(), threads_each });
        particles.inspect(threads_each * self.sensors.len(), reading)?;
        let casting = passes::cast_rays(passes::CastRays { rays: rays.clone(), threads_each });
        particles.inspect(threads_each * self.rays.len(), casting)?;
        particles.inspect(
            self.rays.len(),
            passes::describe_hits(passes::DescribeHits { rays: rays.clone() }),
        )?;
        self.returned_sensors.request(
            &particles.timeline,
            &sensors,
            sensors.len().next_power_of_two(),
        )?;
        self.returned_rays.request(&particles.timeline, &rays, rays.len().next_power_of_two())
    }

    /// Blocks until the results have arrived.
    pub fn answers(&self) -> Result<(&[abi::Sensor], &[abi::Ray])> {
        Ok((self.returned_sensors.wait()?, self.returned_rays.wait()?))
    }
}
