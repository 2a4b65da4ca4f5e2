// The soft spheres' parameters.
#pragma once
#include "collision/types.h"

struct SphereParams {
    float stiffness;
    float damping;
    float shear;
    float attraction;
    // Drag multiplies the velocity by this in each substep.
    float drag_factor;
};

UNIFORM(spheres, SphereParams)
